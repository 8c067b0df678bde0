#include "app/table/game_table.h"

#include "app/panels/log_view.h"
#include "app/panels/player_panel.h"
#include "app/panels/tile_card.h"
#include "app/panels/tracker_view.h"
#include "app/reference/rules_browser.h"
#include "app/table/action_row.h"
#include "app/table/prompter.h"
#include "app/table/table_tools.h"
#include "app/table/transport_bar.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QScrollArea>
#include <QSettings>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

namespace hexwright {
namespace {

QSplitter* rememberedSplitter(const QString& name, Qt::Orientation orientation, const QList<QWidget*>& parts,
                              const QList<int>& sizes) {
    auto* splitter = new QSplitter(orientation);
    splitter->setChildrenCollapsible(false);
    for (QWidget* part : parts) {
        splitter->addWidget(part);
    }
    if (!splitter->restoreState(QSettings().value("table/" + name).toByteArray())) {
        splitter->setSizes(sizes);
    }
    QObject::connect(splitter, &QSplitter::splitterMoved, splitter,
                     [splitter, name] { QSettings().setValue("table/" + name, splitter->saveState()); });
    return splitter;
}

} // namespace

GameTable::GameTable()
    : board_(new BoardView), hand_(new TileStrip(190, false)), prompt_(new PromptBar),
      actions_(new ActionRow(sitting_)), tools_(new TableTools(sitting_)), card_(new TileCard), log_(new LogView),
      tracker_(new TrackerView), rules_(new RulesBrowser(RulesBrowser::Size::Narrow)),
      transport_(new TransportBar(sitting_.playback())), tabs_(new QTabWidget), boardControl_(sitting_, *board_),
      handControl_(sitting_, *hand_) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(buildPlayers());
    QSplitter* columns = rememberedSplitter("columns", Qt::Horizontal, {buildCentre(), buildSide()}, {750, 300});
    columns->setStretchFactor(0, 3);
    columns->setStretchFactor(1, 1);
    layout->addWidget(columns, 1);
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

QWidget* GameTable::buildPlayers() {
    auto* seats = new QWidget;
    auto* list = new QVBoxLayout(seats);
    list->setContentsMargins({});
    for (int i = 0; i < maxSeats; ++i) {
        panels_[i] = new PlayerPanel(static_cast<Seat>(i));
        list->addWidget(panels_[i]);
    }
    list->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setWidget(seats);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* column = new QWidget;
    column->setFixedWidth(236);
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins(8, 10, 8, 8);
    layout->addWidget(tools_);
    layout->addWidget(scroller, 1);
    playersColumn_ = layout;
    return column;
}

QWidget* GameTable::buildCentre() {
    board_->setCompanion(hand_);
    actions_->choices().setTabbedAfter(board_);
    auto* centre = new QWidget;
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(prompt_);
    layout->addWidget(board_, 1);
    layout->addWidget(actions_);
    return centre;
}

QWidget* GameTable::buildSide() {
    tabs_->setDocumentMode(true);
    tabs_->tabBar()->setFocusPolicy(Qt::TabFocus);
    tabs_->tabBar()->setDrawBase(false);
    tabs_->tabBar()->setExpanding(true);
    for (QWidget* page : std::initializer_list<QWidget*>{log_, tracker_, rules_}) {
        tabs_->addTab(page, {});
    }
    onLanguage(tabs_, [this] {
        tabs_->setTabText(0, tr("Log"));
        tabs_->setTabText(1, tr("Piles"));
        tabs_->setTabText(2, tr("Rules"));
        tabs_->tabBar()->setAccessibleName(tr("Log, piles and rules"));
    });
    auto* side = new QWidget;
    side->setMinimumWidth(250);
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins(2, 8, 8, 6);
    layout->addWidget(rememberedSplitter("side", Qt::Vertical, {card_, tabs_}, {300, 360}), 1);
    layout->addWidget(transport_);
    return side;
}

void GameTable::connectParts() {
    const auto showTile = [this](TileId tile) { card_->showTile(sitting_.sides(), tile); };
    connect(&sitting_, &Sitting::changed, this, &GameTable::refresh);
    connect(&sitting_, &Sitting::tileCameUp, this, showTile);
    connect(&sitting_, &Sitting::recordCut, log_, &LogView::forget);
    connect(&sitting_, &Sitting::optionsChanged, this, [this] {
        card_->setOptions(sitting_.options());
        rules_->setBilingual(sitting_.options().bilingual);
    });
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
    for (PlayerPanel* panel : panels_) {
        connect(panel, &PlayerPanel::pointed, this, showTile);
    }
    connect(transport_, &TransportBar::paceStepped, this, [this] {
        TableOptions options = sitting_.options();
        options.pace =
            options.pace == Pace::Instant ? Pace::Slow : static_cast<Pace>(static_cast<int>(options.pace) + 1);
        sitting_.saveOptions(options);
    });
}

void GameTable::addCommand(const Wording& text, const QKeySequence& key, const std::function<void()>& run) {
    auto* command = new QAction(this);
    command->setShortcut(key);
    command->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    connect(command, &QAction::triggered, this, run);
    onLanguage(this, [command, text] { command->setText(text()); });
    tools_->addCommand(command);
    addAction(command);
}

void GameTable::addButton(QWidget* button) {
    playersColumn_->addWidget(button);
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
    const QWidget* focused = QApplication::focusWidget();
    const bool hadFocus = isAncestorOf(focused);
    handControl_.present();
    Prompter(sitting_).present(*prompt_);
    actions_->present();
    refreshBoard();
    const Playback& playback = sitting_.playback();
    const Scene* scene = playback.scene();
    log_->present(*sitting_.sides(), match()->record(), playback.decision(),
                  scene != nullptr ? scene->lastEvent : std::numeric_limits<int>::max());
    if (tracker_->isVisible()) {
        tracker_->present(sitting_.sides(), playback.state());
    }
    transport_->present(match()->record().last(), static_cast<int>(sitting_.options().pace));
    tools_->present();
    if (hadFocus && !(focused->isVisible() && focused->isEnabled())) {
        board_->setFocus();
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
    if (!card_->showCell(picture.sides, state, board_->cursorCell(), picture.forecast)) {
        card_->showCell(picture.sides, state, atIssue, picture.forecast);
    }
    for (int i = 0; i < maxSeats; ++i) {
        panels_[i]->setVisible(match()->rules().seats.has(static_cast<Seat>(i)));
        if (match()->rules().seats.has(static_cast<Seat>(i))) {
            panels_[i]->present(picture.sides, *match(), state, picture.forecast);
        }
    }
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
            sitting_.attempt({ActionKind::End});
        }
        return enter;
    }
    if (key >= Qt::Key_1 && key <= Qt::Key_9) {
        const bool buttons = sitting_.acceptsActions() && composer.tileOptions().empty() &&
                             (match()->state().asking() ||
                              (composer.cellOptions().empty() && !composer.turning() && composer.unit() != Cell::None));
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
        refresh();
    }
}

void GameTable::hideEvent(QHideEvent* /*event*/) {
    sitting_.setInSight(false);
}

void GameTable::showEvent(QShowEvent* /*event*/) {
    sitting_.loadOptions();
    sitting_.setInSight(true);
}

} // namespace hexwright
