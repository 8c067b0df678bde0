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
            if (tileAt(rules, settling.state, cell).scoper || holdsAt(rules, settling.state, cell, bearer.cell)) {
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
    gatherFriends(rules, standing);
}

void settleControl(const Settling& settling) {
    const Rulebook& rules = settling.rules;
    State& state = settling.state;
    const Board& board = state.board;
    if (!rules.intricate) {
        if (board.with(featureOf(Layer::Control)).any()) {
            settleTakeovers(settling, board.with(Feature::Module));
        }
        return;
    }
    if (!rules.layers[indexOf(Layer::Control)] ||
        (!mayHave(settling, Layer::Control) && (state.standing.takenOver | state.standing.rare.controlled).empty())) {
        return;
    }
    const CellSet openHqs = withTrait(rules, state, Word::OpenToControl);
    settleTakeovers(settling, board.with(Feature::Module) | openHqs);

    // Whom an ability can take is a matter of owners, or a unit just taken would be let go in the next round.
    Standing& standing = state.standing;
    standing.units = board.owned;
    gatherFriends(rules, standing);
    const Claims claims = gatherClaims(settling, (board.occupied - board.with(Feature::Hq)) | openHqs);
    for (const Cell cell : std::exchange(standing.rare.controlled, {})) {
        standing.controller[cell] = tileAt(rules, state, cell).owner;
    }
    for (const Claim& claim : claims) {
        int lead = 0;
        for (const Claim& other : claims) {
            lead += other.target != claim.target ? 0 : rules[claim.seat].allies.has(other.seat) ? 1 : -1;
        }
        const Seat owner = tileAt(rules, state, claim.target).owner;
        if (lead > 0 && !rules[claim.seat].allies.has(owner) && !standing.rare.controlled.has(claim.target)) {
            standing.rare.controlled |= claim.target;
            standing.rare.holder[claim.target] = claim.holder;
            standing.controller[claim.target] = claim.seat;
            standing.units[owner] -= claim.target;
            standing.units[claim.seat] |= claim.target;
            if (settling.influences != nullptr) {
                settling.influences->push_back({.to = claim.target, .from = claim.holder, .verb = Word::DoControl});
            }
        }
    }
    gatherFriends(rules, standing);
}

} // namespace hexwright
