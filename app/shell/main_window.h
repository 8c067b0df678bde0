#pragma once

#include "editor/library/pack_library.h"
#include "editor/widgets/basics.h"

#include <QMainWindow>

class QAbstractButton;
class QStackedWidget;

namespace hexwright {

class DesignView;
class LabView;
class LearnView;
class PlayView;
class PrintView;
class PuzzlesView;
class Rail;
class ReviewView;
class SandboxView;
class StartPage;

// The one window: a rail of pages, each of which keeps its state while another is in front.
class MainWindow final : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    // A pack goes to Design; a position or a saved game to Play; a puzzle to Puzzles.
    void openFile(const QString& path);
    // Brings back the last game and the sandbox, and the editor's unsaved work after a crash.
    void recoverWork();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    // A page needs only this call. Its shortcut is Alt and its place on the rail.
    void addPage(QWidget* page, const QString& name, Icon icon, const Wording& label);
    void addTools();
    void connectPages();
    void connectGames();
    void connectCoaching();
    void connectLab();
    void connectVersions();
    void showPage(QWidget* page);
    void chooseFile();
    void updateTitle();

    PackLibrary library_;
    Rail* rail_;
    QStackedWidget* pages_;
    QList<QAbstractButton*> pageButtons_;
    StartPage* start_;
    PlayView* play_;
    SandboxView* sandbox_;
    DesignView* design_;
    PrintView* print_;
    LabView* lab_;
    LearnView* learn_;
    PuzzlesView* puzzles_;
    ReviewView* review_;
};

} // namespace hexwright
