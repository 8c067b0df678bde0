#include "app/records/game_index.h"

#include "app/records/autosave.h"
#include "app/session/audience.h"
#include "app/session/retrospect.h"
#include "editor/files/file_access.h"
#include "engine/standing/standing.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtConcurrentRun>

namespace hexwright {
namespace {

QString indexPath() {
    return Autosave::folder() + "/index-1.json";
}

// An autosave is named after the moment that it began, which copying the folder does not change.
GameEntry entryFor(const QFileInfo& file) {
    const QDateTime named = QDateTime::fromString(file.fileName().left(23), "yyyy-MM-dd hh.mm.ss.zzz");
    return {file.filePath(), QString("%1 %2").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch()),
            named.isValid() ? named : file.lastModified()};
}

GameEntry described(GameEntry entry) {
    const std::optional<GameRecord> record = loadGame(entry.path).record;
    if (!record) {
        return entry;
    }
    const Rulebook& rules = *record->rules;
    const State& state = record->state();
    for (const Seat seat : rules.seats) {
        const Pack& faction = *rules.player(seat).faction;
        entry.players.push_back({personAt(*record, seat), record->computers[seat], faction.name,
                                 QString::fromStdString(faction.color), indexOf(*rules[seat].allies.begin()),
                                 scoreOf(rules, state, seat), state.result.winners.has(seat)});
    }
    entry.board.fill(' ', cellCount);
    for (const Cell cell : state.board.occupied) {
        const TileRules& tile = tileAt(rules, state, cell);
        entry.board[indexOf(cell)] = QChar((tile.type == TileType::Hq ? 'A' : 'a') + indexOf(tile.owner));
    }
    entry.turn = state.turn.number;
    entry.over = state.over();
    entry.forfeit = entry.over ? record->decisions.back().forfeit : std::nullopt;
    entry.practice = record->practice || record->origin->turn.number > 0;
    entry.game = record->series.number;
    entry.games = record->series.games;
    return entry;
}

template <typename Enum>
QJsonValue jsonOf(std::optional<Enum> value) {
    return value ? static_cast<int>(*value) : QJsonValue();
}

template <typename Enum>
std::optional<Enum> enumIn(const QJsonValue& value, Enum last) {
    return value.isDouble() ? std::optional(static_cast<Enum>(std::clamp(value.toInt(), 0, static_cast<int>(last))))
                            : std::nullopt;
}

QJsonObject jsonOf(const GameEntry& entry) {
    QJsonArray players;
    for (const GameEntry::Player& player : entry.players) {
        players << QJsonObject{{"name", player.name},
                               {"computer", jsonOf(player.computer)},
                               {"en", QString::fromStdString(player.faction.in("en"))},
                               {"pl", QString::fromStdString(player.faction.in("pl"))},
                               {"color", player.color},
                               {"side", player.side},
                               {"score", player.score},
                               {"won", player.won}};
    }
    return {{"stamp", entry.stamp},       {"players", players}, {"board", entry.board},
            {"turn", entry.turn},         {"over", entry.over}, {"forfeit", jsonOf(entry.forfeit)},
            {"practice", entry.practice}, {"game", entry.game}, {"games", entry.games}};
}

GameEntry recalled(GameEntry entry, const QJsonObject& json) {
    for (const QJsonValue player : json["players"].toArray()) {
        entry.players.push_back(
            {player["name"].toString(), enumIn(player["computer"], Level::Hard),
             Text{{{"en", player["en"].toString().toStdString()}, {"pl", player["pl"].toString().toStdString()}}},
             player["color"].toString(), player["side"].toInt(), player["score"].toInt(), player["won"].toBool()});
    }
    entry.stamp = entry.players.size() <= maxSeats ? json["stamp"].toString() : QString();
    entry.board = json["board"].toString();
    entry.turn = json["turn"].toInt();
    entry.over = json["over"].toBool();
    entry.forfeit = enumIn(json["forfeit"], Forfeit::OutOfTime);
    entry.practice = json["practice"].toBool();
    entry.game = json["game"].toInt();
    entry.games = json["games"].toInt();
    return entry;
}

} // namespace

GameIndex::GameIndex() {
    connect(&reader_, &QFutureWatcherBase::resultsReadyAt, this, [this](int first, int end) {
        for (int i = first; i < end; ++i) {
            add(reader_.resultAt(i));
        }
        emit changed();
    });
    connect(&reader_, &QFutureWatcherBase::finished, this, [this] {
        reading_ = false;
        remember();
        emit changed();
    });
}

GameIndex::~GameIndex() {
    reader_.cancel();
    reader_.waitForFinished();
}

void GameIndex::add(GameEntry entry) {
    std::erase_if(entries_, [&](const GameEntry& other) { return other.path == entry.path; });
    const auto place = std::ranges::upper_bound(entries_, entry.date, std::greater(), &GameEntry::date);
    entries_.insert(place, std::move(entry));
}

// The index is only a cache: whatever is wrong with it, the games are read again. So are the damaged ones.
void GameIndex::recall() {
    QFile file(indexPath());
    const QJsonObject index =
        QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()).object();
    for (auto game = index.begin(); game != index.end(); ++game) {
        GameEntry entry = recalled(entryFor(QFileInfo(Autosave::folder() + '/' + game.key())), game->toObject());
        if (!entry.players.empty()) {
            entries_.push_back(std::move(entry));
        }
    }
    std::ranges::sort(entries_, std::greater(), &GameEntry::date);
}

void GameIndex::remember() const {
    QJsonObject index;
    for (const GameEntry& entry : entries_) {
        index[QFileInfo(entry.path).fileName()] = jsonOf(entry);
    }
    writeFile(indexPath(), QJsonDocument(index).toJson(QJsonDocument::Compact).toStdString());
}

void GameIndex::refresh() {
    if (entries_.empty()) {
        recall();
    }
    QMap<QString, GameEntry> unread;
    for (const QFileInfo& file : QDir(Autosave::folder()).entryInfoList({'*' + gameSuffix}, QDir::Files)) {
        unread[file.filePath()] = entryFor(file);
    }
    std::vector<GameEntry> known;
    for (GameEntry& entry : entries_) {
        if (unread.contains(entry.path) && unread[entry.path].stamp == entry.stamp) {
            unread.remove(entry.path);
            known.push_back(std::move(entry));
        }
    }
    const bool differs = known.size() != entries_.size() || !unread.isEmpty();
    entries_ = std::move(known);
    if (differs) {
        reading_ = true;
        reader_.cancel();
        reader_.setFuture(QtConcurrent::run([files = unread.values()](QPromise<GameEntry>& promise) {
            for (auto file = files.rbegin(); file != files.rend() && !promise.isCanceled(); ++file) {
                promise.addResult(described(*file));
            }
        }));
    }
    emit changed();
}

} // namespace hexwright
