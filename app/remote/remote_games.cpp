#include "app/remote/remote_games.h"

#include "editor/text/problem_text.h"

#include <QFileInfo>

namespace hexwright {

RemoteGames::~RemoteGames() {
    for (std::unique_ptr<RemoteGame>& game : leaving_) {
        RemoteGame::forget(std::move(game));
    }
}

RemoteGame* RemoteGames::add(std::unique_ptr<RemoteGame> game) {
    if (!game) {
        return nullptr;
    }
    connect(game.get(), &RemoteGame::changed, this, &RemoteGames::changed);
    RemoteGame* added = games_.insert(games_.begin(), std::move(game))->get();
    emit changed();
    return added;
}

RemoteGame* RemoteGames::withId(const QString& id) const {
    const auto found = std::ranges::find_if(games_, [&](const auto& game) { return game->me() == id; });
    return found != games_.end() ? found->get() : nullptr;
}

QStringList RemoteGames::reopen() {
    std::vector<Journal> journals = Journal::all();
    std::ranges::reverse(journals);
    QStringList taken;
    for (const Journal& journal : journals) {
        QString inUse;
        RemoteGame* game = journal.ofTerminal || journal.done ? withId(journal.id) : open(journal.id, inUse);
        if (game == nullptr && journal.isInUse()) {
            taken << journal.savedGame;
        } else if (game != nullptr && game->post().own().left) {
            leave(game);
        }
    }
    return taken;
}

RemoteGame* RemoteGames::open(const QString& id, QString& refusal) {
    if (RemoteGame* game = withId(id)) {
        return game;
    }
    auto game = RemoteGame::open(id, refusal);
    if (game) {
        game->connectOn();
    }
    return add(std::move(game));
}

RemoteGame* RemoteGames::invite(GamePlan plan, const Route& route, const QString& name, QString& refusal) {
    const bool drawn = std::exchange(plan.drawFirst, false) && plan.mode != Mode::Loner; // once everybody is seated
    Seats forGuests;
    bool named = false;
    for (std::size_t seat = 0; seat < plan.players.size(); ++seat) {
        GamePlan::Player& player = plan.players[seat];
        if (player.elsewhere) {
            forGuests |= static_cast<Seat>(seat);
            player.person = {};
        } else if (!player.computer && !std::exchange(named, true)) {
            player.person.name = name.toStdString();
        }
    }
    Problems problems;
    std::optional<GameRecord> record = plan.begin(problems);
    if (!record) {
        refusal = describe(problems.front());
        return nullptr;
    }
    record->drawn = drawn;
    // Not the add-ons that were ticked and do not suit the game.
    std::vector<PackFile> packs = plan.folders().packs;
    std::erase_if(packs, [&](const PackFile& file) {
        return std::ranges::none_of(record->rules->setup.players, [&](const PlayerSetup& player) {
            return player.faction == file.pack || std::ranges::count(player.addOns, file.pack) > 0;
        });
    });
    return add(RemoteGame::host(Journal::forHost(route), {*record, packs, forGuests, true}, name, refusal));
}

// One of this window's, or else one that no window has. Two windows of one user may well sit at one table.
QString RemoteGames::journalOf(const QString& table) const {
    for (const auto& game : games_) {
        if (game->post().table() == table) {
            return game->me();
        }
    }
    for (const Journal& journal : Journal::all()) {
        if (!journal.ofTerminal && Seal(journal.invitation.secret).table() == table && !journal.isInUse()) {
            return journal.id;
        }
    }
    return {};
}

RemoteGame* RemoteGames::join(const Invitation& invitation, const RemoteGame::Part& part, QString& refusal) {
    const QString known = journalOf(Seal(invitation.secret).table());
    RemoteGame* game =
        known.isEmpty() ? add(RemoteGame::join(Journal::forGuest(invitation), part, refusal)) : open(known, refusal);
    if (game != nullptr && !game->hosts()) {
        game->connectOn(invitation.route);
    }
    return game;
}

RemoteGame* RemoteGames::take(const QString& turnFile, QString& refusal, bool& anythingNew) {
    Problems problems;
    const auto bytes =
        QFileInfo(turnFile).size() <= largestTurnFile ? readFile(turnFile, problems, largestTurnFile) : std::nullopt;
    const auto file = bytes ? TurnFile::read(QByteArray::fromRawData(bytes->data(), std::ssize(*bytes))) : std::nullopt;
    const QString known = file ? journalOf(file->table) : QString();
    refusal = !problems.empty() ? describe(problems.front())
              : !file           ? tr("This is not a whole turn file. Ask for it to be sent again.")
                                : tr("This turn file is of a game that is not open here. Choose Join, and paste its "
                                               "invitation first.");
    RemoteGame* game = known.isEmpty() ? nullptr : open(known, refusal);
    anythingNew = game != nullptr && game->take(*file);
    return game;
}

void RemoteGames::leave(RemoteGame* game) {
    emit closing(game);
    const auto place = std::ranges::find(games_, game, &std::unique_ptr<RemoteGame>::get);
    leaving_.push_back(std::move(*place));
    games_.erase(place);
    game->disconnect(this);
    game->leave();
    QTimer::singleShot(3000, Qt::PreciseTimer, this, [this] {
        RemoteGame::forget(std::move(leaving_.front()));
        leaving_.erase(leaving_.begin());
    });
    emit changed();
}

void RemoteGames::leaveGameAt(const QString& path) {
    for (const Journal& journal : Journal::all()) {
        if (journal.savedGame != path) {
            continue;
        }
        QString inUse;
        if (RemoteGame* game = withId(journal.id)) {
            leave(game);
        } else if (auto ended = RemoteGame::open(journal.id, inUse)) {
            RemoteGame::forget(std::move(ended));
        }
    }
}

} // namespace hexwright
