#pragma once

#include "app/board/sides.h"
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

// The Lab page: a question at the left, and its answer filling in at the right.
class LabView final : public QWidget {
    Q_OBJECT
public:
    explicit LabView(PackLibrary& library);
    ~LabView() override;

    // Puts a pack from the editor on offer, saved or not, and starts to measure it.
    void measure(const PackFile& file);
    // Starts to measure one version against another. The later one is from a history, or else from the editor.
    void compare(const PackFile& earlier, const PackFile& later);
    // Follows the later edits of that pack.
    void updatePack(const PackFile& file);
    void movePack(const QString& from, const PackFile& file);

    [[nodiscard]] bool running() const { return run_ != nullptr; }
    [[nodiscard]] const std::optional<Findings>& findings() const { return findings_; }
    // As JSON, CSV or text, going by its name. Tells the user why, if it cannot.
    bool saveReport(const QString& path);

signals:
    void replayReady(const hexwright::GameRecord& record, const hexwright::PictureFolders& folders);
    void changeRequested(const hexwright::PackFile& file, const QString& tileId,
                         const std::function<void(hexwright::Tile&)>& change);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QWidget* buildSide();
    void offerPacks();
    [[nodiscard]] bool hasQuestion() const;
    void start();
    void poll();
    void presentReport();
    void refreshControls();
    void chooseReportFile();
    void replay(GameRef game);
    void stopReplay();
    void applySetting(int setting);

    PackLibrary& library_;
    std::optional<PackFile> edited_;
    std::vector<PackFile> versions_;
    StudyForm* form_;
    ReportPane* report_;
    QPushButton* start_;
    QPushButton* save_;
    QProgressBar* progress_;
    QLabel* status_;

    std::vector<PackFile> measured_;
    PictureFolders folders_;
    std::vector<PackFile> refused_; // each with the problems that kept the study from starting
    std::optional<Findings> findings_;
    std::unique_ptr<StudyRun> run_;
    QTimer polling_;
    QElapsedTimer clock_;
    QFutureWatcher<std::optional<GameRecord>> replaying_;
    std::atomic<bool> replayStopped_ = false;
};

} // namespace hexwright
