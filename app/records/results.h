#pragma once

#include "app/records/game_index.h"

#include <QCoreApplication>

namespace hexwright {

// Saved games in words, and added up.
class GameResults {
    Q_DECLARE_TR_FUNCTIONS(GameResults)
public:
    enum class Grouping : std::uint8_t { Faction, OpposingFaction, Opponent, Level };
    struct Row {
        QString name;
        int won = 0;
        int drawn = 0;
        int lost = 0;

        [[nodiscard]] int games() const { return won + drawn + lost; }
    };

    // Of the finished games that are no practice, from the side of the person of that name, or else of every person.
    // The row with the most games comes first.
    static std::vector<Row> by(Grouping grouping, const std::vector<GameEntry>& games,
                               const std::optional<QString>& person);
    static QString title(Grouping grouping);

    // The person's name, or what plays in their place.
    static QString playerName(const GameEntry::Player& player);
    // "Borgo – Moloch", with allies joined by a plus.
    static QString factions(const GameEntry& game);
    static QString players(const GameEntry& game);
    // "Borgo wins, 12 : 0", "Unfinished, turn 7"
    static QString result(const GameEntry& game);
    // The date, and the game's place in its match.
    static QString occasion(const GameEntry& game);
    // All of that in both languages, for a search to look in.
    static QString words(const GameEntry& game);
};

} // namespace hexwright
