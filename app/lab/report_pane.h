#pragma once

#include "app/lab/report_card.h"

#include <QScrollArea>

class QComboBox;

namespace hexwright {

class SweepChart;
struct LabVerdict;

// The verdict, the tables and the limits of a study; or a message in their place.
class ReportPane final : public QScrollArea {
    Q_OBJECT
public:
    ReportPane();
    ~ReportPane() override;

    // A verdict waits for the end: one that is read at every step is bound to be wrong at some.
    void present(const Findings& findings, bool running, const PictureFolders& folders);
    void presentMessage(const LabVerdict& message);

signals:
    void gameRequested(hexwright::GameRef game);
    void settingApplied(int setting);

private:
    void clearCards();
    void buildCards(int count);
    void addSweepControls(ReportCard& card);
    void say(const LabVerdict& verdict);
    void refresh();

    TilePainter painter_;
    std::optional<Findings> findings_;
    PictureFolders folders_;
    bool running_ = false;
    QLabel* emblem_;
    QLabel* subject_;
    QLabel* headline_;
    QLabel* remarks_;
    QLabel* limits_;
    QVBoxLayout* cardColumn_;
    std::vector<ReportCard*> cards_;
    SweepChart* chart_ = nullptr;
    QComboBox* version_ = nullptr; // whose tiles are shown, and in a sweep whose value is applied
};

} // namespace hexwright
