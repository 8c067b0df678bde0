#include "app/lobby/remote_desk.h"

#include "app/lobby/invite_dialog.h"
#include "app/lobby/join_dialog.h"
#include "app/lobby/remote_list.h"
#include "app/panels/side_tabs.h"
#include "app/remote/remote_text.h"
#include "app/table/exports.h"
#include "app/table/game_table.h"
#include "editor/design/notice_bar.h"
#include "editor/library/pack_library.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/saving.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMenu>
#include <QPushButton>
#include <QSettings>

namespace hexwright {
namespace {

// Waiting will not mend it, and other settings may.
bool needsAnotherRoute(const RemoteGame& game) {
    using enum Reception::State;
    const Carrier* carrier = game.post().carrier();
    const Reception::State state = carrier != nullptr && game.hosts() ? carrier->reception().state : Connected;
    return state == Refused || state == Declined || state == CannotListen || (state == Unreachable && !game.match());
}

bool isDueToBeMailed(const RemoteGame& game) {
    return game.post().carrier() == nullptr && game.table() && game.hasUnmailedNews() && !game.awaitsUser();
}

} // namespace

RemoteDesk::RemoteDesk(PackLibrary& library, GameTable& table, QWidget& page)
    : library_(library), table_(table), page_(page),
      company_(new CompanyPane(std::bind_front(&RemoteDesk::fillMenu, this))),
      lobby_(new LobbyPage(library, new CompanyPane(std::bind_front(&RemoteDesk::fillMenu, this)),
                           std::bind_front(&RemoteDesk::choicesFor, this))),
      notice_(new NoticeBar("turnNotice")) {
    auto* list = new RemoteList(games_);
    list_ = list;
    company_->setProperty("leavesRoomForCard", true);
    table.tabs().addPane(company_, [this] {
        const int unread = atTable_ ? atTable_->unreadRemarks() : 0;
        return tr("Chat") + (unread > 0 ? QString(" (%1)").arg(unread) : QString());
    });
    table.tabs().offer(company_, false);
    table.installEventFilter(this);
    lobby_->installEventFilter(this);
    notice_->setParent(&page);
    QPushButton* go = notice_->addChoice("toNoticedGame", {}, [this] { show(games_.withId(noticed_)); });
    QPushButton* later = notice_->addChoice("dismissNotice", {}, [this] {
        if (const RemoteGame* game = games_.withId(noticed_)) {
            dismissed_[noticed_] = game->match() ? game->match()->proposal() : std::nullopt;
        }
        presentNotice();
    });
    onLanguage(notice_, [this, go, later] {
        go->setText(tr("Go to the game"));
        later->setText(tr("Later"));
        presentNotice();
    });
    connect(list, &RemoteList::chosen, this, &RemoteDesk::open);
    connect(lobby_, &LobbyPage::gamesRequested, this, &RemoteDesk::gamesWanted);
    connect(lobby_, &LobbyPage::leaveRequested, this, [this] { askToLeave(*lobby_->game()); });
    connect(&games_, &RemoteGames::changed, this, &RemoteDesk::follow);
    connect(&games_, &RemoteGames::closing, this, [this](RemoteGame* game) {
        if (game == atTable_) {
            emit copyWanted({}, library_.pictureFolders());
        }
        if (game == lobby_->game()) {
            lobby_->setGame(nullptr);
        }
    });
}

// The table outlives the games, and must not ask about them as they go.
RemoteDesk::~RemoteDesk() {
    games_.disconnect(this);
    table_.sitting().blockSignals(true);
}

QWidget* RemoteDesk::notice() const {
    return notice_;
}

bool RemoteDesk::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        QTimer::singleShot(0, this, &RemoteDesk::follow);
    }
    return false;
}

void RemoteDesk::invite(const GamePlan& plan) {
    const auto host =
        std::ranges::find_if(plan.players, [](const auto& one) { return !one.elsewhere && !one.computer; });
    const QString name = host != plan.players.end() ? QString::fromStdString(host->person.name) : QString();
    const auto inviter = [this, plan](const Route& route, const QString& given) {
        QString refusal;
        show(games_.invite(plan, route, given, refusal));
        return refusal;
    };
    (new InviteDialog(name.isEmpty() ? usualRemoteName() : name, inviter, &page_))->open();
}

void RemoteDesk::join() {
    const auto joiner = [this](const Invitation& invitation, const RemoteGame::Part& part) {
        QString refusal;
        show(games_.join(invitation, part, refusal));
        return refusal;
    };
    (new JoinDialog(joiner, &page_))->open();
}

bool RemoteDesk::open(const QString& id) {
    QString refusal;
    RemoteGame* game = games_.open(id, refusal);
    game != nullptr ? show(game) : tell(&page_, refusal);
    return game != nullptr;
}

std::optional<PictureFolders> RemoteDesk::foldersOfFinished(const QString& id) const {
    const auto journal = games_.withId(id) == nullptr ? Journal::read(id) : std::nullopt;
    QString inUse;
    const auto game = journal && journal->done ? RemoteGame::open(id, inUse) : nullptr;
    return game ? std::optional(game->folders()) : std::nullopt;
}

std::optional<PictureFolders> RemoteDesk::foldersOf(const QString& id) const {
    RemoteGame* game = games_.withId(id);
    return game != nullptr ? game->folders() : foldersOfFinished(id);
}

bool RemoteDesk::openTurnFile(const QString& path) {
    QString refusal;
    bool anythingNew = false;
    RemoteGame* game = games_.take(path, refusal, anythingNew);
    show(game);
    if (game == nullptr || !anythingNew) {
        tell(&page_, game == nullptr ? refusal : tr("This turn file holds nothing new. Is there a later one?"));
    }
    return game != nullptr;
}

void RemoteDesk::show(RemoteGame* game) {
    if (game == nullptr) {
        return;
    }
    lobby_->setGame(game->match() ? nullptr : game);
    game->match() ? emit tableWanted(game) : emit lobbyWanted();
    emit pageWanted();
}

void RemoteDesk::setAtTable(RemoteGame* game) {
    if (atTable_) {
        atTable_->disconnect(&table_);
    }
    atTable_ = game;
    company_->setGame(game);
    table_.tabs().offer(company_, game != nullptr);
    if (game != nullptr) {
        connect(game, &RemoteGame::packsChanged, &table_,
                [this, game] { table_.sitting().setFolders(game->folders()); });
        connect(game, &RemoteGame::matchChanged, &table_,
                [this, game] { table_.sitting().setMatch(game->match(), game->folders(), false); });
    }
}

// The table is drawn again only if it has something else to say.
void RemoteDesk::follow() {
    if (RemoteGame* begun = lobby_->game(); begun != nullptr && begun->match() && !lobby_->isHidden()) {
        lobby_->setGame(nullptr);
        emit tableWanted(begun);
    }
    QString key = atTable_ ? tableNote() + QString::number(atTable_->unreadRemarks()) : QString();
    for (const ChoiceBar::Choice& choice : atTable_ ? choicesFor(*atTable_) : std::vector<ChoiceBar::Choice>()) {
        key += choice.text + (choice.main ? '!' : '.');
    }
    if (std::exchange(tableShown_, key) != key && atTable_) {
        table_.tabs().setAudience(table_.sitting().sides()->audience());
        table_.sitting().reword();
    }

    const QStringList before = std::exchange(awaiting_, {});
    for (const auto& game : games_.all()) {
        awaiting_ += game->awaitsUser() ? QStringList(game->me()) : QStringList();
    }
    std::erase_if(dismissed_, [this](const auto& one) {
        const RemoteGame* game = awaiting_.contains(one.first) ? games_.withId(one.first) : nullptr;
        return game == nullptr || (game->match() && game->match()->proposal() != one.second);
    });
    if (std::ranges::any_of(awaiting_, [&](const QString& id) { return !before.contains(id); })) {
        QApplication::alert(page_.window());
    }
    if (before.isEmpty() != awaiting_.isEmpty()) {
        emit awaitingChanged();
    }
    presentNotice();
}

void RemoteDesk::presentNotice() {
    QString text;
    for (const QString& id : awaiting_) {
        const RemoteGame* game = games_.withId(id);
        const bool inSight =
            (game == atTable_ && table_.isVisible()) || (game == lobby_->game() && lobby_->isVisible());
        if (game != nullptr && !inSight && !dismissed_.contains(id)) {
            text = RemoteText::title(*game) + ": " + RemoteText::status(*game);
            noticed_ = id;
        }
    }
    notice_->say(text);
}

QString RemoteDesk::tableNote() const {
    if (!atTable_) {
        return {};
    }
    RemoteGame& game = *atTable_;
    QStringList notes{RemoteText::trouble(game), RemoteText::request(game)};
    const QString holder = game.ledger()->holder();
    const bool expected = game.post().carrier() != nullptr && !game.match()->finished();
    if (game.post().members().contains(holder) &&
        (game.post().members().at(holder).left || (expected && game.post().presenceOf(holder) != Presence::Here))) {
        notes << RemoteText::name(game, holder) + ": " + RemoteText::presence(game, holder) + '.';
    }
    if (const std::vector<RemoteGame::Line> talk = game.talk(); game.unreadRemarks() > 0 && !company_->isVisible()) {
        notes.insert(2, CompanyPane::lineOf(game, talk.back()).left(160));
    }
    if (isDueToBeMailed(game) && game.match()->seatHere() != Seat::None) {
        notes << tr("Save the turn file, and send it to the others.");
    }
    notes.removeAll(QString());
    return notes.value(0, game.progress() ? tr("Receiving the pictures…") : QString());
}

std::function<void()> RemoteDesk::on(RemoteGame& game, void (RemoteDesk::*deed)(RemoteGame&)) {
    return [this, deed, id = game.me()] {
        if (RemoteGame* still = games_.withId(id)) {
            (this->*deed)(*still);
        }
    };
}

std::vector<ChoiceBar::Choice> RemoteDesk::choicesFor(RemoteGame& game) {
    std::vector<ChoiceBar::Choice> choices;
    if (game.halt() && QFileInfo::exists(game.journal().savedGame)) {
        choices.push_back({tr("Play on at this screen"), on(game, &RemoteDesk::playOnHere)});
    }
    if (needsAnotherRoute(game)) {
        choices.push_back({tr("Change how the game travels…"), on(game, &RemoteDesk::changeRoute)});
    }
    if (game.post().carrier() == nullptr && (!game.match() || !game.awaitsUser())) {
        const bool due = isDueToBeMailed(game);
        if (game.table()) {
            choices.push_back({tr("Save the turn file…"), on(game, &RemoteDesk::saveTurnFile), due});
        }
        choices.push_back({tr("Open a turn file…"), on(game, &RemoteDesk::askForTurnFile), !due && !game.awaitsUser()});
    }
    return choices;
}

void RemoteDesk::fillMenu(QMenu& menu, RemoteGame& game) {
    const auto add = [&](const char* name, const QString& text, const std::function<void()>& run) {
        QAction* entry = menu.addAction(withoutShortcut(text), this, run);
        entry->setObjectName(name);
        return entry;
    };
    add("copyInvitation", tr("Copy the invitation"),
        [link = game.journal().invitation.link()] { QGuiApplication::clipboard()->setText(link); });
    if (game.hosts()) {
        add("changeRoute", tr("Change how the game travels…"), on(game, &RemoteDesk::changeRoute));
    }
    menu.addSeparator();
    add("saveTurnFile", tr("Save the turn file…"), on(game, &RemoteDesk::saveTurnFile));
    add("openTurnFile", tr("Open a turn file…"), on(game, &RemoteDesk::askForTurnFile));
    menu.addSeparator();
    for (const auto& received : game.receivedPacks()) {
        const auto keepIt = [this, held = QPointer(&game), parcel = received.first] {
            if (held) {
                keep(*held, parcel);
            }
        };
        add("keepPack", tr("Keep “%1” among my packs").arg(localized(received.second.pack->name).simplified().left(60)),
            keepIt)
            ->setEnabled(game.shelf().isWhole(received.first));
    }
    menu.addSeparator();
    add("leaveGame", tr("Leave…"), on(game, &RemoteDesk::askToLeave));
}

void RemoteDesk::saveTurnFile(RemoteGame& game) {
    const QString name = QString("hexwright-%1-%2")
                             .arg(game.post().table().left(4))
                             .arg(game.ledger() != nullptr ? game.ledger()->steps() + 1 : 0, 3, 10, QChar('0'));
    QFileDialog dialog(&page_, tr("Save the turn file"), QSettings().value("remote/folder").toString(),
                       tr("Turn files") + " (*" + turnSuffix + ')');
    dialog.selectFile(name + turnSuffix);
    const QString path = chooseSavePath(dialog);
    if (path.isEmpty()) {
        return;
    }
    const QByteArray bytes = game.turnFile();
    if (const auto failure = game.post().failure()) {
        tell(&page_, game.failure().value_or(*failure));
    } else if (bytes.size() > largestTurnFile) {
        tell(&page_, tr("This game's pictures are too large for a turn file."));
    } else if (Exports::write(&page_, path, {bytes.data(), static_cast<std::size_t>(bytes.size())})) {
        QSettings().setValue("remote/folder", QFileInfo(path).path());
        game.noteMailed();
    }
}

void RemoteDesk::askForTurnFile(RemoteGame& /*game*/) {
    const QString path =
        QFileDialog::getOpenFileName(&page_, tr("Open a turn file"), QSettings().value("remote/folder").toString(),
                                     tr("Turn files") + " (*" + turnSuffix + ')');
    if (!path.isEmpty()) {
        openTurnFile(path);
    }
}

void RemoteDesk::changeRoute(RemoteGame& game) {
    const auto inviter = [this, held = QPointer(&game)](const Route& route, const QString&) {
        if (!held) {
            return QString();
        }
        const Route before = held->journal().invitation.route.kind == Route::Kind::Direct
                                 ? held->journal().listening
                                 : held->journal().invitation.route;
        held->connectOn(route);
        if (const Carrier* carrier = held->post().carrier();
            carrier != nullptr && carrier->reception().state == Reception::State::CannotListen) {
            QString refusal = RemoteText::reception(*held);
            held->connectOn(before);
            return refusal;
        }
        QGuiApplication::clipboard()->setText(held->journal().invitation.link());
        tellOfSuccess(&page_,
                      tr("The new invitation has been copied. Your guests paste it under Join, and keep their seats."));
        return QString();
    };
    (new InviteDialog(std::nullopt, inviter, &page_))->open();
}

void RemoteDesk::playOnHere(RemoteGame& game) {
    game.finishSaving();
    emit copyWanted(QString(game.journal().savedGame), game.folders());
}

void RemoteDesk::askToLeave(RemoteGame& game) {
    const QString question = tr("Leave this table for good?") + "\n\n" +
                             tr("You cannot come back to your seat, and the packs that you have received and not "
                                "kept are deleted. A game that has begun stays in your list of games.");
    askBefore(&page_, question, [this, held = QPointer(&game)] {
        if (held) {
            games_.leave(held);
            emit gamesWanted();
        }
    });
}

void RemoteDesk::keep(RemoteGame& game, const Parcel& parcel) {
    QString refusal;
    const std::optional<QString> path = game.shelf().keep(parcel, library_.userFolder(), refusal);
    library_.reload();
    if (path) {
        tellOfSuccess(&page_, tr("The pack is now among your own, as “%1”.").arg(QDir::toNativeSeparators(*path)));
    } else {
        tell(&page_, refusal);
    }
}

} // namespace hexwright
