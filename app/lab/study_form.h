#pragma once

#include "app/lab/army_chooser.h"
#include "engine/balance/balancing.h"
#include "engine/lab/study.h"

class QButtonGroup;
class QFormLayout;
class QLabel;
class QListWidget;
class QSpinBox;

namespace hexwright {

class BalanceForm;
class SweepForm;

// A study, or else a job for the balancer.
struct LabQuestion {
    std::vector<PackFile> files; // with the very packs of the request, those that are measured first
    StudyRequest study;
    std::optional<BalanceRequest> balance;
};

// What the designer asks of the lab.
class StudyForm final : public QWidget {
    Q_OBJECT
public:
    StudyForm();

    void offer(const std::vector<LabPack>& packs);
    // Asks the question that suits the pack: of a faction whether it is fair, of an add-on what it changes.
    void chooseSubject(const LabPack& pack);
    void chooseVersions(const LabPack& a, const LabPack& b);
    // Turns to the balancer, and gives its job for the faction that a study has measured.
    BalanceRequest chooseBalancing(const StudyRequest& study);

    // Every pack that the study needs, those that are measured first. Look for errors before playing the request.
    [[nodiscard]] std::vector<PackFile> files() const;
    [[nodiscard]] LabQuestion question() const;

signals:
    void changed();

private:
    [[nodiscard]] StudyKind kind() const;
    [[nodiscard]] bool balances() const;
    [[nodiscard]] BalanceRequest balancingOf(const StudyRequest& study) const;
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
    QLabel* balanceCaption_;
    BalanceForm* balance_;
    QLabel* opponentsCaption_;
    QListWidget* opponents_;
    QFormLayout* settings_;
    QComboBox* format_;
    QComboBox* level_;
    QComboBox* otherLevel_;
    QSpinBox* games_;
    QSpinBox* confirming_;
    QSpinBox* seed_;
};

} // namespace hexwright
