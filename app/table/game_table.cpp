#include "app/table/game_table.h"

#include "app/board/board_view.h"
#include "app/board/tile_strip.h"
#include "app/narration/formats.h"
#include "app/reference/rules_browser.h"
#include "app/table/log_view.h"
#include "app/table/player_panel.h"
#include "app/table/tile_card.h"
#include "app/table/tracker_view.h"
#include "app/table/transport_bar.h"

#include <QBoxLayout>
#include <QEvent>
#include <QMenu>
#include <QPushButton>
#include <QSettings>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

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
    : board_(new BoardView), hand_(new TileStrip(190, false)), prompt_(new PromptBar), choices_(new ChoiceBar),
      card_(new TileCard), log_(new LogView), tracker_(new TrackerView),
      rules_(new RulesBrowser(RulesBrowser::Size::Narrow)), transport_(new TransportBar(playback_)),
      tabs_(new QTabWidget) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(buildPlayers());
    QSplitter* columns = rememberedSplitter("columns", Qt::Horizontal, {buildCentre(), buildSide()}, {750, 300});
    columns->setStretchFactor(0, 3);
    columns->setStretchFactor(1, 1);
    layout->addWidget(columns, 1);
    setFocusProxy(board_);
    buildMenu();
    connectInput();
    setOptions(TableOptions::load());
}

// The widgets outlive the members, and must not call back into them as they go.
GameTable::~GameTable() {
    for (QObject* part : findChildren<QObject*>()) {
        part->disconnect(this);
    }
}

QWidget* GameTable::buildPlayers() {
    QToolButton* menu = makeToolButton("gameMenu", Icon::Menu, [] { return tr("Game"); });
    // As the table's first child, the menu would take it out of the Tab order: Qt 6.4's setFocusProxy does that.
    menu_ = new QMenu(menu);
    menu->setMenu(menu_);
    menu->setPopupMode(QToolButton::InstantPopup);
    menu->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    undo_ = makeToolButton("undo", Icon::Undo, [] { return tr("Undo (Ctrl+Z)"); });
    hintButton_ = makeToolButton("hint", Icon::Hint, [] { return tr("Hint (H)"); });
    forecast_ =
        makeToolButton("forecast", Icon::Forecast, [] { return tr("Forecast: what a battle would do now (F)"); });
    referee_ = makeToolButton("referee", Icon::Referee, [] { return tr("Referee's tools (R)"); });
    forecast_->setCheckable(true);
    referee_->setCheckable(true);
    auto* tools = new QHBoxLayout;
    tools->setSpacing(2);
    tools->addWidget(menu);
    tools->addStretch();
    for (QToolButton* button : {undo_, hintButton_, forecast_, referee_}) {
        tools->addWidget(button);
    }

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
    layout->addLayout(tools);
    layout->addWidget(scroller, 1);
    return column;
}

QWidget* GameTable::buildCentre() {
    hand_->setObjectName("hand");
    hand_->setPickable();
    board_->setCompanion(hand_);

    choices_->setTabbedAfter(board_);
    endTurn_ = new QPushButton;
    endTurn_->setObjectName("endTurn");
    endTurn_->setFocusPolicy(Qt::TabFocus);
    endTurn_->setMinimumSize(120, fontMetrics().height() + 18);
    endTurn_->setToolTip(QKeySequence("Ctrl+Return").toString(QKeySequence::NativeText));
    auto* bottom = new QHBoxLayout;
    bottom->setContentsMargins(8, 7, 8, 7);
    bottom->setSpacing(10);
    bottom->addWidget(choices_, 1);
    bottom->addWidget(endTurn_, 0, Qt::AlignBottom);

    auto* centre = new QWidget;
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(prompt_);
    layout->addWidget(board_, 1);
    layout->addLayout(bottom);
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

void GameTable::buildMenu() {
    firstOwnCommand_ = menu_->addSeparator();
    QMenu* players = menu_->addMenu(QString());
    players->setToolTipsVisible(true);
    connect(players, &QMenu::aboutToShow, this, [this, players] {
        players->clear();
        for (const Seat seat : match_->rules().seats) {
            players->addAction(withoutShortcut(match_->sides()->name(seat)))->setEnabled(false);
            for (const std::optional<Level> level : controllers) {
                QAction* entry = players->addAction(controllerName(level), this,
                                                    [this, seat, level] { match_->setComputer(seat, level); });
                entry->setToolTip(controllerHelp(level));
                entry->setCheckable(true);
                entry->setChecked(match_->record().computers[seat] == level);
            }
            players->addSeparator();
        }
    });
    const auto addSwitch = [this](const char* name, bool TableOptions::*option) {
        QAction* entry = menu_->addAction(QString(), this, [this, option](bool on) {
            TableOptions options = options_;
            options.*option = on;
            options.save();
            setOptions(options);
        });
        entry->setObjectName(name);
        entry->setCheckable(true);
        connect(menu_, &QMenu::aboutToShow, this, [this, entry, option] { entry->setChecked(options_.*option); });
        return entry;
    };
    QAction* bilingual = addSwitch("bilingual", &TableOptions::bilingual);
    QAction* motion = addSwitch("motion", &TableOptions::motion);
    onLanguage(this, [players, bilingual, motion] {
        players->setTitle(tr("Who plays"));
        bilingual->setText(tr("Polish and English together"));
        motion->setText(tr("Animate the tiles"));
    });
}

void GameTable::addCommand(const Wording& text, const QKeySequence& key, const std::function<void()>& run) {
    auto* command = new QAction(this);
    command->setShortcut(key);
    command->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    connect(command, &QAction::triggered, this, run);
    onLanguage(this, [command, text] { command->setText(text()); });
    menu_->insertAction(firstOwnCommand_, command);
    addAction(command);
}

void GameTable::setGame(GameRecord record, const PictureFolders& folders, bool fromStart) {
    // The old match goes last: the composer and the playback refer to it until they are given the new one.
    const std::unique_ptr<Match> old = std::exchange(match_, std::make_unique<Match>(std::move(record), folders));
    connect(match_.get(), &Match::advanced, this, [this] {
        hint_.follow(match_->record().decisions.back().action);
        beginDecision();
        emit recordChanged();
        playback_.catchUp();
    });
    connect(match_.get(), &Match::rewound, this, [this] {
        log_->forget();
        hint_.steps.clear();
        beginDecision();
        playback_.skipToEnd();
        emit recordChanged();
    });
    connect(match_.get(), &Match::hinted, this, &GameTable::showHint);
    referee_->setChecked(false);
    hint_.steps.clear();
    log_->forget();
    card_->showNothing();
    beginDecision();
    playback_.watch(match_->record(), fromStart);
    board_->setFocus();
}

void GameTable::setGuide(Guide guide) {
    guide_ = std::move(guide);
    if (match_) {
        beginDecision();
        refresh();
    }
}

void GameTable::setOptions(const TableOptions& options) {
    options_ = options;
    playback_.setOptions(options);
    card_->setOptions(options);
    rules_->setBilingual(options.bilingual);
    forecast_->setChecked(options.forecast);
    refresh();
}

void GameTable::openRule(const QString& id) {
    tabs_->setCurrentWidget(rules_);
    rules_->showRule(id);
}

QImage GameTable::boardPicture() const {
    return boardImage({.sides = match_->sides(), .state = playback_.state(), .forecast = board_->picture().forecast},
                      palette(), 1400);
}

void GameTable::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange || event->type() == QEvent::PaletteChange) {
        log_->forget();
        refresh();
    }
}

// A game that is out of sight waits, so that nothing happens in it unseen.
void GameTable::hideEvent(QHideEvent* /*event*/) {
    if (match_) {
        match_->stopThinking();
    }
}

void GameTable::showEvent(QShowEvent* /*event*/) {
    setOptions(TableOptions::load());
    if (match_) {
        onMoved();
    }
}

} // namespace hexwright
