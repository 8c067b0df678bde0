#pragma once

#include "editor/abilities/sketch_desk.h"
#include "editor/widgets/icons.h"

#include <QWidget>

class QGridLayout;

namespace hexwright {

// The full form of a sheet. It has no list of words of its own: every row comes from the vocabulary's table.
class ClauseForm : public QWidget {
    Q_OBJECT
public:
    ClauseForm(SketchDesk& desk, int sheet);

    void refresh();

private:
    QWidget* clauseBox(const ClausePath& path);
    QWidget* itemTools(const ClausePath& path);
    void addKey(QGridLayout& grid, const ClausePath& clause, int index);
    QWidget* nestedEditor(const ClausePath& clause, int index);
    QWidget* valueEditor(const ClausePath& clause, int index);
    QWidget* typedField(const Spot& spot);
    QWidget* menuButton(const Spot& spot, const QString& text);
    QWidget* toolButton(const QString& name, Icon icon, const QString& tip, const std::function<void(Sketch&)>& change,
                        const QString& nextFocus = {});
    void type(const Spot& spot, const Term& value);

    SketchDesk& desk_;
    int sheet_;
    std::optional<std::pair<Term, QString>> shown_;
    bool typing_ = false; // the field that reports it is left alone
    QString nextFocus_;
};

} // namespace hexwright
