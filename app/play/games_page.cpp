#include "app/play/games_page.h"

#include "app/board/board_view.h"
#include "app/play/game_list.h"
#include "app/records/autosave.h"
#include "app/records/results.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/searching.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFile>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>
#include <QTabBar>
#include <QTabWidget>
#include <QTreeWidget>

namespace hexwright {

GamesPage::GamesPage(const PackLibrary& library)
    : library_(library), top_(new QVBoxLayout), list_(new GameList), search_(searchField({}, list_)),
      status_(makeLabel(Tone::Quiet)), tabs_(new QTabWidget), preview_(new BoardView),
      toTable_(makeButton("toTable", [] { return tr("Back to the table"); })),
      open_(makeButton("openGame", [] { return tr("Open"); })),
      review_(makeButton("reviewGame", [] { return tr("Review"); })),
      delete_(makeButton("deleteGame", [] { return tr("Delete…"); })), person_(new QComboBox),
      results_(new QTreeWidget) {
    search_->setObjectName("gameSearch");
    status_->setObjectName("gamesStatus");
    tabs_->setObjectName("gameTabs");
    tabs_->setDocumentMode(true);
    tabs_->tabBar()->setDrawBase(false);
    tabs_->addTab(buildPreview(), {});
    tabs_->addTab(buildResults(), {});
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(14, 10, 14, 10);
    grid->setHorizontalSpacing(14);
    top_->setSpacing(6);
    top_->addLayout(buildHeading());
    grid->addLayout(top_, 0, 0, 1, 2);
    grid->addWidget(search_, 1, 0);
    grid->addWidget(list_, 2, 0);
    grid->addWidget(status_, 3, 0);
    grid->addWidget(tabs_, 1, 1, 3, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(2, 1);
    setFocusProxy(search_);
    setTable(false, {});

    soon_.setSingleShot(true);
    soon_.setInterval(200);
    connect(&soon_, &QTimer::timeout, this, &GamesPage::presentList);
    connect(&index_, &GameIndex::changed, this, [this] {
        if (!index_.reading()) {
            presentList();
        } else if (!soon_.isActive()) {
            soon_.start();
        }
    });
    connect(search_, &QLineEdit::textChanged, this, &GamesPage::presentList);
    connect(search_, &QLineEdit::returnPressed, this, &GamesPage::openChosen);
    connect(list_, &QListWidget::currentRowChanged, this, &GamesPage::presentChosen);
    connect(list_, &QListWidget::itemActivated, this, &GamesPage::openChosen);
    connect(new QShortcut(QKeySequence::Delete, list_, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated,
            delete_, &QPushButton::click);
    onLanguage(this, [this] {
        search_->setPlaceholderText(tr("Find a game by its players, factions, result or date"));
        search_->setAccessibleName(search_->placeholderText());
        list_->setAccessibleName(tr("Your games"));
        person_->setAccessibleName(tr("Whose results"));
        results_->setAccessibleName(tr("Results"));
        results_->setHeaderLabels({QString(), tr("Games"), tr("Won"), tr("Drawn"), tr("Lost"), tr("Score")});
        tabs_->setTabText(0, tr("Board"));
        tabs_->setTabText(1, tr("Results"));
        presentList();
    });
}

QLayout* GamesPage::buildHeading() {
    auto* row = new QHBoxLayout;
    QLabel* title = makeLabel(Tone::Heading, [] { return tr("Your games"); });
    title->setFont(scaledFont(font(), 1.5, QFont::DemiBold));
    row->addWidget(title, 1);
    const auto add = [&](QPushButton* button, void (GamesPage::*signal)()) {
        connect(button, &QPushButton::clicked, this, signal);
        row->addWidget(button);
    };
    add(toTable_, &GamesPage::tableRequested);
    add(makeButton("playOpen", [] { return tr("Open a file…"); }), &GamesPage::fileRequested);
    add(makeButton("playJoin", [] { return tr("Join…"); }), &GamesPage::joinRequested);
    add(makeButton("playInvite", [] { return tr("Invite…"); }), &GamesPage::inviteRequested);
    add(makeButton("playQuick", [] { return tr("Quick game"); }), &GamesPage::quickGameRequested);
    add(makeButton("playNew", [] { return tr("New game…"); }), &GamesPage::newGameRequested);
    return row;
}

QWidget* GamesPage::buildPreview() {
    preview_->setObjectName("gamePreview");
    preview_->setMinimumSize(160, 160);
    preview_->setFocusPolicy(Qt::NoFocus);
    open_->setDefault(true);
    connect(open_, &QPushButton::clicked, this, &GamesPage::openChosen);
    connect(review_, &QPushButton::clicked, this, [this] {
        if (const LoadedGame loaded = load(list_->chosen()->path); loaded.record) {
            emit reviewRequested(*loaded.record, loaded.folders);
        }
    });
    connect(delete_, &QPushButton::clicked, this, &GamesPage::deleteChosen);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(preview_, 1);
    layout->addWidget(rowOf({open_, review_, nullptr, delete_}));
    return page;
}

QWidget* GamesPage::buildResults() {
    person_->setObjectName("resultsOf");
    person_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    results_->setObjectName("results");
    results_->setFrameShape(QFrame::NoFrame);
    results_->setColumnCount(6);
    results_->setRootIsDecorated(false);
    results_->setIndentation(10);
    results_->setSelectionMode(QAbstractItemView::NoSelection);
    results_->header()->setStretchLastSection(false);
    results_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    results_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    connect(person_, &QComboBox::currentIndexChanged, this, &GamesPage::presentResults);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(person_);
    layout->addWidget(results_, 1);
    layout->addWidget(makeLabel(
        Tone::Quiet, [] { return tr("Of the finished games in the list, without practice. A draw scores half."); }));
    return page;
}

void GamesPage::addSection(QWidget* section) {
    top_->addWidget(section);
}

void GamesPage::setTable(bool inUse, const QString& path) {
    onTable_ = path;
    toTable_->setVisible(inUse);
}

void GamesPage::showEvent(QShowEvent* /*event*/) {
    index_.refresh();
    presentList();
}

LoadedGame GamesPage::load(const QString& path) const {
    LoadedGame loaded = loadGame(path, &library_);
    if (received_ && !loaded.remote.isEmpty()) {
        loaded.folders = received_(loaded.remote).value_or(loaded.folders);
    }
    return loaded;
}

void GamesPage::presentList() {
    std::vector<GameEntry> found;
    std::ranges::copy_if(index_.entries(), std::back_inserter(found), [this](const GameEntry& game) {
        if (search_->text().isEmpty()) {
            return true;
        }
        QString& words = words_[game.path + game.stamp];
        words = words.isEmpty() ? searchable(GameResults::words(game)) : words;
        return matchesSearch(words, search_->text());
    });
    const int count = static_cast<int>(found.size());
    status_->setText(index_.reading()           ? tr("Reading the games…")
                     : index_.entries().empty() ? tr("No game has been played yet. Each one will be kept here.")
                     : count == 0               ? tr("No game matches your search.")
                                                : tr("%n game(s)", nullptr, count));
    list_->present(std::move(found));
    presentChosen();
    presentPeople();
    presentResults();
}

void GamesPage::presentChosen() {
    const GameEntry* game = list_->chosen();
    open_->setEnabled(game != nullptr);
    open_->setText(game != nullptr && !game->over && !game->players.empty() ? tr("Continue") : tr("Open"));
    review_->setEnabled(game != nullptr && !game->players.empty());
    delete_->setEnabled(game != nullptr);
    if (const QString wanted = game != nullptr ? game->path + game->stamp : QString();
        std::exchange(previewed_, wanted) != wanted) {
        const LoadedGame loaded = game != nullptr ? load(game->path) : LoadedGame();
        preview_->setPicture(loaded.record
                                 ? BoardPicture{.sides = std::make_shared<Sides>(loaded.record->rules, loaded.folders),
                                                .state = loaded.record->state()}
                                 : BoardPicture());
    }
}

void GamesPage::presentPeople() {
    QStringList names;
    for (const GameEntry& game : index_.entries()) {
        for (const GameEntry::Player& player : game.players) {
            names << player.name;
        }
    }
    names.removeDuplicates();
    names.removeAll(QString());
    std::ranges::sort(names, [](const QString& a, const QString& b) { return a.localeAwareCompare(b) < 0; });
    const QSignalBlocker quiet(person_);
    const QString kept = person_->currentData().toString();
    person_->clear();
    person_->addItem(tr("Results of every person"), QString());
    for (const QString& name : names) {
        person_->addItem(name, name);
    }
    person_->setCurrentIndex(std::max(0, person_->findData(kept)));
}

void GamesPage::presentResults() {
    using Grouping = GameResults::Grouping;
    const auto person = person_->currentIndex() > 0 ? std::optional(person_->currentText()) : std::nullopt;
    results_->clear();
    for (const Grouping grouping :
         {Grouping::Faction, Grouping::OpposingFaction, Grouping::Opponent, Grouping::Level}) {
        const std::vector<GameResults::Row> rows = GameResults::by(grouping, list_->games(), person);
        if (rows.empty()) {
            continue;
        }
        auto* group = new QTreeWidgetItem(results_, {GameResults::title(grouping)});
        group->setFont(0, scaledFont(font(), 1, QFont::Bold));
        group->setSizeHint(0, {0, fontMetrics().height() + 12});
        group->setFirstColumnSpanned(true);
        for (const GameResults::Row& row : rows) {
            const int score = qRound(50.0 * (2 * row.won + row.drawn) / row.games());
            auto* item = new QTreeWidgetItem(group, {row.name, QString::number(row.games()), QString::number(row.won),
                                                     QString::number(row.drawn), QString::number(row.lost),
                                                     QString::number(score) + '%'});
            for (int column = 1; column < item->columnCount(); ++column) {
                item->setTextAlignment(column, Qt::AlignCenter);
            }
        }
    }
    results_->expandAll();
}

void GamesPage::openChosen() {
    if (const GameEntry* game = list_->chosen()) {
        emit openRequested(QString(game->path));
    }
}

void GamesPage::deleteChosen() {
    const GameEntry game = *list_->chosen();
    if (game.path != onTable_ && Autosave::isOpen(game.path)) {
        tell(this, tr("This game is open in another window."));
        return;
    }
    const QString question =
        tr("Delete this game for good?") + "\n\n" + GameResults::factions(game) + '\n' + GameResults::occasion(game);
    askBefore(this, question, [this, path = game.path] {
        if (QFile file(path); !file.remove()) {
            tell(this, tr("The game could not be deleted: %1").arg(file.errorString()));
        } else if (path == onTable_) {
            emit tableGameDeleted();
        } else {
            emit gameDeleted(path);
        }
        index_.refresh();
        presentList();
    });
}

} // namespace hexwright
