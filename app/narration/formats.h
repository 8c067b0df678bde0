#pragma once

#include "engine/game/level.h"
#include "engine/rulebook/setup.h"

#include <QCoreApplication>

namespace hexwright {

// A mode with a number of players, as the user picks it.
struct GameFormat {
    Q_DECLARE_TR_FUNCTIONS(GameFormat)
public:
    Mode mode{};
    int players = 2;

    [[nodiscard]] QString name() const;
    [[nodiscard]] QString help() const;
    // "Player 3, team A"
    [[nodiscard]] QString seatName(int seat) const;
};

inline constexpr std::array<GameFormat, 8> gameFormats{{{Mode::Deathmatch, 2},
                                                        {Mode::Deathmatch, 3},
                                                        {Mode::Deathmatch, 4},
                                                        {Mode::Points, 3},
                                                        {Mode::Points, 4},
                                                        {Mode::Teams, 4},
                                                        {Mode::TeamPoints, 4},
                                                        {Mode::Loner, 3}}};

// Who can play a seat.
inline constexpr std::array<std::optional<Level>, 6> controllers{std::nullopt, Level::Random, Level::Greedy,
                                                                 Level::Easy,  Level::Normal, Level::Hard};
QString controllerName(std::optional<Level> level);
// How it plays, and whom it suits.
QString controllerHelp(std::optional<Level> level);

} // namespace hexwright
