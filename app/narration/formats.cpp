#include "app/narration/formats.h"

namespace hexwright {

QString GameFormat::name() const {
    switch (mode) {
    case Mode::Deathmatch: return players == 2 ? tr("Duel") : tr("Deathmatch, %1 players").arg(players);
    case Mode::Points: return tr("Points game, %1 players").arg(players);
    case Mode::Teams: return tr("Two teams of two");
    case Mode::TeamPoints: return tr("Two teams, for points");
    case Mode::Loner: return tr("One against a team");
    }
    return {};
}

QString GameFormat::help() const {
    switch (mode) {
    case Mode::Deathmatch:
        return players == 2 ? tr("The usual game for two.")
                            : tr("Each for themselves. A player whose HQ falls is out.");
    case Mode::Points:
    case Mode::TeamPoints: return tr("HQs never fall. Each wound to an enemy HQ scores a point, and 20 wins.");
    case Mode::Teams: return tr("Allies share their modules. A team that loses an HQ has lost.");
    case Mode::Loner: return tr("One player takes every other turn, against two allies with 13 health each.");
    }
    return {};
}

QString GameFormat::seatName(int seat) const {
    const QString player = tr("Player %1").arg(seat + 1);
    if (mode == Mode::Loner) {
        return (seat == 0 ? tr("%1, alone") : tr("%1, in the team")).arg(player);
    }
    return mode == Mode::Teams || mode == Mode::TeamPoints ? tr("%1, team %2").arg(player, seat % 2 == 0 ? "A" : "B")
                                                           : player;
}

QString controllerName(std::optional<Level> level) {
    if (!level) {
        return GameFormat::tr("Person");
    }
    switch (*level) {
    case Level::Random: return GameFormat::tr("Computer, random");
    case Level::Greedy: return GameFormat::tr("Computer, greedy");
    case Level::Easy: return GameFormat::tr("Computer, easy");
    case Level::Normal: return GameFormat::tr("Computer, normal");
    case Level::Hard: return GameFormat::tr("Computer, hard");
    }
    return {};
}

QString controllerHelp(std::optional<Level> level) {
    if (!level) {
        return GameFormat::tr("Somebody at this screen.");
    }
    switch (*level) {
    case Level::Random: return GameFormat::tr("Plays without a plan. For your very first game: you will win.");
    case Level::Greedy: return GameFormat::tr("Does what looks best right now, one tile at a time. For a beginner.");
    case Level::Easy:
        return GameFormat::tr("Plans its whole turn, but not your reply. For someone with a few games behind them.");
    case Level::Normal: return GameFormat::tr("Weighs your likely replies. For someone who knows the game.");
    case Level::Hard: return GameFormat::tr("Thinks longest, and punishes mistakes. For an experienced player.");
    }
    return {};
}

} // namespace hexwright
