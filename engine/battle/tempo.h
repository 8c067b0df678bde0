#pragma once

#include "engine/standing/standing.h"

// When a unit attacks, if its printed initiative does not tell.
namespace hexwright {

// A unit's chances to attack (R7.2) are bits: its printed values, with room below them for extra attacks.
constexpr int roomForExtras = 8;

struct Tempo {
    std::uint32_t chances;
    int shift; // from a chance's bit to its phase
    int fixed; // -1 if it is not

    // R6.3: a value below 0 counts as 0.
    [[nodiscard]] std::uint32_t phasesOf(std::uint32_t some) const {
        if (fixed >= 0) {
            return some != 0 ? 1U << fixed : 0;
        }
        const std::uint64_t wide = std::uint64_t{some} << (32 + shift);
        return static_cast<std::uint32_t>(wide >> 32U) | (static_cast<std::uint32_t>(wide) != 0 ? 1 : 0);
    }

    // The chances that are used or gone once the battle is at `phase`.
    [[nodiscard]] std::uint32_t passedAt(int phase) const {
        if (fixed >= 0) {
            return fixed >= phase ? chances : 0;
        }
        return chances & static_cast<std::uint32_t>(~std::uint64_t{0} << std::max(phase - shift, 0));
    }
};

inline Tempo tempoAt(const Rulebook& rules, const State& state, Cell cell) {
    const Values& values = state.standing.values[cell];
    std::uint32_t chances =
        static_cast<std::uint32_t>(tileAt(rules, state, cell).initiative | state.standing.rare.addedInitiative[cell])
        << roomForExtras;
    // R6.4: each extra attack takes the highest free phase below the unit's highest.
    for (int extras = std::min(values[Value::ExtraAttacks], roomForExtras); extras > 0 && chances != 0; --extras) {
        chances |= std::bit_floor(~chances & (std::bit_floor(chances) - 1));
    }
    return {chances, std::clamp(values[Value::Initiative], -20, 20) - roomForExtras,
            values[Value::FixedInitiative] - 1};
}

// The fighters whose spent chances are kept. One that has just been retimed has spent those printed for earlier phases.
inline CellSet trackRetimed(const Rulebook& rules, State& state, CellSet fighters) {
    Battle& battle = state.battle;
    for (const Cell cell : (state.standing.retimed & fighters) - battle.tracked) {
        const std::uint32_t printed = tileAt(rules, state, cell).initiative;
        state.board.units[cell].spentChances = printed >> battle.phase << battle.phase << roomForExtras;
        battle.tracked |= cell;
    }
    return fighters & battle.tracked;
}

} // namespace hexwright
