#include "app/table/game_table.h"

#include "app/narration/why_text.h"
#include "app/panels/board_stage.h"
#include "app/panels/ending_view.h"
#include "app/panels/log_view.h"
#include "app/panels/player_panel.h"
#include "app/panels/side_tabs.h"
#include "app/panels/tile_card.h"
#include "app/panels/tracker_view.h"
#include "app/reference/rules_browser.h"
#include "app/table/action_row.h"
#include "app/table/prompter.h"
#include "app/table/table_tools.h"
#include "app/table/transport_bar.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QPointer>
#include <QTabBar>

namespace hexwright {

GameTable::GameTable()
    : board_(new BoardView), hand_(new TileStrip(190, false)), prompt_(new PromptBar),
      actions_(new ActionRow(sitting_)), stage_(new BoardStage(prompt_, board_, actions_)),
      tools_(new TableTools(sitting_)), players_(new PlayerList), card_(new TileCard), log_(new LogView),
      tracker_(new TrackerView), rules_(new RulesBrowser(RulesBrowser::Size::Narrow)), why_(new QTextBrowser),
      ending_(new EndingView), transport_(new TransportBar(sitting_.playback())), tabs_(new SideTabs),
      layout_(*this, {tools_, players_, stage_, card_, tabs_, transport_}), boardControl_(sitting_, *board_),
      handControl_(sitting_, *hand_) {
    board_->setCompanion(hand_);
    actions_->choices().setTabbedAfter(board_);
    addPanes();
    setFocusProxy(board_);
    connectParts();
    sitting_.loadOptions();
}

// The widgets outlive the members, and must not call back into them as they go.
GameTable::~GameTable() {
    for (QObject* part : findChildren<QObject*>()) {
        part->disconnect(this);
    }
}

void GameTable::addPanes() {
    why_->setObjectName("reasons");
    why_->setFrameShape(QFrame::NoFrame);
    why_->setFocusPolicy(Qt::TabFocus);
    tabs_->addPane(log_, [] { return tr("Log"); });
    tabs_->addPane(tracker_, [] { return tr("Piles"); });
    tabs_->addPane(rules_, [] { return tr("Rules"); });
    tabs_->addPane(why_, [] { return tr("Why not"); });
    tabs_->addPane(ending_, [] { return tr("Result"); });
    tabs_->offer(why_, false);
    tabs_->offer(ending_, false);
    onLanguage(this, [this] {
        tabs_->tabBar()->setAccessibleName(tr("Log, piles and rules"));
        why_->setAccessibleName(tr("Why not"));
    });
}

void GameTable::connectParts() {
    const auto showTile = [this](TileId tile) { card_->showTile(sitting_.sides(), tile); };
    connect(&sitting_, &Sitting::changed, this, &GameTable::refresh);
    connect(&sitting_, &Sitting::tileCameUp, this, showTile);
    connect(&sitting_, &Sitting::recordCut, log_, &LogView::forget);
    connect(&sitting_, &Sitting::sidesChanged, this, [this, last = match()]() mutable {
        const Audience& audience = sitting_.sides()->audience();
        log_->forget();
        tabs_->setAudience(audience);
        rules_->setBilingual(audience != Audience(currentLanguage()));
        if (std::exchange(last, match()) != match() || card_->isIdle()) {
            card_->showNothing(audience);
        }
    });
    connect(&sitting_, &Sitting::clockChanged, players_, [this] { players_->presentClocks(*match()); });
    connect(tools_, &TableTools::whyToggled, this, [this](bool on) { tabs_->offer(why_, on); });
    connect(&boardControl_, &BoardControl::pictureChanged, this, &GameTable::refreshBoard);
    connect(&handControl_, &HandControl::pointed, this, showTile);
    connect(hand_, &TileStrip::dragged, board_, &BoardView::pointAt);
    connect(hand_, &TileStrip::dropped, &boardControl_, &BoardControl::dropTile);
    connect(&actions_->choices(), &ChoiceBar::pointed, &boardControl_, &BoardControl::point);
    connect(log_, &LogView::pointed, &boardControl_, &BoardControl::point);
    // Queued, since going back takes lines out of the log, perhaps the one that was clicked.
    connect(log_, &LogView::chosen, &sitting_.playback(), qOverload<int, int>(&Playback::seek), Qt::QueuedConnection);
    connect(tracker_, &TrackerView::pointed, this, showTile);
    connect(tabs_, &QTabWidget::currentChanged, this, &GameTable::refresh);
    connect(card_, &TileCard::ruleRequested, this, &GameTable::openRule);
    connect(players_, &PlayerList::pointed, this, showTile);
    connect(transport_, &TransportBar::paceStepped, this, [this] {
        TableOptions options = sitting_.options();
        options.pace =
            options.pace == Pace::Instant ? Pace::Slow : static_cast<Pace>(static_cast<int>(options.pace) + 1);
        sitting_.saveOptions(options);
    });
}

QAction* GameTable::addCommand(const Wording& text, const QKeySequence& key, const std::function<void()>& run) {
    auto* command = new QAction(this);
    command->setShortcut(key);
    command->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    connect(command, &QAction::triggered, this, run);
    tools_->addCommand(command, text);
    addAction(command);
    return command;
}

void GameTable::addButton(QWidget* button) {
    layout_.addButton(button);
}

TileId GameTable::tileAtIssue() const {
    const Board& board = sitting_.playback().state().board;
    for (const Cell cell : {board_->cursorCell(), sitting_.composer().unit()}) {
        if ((board.occupied | board.grounded).has(cell)) {
            return (board.occupied.has(cell) ? board.units : board.foundations)[cell].tile;
        }
    }
    return sitting_.composer().tile();
}

void GameTable::setGame(GameRecord record, const PictureFolders& folders, bool fromStart) {
    card_->showNothing();
    sitting_.setGame(std::move(record), folders, fromStart);
    board_->setFocus();
}

void GameTable::openRule(const QString& id) {
    tabs_->setCurrentWidget(rules_);
    rules_->showRule(id);
}

QImage GameTable::boardPicture() const {
    return boardImage(
        {.sides = sitting_.sides(), .state = sitting_.playback().state(), .forecast = board_->picture().forecast},
        palette(), 1400);
}

void GameTable::refresh() {
    if (match() == nullptr) {
        return;
    }
    const QPointer<QWidget> focused = QApplication::focusWidget();
    const bool hadFocus = isAncestorOf(focused);
    handControl_.present();
    Prompter(sitting_).present(*prompt_);
    actions_->present();
    board_->setReader(sitting_.reader());
    stage_->setWordiness(sitting_.sides()->audience().second().has_value(), sitting_.guide().prompt != nullptr);
    refreshBoard();
    presentEnding();
    adaptLayout();
    const Playback& playback = sitting_.playback();
    const Scene* scene = playback.scene();
    log_->present(*sitting_.sides(), match()->record(), playback.decision(),
                  scene != nullptr ? scene->lastEvent : std::numeric_limits<int>::max());
    if (tracker_->isVisible()) {
        tracker_->present(sitting_.sides(), playback.state(), !players_->showsDetails());
    }
    if (why_->isVisible()) {
        presentReasons();
    }
    transport_->present(match()->record().last(), static_cast<int>(sitting_.options().pace),
                        sitting_.sides()->audience());
    tools_->present();
    if (hadFocus && !(focused && focused->isVisible() && focused->isEnabled())) {
        board_->setFocus();
    }
}

void GameTable::adaptLayout() {
    const QWidget* front = tabs_->currentWidget();
    layout_.adapt(front != log_ && front != tracker_ && front != rules_ && front != why_ && front != card_ &&
                  !front->property("leavesRoomForCard").toBool());
}

// The summary comes to the front when the end is reached, and makes way for a replay. It never pushes a page's own pane
// aside.
void GameTable::presentEnding() {
    const bool reached = match()->state().over() && sitting_.playback().live();
    if (reached) {
        ending_->present(sitting_.sides(), match()->record());
    }
    const QSignalBlocker quiet(tabs_);
    QWidget* front = tabs_->currentWidget();
    tabs_->offer(ending_, reached);
    if (tabs_->indexOf(front) > tabs_->indexOf(ending_) && !(reached && front->property("leavesRoomForCard").toBool() &&
                                                             !front->isAncestorOf(QApplication::focusWidget()))) {
        tabs_->setCurrentWidget(front);
    }
}

void GameTable::presentReasons() {
    const Sides& sides = *sitting_.sides();
    const Playback& playback = sitting_.playback();
    const State& state = match()->record().stateAfter(playback.decision());
    const auto section = [](const QString& title, QStringList lines, const QString& otherwise) {
        lines.removeAll(QString());
        QString html = "<h4>" + title.toHtmlEscaped() + "</h4>";
        for (const QString& line : lines.isEmpty() ? QStringList(otherwise) : lines) {
            html += "<p style='margin:4px 0'>" + line.toHtmlEscaped() + "</p>";
        }
        return html;
    };
    const QString html =
        sitting_.reader()
            .versionsOf([&] {
                QStringList own;
                QStringList others;
                for (const Cell cell : state.battle.active() || state.over() ? CellSet() : state.board.occupied) {
                    (state.standing.controller[cell] == state.turn.seat ? own : others)
                        << WhyText::attack(sides, state, cell);
                }
                return section(tr("What cannot be done now"), WhyText::actions(sides, state),
                               tr("Everything is on offer.")) +
                       (state.battle.active() || state.over()
                            ? QString()
                            : section(tr("Who would wound nobody in a battle now"), own + others,
                                      tr("Every unit with an attack would hit.")));
            })
            .join("<hr>");
    if (why_->property("shown") != html) {
        why_->setProperty("shown", html);
        why_->setHtml(html);
    }
}

// The card and the players' panels follow the picture, with its tile in mid-air and its forecast.
void GameTable::refreshBoard() {
    if (match() == nullptr) {
        return;
    }
    BoardPicture picture = boardControl_.picture();
    const State& state = picture.state;
    const Cell atIssue = picture.turning                               ? picture.ghost
                         : sitting_.acceptsActions() && state.asking() ? state.question.cell
                                                                       : Cell::None;
    if (!card_->showCell(picture.sides, state, board_->cursorCell(), picture.forecast) &&
        !card_->showCell(picture.sides, state, atIssue, picture.forecast)) {
        card_->follow(picture.sides, state, picture.forecast);
    }
    players_->present(picture.sides, *match(), state, picture.forecast);
    picture.awaitsButton = actions_->choices().hasMain();
    board_->setPicture(std::move(picture));
}

bool GameTable::runKey(const QKeyEvent& event) {
    const Composer& composer = sitting_.composer();
    Playback& playback = sitting_.playback();
    const int key = event.key();
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    const bool control = event.modifiers().testFlag(Qt::ControlModifier);
    if (tools_->runKey(key, control)) {
        return true;
    }
    if (control) {
        if (enter) {
            sitting_.endTurn();
        }
        return enter;
    }
    if (key >= Qt::Key_1 && key <= Qt::Key_9) {
        const bool buttons =
            sitting_.query() || (sitting_.acceptsActions() && composer.tileOptions().empty() &&
                                 (match()->state().asking() || (composer.cellOptions().empty() && !composer.turning() &&
                                                                composer.unit() != Cell::None)));
        buttons ? static_cast<void>(actions_->choices().choose(key - Qt::Key_1)) : handControl_.pick(key - Qt::Key_1);
        return true;
    }
    switch (key) {
    case Qt::Key_Return:
    case Qt::Key_Enter: actions_->choices().chooseMain(); break;
    case Qt::Key_Escape: sitting_.cancel(); break;
    case Qt::Key_Delete:
    case Qt::Key_D:
        if (composer.tile() != TileId::None) {
            sitting_.attempt({ActionKind::Discard, composer.tile()});
        }
        break;
    case Qt::Key_X:
        if (const auto other = composer.flipped()) {
            sitting_.attempt(*other);
        }
        break;
    case Qt::Key_F1: openRule(card_->mainRule()); break;
    case Qt::Key_Space: playback.setPaused(!playback.paused()); break;
    case Qt::Key_Comma: playback.stepBack(); break;
    case Qt::Key_Period: playback.stepOn(); break;
    case Qt::Key_B: playback.seekBattle(); break;
    case Qt::Key_Home: playback.seek(0); break;
    case Qt::Key_End: playback.skipToEnd(); break;
    default: return false;
    }
    return true;
}

void GameTable::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(match() != nullptr && runKey(*event));
}

void GameTable::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange || event->type() == QEvent::PaletteChange) {
        log_->forget();
        sitting_.reword();
        rules_->setBilingual(match() != nullptr && sitting_.sides()->audience() != Audience(currentLanguage()));
    }
}

void GameTable::resizeEvent(QResizeEvent* /*event*/) {
    adaptLayout();
}

void GameTable::hideEvent(QHideEvent* /*event*/) {
    sitting_.setInSight(false);
}

void GameTable::showEvent(QShowEvent* /*event*/) {
    sitting_.loadOptions();
    sitting_.setInSight(true);
}

} // namespace hexwright
