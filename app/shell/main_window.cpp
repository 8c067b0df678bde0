#include "app/shell/main_window.h"

#include "app/carriers/turn_file.h"
#include "app/coaching/puzzle_shelf.h"
#include "app/lab/lab_view.h"
#include "app/learn/learn_view.h"
#include "app/play/play_view.h"
#include "app/printing/print_view.h"
#include "app/puzzles/puzzles_view.h"
#include "app/rehearsal/rehearsal_board.h"
#include "app/review/review_view.h"
#include "app/sandbox/sandbox_view.h"
#include "app/shell/about_dialog.h"
#include "app/shell/preferences.h"
#include "app/shell/rail.h"
#include "app/shell/start_page.h"
#include "app/testing/tests_page.h"
#include "editor/design/design_view.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/scrolling.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>
#include <QShortcut>
#include <QStackedWidget>

namespace hexwright {
namespace {

// It needs only the room of the page in front. On a screen that is smaller still, that page scrolls.
class PageStack final : public QStackedWidget {
public:
    PageStack() { connect(this, &QStackedWidget::currentChanged, this, &QWidget::updateGeometry); }

    [[nodiscard]] QSize minimumSizeHint() const override {
        return currentWidget() != nullptr ? currentWidget()->minimumSizeHint().expandedTo({0, 0}) : QSize(0, 0);
    }
    [[nodiscard]] int heightForWidth(int /*width*/) const override { return minimumSizeHint().height(); }
};

} // namespace

MainWindow::MainWindow()
    : rail_(new Rail), pages_(new PageStack), start_(new StartPage(library_)), play_(new PlayView(library_)),
      sandbox_(new SandboxView(library_)), design_(new DesignView(library_, makeRehearsalBoard)),
      print_(new PrintView(library_)), lab_(new LabView(library_)), learn_(new LearnView),
      puzzles_(new PuzzlesView(library_)), review_(new ReviewView) {
    setCentralWidget(new QWidget);
    auto* layout = new QHBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(rail_);
    layout->addWidget(scrolling(pages_), 1);

    addPage(start_, "startPage", Icon::Home, [] { return tr("Start"); });
    addPage(play_, "playPage", Icon::Play, [] { return tr("Play"); });
    addPage(sandbox_, "sandboxPage", Icon::Sandbox, [] { return tr("Sandbox"); });
    addPage(design_, "designPage", Icon::Design, [] { return tr("Design"); });
    addPage(print_, "printPage", Icon::Print, [] { return tr("Print"); });
    addPage(lab_, "labPage", Icon::Lab, [] { return tr("Lab"); });
    addPage(learn_, "learnPage", Icon::Learn, [] { return tr("Learn"); });
    addPage(puzzles_, "puzzlesPage", Icon::Hint, [] { return tr("Puzzles"); });
    pages_->addWidget(review_); // it counts as a part of Play
    addTools();
    connectPages();
    connectGames();
    connectCoaching();
    connectLab();
    connectVersions();
    showPage(start_);

    setAcceptDrops(true);
    setMinimumSize(720, 400);
    setWindowIcon(QIcon::fromTheme("hexwright", iconOf(Icon::Play)));
    onLanguage(this, [this] { updateTitle(); });
    if (!restoreGeometry(QSettings().value("window/geometry").toByteArray())) {
        resize(QSize(1340, 740).boundedTo(screen()->availableSize() - QSize(0, 24)));
    }
}

// The pages use the library, so they go first.
MainWindow::~MainWindow() {
    for (QObject* page : pages_->children()) {
        page->disconnect(this);
    }
    delete takeCentralWidget();
}

void MainWindow::addPage(QWidget* page, const QString& name, Icon icon, const Wording& label) {
    const int index = pages_->addWidget(page);
    QAbstractButton* button = rail_->addPage(name, icon, label);
    pageButtons_ << button;
    const auto* shortcut = new QShortcut(QKeySequence(QString("Alt+%1").arg(index + 1)), this);
    button->setToolTip(shortcut->key().toString(QKeySequence::NativeText));
    connect(shortcut, &QShortcut::activated, button, &QAbstractButton::click);
    connect(button, &QAbstractButton::clicked, this, [this, page] { showPage(page); });
}

void MainWindow::addTools() {
    // Each language is offered in its own words, for someone who cannot read the other.
    const auto otherLanguage = [] { return QString(currentLanguage() == Language::Polish ? "English" : "Polski"); };
    connect(rail_->addTool("language", std::nullopt, otherLanguage), &QAbstractButton::clicked, this,
            [] { preferLanguage(currentLanguage() == Language::Polish ? Language::English : Language::Polish); });
    connect(rail_->addTool("theme", Icon::Theme, [] { return tr("Theme"); }), &QAbstractButton::clicked, this,
            [this] { preferTheme(isDark(palette()) ? Theme::Light : Theme::Dark); });
    connect(rail_->addTool("about", Icon::About, [] { return tr("About"); }), &QAbstractButton::clicked, this,
            [this] { AboutDialog(this).exec(); });
    connect(new QShortcut(QKeySequence("Ctrl+Q"), this), &QShortcut::activated, this, &QWidget::close);
}

void MainWindow::connectPages() {
    connect(start_, &StartPage::openRequested, this, &MainWindow::chooseFile);
    connect(start_, &StartPage::fileRequested, this, &MainWindow::openFile);
    connect(start_, &StartPage::newPackRequested, this, [this] {
        showPage(design_);
        design_->newPack(PackKind::Faction);
    });
    connect(design_, &DesignView::titleChanged, this, &MainWindow::updateTitle);
    connect(design_, &DesignView::packEdited, print_, &PrintView::updatePack);
    connect(design_, &DesignView::packMoved, print_, &PrintView::movePack);
    connect(design_, &DesignView::printRequested, this, [this](const PackFile& file) {
        print_->showPack(file);
        showPage(print_);
    });
}

void MainWindow::connectGames() {
    connect(play_, &PlayView::started, this, [this] { showPage(play_); });
    connect(start_, &StartPage::continueRequested, this, [this] {
        play_->continueGame();
        showPage(play_);
    });
    connect(start_, &StartPage::quickGameRequested, play_, &PlayView::quickGame);
    connect(start_, &StartPage::newGameRequested, play_, &PlayView::newGame);
    connect(start_, &StartPage::inviteRequested, play_, &PlayView::invite);
    connect(start_, &StartPage::joinRequested, play_, &PlayView::join);
    connect(play_, &PlayView::awaitingChanged, this, &MainWindow::updateTitle);
    setMenuWidget(play_->turnNotice());
    connect(start_, &StartPage::gamesRequested, this, [this] {
        play_->showGames();
        showPage(play_);
    });
    connect(learn_, &LearnView::gameRequested, play_, &PlayView::newGame);
    connect(design_, &DesignView::playtestRequested, play_, &PlayView::playtest);
    connect(design_, &DesignView::packEdited, sandbox_, &SandboxView::updatePack);
    connect(design_, &DesignView::packMoved, sandbox_, &SandboxView::movePack);
    connect(design_, &DesignView::packMoved, play_, &PlayView::movePack);
    connect(sandbox_, &SandboxView::playRequested, play_, &PlayView::play);
    connect(start_, &StartPage::tutorialRequested, this, [this] {
        learn_->startNextLesson();
        showPage(learn_);
    });
    connect(play_, &PlayView::correctValuesRequested, this, [this](const PackFile& file) {
        showPage(design_);
        design_->correctValues(file);
    });
    connect(play_, &PlayView::sandboxRequested, this, [this](const Sides& sides, const State& state) {
        sandbox_->copyBoard(sides, state);
        showPage(sandbox_);
    });
    connect(design_, &DesignView::sandboxRequested, this, [this](const PackFile& file, const QString& tileId) {
        sandbox_->tryTile(file, tileId);
        showPage(sandbox_);
    });
    connect(sandbox_, &SandboxView::ruleRequested, this, [this](const QString& id) {
        learn_->showReference(id);
        showPage(learn_);
    });
}

void MainWindow::connectCoaching() {
    connect(play_, &PlayView::reviewRequested, this, [this](const GameRecord& record, const PictureFolders& folders) {
        if (!record.state().over() && !record.allows(Aid::Hints)) {
            tell(this,
                 tr("This game is not casual, so it can be reviewed once it is over, or once hints are allowed."));
            return;
        }
        review_->review(record, folders);
        showPage(review_);
    });
    connect(review_, &ReviewView::left, this, [this] { showPage(play_); });
    connect(review_, &ReviewView::retryRequested, play_, &PlayView::retry);
    connect(play_, &PlayView::reviewResumed, this, [this] { showPage(review_); });
    connect(design_, &DesignView::puzzlesRequested, this, [this](const PackFile& file) {
        showPage(puzzles_);
        puzzles_->findFor(file);
    });
    connect(sandbox_, &SandboxView::puzzleRequested, puzzles_, &PuzzlesView::make);
    connect(puzzles_, &PuzzlesView::made, this, [this] { showPage(puzzles_); });
}

void MainWindow::connectLab() {
    connect(design_, &DesignView::labRequested, this, [this](const PackFile& file) {
        showPage(lab_);
        lab_->measure(file);
    });
    connect(design_, &DesignView::packMoved, lab_, &LabView::movePack);
    connect(lab_, &LabView::replayReady, play_, &PlayView::replay);
    connect(lab_, &LabView::changeRequested, this, [this] { showPage(design_); });
    connect(lab_, &LabView::changeRequested, design_, &DesignView::changePack);
}

void MainWindow::connectVersions() {
    design_->addPage([this](const Workbench& bench) {
        auto* page = new TestsPage(bench);
        connect(page, &TestsPage::watchRequested, this, [this](const PackFile& file, const PackTest& test) {
            showPage(sandbox_);
            sandbox_->watchTest(file, test);
        });
        return page;
    });
    sandbox_->setTestKeeper(std::bind_front(&DesignView::keepTest, design_));
    connect(design_, &DesignView::versionsPlayRequested, play_, &PlayView::playVersions);
    connect(design_, &DesignView::versionsLabRequested, this, [this](const PackFile& earlier, const PackFile& later) {
        showPage(lab_);
        lab_->compare(earlier, later);
    });
    connect(design_, &DesignView::changesPrintRequested, this, [this](const PackFile& later, const PackFile& earlier) {
        print_->showChanges(later, earlier);
        showPage(print_);
    });
    connect(design_, &DesignView::notedGameRequested, this,
            [this](const QString& path, const PackFile& pictures, const QString& caption) {
                showPage(sandbox_);
                sandbox_->showGame(path, pictures, caption);
            });
}

void MainWindow::showPage(QWidget* page) {
    start_->setGameInProgress([this] { return play_->summary(); });
    pages_->setCurrentWidget(page);
    pageButtons_[pages_->indexOf(page == review_ ? play_ : page)]->setChecked(true);
    page->setFocus();
    updateTitle();
}

void MainWindow::openFile(const QString& path) {
    if (TurnFile::isAt(path)) {
        play_->openFile(path);
    } else if (isGameFile(path)) {
        if (!isPuzzleFile(path)) {
            play_->openFile(path);
        } else if (puzzles_->openFile(path)) {
            showPage(puzzles_);
        }
    } else if (design_->openFile(path)) {
        showPage(design_);
    }
}

void MainWindow::recoverWork() {
    play_->resume();
    sandbox_->resume();
    showPage(design_->recoverUnsavedWork() ? static_cast<QWidget*>(design_) : start_);
}

void MainWindow::chooseFile() {
    const QString path = QFileDialog::getOpenFileName(this, tr("Open a file"));
    if (!path.isEmpty()) {
        openFile(path);
    }
}

void MainWindow::updateTitle() {
    const QString pack = pages_->currentWidget() == design_ ? design_->title() : QString();
    setWindowTitle((play_->awaitsUser() ? tr("Your turn") + " – " : QString()) +
                   (pack.isEmpty() ? "Hexwright" : pack + (design_->isModified() ? "*" : "") + " – Hexwright"));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(play_->confirmLeaving() && design_->confirmClose());
    QSettings().setValue("window/geometry", saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile)) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile()) {
            openFile(url.toLocalFile());
        }
    }
    event->acceptProposedAction();
}

} // namespace hexwright
