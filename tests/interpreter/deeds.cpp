#include "tests/interpreter/world.h"

namespace hexwright::test::plain {
namespace {

int playerOf(Play& play, Thing thing) {
    return thing.isPlayer() ? thing.index : unitOf(play, thing) != nowhere ? play[unitOf(play, thing)].seat : nowhere;
}

bool canMove(Play& play, int unit) {
    return unit != nowhere && !play.view[unit].netted && !play.view[unit].exceptions.contains(Word::NoMoving);
}

// Where a move, a push or a pull may end.
std::vector<int> destinations(Play& play, const Doing& doing, int unit) {
    const Term& verb = doing.verb;
    const int cell = play[unit].cell;
    const Term* to = verb.find(Word::MoveTo);
    const bool mayStay =
        verb.word == Word::DoMove && !verb.has(Word::MoveKeepFacing) && (to == nullptr || to->has(Word::Choose));
    const int origin = doing.scene.origin.empty() ? nowhere : play.world.cellOf(doing.scene.origin.front());
    Things allowed;
    if (to != nullptr) {
        // Its own cell counts as empty.
        Term cells = *to;
        std::ranges::find(cells.parts, Word::What, &Term::word)->parts = {{.word = Word::WhatCell}};
        allowed = find(play, doing.scene, cells);
    }
    std::vector<int> all;
    for (int end = 0; end < cells; ++end) {
        const bool reached = to != nullptr ? std::ranges::count(allowed, Thing::cell(end)) > 0 : apart(cell, end) <= 1;
        const bool shoved = verb.word == Word::DoMove || verb.word == Word::DoTurn ||
                            apart(origin, end) == apart(origin, cell) + (verb.word == Word::DoPush ? 1 : -1);
        if (verb.word == Word::DoTurn
                ? end == cell
                : reached && shoved && (end == cell ? mayStay : play.world.unitAt(end) == nowhere)) {
            all.push_back(end);
        }
    }
    return all;
}

void arrived(Play& play, std::vector<int> units) {
    look(play);
    std::ranges::sort(units, {}, [&](int unit) { return play[unit].cell; });
    for (const int unit : units) {
        announce(play, {Word::WhenEntering, Thing::unit(unit)});
        announce(play, {Word::WhenMoved, Thing::unit(unit)});
    }
}

void shift(Play& play, const Doing& doing, int unit, bool mustChange) {
    const std::vector<int> ends = destinations(play, doing, unit);
    if (ends.empty()) {
        return;
    }
    const int cell = play.oneOf(ends);
    const bool moves = cell != play[unit].cell;
    const bool turns = doing.verb.word != Word::DoPush && !doing.verb.has(Word::MoveKeepFacing);
    const int turn = !turns ? 0 : !moves && mustChange ? 1 + play.choose(5) : play.choose(6);
    play[unit].cell = cell;
    play[unit].facing = (play[unit].facing + turn) % 6;
    arrived(play, moves ? std::vector{unit} : std::vector<int>());
    if (turn != 0) {
        announce(play, {Word::WhenTurned, Thing::unit(unit)});
    }
}

void changePlaces(Play& play, int a, int b) {
    std::swap(play[a].cell, play[b].cell);
    arrived(play, {a, b});
}

Word zoneNamed(Word word) {
    return word == Word::ToBottom ? Word::InPile : wordNamed(Group::Zone, spelling(word)).value_or(Word::Item);
}

Word zoneOf(const Term& verb) {
    return verb.word == Word::DoPlace ? zoneNamed(verb.parts.front().word)
                                      : verb.choiceOf(Word::TakeFrom, Word::InDiscards);
}

// The different tiles that a step could take or place.
Pile candidates(Play& play, const Doing& doing, int seat) {
    Pile tiles;
    Pile zone = play.zone(seat, zoneOf(doing.verb));
    if (const auto played = std::find(zone.rbegin(), zone.rend(), play.played);
        played != zone.rend() && doing.scene.holding.instant && zoneOf(doing.verb) == Word::InDiscards) {
        zone.erase(std::prev(played.base()));
    }
    for (const Tile* tile : zone) {
        const bool suits = std::ranges::all_of(doing.step.partsOf(Word::StepWhich), [&](const Term& key) {
            return std::ranges::any_of(key.parts, [&](const Term& value) {
                return key.word == Word::WhichTag ? std::ranges::count(tile->tags, value.name) > 0
                                                  : spelling(value.word) == spelling(tile->type);
            });
        });
        if (suits && (doing.verb.word != Word::DoPlace || isUnit(tile->type))) {
            std::erase(tiles, tile);
            tiles.push_back(tile);
        }
    }
    return doing.verb.has(Word::TakeTop) && !tiles.empty() ? Pile{tiles.back()} : tiles;
}

// Of several copies, the one that came last.
bool takeOut(Play& play, int seat, Word zone, const Tile* tile) {
    Pile& pile = play.zone(seat, zone);
    const auto found = std::find(pile.rbegin(), pile.rend(), tile);
    if (found == pile.rend()) {
        return false;
    }
    pile.erase(std::prev(found.base()));
    if (zone == Word::InPile && pile.empty()) {
        throw Beyond{};
    }
    return true;
}

void putAway(Play& play, int seat, Word destination, const Tile* tile) {
    Pile& pile = play.zone(seat, zoneNamed(destination));
    pile.insert(destination == Word::ToBottom ? pile.begin() : pile.end(), tile);
}

int giverOf(const Holding& holding) {
    return holding.ofMarker() ? holding.giver : holding.self.isUnit() ? holding.self.index : nowhere;
}

Token markerFrom(const Holding& holding, const Term& name, Thing on) {
    const Definition* marker = holding.pack->definitions.marker(name.name);
    return {holding.pack, marker,           nullptr, on,
            holding.seat, giverOf(holding), 1,       marker->body.choiceOf(Word::MarkerExpires, Word::UntilNever)};
}

// What a marker or a lasting effect comes to lie on.
Thing carrierOf(Play& play, const Doing& doing, Thing target) {
    const bool lasting = infoOf(doing.verb.word).role == Role::Lasting;
    const bool ofGround =
        !lasting || anyTerm(doing.verb, [](const Term& term) { return wordIs(term.word, Property::OnEmptyCells); });
    const int unit = unitOf(play, target);
    if (target.isPlayer()) {
        return target;
    }
    return doing.onCells && ofGround ? Thing::cell(play.world.cellOf(target))
           : unit != nowhere         ? Thing::unit(unit)
                                     : target;
}

bool isNamedOn(Play& play, const Token& token, const Doing& doing, Thing thing) {
    const bool there = thing.isPlayer() ? token.on == thing : play.world.cellOf(token.on) == play.world.cellOf(thing);
    return token.step == nullptr && there && token.pack == doing.scene.holding.pack &&
           std::ranges::count(doing.verb.parts, token.definition->id, &Term::name) > 0;
}

void strike(Play& play, const Doing& doing, Blow& blow, int times) {
    const Holding& holding = doing.scene.holding;
    const Term& verb = doing.verb;
    const Word kind = verb.choiceOf(Word::StrikeKind, Word::AsMelee);
    blow.source = holding.self.isUnit() && play.world.isThere(holding.self) ? holding.self.index : nowhere;
    const Bearing bearing = blow.source != nowhere ? play.view[blow.source] : Bearing{};
    const EdgeMarks marks = holding.ways.empty() ? EdgeMarks{} : bearing.marks[holding.ways.front()];
    const int printed = kind == Word::AsRanged ? marks.ranged : kind == Word::AsMelee ? marks.melee : 0;
    int strength = blow.lethal ? 0 : verb.numberOf(Word::StrikeStrength, std::max(1, printed)) * times;
    const int here = play.world.cellOf(holding.self);
    const int cell = play[blow.target].cell;
    if (strength > 0) {
        strength += kind == Word::AsSpecial || verb.has(Word::StrikeNoBonus)
                        ? 0
                        : bearing.plus(kind == Word::AsMelee ? Word::DoMelee : Word::DoRanged);
        strength -= verb.has(Word::StrikeFades) && here != nowhere ? std::max(0, apart(here, cell) - 1) : 0;
    }
    blow.melee = kind == Word::AsRanged ? 0 : std::clamp(strength, 0, 99);
    blow.shot = kind == Word::AsRanged ? std::clamp(strength, 0, 99) : 0;
    blow.kinds = {Word::ByAttack};
    if (kind != Word::AsSpecial) {
        blow.kinds.insert(kind == Word::AsMelee ? Word::ByMelee : Word::ByShot);
    }
    blow.way = here != nowhere && (kind == Word::AsRanged || !holding.ways.empty()) ? wayFrom(here, cell) : nowhere;
    if (verb.has(Word::StrikeMarker)) {
        blow.marker = markerFrom(holding, verb.partsOf(Word::StrikeMarker).front(), {});
        blow.marker->giver = blow.source;
    }
}

void hurt(Play& play, const Doing& doing, int unit, int times) {
    const Holding& holding = doing.scene.holding;
    const Word verb = doing.verb.word;
    const bool fromUnit = holding.self.isUnit() && play.world.isThere(holding.self) && !holding.ofMarker();
    Blow blow{unit, fromUnit ? holding.self.index : nowhere, holding.seat};
    blow.kinds = {verb == Word::DoBlast ? Word::ByBlast : holding.instant ? Word::ByInstant : Word::ByAbility};
    blow.lethal = verb == Word::DoDestroy || doing.verb.has(Word::StrikeLethal);
    blow.unstoppable = doing.step.has(Word::StepUnstoppable);
    blow.melee = verb == Word::DoDestroy ? 0 : std::min(99, doing.verb.number * times);
    if (verb == Word::DoStrike) {
        strike(play, doing, blow, times);
    }
    if (blow.lethal) {
        blow.kinds.insert(Word::ByLethal);
    }
    if (const int here = play.world.cellOf(holding.self);
        verb == Word::DoBlast && here != nowhere && apart(here, play[unit].cell) == 1) {
        blow.way = wayFrom(here, play[unit].cell);
    }
    if (verb == Word::DoDestroy && unit == blow.source) {
        play.doomed.insert(unit); // R8.2: nothing saves it from itself.
    } else {
        aim(play, blow);
    }
}

void changeBlow(Play& play, const Term& verb, int unit, int times) {
    Blow& blow = play.blows[play.blow];
    if (verb.word == Word::DoAdjust) {
        blow.wounds = blow.wounds > 0 ? std::clamp(blow.wounds + verb.number * times, 0, 255) : 0;
        return;
    }
    Blow again = blow;
    blow.cancelled = true;
    if (verb.word == Word::DoRedirect) {
        again.way = blow.way == nowhere ? nowhere : wayFrom(play[blow.target].cell, play[unit].cell);
        again.target = unit;
        again.cancelled = false;
        again.redirected = true;
        aim(play, again);
    }
}

void placeOn(Play& play, const Doing& doing, int cell) {
    const int seat = doing.scene.holding.seat;
    const Pile tiles = candidates(play, doing, seat);
    if (tiles.empty()) {
        return;
    }
    const Tile* tile = play.oneOf(tiles);
    const int facing = play.choose(6);
    takeOut(play, seat, zoneOf(doing.verb), tile);
    if (const int there = play.world.unitAt(cell); there != nowhere && play[there].seat != seat) {
        announce(play, {Word::WhenDestroyed,
                        Thing::unit(there),
                        {},
                        {.kinds = {doing.scene.holding.instant ? Word::ByInstant : Word::ByAbility, Word::ByLethal}}});
        destroy(play, there);
    } else if (there != nowhere) {
        leave(play, there);
        play.zone(seat, Word::InDiscards).push_back(play[there].tile);
    }
    arrive(play, tile, seat, cell, facing);
}

bool isFallenSubject(Play& play, const Doing& doing, Thing target) {
    return doing.verb.word == Word::DoReturn && whenOf(*doing.scene.rule) == Word::WhenDestroyed &&
           target == doing.scene.subject.front() && !play.world.isThere(target);
}

void giveBack(Play& play, const Doing& doing, Thing target) {
    const bool fallen = isFallenSubject(play, doing, target);
    const int unit = fallen ? target.index : unitOf(play, target);
    const int seat = play[unit].seat;
    const bool pooled = play.view[Thing::player(seat)].exceptions.contains(Word::KeepsPool);
    if (!fallen) {
        leave(play, unit);
    }
    if (!fallen || takeOut(play, seat, pooled ? Word::InPool : Word::InDiscards, play[unit].tile)) {
        putAway(play, seat, doing.verb.word == Word::DoReturn ? doing.verb.parts.front().word : Word::ToDiscards,
                play[unit].tile);
    }
}

void takeTiles(Play& play, const Doing& doing, int seat, int count) {
    for (int i = 0; i < count && !candidates(play, doing, seat).empty(); ++i) {
        const Tile* tile = play.oneOf(candidates(play, doing, seat));
        takeOut(play, seat, zoneOf(doing.verb), tile);
        putAway(play, seat, doing.verb.choiceOf(Word::TakeTo, Word::ToHand), tile);
    }
}

void holdFire(Play& play, const Doing& doing) {
    const Scene& scene = doing.scene;
    const bool wholly = scene.holding.ways.empty() || scene.holding.self != scene.subject.front();
    for (int way = 0; way < 6; ++way) {
        if (wholly || scene.holding.ways.front() == way) {
            play.held[scene.subject.front().index].insert({way, doing.verb.parts.front().word});
        }
    }
}

void performOn(Play& play, const Doing& doing, Thing target, int times, bool mustChange) {
    const Term& verb = doing.verb;
    const Holding& holding = doing.scene.holding;
    const int unit = unitOf(play, target);
    switch (verb.word) {
    case Word::DoWound:
    case Word::DoBlast:
    case Word::DoDestroy:
    case Word::DoStrike: hurt(play, doing, unit, times); break;
    case Word::DoCancel:
    case Word::DoAdjust:
    case Word::DoRedirect: changeBlow(play, verb, unit, times); break;
    case Word::DoHeal: play[unit].wounds = std::max(0, play[unit].wounds - verb.number * times); break;
    case Word::DoMove:
    case Word::DoTurn:
    case Word::DoPush:
    case Word::DoPull: shift(play, doing, unit, mustChange); break;
    case Word::DoMark:
        play.promised.insert(play.promised.end(), std::min(times, 80),
                             markerFrom(holding, verb.parts.front(), carrierOf(play, doing, target)));
        break;
    case Word::DoUnmark:
        std::erase_if(play.world.tokens, [&](const Token& it) { return isNamedOn(play, it, doing, target); });
        break;
    case Word::DoPlace: placeOn(play, doing, play.world.cellOf(target)); break;
    case Word::DoAsIfPlaced:
        announce(play, {.moment = Word::WhenPlaced, .subject = Thing::unit(unit), .ownOnly = true});
        break;
    case Word::DoReturn:
    case Word::DoRemove: giveBack(play, doing, target); break;
    case Word::DoDraw: draw(play, target.index, verb.number * times); break;
    case Word::DoDiscard: discardSome(play, target.index, verb.number * times); break;
    case Word::DoTake: takeTiles(play, doing, target.index, verb.numberOf(Word::TakeTiles, 1) * times); break;
    case Word::DoEndTurn: play.wantsEnd = true; break;
    case Word::DoBattle: play.wantsBattle = true; break;
    case Word::DoHoldFire: holdFire(play, doing); break;
    default:
        if (times > 0 || wordIs(verb.word, Property::Sets)) {
            play.promised.push_back({holding.pack, holding.definition, &doing.step, carrierOf(play, doing, target),
                                     holding.seat, giverOf(holding), std::min(times, 99),
                                     doing.step.choiceOf(Word::StepUntil, Word::UntilNever)});
        }
    }
}

} // namespace

int unitOf(Play& play, Thing thing) {
    return thing.isPlayer() ? nowhere : play.world.unitAt(play.world.cellOf(thing));
}

bool canDo(Play& play, const Doing& doing, Thing target, bool inItsTurn) {
    const Holding& holding = doing.scene.holding;
    const int unit = unitOf(play, target);
    const int seat = playerOf(play, target);
    const bool isHq = unit != nowhere && play[unit].tile->type == TileType::Hq;
    const Thing origin = doing.scene.origin.empty() ? Thing::player(0) : doing.scene.origin.front();
    switch (doing.verb.word) {
    case Word::DoHeal: return unit != nowhere && (inItsTurn || play[unit].wounds > 0);
    case Word::DoPush:
    case Word::DoPull:
        if (origin.isPlayer() || unit == unitOf(play, origin) ||
            (unitOf(play, origin) != nowhere && play.view[unitOf(play, origin)].netted) ||
            (unit != nowhere && play.view[unit].exceptions.contains(Word::ImmunePushing))) {
            return false;
        }
        [[fallthrough]];
    case Word::DoMove: return canMove(play, unit) && (inItsTurn || !destinations(play, doing, unit).empty());
    case Word::DoTurn:
    case Word::DoExchange: return canMove(play, unit);
    case Word::DoSwap:
        return play.world.isThere(origin) && unitOf(play, origin) != unit && canMove(play, unit) &&
               canMove(play, unitOf(play, origin));
    case Word::DoMark:
        return canPut(play, markerFrom(holding, doing.verb.parts.front(), carrierOf(play, doing, target)));
    case Word::DoUnmark:
        return std::ranges::any_of(play.world.tokens,
                                   [&](const Token& it) { return isNamedOn(play, it, doing, target); });
    case Word::DoPlace: // SM4.2: a player's ban stops a tile from the hand, not an ability of a unit.
        return !target.isPlayer() && !isHq && mayPlace(play, play.world.cellOf(target)) &&
               !candidates(play, doing, holding.seat).empty() &&
               !(holding.instant && play.view[Thing::player(holding.seat)].exceptions.contains(Word::NoPlacing));
    case Word::DoAsIfPlaced: return unit != nowhere && !play.view[unit].netted;
    case Word::DoReturn:
    case Word::DoRemove: return isFallenSubject(play, doing, target) || (!isHq && unit != nowhere);
    case Word::DoDraw: return seat != nowhere;
    case Word::DoDiscard: return seat != nowhere && !play.zone(seat, Word::InHand).empty();
    case Word::DoTake: return seat != nowhere && !candidates(play, doing, seat).empty();
    case Word::DoBattle: return play.time <= Play::Time::TurnEnd && !play.wantsBattle;
    case Word::DoEndTurn: return play.time == Play::Time::Turn && play.world.seat == holding.seat;
    case Word::DoRedirect: return unit != nowhere && !play.blows[play.blow].redirected;
    default: break;
    }
    const bool lasts = infoOf(doing.verb.word).role == Role::Lasting;
    return wordIs(doing.verb.word, Property::Aimless) || unit != nowhere ||
           (lasts && (target.isPlayer() || (doing.onCells && carrierOf(play, doing, target).sort == Thing::Sort::Cell &&
                                            anyTerm(doing.verb, [](const Term& term) {
                                                return wordIs(term.word, Property::OnEmptyCells);
                                            }))));
}

void perform(Play& play, const Doing& doing, const Things& targets, bool mustChange) {
    const Word verb = doing.verb.word;
    Things order;
    for (const Thing target : targets) {
        const Thing one = wordIs(verb, Property::OnHands) ? Thing::player(playerOf(play, target)) : target;
        if (std::ranges::count(order, one) == 0 && (verb != Word::DoRedirect || order.empty())) {
            order.push_back(one);
        }
    }
    std::ranges::sort(order, {}, [&](Thing thing) { return std::pair(play.world.cellOf(thing), thing.index); });
    if (verb == Word::DoExchange) {
        changePlaces(play, unitOf(play, order[0]), unitOf(play, order[1]));
        return;
    }
    if (verb == Word::DoSwap) {
        const int origin = unitOf(play, doing.scene.origin.front());
        std::for_each(order.rbegin(), order.rend(),
                      [&](Thing target) { changePlaces(play, origin, unitOf(play, target)); });
        return;
    }
    const int times = doing.step.has(Word::StepPer) ? countOf(play, doing.scene, *doing.step.find(Word::StepPer)) : 1;
    for (const Thing target : order) {
        performOn(play, doing, target, times, mustChange && target == order.front());
    }
    if (verb == Word::DoReturn || verb == Word::DoRemove) {
        look(play);
    }
}

void draw(Play& play, int seat, int count) {
    for (int i = 0; i < count; ++i) {
        const Tile* tile = play.zone(seat, Word::InPile).back();
        takeOut(play, seat, Word::InPile, tile);
        play.zone(seat, Word::InHand).push_back(tile);
    }
    if (count > 0) {
        announce(play, {Word::WhenDrawn, Thing::player(seat), {}, {.wounds = count}});
    }
}

void discardSome(Play& play, int seat, int count) {
    const Pile& hand = play.zone(seat, Word::InHand);
    for (int left = count; left > 0 && !hand.empty(); --left) {
        const Tile* tile = left >= std::ssize(hand) ? hand.front() : play.oneOf(hand);
        takeOut(play, seat, Word::InHand, tile);
        play.zone(seat, Word::InDiscards).push_back(tile);
    }
}

bool mayPlace(Play& play, int cell) {
    return !play.view[Thing::cell(cell)].exceptions.contains(Word::NoPlacing);
}

void arrive(Play& play, const Tile* tile, int seat, int cell, int facing) {
    play.world.pieces.push_back({tile, seat, cell, facing});
    if (play.world.units().size() == cells) {
        throw Beyond{};
    }
    const Thing unit = Thing::unit(static_cast<int>(play.world.pieces.size()) - 1);
    look(play);
    announce(play, {Word::WhenEntering, unit});
    announce(play, {Word::WhenPlaced, unit});
}

} // namespace hexwright::test::plain
