#include "engine/rulebook/shortcuts.h"

namespace hexwright {
namespace {

// Eighteen such gifts stay within the bound on a value.
constexpr int largestSmallGift = 5;

void sumGifts(Rulebook& rules, TileRules& tile) {
    for (const Aura& aura : tile.kit.auras[indexOf(Layer::Links)]) {
        Gift& gift = aura.span == Aura::Span::LinkedFriends ? tile.toFriends : tile.toEnemies;
        gift.any = true;
        if (aura.verb == Word::DoMedic) {
            gift.medic = true;
            continue;
        }
        const int sum = gift.values[aura.value] + aura.number;
        rules.giftsAreSummed = rules.giftsAreSummed && std::abs(sum) <= largestSmallGift && !aura.evenNetted;
        gift.values[aura.value] = static_cast<std::int8_t>(sum);
        gift.tempo = gift.tempo || changesTempo(aura.value);
    }
}

void surveyKits(Rulebook& rules) {
    Layers looseLayers; // of what is no unit
    const auto noteLoose = [&](const Kit& kit) {
        looseLayers |= kit.layers;
        rules.looseMoments |= kit.moments;
    };
    for (TileRules& tile : rules.tiles) {
        sumGifts(rules, tile);
        for (const Direction facing : allDirections) {
            tile.stances[indexOf(facing)] = Stance::of(tile.face, facing);
        }
        rules.layers |= tile.kit.layers;
        rules.topInitiative = std::max(rules.topInitiative, static_cast<int>(std::bit_width(tile.initiative)) - 1);
        if (tile.type == TileType::Foundation) {
            noteLoose(tile.kit);
        }
    }
    for (const MarkerRules& marker : rules.markers) {
        noteLoose(marker.kit);
    }
    for (const Seat seat : rules.seats) {
        noteLoose(rules[seat].kit);
    }
    for (const Absentee& absentee : rules.absentees) {
        noteLoose(absentee.kit);
    }
    for (const Kit& kit : rules.granted) {
        looseLayers |= kit.layers;
    }
    rules.layers |= looseLayers;
    rules.giftsAreSummed = rules.giftsAreSummed && !looseLayers[indexOf(Layer::Links)] &&
                           !rules.layers[indexOf(Layer::Switches)] && !rules.traits.has(Word::NoBonuses);
}

bool isFarseeing(const Rulebook& rules, const Kit& kit, bool ofUnit) {
    using enum Word;
    const auto looksFar = [&](const Aura& aura) {
        const bool staysClose =
            aura.span == Aura::Span::Self || (ofUnit && (aura.plain || rules[aura.target].ownPlayer));
        const bool needsGiver = aura.verb == DoMedic || aura.verb == DoOptionalMedic || aura.verb == DoGrant;
        const bool passesOn = aura.verb == DoShare || aura.verb == DoShareTaken || wordIs(aura.verb, Property::Copies);
        return !staysClose || (needsGiver && !ofUnit) || passesOn || !aura.conditions.empty() ||
               aura.per != SelectorId::None || aura.against != SelectorId::None;
    };
    for (int layer = 0; layer < layerCount; ++layer) {
        const bool mayBeNear = layer >= indexOf(Layer::Traits) && (ofUnit || layer != indexOf(Layer::Turn));
        if (kit.layers[layer] && (!mayBeNear || std::ranges::any_of(kit.auras[layer], looksFar))) {
            return true;
        }
    }
    return false;
}

void findFarseers(Rulebook& rules) {
    for (TileRules& tile : rules.tiles) {
        tile.kit.farseeing = isFarseeing(rules, tile.kit, tile.type != TileType::Foundation);
        tile.features |= tile.kit.farseeing ? 1U << static_cast<int>(Feature::Farseeing) : 0;
    }
    for (MarkerRules& marker : rules.markers) {
        marker.kit.farseeing = isFarseeing(rules, marker.kit, false);
    }
    const auto hasAuras = [](const Kit& kit) { return kit.layers.any(); };
    rules.nearsighted =
        rules.giftsAreSummed && !rules.hasStrangers && rules.askedFor.none() &&
        !rules.traits.meets({Word::NeedsPower, Word::NetsFriends}) && std::ranges::none_of(rules.granted, hasAuras) &&
        std::ranges::none_of(rules.absentees, hasAuras, &Absentee::kit) &&
        std::ranges::none_of(rules.players.values,
                             [&](const SeatRules& seat) { return isFarseeing(rules, seat.kit, false); });
}

void findQuietStretches(Rulebook& rules) {
    using enum Word;
    const bool plain = !rules.intricate && rules.traits.empty() && !rules.readsZones;
    rules.quietTurns = plain && !rules.moments.meets({WhenTurnStart, WhenDrawn, WhenTurnEnd, WhenTaking});
    const auto stepsOrWaits = [&](const Attachment& attached) {
        const Rule& rule = rules[attached.rule];
        return !activatedMoments.has(rule.when) || (rule.mereStep && rule.mobility && attached.edges.empty());
    };
    rules.plainSteps = plain && !rules.moments.meets({WhenMoved, WhenTurned, WhenEntering}) &&
                       !rules.looseMoments.meets(activatedMoments) &&
                       std::ranges::all_of(rules.tiles, [&](const TileRules& tile) {
                           return std::ranges::all_of(tile.kit.rules, stepsOrWaits);
                       });
    rules.quickPhases = plain && rules.giftsAreSummed && !rules.bendsLines && !rules.notesAttacks &&
                        !rules.putsOffFalls && !rules.limitsPhases && !rules.forPoints() &&
                        !rules.qualities.has(IsWounded) &&
                        !rules.moments.meets({WhenPhase, WhenHitting, WhenHit, WhenWounding, WhenWounded, WhenKilling,
                                              WhenFalling, WhenDestroyed});
}

void classify(Selector& selector) {
    const bool ofUnits =
        selector.what == Word::WhatUnit && !selector.first && !selector.foundationsToo && !selector.heldOwnUnitsToo;
    const auto reaches = [&](Word reach) { return ofUnits && selector.reach == Reaches(reach); };
    selector.plain = reaches(Word::ReachAnywhere) || reaches(Word::ReachRange) ||
                     (reaches(Word::ReachAdjacent) && selector.minDistance < 2);
    selector.itself = reaches(Word::ReachSelf);
    selector.ownPlayer = selector.what == Word::WhatPlayer && selector.side == Word::SideOwn &&
                         selector.reach == Reaches(Word::ReachAnywhere) && !selector.hasQualities &&
                         !selector.hasDetails;
}

bool beginsWith(std::span<const Op> ops, std::initializer_list<OpCode> codes) {
    return ops.size() >= codes.size() && std::ranges::equal(ops.first(codes.size()), codes, {}, &Op::code);
}

Opening ownMoveOf(const Rulebook& rules, const Op& move) {
    if (move.verb == Word::DoTurn) {
        return Opening::Turn;
    }
    if (move.verb != Word::DoMove || !move.mayTurn || move.unasked || move.per != SelectorId::None) {
        return Opening::Other;
    }
    if (move.selector == SelectorId::None) {
        return Opening::Step;
    }
    const Selector& to = rules[move.selector];
    const bool anywhere = to.reach == Reaches(Word::ReachAnywhere) && !to.hasDetails && !to.hasQualities && !to.first &&
                          to.what == Word::WhatCell;
    return anywhere ? Opening::Leap : Opening::Other;
}

// It picks one unit, by nothing but where its own unit stands and what the other is like.
bool picksOneUnit(const Selector& selector, const Op& pick) {
    return pick.number == 1 && !pick.upTo && !pick.ifAny && pick.chooser == Word::ChooserYou && selector.plain &&
           !(selector.kinds | selector.is | selector.isNot).has(Word::IsSelf) && selector.from == SelectorId::None &&
           selector.having == SelectorId::None && selector.except == SelectorId::None;
}

void findOpening(const Rulebook& rules, Rule& rule) {
    using enum OpCode;
    // An exception may hang on which unit acts, and an opening is listed for all at once.
    if (rules.hasExceptions || rules.traits.has(Word::ImmuneInstantEffects)) {
        return;
    }
    const std::span<const Op> ops = std::span(rule.ops).subspan(beginsWith(rule.ops, {PickActor}) ? 1 : 0);
    if (beginsWith(ops, {AimAtSelf, Admit, Next}) && ops[1].chooser == Word::ChooserYou) {
        rule.openingVerb = ops[1].verb;
        rule.opening = ownMoveOf(rules, ops[1]);
    } else if (beginsWith(ops, {Select, PickTarget, AimAtTarget, Admit}) && ops[0].into == Register::Target &&
               !rules.traits.has(Word::NoBeingChosen) && picksOneUnit(rules[ops[0].selector], ops[1])) {
        const Word verb = rule.openingVerb = ops[3].verb;
        const bool shoves = (verb == Word::DoPush || verb == Word::DoPull) && ops[3].chooser != Word::ChooserYou;
        rule.openingTarget = ops[0].selector;
        rule.opening = shoves ? Opening::Shove : verb == Word::DoSwap ? Opening::Swap : Opening::Other;
    }
}

bool isMereStep(const Rule& rule) {
    using enum OpCode;
    const std::span<const Op> ops = std::span(rule.ops).subspan(beginsWith(rule.ops, {PickActor}) ? 1 : 0);
    constexpr std::size_t deed = 5;
    const auto winds = [](const Op& op) { return op.code == Jump || op.code == Settle; };
    return rule.opening == Opening::Step && rule.when == Word::WhenTurn && rule.free && !rule.manual &&
           !rule.evenNetted && !rule.betweenSteps && rule.eachEdge == Word::Item && rule.conditions.empty() &&
           beginsWith(ops, {AimAtSelf, Admit, Next, PickDestination, PickFacing, Do}) && ops[deed].number == 1 &&
           std::ranges::all_of(ops.subspan(deed + 1), winds);
}

// Nothing before the deed can stop the rule or ask again.
bool actsAtOnce(std::span<const Op> ops) {
    const auto harmless = [](const Op& op) {
        return op.code == OpCode::AimAtSelf || op.code == OpCode::AimAtTarget ||
               (op.code == OpCode::Select && !op.required) || (op.code == OpCode::Admit && op.required);
    };
    const auto stop = std::ranges::find_if_not(ops, harmless);
    return stop != ops.end() && stop->code == OpCode::Do;
}

Outlook outlookOf(const Rulebook& rules, const Rule& rule, std::size_t index) {
    using enum OpCode;
    const Op& pick = rule.ops[index];
    const std::span<const Op> rest = std::span(rule.ops).subspan(index + 1);
    const bool oneTarget = pick.code == PickTarget && pick.number == 1 && !pick.upTo;
    if ((oneTarget || pick.code == PickArea || pick.code == PickDestination || pick.code == PickEdge) &&
        actsAtOnce(rest)) {
        return Outlook::Acts;
    }
    const bool ofRule = pick.into == Register::Target && beginsWith(rest, {AimAtTarget, Admit});
    const bool ofStep = pick.into == Register::StepTarget && beginsWith(rest, {Admit});
    if (!oneTarget || !(ofRule || ofStep)) {
        return Outlook::Unknown;
    }
    const Op& admit = rest[ofRule ? 1 : 0];
    if (admit.required ||
        !(wordIs(admit.verb, Property::AdmitsSingly) || (admit.verb == Word::DoMark && !admit.onCells))) {
        return Outlook::Unknown;
    }
    if (admit.verb == Word::DoPlace || ofStep) {
        return admit.verb == Word::DoPlace ? Outlook::PlacesIfAdmitted : Outlook::Filtered;
    }
    if (admit.verb == Word::DoTurn && admit.chooser == Word::ChooserYou &&
        rules[rule.ops[index - 1].selector].what == Word::WhatUnit &&
        !rules[rule.ops[index - 1].selector].reach.has(Word::ReachSelf)) {
        return Outlook::TurnsIfAdmitted;
    }
    return rest[2].code == Do ? Outlook::ActsIfAdmitted : Outlook::Filtered;
}

} // namespace

void findShortcuts(Rulebook& rules) {
    surveyKits(rules);
    for (Selector& selector : rules.selectors) {
        classify(selector);
    }
    for (Rule& rule : rules.rules) {
        findOpening(rules, rule);
        rule.free = !rule.cost.any() && !rule.card;
        rule.mereStep = isMereStep(rule);
        for (std::size_t i = 0; i < rule.ops.size(); ++i) {
            rule.ops[i].outlook = outlookOf(rules, rule, i);
        }
    }
    findFarseers(rules);
    findQuietStretches(rules);
}

} // namespace hexwright
