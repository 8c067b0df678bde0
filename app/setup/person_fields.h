#pragma once

#include "engine/game_io/table_terms.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace hexwright {

class Match;
class Names;

// A person's name and language.
class PersonFields final : public QWidget {
    Q_OBJECT
public:
    PersonFields();

    void present(const Person& person);
    [[nodiscard]] Person person() const;

signals:
    void edited();

private:
    QLineEdit* name_;
    QComboBox* language_;
};

// Opens a dialog that changes them for everybody at this screen, in the middle of a game.
void askForPeople(Match& match, const Names& names, QWidget* parent);

} // namespace hexwright
