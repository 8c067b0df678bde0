#pragma once

#include "app/records/game_index.h"

#include <QListWidget>

namespace hexwright {

// Saved games, each with a sketch of its board, its factions, its players, its result and its date.
class GameList final : public QListWidget {
public:
    GameList();

    // The selection stays with its game.
    void present(std::vector<GameEntry> games);
    [[nodiscard]] const std::vector<GameEntry>& games() const { return games_; }
    // Null if there is none.
    [[nodiscard]] const GameEntry* chosen() const;

private:
    std::vector<GameEntry> games_;
};

} // namespace hexwright
