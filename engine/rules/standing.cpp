#include "engine/rules/standing.h"

#include "engine/rules/auras.h"

#include <limits>

namespace hexwright {
namespace {

constexpr int mostRounds = 4;

void addValue(Standing& standing, Cell cell, Value value, int amount) {
    constexpr int bound = 99;
    std::int8_t& total = standing.values[cell][value];
    total = static_cast<std::int8_t>(std::clamp(total + amount, -bound, bound));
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
        } else if (cells.any() && !switchedOff.full()) {
            switchedOff.push({&aura.switchedOff, cells});
        }
    });
    rare.silenced = silenced;
    rare.switchedOff = switchedOff;
}

void settleTraits(const Settling& settling) {
    Standing::Rare& rare = settling.state.standing.rare;
    forEachAura(settling, Layer::Traits, [&](const Aura& aura, const Bearer& bearer, int /*times*/) {
        const Selection targets = targetsOf(settling.rules, settling.state, aura, bearer);
        const CellSet cells = targets.cells & settling.state.board.occupied;
        settling.note(aura, bearer, cells);
        for (const Seat seat : targets.seats) {
            rare.playerTraits[seat] |= aura.traits;
        }
        if (aura.verb == Word::DoShare) {
            rare.sharing[bearer.seat] |= cells;
        } else if (aura.verb == Word::DoEdges && cells.any() && !rare.faces.full()) {
            rare.faces.push({static_cast<std::uint16_t>(aura.face), cells});
            rare.reshaped |= cells;
        }
        for (const Cell cell : cells) {
            rare.traits[cell] |= aura.traits;
            rare.tags[cell] |= aura.tags;
            if (aura.verb == Word::DoRelay) {
                (aura.choice == Word::RelayIn ? rare.relayIn : rare.relayOut)[cell] |=
                    bearer.sides.empty() ? Directions::all() : bearer.sides;
            }
        }
    });
}

void tend(Standing& standing, const Bearer& bearer, CellSet cells, bool optional) {
    const Cell medic = bearer.marker != MarkerId::None ? bearer.giver
                       : bearer.place == Place::Unit   ? bearer.cell
                                                       : Cell::None;
    if (medic == Cell::None) {
        return;
    }
    for (const Cell cell : cells - medic) {
        standing.medics[cell] = (standing.tended.has(cell) ? standing.medics[cell] : CellSet()) | medic;
        standing.tended |= cell;
    }
    if (optional) {
        standing.rare.optionalMedics |= medic;
    }
}

void settleValues(const Settling& settling, Layer layer) {
    Standing& standing = settling.state.standing;
    forEachAura(settling, layer, [&](const Aura& aura, const Bearer& bearer, int times) {
        const Selection targets = targetsOf(settling.rules, settling.state, aura, bearer);
        const CellSet cells = targets.cells;
        settling.note(aura, bearer, cells, aura.number * times);
        switch (aura.verb) {
        case Word::DoMedic:
        case Word::DoOptionalMedic:
            tend(standing, bearer, cells & settling.state.board.occupied, aura.verb == Word::DoOptionalMedic);
            break;
        case Word::DoGrant:
            if (const CellSet receivers = cells & settling.state.board.occupied;
                receivers.any() && !standing.grants.full()) {
                standing.grants.push(
                    {aura.granted, bearer.marker != MarkerId::None ? bearer.giver : bearer.cell, receivers});
            }
            break;
        case Word::DoActivations:
            for (const Seat seat : targets.seats.empty() && cells.any() ? bearer.seat : targets.seats) {
                standing.rare.activations[seat] =
                    std::min(standing.rare.activations[seat] + aura.number * times, cellCount);
            }
            break;
        case Word::DoAttacksAt:
            for (const Cell cell : cells) {
                standing.rare.addedInitiative[cell] |= 1U << aura.number;
            }
            standing.rare.roused |= cells & settling.state.board.occupied;
            break;
        case Word::DoSetInitiative:
            // Kept one higher, so that 0 means none. Of several, the lowest holds.
            for (const Cell cell : cells) {
                std::int8_t& fixed = standing.values[cell][Value::FixedInitiative];
                fixed = static_cast<std::int8_t>(fixed == 0 ? aura.number + 1 : std::min<int>(fixed, aura.number + 1));
            }
            break;
        default:
            for (const Cell cell : cells) {
                addValue(standing, cell, aura.value, aura.number * times);
            }
        }
    });
}

void settleEffects(const Settling& settling) {
    Standing& standing = settling.state.standing;
    standing.values = {};
    standing.tended = {};
    standing.grants.clear();
    settleValues(settling, Layer::Values);
    if (!settling.state.battle.active()) {
        settleValues(settling, Layer::Turn);
    }
}

// What a round finds out too late for its own nets and control.
struct Feedback {
    CellSet controlled;
    CellSet takenOver;
    CellSet silenced;
    CellSet switchedOff;
    CellSet changedByTraits;
    decltype(Standing::grants) grants;
    bool operator==(const Feedback&) const = default;
};

Feedback feedbackOf(const Rulebook& rules, const State& state) {
    constexpr Traits early{Word::ImmuneNets, Word::ImmuneControl, Word::OpenToControl,
                           Word::LooseNets,  Word::SlowedByNets,  Word::NeedsPower};
    const Standing::Rare& rare = state.standing.rare;
    Feedback feedback{rare.controlled, state.standing.takenOver, rare.silenced};
    for (const Cell cell : rules.traits.meets(early) ? state.board.occupied : CellSet()) {
        feedback.changedByTraits |= rare.traits[cell].meets(early) ? cell : CellSet();
    }
    for (const Standing::SwitchedOff& off : rare.switchedOff) {
        feedback.switchedOff |= off.receivers;
    }
    for (const Standing::Grant& grant : state.standing.grants) {
        if (rules[grant.ability].hasAuras) {
            feedback.grants.push(grant);
        }
    }
    return feedback;
}

void refreshInRounds(const Rulebook& rules, State& state, std::vector<Influence>* influences) {
    Standing::Rare& rare = state.standing.rare;
    rare = {};
    Feedback earlier;
    for (int round = 0; round < mostRounds; ++round) {
        if (influences != nullptr) {
            influences->clear();
        }
        Settling settling{rules, state, influences, earlier.grants};
        rare.netCount = {};
        rare.loosely = {};
        settleNets(settling);
        settleControl(settling);
        settleSwitches(settling);
        if (round > 0) {
            rare = {.controlled = rare.controlled,
                    .silenced = rare.silenced,
                    .loosely = rare.loosely,
                    .netCount = rare.netCount,
                    .netter = rare.netter,
                    .holder = rare.holder,
                    .switchedOff = rare.switchedOff};
        }
        settleTraits(settling);
        settleEffects(settling);
        for (const Cell cell : withTrait(rules, state, Word::SlowedByNets)) {
            addValue(state.standing, cell, Value::Initiative, -settling.slowingNets[cell]);
        }
        const Feedback found = feedbackOf(rules, state);
        if (found == earlier) {
            return;
        }
        earlier = found;
    }
}

} // namespace

Selection intricateTargets(const Rulebook& rules, const State& state, const Aura& aura, const Bearer& bearer) {
    if (aura.span == Aura::Span::Self) {
        return selfOf(bearer);
    }
    const Standing& standing = state.standing;
    const Scope scope{rules, state, bearer};
    const CellSet friends = standing.friends[bearer.seat];
    const CellSet reached = aura.plain ? linkedCells(rules, state, bearer) : CellSet();
    Selection targets =
        aura.plain
            ? Selection{reached & (aura.span == Aura::Span::LinkedFriends ? friends : state.board.occupied - friends)}
            : select(scope, aura.target);
    if (!rules.intricate || bearer.place != Place::Unit || bearer.marker != MarkerId::None) {
        return targets;
    }
    const bool taken = standing.takenOver.has(bearer.cell);
    // NJ1.2, NJ1.4
    const CellSet motherland = standing.rare.sharing[standing.controller[bearer.cell]];
    if (aura.plain && (targets.cells & motherland).any() && state.board.with(Feature::Module).has(bearer.cell)) {
        targets.cells |= motherland;
    }
    // NY2
    const bool gives =
        aura.plain ? aura.span == Aura::Span::LinkedFriends : rules[aura.target].side == Word::SideFriend;
    if (gives && rules.traits.has(Word::Spy) &&
        (state.board.with(Feature::Module) | state.board.with(Feature::Hq)).has(bearer.cell)) {
        const CellSet spies = withTrait(rules, state, Word::Spy) -
                              (taken ? standing.friends[standing.controller[bearer.cell]] : CellSet());
        targets.cells |=
            spies & around(bearer.cell) & (aura.plain ? reached : reachedCells(scope, rules[aura.target], bearer.cell));
    }
    // D2.6
    if (rules.traits.has(Word::NoAlliedEffects)) {
        targets.cells -= (friends - standing.units[bearer.seat]) & withTrait(rules, state, Word::NoAlliedEffects);
    }
    return targets;
}

void refresh(const Rulebook& rules, State& state, std::vector<Influence>* influences) {
    resetSides(rules, state);
    if (rules.intricate) {
        refreshInRounds(rules, state, influences);
        return;
    }
    Settling settling{rules, state, influences};
    settleNets(settling);
    settleControl(settling);
    settleEffects(settling);
}

std::vector<Influence> influencesIn(const Rulebook& rules, State state) {
    std::vector<Influence> influences;
    refresh(rules, state, &influences);
    return influences;
}

Face faceAt(const Rulebook& rules, const State& state, Cell cell) {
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
        face.armor |= more.armor;
        face.net |= more.net;
        face.link |= more.link;
    }
    return face;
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
