#pragma once

#include "editor/abilities/sketch_desk.h"
#include "editor/forms/workbench.h"

#include <QDialog>

namespace hexwright {

class BoundForm;
class TrialPane;

// Puts an ability where it was asked for, in the same step that defines it.
using UseAbility = std::function<void(Pack&, const std::string& id)>;

// That of the composer and of the list that leads to it, so that one takes the other's place.
constexpr QSize composerSize{1240, 690};
constexpr int trialPaneWidth = 410;

// Composes an ability or a marker, with the markers that it names: by its sentence or in full, beside a live board.
class AbilityComposer : public QDialog {
    Q_OBJECT
public:
    AbilityComposer(const Workbench& bench, Sketch start, UseAbility use, QWidget* parent);

    void accept() override;
    void reject() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* buildTools();
    void addSheet(int index);
    void addWording(int index, const std::function<bool()>& used);
    QWidget* nameRow(int index);
    [[nodiscard]] QString headingOf(int index) const;
    void change(int index, const QString& gesture, const std::function<void(Definition&)>& change);
    void setManual(int index, bool manual);
    void refresh();

    Workbench bench_;
    UseAbility use_;
    SketchDesk desk_;
    std::vector<int> inUse_;
    int sheetCount_ = 0;                 // that have their rows
    std::map<int, Term> composedBodies_; // kept while their sheets are manual
    BoundForm* sheets_;
    QLabel* problems_;
    TrialPane* trial_;
    QToolButton* fullForm_ = nullptr;
    QToolButton* ownText_ = nullptr;
};

} // namespace hexwright
