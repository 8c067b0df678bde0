#include "engine/standing/standing.h"

#include "engine/standing/auras.h"
#include "engine/standing/links.h"

#include <limits>

namespace hexwright {
namespace {

constexpr int mostRounds = 8;

void addValue(Standing& standing, CellSet cells, Value value, int amount) {
    constexpr int bound = 99;
    for (const Cell cell : cells) {
        std::int8_t& total = standing.values[cell][value];
        const int sum = total + amount;
        total = static_cast<std::int8_t>(sum);
        if (sum < -bound || sum > bound) [[unlikely]] {
            total = sum < 0 ? -bound : bound;
        }
    }
    standing.retimed |= changesTempo(value) ? cells : CellSet();
}

void settleSwitches(const Settling& settling) {
    Standing::Rare& rare = settling.state.standing.rare;
    rare.silenced = {};
    rare.switchedOff.clear();
    // All at once, so that the order of cells decides nothing.
    CellSet silenced;
    decltype(rare.switchedOff) switchedOff;
    forEachAura(settling, Layer::Switches, [&](const Aura& aura, const Bearer& bearer, int /*times*/) {
        const CellSet cells = targetsOf(settling.rules, settling.state, aura, bearer).cells;
        settling.note(aura, bearer, cells);
        if (aura.verb == Word::DoSilence) {
            silenced |= cells;
        } else if (cells.any()) {
            switchedOff.push({&aura.switchedOff, cells});
        }
    });
    rare.silenced = silenced;
    rare.switchedOff = switchedOff;
}

[[gnu::noinline]] void addCopies(const Settling& settling, const Aura& aura, const Bearer& bearer, CellSet receivers) {
    const Rulebook& rules = settling.rules;
    State& state = settling.state;
    const Selection found = select({rules, state, bearer}, aura.original);
    const auto copy = [&](TileId tile, CellSet cells) {
        for (const Cell cell : cells) {
            state.standing.grants.push(
                {aura.verb == Word::DoCopyGrants ? rules[tile].copiedGrants : rules[tile].copiedAbilities, cell, cell});
        }
        state.standing.gifted |= cells;
    };
    for (const Cell original : found.cells& state.board.occupied) {
        copy(state.board.units[original].tile, receivers - original);
    }
    for (const Cell original : found.foundations) {
        copy(state.board.foundations[original].tile, receivers);
    }
}

// Those that may not take this from its giver.
[[gnu::noinline]] CellSet refusers(const Settling& settling, const Aura& aura, const Bearer& bearer) {
    const bool helps = aura.verb == Word::DoMedic || aura.verb == Word::DoOptionalMedic ||
                       (aura.number > 0 && !wordIs(aura.verb, Property::Sets));
    return helps ? withTraitAgainst(settling.rules, settling.state, Word::NoBonuses, bearer.seat, bearer.giver) -
                       bearer.giver
                 : CellSet();
}

Cell medicOf(const Bearer& bearer) {
    return bearer.marker != MarkerId::None ? bearer.giver : bearer.place == Place::Unit ? bearer.cell : Cell::None;
}

[[gnu::flatten, gnu::noinline]] void settleValues(const Settling& settling, Layer layer) {
    Standing& standing = settling.state.standing;
    forEachAura(settling, layer, [&](const Aura& aura, const Bearer& bearer, int times) {
        const Selection targets = targetsOf(settling.rules, settling.state, aura, bearer);
        const CellSet cells = settling.rules.traits.has(Word::NoBonuses)
                                  ? targets.cells - refusers(settling, aura, bearer)
                                  : targets.cells;
        if (settling.influences != nullptr) [[unlikely]] {
            settling.note(aura, bearer, cells,
                          wordIs(aura.verb, Property::Sets) ? settingOf(aura, times) : aura.number * times);
        }
        switch (as<Lasting>(aura.verb)) {
        case Lasting::DoMedic:
        case Lasting::DoOptionalMedic:
            tend(standing, medicOf(bearer), cells & settling.state.board.occupied, aura.verb == Word::DoOptionalMedic);
            break;
        case Lasting::DoGrant:
            if (const CellSet receivers = cells & settling.state.board.occupied; receivers.any()) {
                standing.grants.push(
                    {aura.granted, bearer.marker != MarkerId::None ? bearer.giver : bearer.cell, receivers});
                standing.gifted |= receivers;
            }
            break;
        case Lasting::DoCopyAbilities:
        case Lasting::DoCopyGrants: addCopies(settling, aura, bearer, cells & settling.state.board.occupied); break;
        case Lasting::DoFallsLate:
            for (const Cell cell : cells - standing.rare.lingering) {
                standing.rare.lateFall[cell] = aura.marker;
            }
            standing.rare.lingering |= cells;
            break;
        case Lasting::DoActivations:
        case Lasting::DoOrders:
            for (const Seat seat : targets.seats.empty() && cells.any() ? bearer.seat : targets.seats) {
                std::uint8_t& count =
                    (aura.verb == Word::DoOrders ? standing.rare.orders : standing.rare.activations)[seat];
                count = std::min(count + aura.number * times, cellCount);
            }
            break;
        case Lasting::DoAttacksAt:
            for (const Cell cell : cells) {
                standing.rare.addedInitiative[cell] |= 1U << settingOf(aura, times);
            }
            standing.rare.roused |= cells & settling.state.board.occupied;
            standing.retimed |= cells;
            break;
        case Lasting::DoSetInitiative:
            // Kept one higher, so that 0 means none. Of several, the lowest holds.
            for (const Cell cell : cells) {
                std::int8_t& fixed = standing.values[cell][Value::FixedInitiative];
                fixed = static_cast<std::int8_t>(
                    std::min(fixed == 0 ? limits::initiative : fixed - 1, settingOf(aura, times)) + 1);
            }
            standing.retimed |= cells;
            break;
        case Lasting::DoMelee:
        case Lasting::DoRanged:
        case Lasting::DoInitiative:
        case Lasting::DoToughness:
        case Lasting::DoExtraAttacks:
        case Lasting::DoExtraSteps: addValue(standing, cells, aura.value, aura.number * times); break;
        case Lasting::DoNet:
        case Lasting::DoFreeze:
        case Lasting::DoJoin:
        case Lasting::DoLinkRange:
        case Lasting::DoPower:
        case Lasting::DoTakeover:
        case Lasting::DoControl:
        case Lasting::DoSwitchOff:
        case Lasting::DoSilence:
        case Lasting::DoEdges:
        case Lasting::DoAddTag:
        case Lasting::DoShare:
        case Lasting::DoShareTaken:
        case Lasting::DoMedicUses:
        case Lasting::DoCopyAttacks:
        case Lasting::DoRelay:
        case Lasting::DoImmune:
        case Lasting::DoForbid:
        case Lasting::DoTrait: break; // settled in an earlier layer
        }
    });
}

inline void settleEffects(const Settling& settling) {
    const Rulebook& rules = settling.rules;
    Standing& standing = settling.state.standing;
    standing.values = {};
    standing.tended = standing.retimed = standing.gifted = {};
    standing.grants.clear();
    if (settling.influences != nullptr || !rules.giftsAreSummed) {
        settleValues(settling, Layer::Links);
    } else {
        settleLinks(rules, settling.state);
    }
    if (mayHave(settling, Layer::Values)) {
        settleValues(settling, Layer::Values);
    }
    if (!settling.state.battle.active() && mayHave(settling, Layer::Turn)) {
        settleValues(settling, Layer::Turn);
    }
}

// What a round finds out too late for its own nets and control.
struct Feedback {
    CellSet controlled;
    CellSet takenOver;
    CellSet frozen;
    CellSet silenced;
    CellSet switchedOff;
    CellSet changedByTraits;
    decltype(Standing::grants) grants;
    decltype(Standing::Rare::exceptions) exceptions;
    bool operator==(const Feedback&) const = default;
};

Feedback feedbackOf(const Rulebook& rules, const State& state) {
    constexpr Traits early = Traits::thatAre(Property::Early);
    const Standing::Rare& rare = state.standing.rare;
    Feedback feedback;
    feedback.controlled = rare.controlled | rare.joined;
    feedback.frozen = rare.frozen;
    feedback.takenOver = state.standing.takenOver;
    feedback.silenced = rare.silenced;
    for (const Cell cell : rules.traits.meets(early) ? rare.traited : CellSet()) {
        feedback.changedByTraits |= rare.traits[cell].meets(early) ? cell : CellSet();
    }
    for (const Standing::SwitchedOff& off : rare.switchedOff) {
        feedback.switchedOff |= off.receivers;
    }
    for (const Standing::Grant& grant : state.standing.grants) {
        if (rules[grant.ability].layers.any() || (rules[grant.ability].names & rules.askedFor).any()) {
            feedback.grants.push(grant);
        }
    }
    for (const Standing::Exception& exception : rare.exceptions) {
        if (exception.traits.meets(early)) {
            feedback.exceptions.push(exception);
        }
    }
    return feedback;
}

Layers looseLayersOf(const Rulebook& rules, const State& state, std::span<const Standing::Grant> grants) {
    Layers layers;
    for (const Standing::Grant& grant : grants) {
        layers |= rules[grant.ability].layers;
    }
    for (const Cell cell : state.board.grounded) {
        layers |= rules[state.board.foundations[cell].tile].kit.layers;
    }
    for (const Marker& marker : state.board.markers) {
        layers |= rules[marker.kind].kit.layers;
    }
    for (const Seat seat : rules.seats) {
        layers |= rules[seat].kit.layers;
    }
    for (const Absentee& absentee : rules.absentees) {
        layers |= absentee.kit.layers;
    }
    return layers;
}

// Every rule sees the traits of the round before, so that the order of cells decides nothing. True if they changed.
[[gnu::noinline]] bool settleTraitsAtOnce(const Settling& settling) {
    Standing::Rare& rare = settling.state.standing.rare;
    Standing::Rare next = rare;
    forgetTraits(next);
    settleTraits(settling, next);
    const bool same = next.traits == rare.traits && next.tags == rare.tags && next.faces == rare.faces &&
                      next.exceptions == rare.exceptions && next.longLinks == rare.longLinks;
    rare = next;
    return !same;
}

[[gnu::noinline]] void refreshInRounds(const Rulebook& rules, State& state, std::vector<Influence>* influences) {
    Standing::Rare& rare = state.standing.rare;
    rare.controlled = rare.silenced = rare.frozen = rare.joined = {};
    rare.holder = {};
    rare.switchedOff.clear();
    forgetTraits(rare);
    state.standing.grants.clear();
    Feedback earlier;
    for (int round = 0; round < mostRounds; ++round) {
        if (influences != nullptr) {
            influences->clear();
        }
        Settling settling{rules, state, influences, earlier.grants, looseLayersOf(rules, state, earlier.grants)};
        settling.firstRound = round == 0;
        rare.netCount = {};
        rare.loosely = {};
        settleNets(settling);
        settleControl(settling);
        if (rules.layers[indexOf(Layer::Switches)]) {
            settleSwitches(settling);
        }
        if (rules.traitsFeedTraits) [[unlikely]] {
            settling.guessed = settleTraitsAtOnce(settling) || settling.guessed;
        } else {
            if (round > 0) {
                forgetTraits(rare);
            }
            if (mayHave(settling, Layer::Traits)) {
                settleTraits(settling, rare);
            }
        }
        settleEffects(settling);
        state.standing.retimed |= rare.roused;
        for (const Cell cell : withTrait(rules, state, Word::SlowedByNets)) {
            addValue(state.standing, cell, Value::Initiative, -settling.slowingNets[cell]);
        }
        const bool changesNothingEarlier =
            round == 0 && !settling.guessed && rare.switchedOff.empty() && state.standing.grants.empty() &&
            (rare.controlled | rare.joined | rare.frozen | state.standing.takenOver | rare.silenced | rare.traited)
                .empty();
        if (changesNothingEarlier) {
            return;
        }
        const Feedback found = feedbackOf(rules, state);
        if (found == earlier && !settling.guessed) {
            return;
        }
        earlier = found;
    }
}

} // namespace

[[gnu::noinline]] Selection bentTargets(const Rulebook& rules, const State& state, const Aura& aura,
                                        const Bearer& bearer) {
    const Scope scope{rules, state, bearer};
    const CellSet friends = state.standing.friends[bearer.seat];
    const CellSet linked = aura.plain ? linkedCells(rules, state, bearer) : CellSet();
    const bool gives =
        aura.plain ? aura.span == Aura::Span::LinkedFriends : rules[aura.target].side == Word::SideFriend;
    Selection targets = aura.plain ? Selection{linked & (gives ? friends : state.board.occupied - friends)}
                                   : select(scope, aura.target);
    if (bearer.place == Place::Unit && bearer.marker == MarkerId::None) {
        const CellSet offered = !gives       ? CellSet()
                                : aura.plain ? linked
                                             : reachedCells(scope, rules[aura.target], bearer.cell);
        targets.cells = bent(rules, state, {bearer.cell, bearer.seat, targets.cells, aura.plain, offered});
    }
    return targets;
}

[[gnu::noinline]] void refresh(const Rulebook& rules, State& state, std::vector<Influence>* influences) {
    resetSides(rules, state);
    if (rules.intricate) {
        refreshInRounds(rules, state, influences);
        return;
    }
    Settling settling{rules, state, influences};
    if (state.board.with(Feature::Netter).any()) {
        settleNets(settling);
    } else {
        state.standing.netting = state.standing.netted = {};
    }
    if (state.board.with(featureOf(Layer::Control)).any()) {
        settleControl(settling);
    }
    settleEffects(settling);
}

std::vector<Influence> influencesIn(const Rulebook& rules, State state) {
    std::vector<Influence> influences;
    refresh(rules, state, &influences);
    return influences;
}

[[gnu::noinline]] Face faceAt(const Rulebook& rules, const State& state, Cell cell) {
    Face face = tileAt(rules, state, cell).face;
    for (const Standing::AddedFace& added : state.standing.rare.faces) {
        if (!added.receivers.has(cell)) {
            continue;
        }
        const Face& more = rules.addedFaces[added.face];
        for (int edge = 0; edge < sideCount; ++edge) {
            face.attack[edge].melee += more.attack[edge].melee;
            face.attack[edge].ranged += more.attack[edge].ranged;
            face.attack[edge].piercing += more.attack[edge].piercing;
        }
        face.attacking |= more.attacking;
        face.shooting |= more.shooting;
        face.armor |= more.armor;
        face.net |= more.net;
        face.link |= more.link;
    }
    return face;
}

CellSet unbarredCells(const Rulebook& rules, const State& state, Seat seat) {
    if (!rules.traits.meets({Word::NoPlacing, Word::NoPlacingElsewhere})) {
        return CellSet::all();
    }
    CellSet barred;
    std::optional<CellSet> allowed;
    for (const Standing::Exception& exception : state.standing.rare.exceptions) {
        if (exception.seats.has(seat)) {
            barred |= exception.traits.has(Word::NoPlacing) ? exception.cells : CellSet();
            allowed = exception.traits.has(Word::NoPlacingElsewhere) ? allowed.value_or(CellSet()) | exception.cells
                                                                     : allowed;
        }
    }
    return allowed.value_or(CellSet::all()) - barred;
}

int healthOf(const Rulebook& rules, const State& state, Seat seat) {
    const CellSet hqs = state.board.with(Feature::Hq) & state.board.owned[seat];
    int health = hqs.empty() || state.fallen.has(seat) ? 0 : std::numeric_limits<int>::max();
    for (const Cell cell : hqs) {
        health =
            std::min(health, std::max(0, tileAt(rules, state, cell).endurance + 1 - state.board.units[cell].wounds));
    }
    return health;
}

} // namespace hexwright
