#include "app/play/play_view.h"

#include "app/lobby/remote_desk.h"
#include "app/narration/result_text.h"
#include "app/play/games_page.h"
#include "app/play/note_dialog.h"
#include "app/session/series.h"
#include "app/setup/new_game_dialog.h"
#include "app/setup/person_fields.h"
#include "app/table/exports.h"
#include "app/table/game_table.h"
#include "editor/library/pack_library.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/encoding_dialog.h"

#include <QAction>
#include <QFileInfo>
#include <QPushButton>
#include <QSettings>

namespace hexwright {

PlayView::PlayView(PackLibrary& library) : library_(library), games_(new GamesPage(library)), table_(new GameTable) {
    addWidget(games_);
    connectGames();
    addWidget(table_);
    remote_ = std::make_unique<RemoteDesk>(library, *table_, *this);
    connectRemote();
    addCommands();
    table_->sitting().setGuide({.extras = [this] { return afterTheGame(); },
                                .branch = [this](int decision) { branch(decision); },
                                .notice = [this] { return remote_->tableNote(); }});
    connect(&table_->sitting(), &Sitting::recordChanged, this, [this] {
        if (!table_->match()->isShared()) {
            autosave_.save(table_->match()->record());
        }
    });
    connect(&autosave_, &Autosave::failed, this, [this](const QString& reason) {
        table_->sitting().setNote([reason] { return tr("The game could not be saved automatically: %1").arg(reason); },
                                  PromptBar::Mood::Wrong);
    });
}

PlayView::~PlayView() = default;

std::vector<ChoiceBar::Choice> PlayView::afterTheGame() {
    RemoteGame* shared = remote_->atTable();
    auto choices = shared != nullptr ? remote_->choicesFor(*shared) : std::vector<ChoiceBar::Choice>();
    if (retrying_ && !table_->sitting().composer().canGoBack() && !table_->sitting().previewsHint()) {
        choices.push_back({tr("Back to the review"), [this] { emit reviewResumed(); }});
    }
    if (!table_->match()->finished()) {
        return choices;
    }
    if (waiting_) {
        choices.push_back({tr("Back to your game"), [this] { continueGame(); }});
    }
    const bool onlyWatches = shared != nullptr && table_->match()->seatHere() == Seat::None;
    if (!onlyWatches && hasNextGame(table_->match()->record())) {
        choices.push_back({tr("Next game of the match"), [this] { playAgain(nextGameOf); }});
    } else if (!onlyWatches) {
        choices.push_back({tr("Rematch"), [this] { playAgain(rematchOf); }});
    }
    choices.push_back({tr("Review"), [this] { requestReview(); }});
    choices.push_back({tr("New game…"), [this] { newGame(); }});
    choices.push_back({tr("Watch the replay"), [this] { watchFromStart(); }});
    choices.front().main = choices.front().main || std::ranges::none_of(choices, &ChoiceBar::Choice::main);
    return choices;
}

void PlayView::connectGames() {
    setFocusProxy(games_);
    connect(games_, &GamesPage::newGameRequested, this, &PlayView::newGame);
    connect(games_, &GamesPage::quickGameRequested, this, &PlayView::quickGame);
    connect(games_, &GamesPage::tableRequested, this, &PlayView::showTable);
    connect(games_, &GamesPage::reviewRequested, this, &PlayView::reviewRequested);
    connect(games_, &GamesPage::openRequested, this, &PlayView::openFile);
    connect(games_, &GamesPage::tableGameDeleted, this, [this] { autosave_.beginGame(); });
    connect(games_, &GamesPage::fileRequested, this, [this] {
        if (const QString path = Exports::askForGame(this, {}); !path.isEmpty()) {
            openFile(path);
        }
    });
}

void PlayView::showGames() {
    saveClock();
    autosave_.waitUntilSaved();
    games_->setTable(table_->match() != nullptr, autosave_.path());
    setFocusProxy(games_);
    setCurrentWidget(games_);
    games_->setFocus();
}

void PlayView::showTable() {
    if (table_->match() != nullptr) {
        setFocusProxy(table_);
        setCurrentWidget(table_);
        table_->setFocus();
    }
}

// Time passes with no action to set a save off.
void PlayView::saveClock() {
    if (isUnderWay() && table_->match()->record().clock.seconds > 0 && !autosave_.path().isEmpty()) {
        autosave_.save(table_->match()->record());
    }
}

void PlayView::addCommands() {
    table_->addCommand([] { return tr("New game…"); }, QKeySequence::New, [this] { newGame(); });
    QAction* rematch = table_->addCommand([] { return tr("Rematch"); }, {}, [this] { playAgain(rematchOf); });
    table_->addCommand([] { return tr("Your games…"); }, QKeySequence::Open, [this] { showGames(); })
        ->setObjectName("yourGames");
    table_->addCommand([] { return tr("Save the game…"); }, QKeySequence::Save, [this] { saveGameAs(); });
    table_->addCommand([] { return tr("Save the position…"); }, {}, [this] { savePosition(); })
        ->setObjectName("saveTablePosition");
    table_->addCommand(
        [] { return tr("Save a picture…"); }, {},
        [this] { Exports::savePicture(this, table_->boardPicture(), table_->sitting().sides()->pictures()); });
    table_->addCommand(
        [] { return tr("Copy the board to the sandbox"); }, {},
        [this] { emit sandboxRequested(*table_->sitting().sides(), table_->sitting().playback().state()); });
    table_->addCommand([] { return tr("Review the game"); }, {}, [this] { requestReview(); });
    table_->addCommand([] { return tr("Add a note…"); }, Qt::Key_N, [this] { addNote(); })->setObjectName("note");
    Sitting& sitting = table_->sitting();
    QAction* people = table_->addCommand([] { return tr("Names and languages…"); }, {},
                                         [this] { askForPeople(*table_->match(), *table_->sitting().sides(), this); });
    people->setObjectName("people");
    QAction* pause = table_->addCommand([] { return tr("Pause the game"); }, Qt::Key_P,
                                        [&sitting] { sitting.setPaused(!sitting.paused()); });
    QAction* resign = table_->addCommand([] { return tr("Resign…"); }, {}, [&sitting] { sitting.askToResign(); });
    pause->setObjectName("pauseGame");
    pause->setCheckable(true);
    resign->setObjectName("resign");
    connect(&sitting, &Sitting::changed, this, [&sitting, pause, resign, people, rematch] {
        const Match* match = sitting.match();
        const bool shared = match != nullptr && match->isShared();
        people->setVisible(!shared);
        rematch->setEnabled(!shared || (match->finished() && match->seatHere() != Seat::None));
        pause->setEnabled(match != nullptr && !match->finished());
        pause->setChecked(sitting.paused());
        resign->setEnabled(match != nullptr && match->mayResign(match->seatHere()));
    });
    QPushButton* note = makeButton("addNote", [] { return tr("Add a note… (N)"); });
    note->setFocusPolicy(Qt::TabFocus);
    connect(note, &QPushButton::clicked, this, &PlayView::addNote);
    table_->addButton(noteButton_ = note);
}

void PlayView::savePosition() {
    if (table_->match()->isShared() && !table_->match()->mayPractise()) {
        table_->sitting().setNote(
            [] {
                return tr("A position lists the piles in order, so it can be saved after the game, or once hints are "
                          "allowed.");
            },
            PromptBar::Mood::Wrong);
    } else {
        Exports::savePosition(this, table_->match()->rules(), table_->sitting().playback().state());
    }
}

void PlayView::addNote() {
    Sitting& sitting = table_->sitting();
    if (!NoteDialog::isPossible(*sitting.sides())) {
        sitting.setNote([] { return tr("Notes are kept with your own packs, and this game has none of them."); },
                        PromptBar::Mood::Notable);
        return;
    }
    GameRecord record = table_->match()->record();
    record.rewindTo(sitting.playback().decision());
    auto* dialog = new NoteDialog(*sitting.sides(), std::move(record), table_->tileAtIssue(), moves_, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    const auto sent = std::make_shared<bool>(false);
    if (remote_->atTable() != nullptr) {
        dialog->setSender([sent, game = QPointer(remote_->atTable()), at = sitting.playback().decision()](
                              const PackFile& pack, const QString& tile, const QString& text) {
            const bool went = game && game->sendNote(pack, tile, at, text);
            *sent = *sent || went;
            return went;
        });
    }
    connect(dialog, &QDialog::accepted, this, [&sitting, sent] {
        sitting.setNote(
            [sent] {
                return *sent ? tr("The note has been sent to whoever brought the pack.")
                             : tr("Noted. The editor lists it under Notes.");
            },
            PromptBar::Mood::Notable);
    });
    dialog->open();
}

bool PlayView::confirmLeaving() {
    saveClock();
    const auto reason = autosave_.waitUntilSaved();
    if (!reason || table_->match()->finished() || savedByHand_ == table_->match()->record().decisions.back().after) {
        return true;
    }
    PlainBox box(this, QMessageBox::Warning,
                 tr("The game could not be saved automatically: %1").arg(*reason) + "\n\n" +
                     tr("Save it somewhere else?"),
                 QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && saveGameAs());
}

bool PlayView::play(GameRecord record, const PictureFolders& folders) {
    if (!confirmLeaving()) {
        return false;
    }
    remote_->setAtTable(nullptr);
    if (!record.state().over()) {
        waiting_.reset();
    } else if (isUnderWay() && !table_->match()->isShared()) {
        waiting_ = {table_->match()->record(), table_->sitting().sides(), autosave_.path()};
    }
    autosave_.beginGame();
    retrying_ = false;
    const bool timed = record.clock.seconds > 0 && record.last() > 0 && !record.state().over();
    table_->setGame(std::move(record), folders);
    table_->sitting().setPaused(timed);
    noteButton_->setVisible(NoteDialog::isPossible(*table_->sitting().sides()));
    showTable();
    emit started();
    return true;
}

bool PlayView::isUnderWay() const {
    return table_->match() != nullptr && !table_->match()->finished();
}

void PlayView::continueGame() {
    if (const std::optional<Waiting> game = waiting_;
        game && !isUnderWay() && play(game->record, game->sides->folders())) {
        autosave_.beginGame(game->autosave);
    }
    showTable();
}

void PlayView::movePack(const QString& from, const PackFile& file) {
    std::ranges::replace(moves_, from, file.path);
    moves_[from] = file.path;
}

void PlayView::start(GamePlan plan, bool inviting) {
    for (GamePlan::Player& player : plan.players) {
        const auto settled = [this](GamePlan::AddOn& addOn) { return settleEncoding(this, library_, addOn.file); };
        if (!settleEncoding(this, library_, player.faction) ||
            !std::all_of(player.addOns.begin(), player.addOns.end(), settled)) {
            return;
        }
    }
    if (!std::ranges::all_of(plan.tableAddOns,
                             [this](PackFile& file) { return settleEncoding(this, library_, file); })) {
        return;
    }
    if (inviting) {
        remote_->invite(plan);
        return;
    }
    Problems problems;
    if (auto record = plan.begin(problems)) {
        if (play(std::move(*record), plan.folders())) {
            moves_.clear();
        }
    } else {
        Exports::warn(this, tr("This game cannot be started."), problems);
    }
}

void PlayView::newGame() {
    setUpGame(false);
}

void PlayView::invite() {
    setUpGame(true);
}

void PlayView::setUpGame(bool inviting) {
    auto* dialog = new NewGameDialog(library_.packsOnOffer(), this, inviting);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { start(dialog->plan(), dialog->invites()); });
    connect(dialog, &NewGameDialog::correctValuesRequested, this, &PlayView::correctValuesRequested);
    dialog->open();
}

void PlayView::quickGame() {
    start(GamePlan::quick(library_.packsOnOffer()));
}

void PlayView::replay(const GameRecord& record, const PictureFolders& folders) {
    if (play(record, folders)) {
        watchFromStart();
    }
}

void PlayView::watchFromStart() {
    table_->sitting().playback().seek(0);
    table_->sitting().playback().setPaused(false);
}

void PlayView::playtest(const PackFile& file) {
    if (!file.ok) {
        Exports::warn(this, tr("The pack has errors, so it cannot be played yet."), file.problems);
        return;
    }
    start(GamePlan::playtest(library_.packsOnOffer(), file));
}

void PlayView::playVersions(const std::vector<PackFile>& versions) {
    GamePlan plan = GamePlan::playtest(library_.packsOnOffer(), versions.front());
    if (versions.size() > 1) {
        plan.players.back().faction = versions.back();
    }
    start(std::move(plan));
}

void PlayView::playAgain(GameRecord (*follow)(const GameRecord&, std::uint64_t)) {
    if (RemoteGame* shared = remote_->atTable()) {
        shared->ask(Wish::Again, table_->match()->seatHere());
        return;
    }
    play(follow(table_->match()->record(), freshSeed()), PictureFolders(table_->sitting().sides()->folders()));
}

void PlayView::branch(int decision) {
    practise(table_->match()->record(), decision, PictureFolders(table_->sitting().sides()->folders()));
}

// The game that is left stays among the user's games.
bool PlayView::practise(const GameRecord& record, int decision, const PictureFolders& folders) {
    if (autosave_.path().isEmpty() && isUnderWay() && !table_->match()->isShared()) {
        autosave_.save(table_->match()->record());
    }
    const bool begun = play(practiceFrom(record, decision), folders);
    if (begun) {
        table_->sitting().setPaused(table_->match()->waitsFor(Driver::Computer));
    }
    return begun;
}

void PlayView::retry(const GameRecord& record, int decision, const PictureFolders& folders) {
    if (practise(record, decision, folders)) {
        retrying_ = true;
        table_->sitting().setNote([] { return tr("This is a practice copy. The game itself stays as it was."); },
                                  PromptBar::Mood::Notable);
    }
}

void PlayView::requestReview() {
    emit reviewRequested(table_->match()->record(), table_->sitting().sides()->folders());
}

bool PlayView::openFile(const QString& path) {
    if (TurnFile::isAt(path)) {
        return remote_->openTurnFile(path);
    }
    saveClock();
    autosave_.waitUntilSaved();
    Inputs inputs = askingInputs(this);
    LoadedGame loaded = loadGame(path, &library_, &inputs);
    if (inputs.undecoded) {
        return false;
    }
    if (!loaded.record) {
        Exports::warnOfDamage(this, path, loaded.problems);
        return false;
    }
    if (const std::optional<bool> opened = openAsRemote(path, loaded)) {
        return *opened;
    }
    if (!play(std::move(*loaded.record), loaded.folders)) {
        return false;
    }
    if (hasErrors(loaded.problems)) {
        Exports::warn(this, tr("The game is shown up to an action that the rules do not allow."), loaded.problems,
                      path);
    } else if (!loaded.remote.isEmpty()) { // its file is left as it is
        if (!table_->match()->finished()) {
            table_->sitting().setNote(
                [] {
                    return tr("This game was played with people elsewhere. Here it goes on as a copy, without them.");
                },
                PromptBar::Mood::Notable);
        }
    } else if (!autosave_.beginGame(path) && !table_->match()->finished()) {
        table_->sitting().setNote(
            [] { return tr("This game is open in another window too. Here it goes on as a copy."); },
            PromptBar::Mood::Notable);
    }
    return true;
}

void PlayView::resume() {
    const QStringList taken = remote_->games().reopen();
    // A damaged one is reported once, and not at every start. One that another window shares with others is left to it.
    QSettings settings;
    if (const QString path = Autosave::latest();
        !path.isEmpty() && !taken.contains(path) && settings.value("table/damagedGame") != path) {
        const QSignalBlocker quiet(this);
        if (!openFile(path)) {
            settings.setValue("table/damagedGame", path);
        }
    }
}

bool PlayView::saveGameAs() {
    const QString path = Exports::askForPath(this, tr("Save the game"), tr("Saved games"), gameSuffix);
    return !path.isEmpty() && saveGame(path);
}

bool PlayView::saveGame(const QString& path) {
    const bool saved = Exports::write(this, path, savedGameText(table_->match()->record()));
    if (saved) {
        savedByHand_ = table_->match()->record().decisions.back().after;
        table_->sitting().setNote([path] { return tr("Saved as “%1”.").arg(QFileInfo(path).fileName()); },
                                  PromptBar::Mood::Notable);
    }
    return saved;
}

QString PlayView::summary() const {
    if (!isUnderWay() && !waiting_) {
        return table_->match() != nullptr && hasNextGame(table_->match()->record())
                   ? ResultText::series(table_->match()->record())
                   : QString();
    }
    const GameRecord& record = isUnderWay() ? table_->match()->record() : waiting_->record;
    const Sides& sides = isUnderWay() ? *table_->sitting().sides() : *waiting_->sides;
    QStringList names;
    for (const Seat seat : record.rules->seats) {
        names << sides.name(seat);
    }
    return tr("%1, turn %2").arg(names.join(" – "), QString::number(record.state().turn.number));
}

} // namespace hexwright
