#pragma once

#include "app/lab/run_bar.h"
#include "engine/balance/balance_run.h"
#include "engine/lab/study_run.h"

#include <QElapsedTimer>
#include <QFutureWatcher>
#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace hexwright {

class PackLibrary;
class ReportPane;
class StudyForm;
struct LabQuestion;

// The Lab page: a question at the left, and its answer filling in at the right.
class LabView final : public QWidget {
    Q_OBJECT
public:
    explicit LabView(PackLibrary& library);
    ~LabView() override;

    // Starts to measure a pack, as it stands in the editor.
    void measure(const PackFile& file);
    // Gets ready to measure one version against another. The later one is from a history, or else from the editor.
    void compare(const PackFile& earlier, const PackFile& later);
    void movePack(const QString& from, const PackFile& file);

    [[nodiscard]] bool running() const { return run_ != nullptr || balancer_ != nullptr; }
    [[nodiscard]] const std::optional<Findings>& findings() const { return shown_.findings; }
    [[nodiscard]] const std::optional<Balancing>& balancing() const { return shown_.balancing; }
    // As JSON, CSV or text, going by its name. Tells the user why, if it cannot.
    bool saveReport(const QString& path);

signals:
    void replayReady(const hexwright::GameRecord& record, const hexwright::PictureFolders& folders);
    void changeRequested(const hexwright::PackFile& file, const QString& step, const QString& tileId,
                         const std::function<void(hexwright::Pack&)>& change);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QWidget* buildSide();
    [[nodiscard]] std::vector<LabPack> packsOnOffer() const;
    void offerPacks();
    [[nodiscard]] LabPack onOffer(const PackFile& file) const;
    [[nodiscard]] bool hasQuestion() const;
    void start();
    void begin(const LabQuestion& question);
    void balanceShown();
    void stop();
    // Ends what runs, and keeps it.
    void finish();
    void putOnShow(LabRun run);
    void poll();
    void presentReport();
    void presentMessage();
    void refreshControls();
    [[nodiscard]] QString showProgress();
    void chooseReportFile();
    void replay(GameRef game);
    void stopReplay();
    void applyEdits(const std::shared_ptr<const Pack>& pack, const std::vector<DialChange>& edits);
    void applyProposal(const PackFile& file, const QString& tileId, const std::vector<DialChange>& edits);

    PackLibrary& library_;
    std::vector<PackFile> versions_;
    StudyForm* form_;
    RunBar* runs_;
    ReportPane* report_;
    QPushButton* start_;
    QPushButton* save_;
    QProgressBar* progress_;
    QLabel* status_;

    LabRun shown_;
    std::vector<PackFile> refused_; // each with the problems that kept the study from starting
    // What an empty page says, if nothing was refused.
    enum class Notice : std::uint8_t { Welcome, VersionsChosen, RunUnreadable };
    Notice notice_ = Notice::Welcome;
    std::unique_ptr<StudyRun> run_;
    std::unique_ptr<BalanceRun> balancer_;
    QTimer polling_;
    QElapsedTimer clock_;
    QFutureWatcher<std::optional<GameRecord>> replaying_;
    std::atomic<bool> replayStopped_ = false;
};

} // namespace hexwright
