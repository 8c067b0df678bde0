#include "app/puzzles/puzzles_view.h"

#include "app/coaching/puzzle_text.h"
#include "app/puzzles/puzzle_list.h"
#include "app/puzzles/puzzle_play.h"
#include "app/puzzles/puzzle_sheets.h"
#include "app/session/game_plan.h"
#include "app/table/exports.h"
#include "app/table/game_table.h"
#include "editor/export/export.h"
#include "editor/files/staged_files.h"
#include "editor/library/pack_library.h"
#include "editor/pages/print_settings.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/pack_labels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>
#include <QtConcurrentRun>

namespace hexwright {
namespace {

constexpr int winsToFind = 4;
constexpr int survivalsToFind = 2;

} // namespace

PuzzlesView::~PuzzlesView() {
    stop_ = true;
    finding_.waitForFinished();
    making_.waitForFinished();
    for (QObject* part : findChildren<QObject*>()) {
        part->disconnect(this);
    }
}

// Built when it is first needed: most runs never open this page.
void PuzzlesView::build() {
    if (list_ != nullptr) {
        return;
    }
    auto* page = new QWidget;
    auto* columns = new QHBoxLayout(page);
    columns->setContentsMargins(14, 10, 14, 10);
    columns->setSpacing(14);
    columns->addWidget(buildListColumn(), 2);
    columns->addWidget(buildPreview(), 3);
    addWidget(page);
    auto* table = new GameTable;
    addWidget(table);
    play_ = new PuzzlePlay(*table);

    connect(list_, &QTreeWidget::currentItemChanged, this, &PuzzlesView::presentChosen);
    connect(list_, &QTreeWidget::itemSelectionChanged, this, &PuzzlesView::presentChosen);
    connect(list_, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        if (item->childCount() == 0) {
            solveChosen();
        }
    });
    connect(play_, &PuzzlePlay::left, this, &PuzzlesView::showList);
    connect(play_, &PuzzlePlay::nextRequested, this, [this] {
        list_->choose(list_->nextAfter(list_->chosen()));
        solveChosen();
    });
    connect(&library_, &PackLibrary::changed, this, &PuzzlesView::listPacks);
    connect(&library_, &PackLibrary::openPacksChanged, this, &PuzzlesView::listPacks);
    connect(&finding_, &QFutureWatcherBase::finished, this, &PuzzlesView::onFound);
    connect(&finding_, &QFutureWatcherBase::progressValueChanged, this, [this](int found) {
        say([found, pack = sought_] {
            return localized(pack->name) + ". " +
                   tr("The computer is playing games. Found so far: %1 of %2.")
                       .arg(found)
                       .arg(winsToFind + survivalsToFind);
        });
    });
    connect(&making_, &QFutureWatcherBase::finished, this, &PuzzlesView::onMade);
    reload();
    list_->choose(list_->nextAfter(-1));
    onLanguage(this, [this] {
        chooser_->setAccessibleName(tr("The pack to find puzzles for"));
        listPacks();
        say(Wording(status_));
        presentChosen();
    });
    showList();
}

QWidget* PuzzlesView::buildListColumn() {
    list_ = new PuzzleList;
    chooser_ = new QComboBox;
    chooser_->setObjectName("puzzlePack");
    chooser_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    chooser_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    find_ = pushButton("findPuzzles", {}, [this] {
        if (finding_.isRunning()) {
            stop_ = true;
        } else {
            findFor(PackFile(packs_.at(chooser_->currentIndex())));
        }
    });
    statusLabel_ = makeLabel(Tone::Body);
    statusLabel_->setObjectName("puzzleStatus");
    QLabel* title = makeLabel(Tone::Heading, [] { return tr("Puzzles"); });
    title->setFont(scaledFont(font(), 1.5, QFont::DemiBold));
    auto* column = new QWidget;
    column->setMinimumWidth(380);
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->addWidget(title);
    layout->addWidget(list_, 1);
    layout->addWidget(statusLabel_);
    layout->addWidget(rowOf({chooser_, find_}));
    return column;
}

QWidget* PuzzlesView::buildPreview() {
    board_ = new BoardView;
    hand_ = new TileStrip(190, false);
    board_->setCompanion(hand_);
    board_->setFocusPolicy(Qt::NoFocus);
    heading_ = makeLabel(Tone::Heading);
    task_ = makeLabel(Tone::Body);
    task_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    task_->setAlignment(Qt::AlignTop);
    QPushButton* solve = makeButton("solve", [] { return tr("Solve"); });
    solve->setDefault(true);
    connect(solve, &QPushButton::clicked, this, &PuzzlesView::solveChosen);
    print_ = pushButton("printPuzzles", {}, [this] { printSelected(); });
    delete_ = makeButton("deletePuzzles", [] { return tr("Delete…"); });
    connect(delete_, &QPushButton::clicked, this, &PuzzlesView::deleteSelected);
    auto* preview = new QWidget;
    auto* layout = new QVBoxLayout(preview);
    layout->setContentsMargins({});
    layout->addWidget(heading_);
    layout->addWidget(task_);
    layout->addWidget(board_, 1);
    layout->addWidget(rowOf({solve, print_, nullptr, delete_}));
    return preview;
}

void PuzzlesView::showEvent(QShowEvent* /*event*/) {
    build();
}

PictureFolders PuzzlesView::folders() const {
    PictureFolders all{unsaved_};
    std::ranges::copy(library_.pictureFolders().packs, std::back_inserter(all.packs));
    return all;
}

void PuzzlesView::say(const Wording& status) {
    status_ = status;
    statusLabel_->setText(status ? status() : QString());
    statusLabel_->setVisible(status != nullptr);
    find_->setText(finding_.isRunning() ? tr("Stop") : tr("Find new puzzles"));
}

void PuzzlesView::listPacks() {
    const int kept = std::max(0, chooser_->currentIndex());
    const std::optional<PackFile> chosen = packs_.empty() ? std::nullopt : std::optional(packs_[kept]);
    packs_ = library_.packsOnOffer();
    chooser_->clear();
    for (const PackFile& file : packs_) {
        chooser_->addItem(labelAmong(packs_, file));
    }
    chooser_->setCurrentIndex(chosen ? std::max(0, indexOfPack(packs_, *chosen)) : 0);
}

void PuzzlesView::reload() {
    if (const QStringList damaged = list_->reload(); !damaged.isEmpty()) {
        say([damaged] { return tr("These files cannot be read as puzzles: %1").arg(damaged.mid(0, 3).join(", ")); });
    }
}

void PuzzlesView::presentChosen() {
    const std::vector<int> selected = list_->selected();
    print_->setText(tr("Print %n to PDF…", nullptr, static_cast<int>(selected.size())));
    print_->setToolTip(
        tr("Four to a sheet, with the answers on the back. Select several with Ctrl or Shift, or by their heading."));
    print_->setEnabled(!selected.empty());
    delete_->setVisible(!selected.empty() && !list_->all()[selected.front()].shipped());
    if (const int index = list_->chosen(); index >= 0) {
        const Puzzle& puzzle = list_->all()[index].puzzle;
        const auto sides = std::make_shared<Sides>(puzzle.rules, folders());
        heading_->setText(QString::number(index + 1) + ". " + PuzzleText::army(puzzle));
        task_->setText(PuzzleText::task(puzzle) + '\n' + capitalized(PuzzleText::name(puzzle.grade)) + " · " +
                       PuzzleText::solutions(puzzle));
        hand_->setItems(sides, TileStrip::each(puzzle.state[puzzle.solver()].hand));
        board_->setPicture({.sides = sides, .state = puzzle.state});
    }
}

void PuzzlesView::showList() {
    list_->present();
    setCurrentIndex(0);
    setFocusProxy(list_);
    list_->setFocus();
}

void PuzzlesView::solveChosen() {
    if (list_->chosen() >= 0) {
        setCurrentIndex(1);
        setFocusProxy(currentWidget());
        play_->begin(list_->all()[list_->chosen()], list_->chosen() + 1, folders());
    }
}

// The first of them is then the chosen one.
bool PuzzlesView::keep(const std::vector<Puzzle>& puzzles) {
    QStringList paths;
    QString failure;
    for (const Puzzle& puzzle : puzzles) {
        if (const auto shelved = shelve(puzzle, failure)) {
            paths << shelved->path;
        }
    }
    if (!paths.isEmpty()) {
        reload();
        list_->scrollToBottom();
        list_->choose(paths.front());
    }
    if (!failure.isEmpty()) {
        Exports::warn(window(), cannotWrite(puzzleFolder(), failure));
    }
    return failure.isEmpty();
}

void PuzzlesView::findFor(const PackFile& file) {
    build();
    showList();
    stop_ = true;
    finding_.waitForFinished();
    stop_ = false;
    unsaved_ = {file};
    sought_ = file.pack;
    if (const int index = indexOfPack(packs_, file); index >= 0) {
        chooser_->setCurrentIndex(index);
    }
    finding_.setFuture(QtConcurrent::run([this, pack = file.pack, seed = freshSeed()](QPromise<PuzzleHunt>& promise) {
        promise.setProgressRange(0, winsToFind + survivalsToFind);
        PuzzleHunt all;
        for (const auto& [goal, count] :
             {std::pair(Goal::Win, winsToFind), std::pair(Goal::Survive, survivalsToFind)}) {
            PuzzleHunt part = PuzzleHunt::of(pack, goal, count, seed, [&](std::size_t found, std::size_t /*wanted*/) {
                promise.setProgressValue(static_cast<int>(all.puzzles.size() + found));
                return !stop_;
            });
            std::ranges::move(part.puzzles, std::back_inserter(all.puzzles));
            all.games += part.games;
            all.problems = part.problems;
        }
        promise.addResult(std::move(all));
    }));
    say([] { return tr("The computer is playing games."); });
}

void PuzzlesView::onFound() {
    const PuzzleHunt hunt = finding_.result();
    const int found = static_cast<int>(hunt.puzzles.size());
    say([found, games = hunt.games, whole = stop_ || found == winsToFind + survivalsToFind] {
        return whole ? tr("%n new puzzle(s), at the end of the list.", nullptr, found)
                     : PuzzleText::tooFew(found, winsToFind + survivalsToFind, games);
    });
    if (hasErrors(hunt.problems)) {
        Exports::warn(this, tr("This pack cannot be played against the base factions."), hunt.problems);
    }
    const int solving = currentIndex() == 1 ? list_->chosen() : -1;
    keep(hunt.puzzles);
    list_->choose(solving);
}

void PuzzlesView::make(const Position& position, const PictureFolders& folders) {
    build();
    if (making_.isRunning()) {
        return;
    }
    unsaved_ = folders.packs;
    QGuiApplication::setOverrideCursor(Qt::BusyCursor);
    making_.setFuture(QtConcurrent::run([position] {
        State state = position.state;
        start(*position.rules, state);
        const Examination win = examine(position.rules, state, Goal::Win);
        return win.flaw == Flaw::NoSolution ? examine(position.rules, state, Goal::Survive) : win;
    }));
}

void PuzzlesView::onMade() {
    QGuiApplication::restoreOverrideCursor();
    const Examination found = making_.result();
    if (!found.puzzle) {
        tell(window(), tr("This is no puzzle yet.") + ' ' + PuzzleText::of(found.flaw));
    } else if (keep({*found.puzzle})) {
        say([flaw = found.flaw] { return (tr("Your puzzle is kept.") + ' ' + PuzzleText::of(flaw)).trimmed(); });
        showList();
        emit made();
    }
}

// A file may have been written by hand, so it is proved again.
bool PuzzlesView::openFile(const QString& path) {
    Problems problems;
    const std::optional<Puzzle> read = loadPuzzle(path, problems);
    if (!read) {
        Exports::warnOfDamage(window(), path, problems);
        return false;
    }
    const Examination found = examine(read->rules, read->state, read->goal);
    if (!found.puzzle) {
        tell(window(),
             tr("“%1” is no sound puzzle.").arg(QFileInfo(path).fileName()) + ' ' + PuzzleText::of(found.flaw));
        return false;
    }
    build();
    const bool kept = keep({*found.puzzle});
    if (kept) {
        solveChosen();
    }
    return kept;
}

FileOutcome PuzzlesView::savePdf(const QString& path) {
    std::vector<NumberedPuzzle> puzzles;
    for (const int index : list_->selected()) {
        puzzles.push_back({QString::number(index + 1), list_->all()[index].puzzle});
    }
    QByteArray pdf;
    const FileOutcome painted =
        printPages(planPuzzleSheets(puzzles, folders(), {.paper = rememberedOptions().paper}), pdf);
    return painted.ok() ? saveFile(path, pdf, Replacing{.named = path}) : painted;
}

void PuzzlesView::printSelected() {
    const QString path = Exports::askForPath(this, tr("Print puzzles"), tr("PDF documents"), ".pdf");
    if (path.isEmpty()) {
        return;
    }
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    const FileOutcome saved = savePdf(path);
    QGuiApplication::restoreOverrideCursor();
    if (saved.ok()) {
        say([path] {
            return tr("Saved as “%1”. Print it on both sides, turning on the long edge.")
                .arg(QFileInfo(path).fileName());
        });
    } else {
        Exports::warn(this, saved.error);
    }
}

void PuzzlesView::deleteSelected() {
    const std::vector<int> selected = list_->selected();
    if (!agreesTo(this, tr("Delete %n puzzle(s) for good?", nullptr, static_cast<int>(selected.size())))) {
        return;
    }
    say({});
    for (const int index : selected) {
        if (QFile file(list_->all()[index].path); !file.remove()) {
            say([why = cannotWrite(file.fileName(), file.errorString())] { return why; });
        }
    }
    reload();
    list_->choose(std::min(selected.front(), static_cast<int>(list_->all().size()) - 1));
}

} // namespace hexwright
