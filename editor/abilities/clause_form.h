#pragma once

#include "engine/pack/pack.h"

#include <QScrollArea>

#include <functional>

class QComboBox;
class QGridLayout;
class QToolButton;

namespace hexwright {

// The form of an ability or a marker. It has no list of words of its own: every row comes from the vocabulary's table.
class ClauseForm : public QScrollArea {
    Q_OBJECT
public:
    using Shape = hexwright::Shape; // not QFrame's

    struct Name {
        std::string id;
        QString label;
    };
    // What may stand in a list of abilities, markers or tags.
    using Names = std::function<std::vector<Name>(Shape)>;

    // It changes `body` in place.
    ClauseForm(Term& body, Group group, Names names);

    void rebuild();

signals:
    void changed();

private:
    QWidget* clauseBox(Term& clause, Group group, const std::function<void()>& remove);
    void addKey(QGridLayout& grid, Term& clause, Term& key);
    QWidget* keyLabel(const Term& clause, Term& key);
    QWidget* nestedEditor(Term& key);
    QWidget* valueEditor(Term& key);
    QComboBox* valueBox(Term& key, std::size_t index);
    QToolButton* addButton(const QString& name, const QString& text, const std::vector<Word>& words,
                           const std::function<void(Word)>& add);
    [[nodiscard]] Term fresh(Word word) const;
    [[nodiscard]] Term freshItem(Word key) const;
    // The widgets point into the term, so they are all made again when its shape changes.
    void reshape(const std::function<void()>& change);

    Term& body_;
    Group group_;
    Names names_;
    QLayout* page_;
};

} // namespace hexwright
