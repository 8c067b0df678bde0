#pragma once

#include "app/lab/report_card.h"
#include "engine/balance/balancing.h"

#include <QScrollArea>

class QComboBox;
class QPushButton;

namespace hexwright {

class ProposalCard;
class SweepChart;
struct LabVerdict;

// The verdict, the tables and the limits of a study or of the balancer; or a message in their place.
class ReportPane final : public QScrollArea {
    Q_OBJECT
public:
    ReportPane();
    ~ReportPane() override;

    // A verdict waits for the end: one that is read at every step is bound to be wrong at some.
    void present(const Findings& findings, bool running, const PictureFolders& folders);
    void present(const Balancing& balancing, const PictureFolders& folders);
    void presentMessage(const LabVerdict& message);

signals:
    void gameRequested(hexwright::GameRef game);
    void editsApplied(const std::shared_ptr<const hexwright::Pack>& pack,
                      const std::vector<hexwright::DialChange>& edits);
    void balancingRequested();

private:
    void clearCards();
    void buildCards(int count);
    void addSweepControls(ReportCard& card);
    void presentProposals(const Balancing& balancing);
    // With no subject it is a message.
    void say(const LabVerdict& verdict, const QString& subject = {}, const QString& limits = {});
    void refresh();

    TilePainter painter_;
    std::optional<Findings> findings_;
    std::shared_ptr<const BalanceRequest> balanced_;
    PictureFolders folders_;
    bool running_ = false;
    QLabel* emblem_;
    QLabel* subject_;
    QLabel* headline_;
    QLabel* remarks_;
    QLabel* limits_;
    QPushButton* balance_;
    QVBoxLayout* cardColumn_;
    std::vector<ReportCard*> cards_;
    std::vector<ProposalCard*> proposals_;
    QString proposed_; // what they say
    SweepChart* chart_ = nullptr;
    QComboBox* version_ = nullptr; // whose tiles are shown, and in a sweep whose value is applied
};

} // namespace hexwright
