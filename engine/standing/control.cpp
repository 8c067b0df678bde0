#include "engine/standing/auras.h"

#include <utility>

namespace hexwright {
namespace {

void gatherFriends(const Rulebook& rules, Standing& standing) {
    standing.friends = standing.units;
    for (const Seat seat : rules.setup.mode >= Mode::Teams ? rules.seats : Seats()) {
        for (const Seat ally : rules[seat].allies) {
            standing.friends[seat] |= standing.units[ally];
        }
    }
}

bool holdsAt(const Rulebook& rules, const State& state, Cell holder, Cell target) {
    return rules.intricate && tileAt(rules, state, holder).holder && !state.standing.netted.has(holder) &&
           linkedCells(rules, state, unitBearer(state, holder)).has(target);
}

// AD2.1, AD3.1. Whoever's turn it is makes their choices.
void placeStrangers(const Rulebook& rules, State& state) {
    Standing& standing = state.standing;
    const CellSet common = state.board.with(Feature::Common);
    standing.rare.neutral = state.board.with(Feature::Neutral);
    for (const Seat seat : rules.seats) {
        standing.units[seat] = (standing.units[seat] | common) - standing.rare.neutral;
    }
    for (const Cell cell : common | standing.rare.neutral) {
        standing.controller[cell] = state.turn.seat;
    }
}

void changeSide(const Rulebook& rules, Standing& standing, Cell cell, Seat seat) {
    for (const Seat other : rules.seats) {
        standing.units[other] -= cell;
    }
    standing.units[seat] |= cell;
    standing.controller[cell] = seat;
    standing.rare.neutral -= cell;
}

bool linksBack(const Rulebook& rules, const State& state, Cell from, Cell to) {
    return to != Cell::None && !state.standing.netted.has(from) && linkedFrom(rules, state, from).has(to);
}

// TR4. One that is frozen in a round freezes nobody in the next.
void settleFreezing(const Settling& settling) {
    const Rulebook& rules = settling.rules;
    State& state = settling.state;
    const CellSet open = (state.board.with(Feature::Module) | state.board.with(Feature::Giver)) - state.battle.spared;
    CellSet frozen;
    forEachAura(settling, Layer::Control, [&](const Aura& aura, const Bearer& bearer, int /*times*/) {
        for (const Cell cell :
             aura.verb == Word::DoFreeze ? targetsOf(rules, state, aura, bearer).cells & open : CellSet()) {
            const TileRules& tile = tileAt(rules, state, cell);
            const bool cancels = aura.plain && (tile.freezer || tile.scoper || tile.holder) &&
                                 linksBack(rules, state, cell, bearer.cell);
            if (!cancels) {
                frozen |= cell;
                settling.note(aura, bearer, cell);
            }
        }
    });
    state.standing.rare.frozen = frozen;
}

// AD3.4
void settleJoining(const Settling& settling) {
    State& state = settling.state;
    Standing& standing = state.standing;
    struct Joining {
        Cell cell;
        Seat seat;
    };
    GrowingList<Joining, 4> joinings;
    forEachAura(settling, Layer::Control, [&](const Aura& aura, const Bearer& bearer, int /*times*/) {
        if (aura.verb != Word::DoJoin || bearer.place != Place::Unit || standing.rare.controlled.has(bearer.cell) ||
            state.board.with(Feature::Hq).has(bearer.cell)) {
            return;
        }
        for (const Cell cell : targetsOf(settling.rules, state, aura, bearer).cells& state.board.occupied) {
            if (!isStranger(state, cell)) {
                joinings.push({bearer.cell, standing.controller[cell]});
                return;
            }
        }
    });
    for (const auto& [cell, seat] : joinings) {
        changeSide(settling.rules, standing, cell, seat);
        standing.rare.joined |= cell;
    }
}

// R6.5, V1.6
void settleTakeovers(const Settling& settling, CellSet open) {
    const Rulebook& rules = settling.rules;
    Standing& standing = settling.state.standing;
    standing.takenOver = {};
    CellSet taken;
    forEachAura(settling, Layer::Control, [&](const Aura& aura, const Bearer& bearer, int /*times*/) {
        if (aura.verb != Word::DoTakeover) {
            return;
        }
        const CellSet proof = withTraitAgainst(rules, settling.state, Word::ImmuneControl, bearer.seat, bearer.cell);
        for (const Cell cell : targetsOf(rules, settling.state, aura, bearer).cells&(open - proof)) {
            const TileRules& tile = tileAt(rules, settling.state, cell);
            if (tile.scoper || holdsAt(rules, settling.state, cell, bearer.cell) ||
                (tile.freezer && linksBack(rules, settling.state, cell, bearer.cell))) {
                continue;
            }
            if (!taken.has(cell)) {
                standing.worksFor[cell] = bearer.seat;
            } else if (!rules[bearer.seat].allies.has(standing.worksFor[cell])) {
                standing.worksFor[cell] = Seat::None;
            }
            taken |= cell;
            settling.note(aura, bearer, cell);
        }
    });
    standing.takenOver = taken;
}

struct Claim {
    Cell target{};
    Cell holder{};
    Seat seat{};
};
using Claims = GrowingList<Claim, 24>;

Claims gatherClaims(const Settling& settling, CellSet open) {
    const Rulebook& rules = settling.rules;
    const State& state = settling.state;
    Claims claims;
    forEachAura(settling, Layer::Control, [&](const Aura& aura, const Bearer& bearer, int /*times*/) {
        if (aura.verb != Word::DoControl) {
            return;
        }
        // A link to a friend counts too: it cancels an enemy's control (VE3.3).
        const CellSet held =
            aura.plain ? linkedCells(rules, state, bearer) : targetsOf(rules, state, aura, bearer).cells;
        const Cell holder = bearer.marker == MarkerId::None ? bearer.cell : bearer.giver;
        for (const Cell cell :
             (held & open) - withTraitAgainst(rules, state, Word::ImmuneControl, bearer.seat, holder)) {
            // VE3.4
            const bool facesBack = aura.plain && bearer.place == Place::Unit && holdsAt(rules, state, cell, holder);
            const bool rivals =
                facesBack && !rules[tileAt(rules, state, cell).owner].allies.has(tileAt(rules, state, holder).owner);
            if (!rivals && !(facesBack && state.standing.rare.holder[holder] == cell &&
                             state.standing.rare.controlled.has(holder))) {
                claims.push({cell, holder, bearer.seat});
            }
        }
    });
    return claims;
}

} // namespace

void resetSides(const Rulebook& rules, State& state) {
    Standing& standing = state.standing;
    standing.units = state.board.owned;
    standing.takenOver = {};
    standing.controller = state.board.owner;
    if (rules.hasStrangers) [[unlikely]] {
        placeStrangers(rules, state);
    }
    gatherFriends(rules, standing);
}

void settleControl(const Settling& settling) {
    const Rulebook& rules = settling.rules;
    State& state = settling.state;
    const Board& board = state.board;
    if (!rules.intricate) {
        if (board.with(featureOf(Layer::Control)).any()) {
            settleTakeovers(settling, board.with(Feature::Module) | board.with(Feature::Giver));
        }
        return;
    }
    if (!rules.layers[indexOf(Layer::Control)] ||
        (!mayHave(settling, Layer::Control) && (state.standing.takenOver | state.standing.rare.controlled |
                                                state.standing.rare.frozen | state.standing.rare.joined)
                                                   .empty())) {
        return;
    }
    const CellSet openHqs = withTrait(rules, state, Word::OpenToControl);
    if (rules.freezes) {
        settleFreezing(settling);
    }
    settleTakeovers(settling,
                    (board.with(Feature::Module) | board.with(Feature::Giver) | openHqs) - state.battle.spared);

    // Whom an ability can take is a matter of owners, or a unit just taken would be let go in the next round.
    Standing& standing = state.standing;
    standing.units = board.owned;
    if (rules.hasStrangers) {
        placeStrangers(rules, state);
    }
    gatherFriends(rules, standing);
    const CellSet beyond = board.with(Feature::Common) | state.battle.spared;
    const Claims claims = gatherClaims(settling, ((board.occupied - board.with(Feature::Hq)) | openHqs) - beyond);
    const CellSet strangers = board.with(Feature::Common) | board.with(Feature::Neutral);
    for (const Cell cell :
         (std::exchange(standing.rare.controlled, {}) | std::exchange(standing.rare.joined, {})) - strangers) {
        standing.controller[cell] = tileAt(rules, state, cell).owner;
    }
    for (const Claim& claim : claims) {
        int lead = 0;
        for (const Claim& other : claims) {
            lead += other.target != claim.target ? 0 : rules[claim.seat].allies.has(other.seat) ? 1 : -1;
        }
        const Seat owner = tileAt(rules, state, claim.target).owner;
        if (lead > 0 && (strangers.has(claim.target) || !rules[claim.seat].allies.has(owner)) &&
            !standing.rare.controlled.has(claim.target)) {
            standing.rare.controlled |= claim.target;
            standing.rare.holder[claim.target] = claim.holder;
            changeSide(rules, standing, claim.target, claim.seat);
            if (settling.influences != nullptr) {
                settling.influences->push_back({.to = claim.target, .from = claim.holder, .verb = Word::DoControl});
            }
        }
    }
    if (rules.joins) {
        gatherFriends(rules, standing);
        settleJoining(settling);
    }
    gatherFriends(rules, standing);
}

} // namespace hexwright
