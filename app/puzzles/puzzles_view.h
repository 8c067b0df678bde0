#pragma once

#include "app/coaching/puzzle_hunt.h"
#include "editor/widgets/basics.h"

#include <QFutureWatcher>
#include <QStackedWidget>

class QComboBox;

namespace hexwright {

class BoardView;
class PackLibrary;
class PuzzleList;
class PuzzlePlay;
class TileStrip;

// The Puzzles page: the list with a look at the chosen one, and a table to solve it at. It finds, makes and prints
// them.
class PuzzlesView final : public QStackedWidget {
    Q_OBJECT
public:
    explicit PuzzlesView(const PackLibrary& library) : library_(library) {}
    ~PuzzlesView() override;

    // These add to the user's own. The first two work on other threads.
    void findFor(const PackFile& file);
    // `made` follows, or a message that says why it is no puzzle.
    void make(const Position& position, const PictureFolders& folders);
    // Tells the user why, if it cannot.
    bool openFile(const QString& path);

    // Of the selected puzzles.
    FileOutcome savePdf(const QString& path);

signals:
    void made();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void build();
    QWidget* buildListColumn();
    QWidget* buildPreview();
    [[nodiscard]] PictureFolders folders() const;
    void say(const Wording& status);
    void listPacks();
    void reload();
    void presentChosen();
    void showList();
    void solveChosen();
    bool keep(const std::vector<Puzzle>& puzzles);
    void onFound();
    void onMade();
    void printSelected();
    void deleteSelected();

    const PackLibrary& library_;
    std::vector<PackFile> packs_;        // in the chooser
    std::vector<PackFile> unsaved_;      // from the editor and the sandbox, for their pictures
    std::shared_ptr<const Pack> sought_; // the chooser lacks one that is not saved
    QFutureWatcher<PuzzleHunt> finding_;
    QFutureWatcher<Examination> making_;
    std::atomic<bool> stop_ = false;
    Wording status_;
    PuzzleList* list_ = nullptr;
    PuzzlePlay* play_ = nullptr;
    BoardView* board_ = nullptr;
    TileStrip* hand_ = nullptr;
    QComboBox* chooser_ = nullptr;
    QLabel* heading_ = nullptr;
    QLabel* task_ = nullptr;
    QLabel* statusLabel_ = nullptr;
    QPushButton* find_ = nullptr;
    QPushButton* print_ = nullptr;
    QPushButton* delete_ = nullptr;
};

} // namespace hexwright
