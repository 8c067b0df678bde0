#include "engine/standing/measures.h"

namespace hexwright {
namespace {

// All these are as printed. A bonus could hang on the very count, and the order of cells would then decide it.
int initiativeOf(const TileRules& tile) {
    return std::max(0, static_cast<int>(std::bit_width(tile.initiative)) - 1);
}

int strongestAttackOf(const Face& face) {
    int strongest = 0;
    for (const Face::Attack& attack : face.attack) {
        strongest = std::max<int>({strongest, attack.melee, attack.ranged, attack.piercing});
    }
    return strongest;
}

} // namespace

bool playsAnInstant(const Rulebook& rules, const Bearer& bearer) {
    return (bearer.place == Place::Hand || bearer.place == Place::Unit) && bearer.marker == MarkerId::None &&
           bearer.tile != TileId::None && rules[bearer.tile].type == TileType::Instant &&
           rules[bearer.tile].entry != Entry::Card;
}

bool holdsPlayedTile(const Rulebook& rules, const State& state, const Bearer& bearer, Seat seat, Word zone) {
    return seat == bearer.seat && zone == (state.frame.active() ? Word::InDiscards : Word::InHand) &&
           playsAnInstant(rules, bearer) && state[seat].in(zone).has(bearer.tile);
}

int measureOf(const Scope& scope, Word measure, const Selection& found) {
    const Rulebook& rules = scope.rules;
    const State& state = scope.state;
    const auto ofUnits = [&](const auto& amountAt) {
        int sum = 0;
        for (const Cell cell : found.cells& state.board.occupied) {
            sum += amountAt(cell);
        }
        return sum;
    };
    const auto ofPlayers = [&](Word zone) {
        int sum = 0;
        for (const Seat seat : rules.seats) {
            sum += found.seats.has(seat) || (found.cells & state.standing.units[seat]).any()
                       ? state[seat].in(zone).size() - (holdsPlayedTile(rules, state, scope.bearer, seat, zone) ? 1 : 0)
                       : 0;
        }
        return sum;
    };
    const auto wounds = [&](Cell cell) -> int { return state.board.units[cell].wounds; };
    switch (as<Measure>(measure)) {
    case Measure::CountWounds: return ofUnits(wounds);
    case Measure::CountHealth:
        return ofUnits([&](Cell cell) { return std::max(0, tileAt(rules, state, cell).endurance + 1 - wounds(cell)); });
    case Measure::CountInitiative: return ofUnits([&](Cell cell) { return initiativeOf(tileAt(rules, state, cell)); });
    case Measure::CountStrength:
        return ofUnits([&](Cell cell) { return strongestAttackOf(tileAt(rules, state, cell).face); });
    case Measure::CountHand: return ofPlayers(Word::InHand);
    case Measure::CountPile: return ofPlayers(Word::InPile);
    case Measure::CountDiscards: return ofPlayers(Word::InDiscards);
    case Measure::CountPool: return ofPlayers(Word::InPool);
    case Measure::CountHitWounds:
    case Measure::CountDrawn: return scope.trigger != nullptr ? scope.trigger->amount : 0;
    case Measure::CountHitStrength: return scope.trigger != nullptr ? scope.trigger->strength : 0;
    }
    return 0;
}

} // namespace hexwright
