#include "app/records/results.h"

#include "app/narration/formats.h"
#include "app/session/audience.h"

#include <QFileInfo>

namespace hexwright {
namespace {

using Entrant = GameEntry::Player;

QString bySides(const GameEntry& game, const QString& between, const std::function<QString(const Entrant&)>& nameOf) {
    QMap<int, QStringList> sides;
    for (const Entrant& player : game.players) {
        sides[player.side] << nameOf(player);
    }
    QStringList parts;
    for (const QStringList& allies : sides) {
        parts << allies.join(" + ");
    }
    return parts.join(between);
}

QString factionOf(const Entrant& player) {
    return localized(player.faction).simplified();
}

QStringList rowsFor(GameResults::Grouping grouping, const GameEntry& game, const Entrant& own) {
    using Grouping = GameResults::Grouping;
    if (grouping == Grouping::Faction) {
        return {factionOf(own)};
    }
    QStringList names;
    for (const Entrant& other : game.players) {
        if (other.side != own.side && grouping == Grouping::OpposingFaction) {
            names << factionOf(other);
        } else if (other.side != own.side && other.computer.has_value() == (grouping == Grouping::Level)) {
            names << GameResults::playerName(other);
        }
    }
    names.removeDuplicates();
    return names;
}

} // namespace

std::vector<GameResults::Row> GameResults::by(Grouping grouping, const std::vector<GameEntry>& games,
                                              const std::optional<QString>& person) {
    QMap<QString, Row> rows;
    for (const GameEntry& game : games) {
        const bool drawn = std::ranges::none_of(game.players, &Entrant::won);
        for (const Entrant& own : game.players) {
            const bool counts = game.over && !game.practice && !own.computer && person.value_or(own.name) == own.name;
            for (const QString& name : counts ? rowsFor(grouping, game, own) : QStringList()) {
                Row& row = rows[name];
                row.name = name;
                ++(own.won ? row.won : drawn ? row.drawn : row.lost);
            }
        }
    }
    std::vector<Row> sorted(rows.begin(), rows.end());
    std::ranges::stable_sort(sorted, std::greater(), &Row::games);
    return sorted;
}

QString GameResults::title(Grouping grouping) {
    switch (grouping) {
    case Grouping::Faction: return tr("With a faction");
    case Grouping::OpposingFaction: return tr("Against a faction");
    case Grouping::Opponent: return tr("Against a person");
    case Grouping::Level: break;
    }
    return tr("Against the computer");
}

QString GameResults::playerName(const Entrant& player) {
    return player.name.isEmpty() ? controllerName(player.computer) : player.name;
}

QString GameResults::factions(const GameEntry& game) {
    return game.players.empty() ? QFileInfo(game.path).fileName() : bySides(game, " – ", factionOf);
}

QString GameResults::players(const GameEntry& game) {
    return bySides(game, " – ", playerName);
}

QString GameResults::result(const GameEntry& game) {
    if (game.players.empty()) {
        return tr("The file is damaged");
    }
    if (!game.over) {
        return tr("Unfinished, turn %1").arg(game.turn);
    }
    QStringList winners;
    for (const Entrant& player : game.players) {
        if (player.won) {
            winners << (player.name.isEmpty() ? factionOf(player) : player.name);
        }
    }
    const QString how = game.forfeit == Forfeit::Resigned ? tr("by resignation")
                        : game.forfeit
                            ? tr("on time")
                            : bySides(game, " : ", [](const Entrant& player) { return QString::number(player.score); });
    return (winners.isEmpty() ? tr("A draw") : tr("Won by %1").arg(winners.join(" + "))) + ", " + how;
}

QString GameResults::occasion(const GameEntry& game) {
    QStringList parts{localeOf(currentLanguage()).toString(game.date, "d MMM yyyy, HH:mm")};
    if (game.games > 1) {
        parts << tr("game %1 of %2").arg(game.game).arg(game.games);
    }
    if (game.practice) {
        parts << tr("practice");
    }
    return parts.join(" · ");
}

QString GameResults::words(const GameEntry& game) {
    return Audience(Language::English, true).inLines([&] {
        return QStringList{factions(game), players(game), result(game), occasion(game),
                           localeOf(currentLanguage()).toString(game.date, "yyyy-MM-dd MMMM")}
            .join(' ');
    });
}

} // namespace hexwright
