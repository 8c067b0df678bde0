#pragma once

#include "app/lab/army_chooser.h"
#include "engine/lab/study.h"

class QButtonGroup;
class QLabel;
class QListWidget;
class QSpinBox;

namespace hexwright {

class SweepForm;

// What the designer asks of the lab.
class StudyForm final : public QWidget {
    Q_OBJECT
public:
    StudyForm();

    void offer(const std::vector<LabPack>& packs);
    // Asks the question that suits the pack: of a faction whether it is fair, of an add-on what it changes.
    void chooseSubject(const LabPack& pack);
    void chooseVersions(const LabPack& a, const LabPack& b);

    // Every pack that the study needs, those that are measured first. Look for errors before playing the request.
    [[nodiscard]] std::vector<PackFile> files() const;
    [[nodiscard]] StudyRequest request() const;

signals:
    void changed();

private:
    [[nodiscard]] StudyKind kind() const;
    [[nodiscard]] std::vector<PackFile> opponents() const;
    QWidget* buildQuestions();
    QLayout* buildShortcuts();
    QLayout* buildSettings();
    void tick(const std::function<bool(const LabPack&)>& wanted);
    void carryAddOn(bool comparing);
    void refresh();

    TilePainter painter_;
    std::vector<LabPack> factions_;
    QButtonGroup* questions_;
    QLabel* firstCaption_;
    ArmyChooser* first_;
    QLabel* secondCaption_;
    ArmyChooser* second_;
    QLabel* sweepCaption_;
    SweepForm* sweep_;
    QLabel* opponentsCaption_;
    QListWidget* opponents_;
    QComboBox* level_;
    QSpinBox* games_;
    QSpinBox* seed_;
};

} // namespace hexwright
