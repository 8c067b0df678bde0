#include "engine/pack/actor.h"
#include "tests/interpreter/world.h"

#include <functional>
#include <utility>

namespace hexwright::test::plain {
namespace {

void expire(Play& play, const std::function<bool(const Token&)>& isOver) {
    std::erase_if(play.world.tokens, isOver);
    look(play);
}

void forget(Play& play, Word limit) {
    std::erase_if(play.world.usages,
                  [&](const Usage& usage) { return usage.limit == limit || usage.limit == Word::LimitPhase; });
}

void announceToAll(Play& play, Word moment) {
    announce(play, {moment, Thing::player(play.world.seat)});
    runAgenda(play);
}

// R6.3, R6.4: the phase of each of its chances to attack, by the chance's value before bonuses.
std::map<int, int> chancesOf(Play& play, int unit) {
    const Bearing& bearing = play.view[unit];
    std::set<int> values{play[unit].tile->initiative.begin(), play[unit].tile->initiative.end()};
    values.insert(bearing.attacksAt.begin(), bearing.attacksAt.end());
    for (int extra = 0; extra < std::min(8, bearing.plus(Word::DoExtraAttacks)) && !values.empty(); ++extra) {
        int value = *values.rbegin();
        while (!values.insert(value).second) {
            --value;
        }
    }
    std::map<int, int> chances;
    for (const int value : values) {
        chances[value] =
            bearing.setInitiative.value_or(std::max(0, value + std::min(20, bearing.plus(Word::DoInitiative))));
    }
    return chances;
}

// R7.1, R7.2
void fightPhase(Play& play) {
    std::vector<int> due;
    for (const int unit : play.world.units()) {
        bool now = false;
        for (const auto& [chance, phase] : chancesOf(play, unit)) {
            now = (phase >= play.phase && play[unit].spent.insert(chance).second && phase == play.phase) || now;
        }
        if (now) {
            due.push_back(unit);
        }
    }
    announce(play, {Word::WhenPhase});
    if (due.empty() && play.urgent.empty()) {
        return;
    }
    forget(play, Word::LimitPhase);
    std::erase_if(due, [&](int unit) {
        return play.view[unit].netted || play.view[unit].exceptions.contains(Word::NoAttacking);
    });
    std::ranges::for_each(due, [&](int unit) { announce(play, {Word::WhenAttacking, Thing::unit(unit)}); });
    play.held.clear();
    runUrgent(play);
    std::ranges::for_each(due, [&](int unit) { volley(play, unit); });
    settle(play);
    runAgenda(play);
}

void battle(Play& play) {
    constexpr int highestPhase = 30;
    play.time = Play::Time::Battle;
    look(play);
    announceToAll(play, Word::WhenBattleStart);
    for (play.phase = highestPhase; play.phase >= 0; --play.phase) {
        fightPhase(play);
    }
    announceToAll(play, Word::WhenBattleEnd);
    play.time = Play::Time::AfterBattle;
    forget(play, Word::LimitBattle);
    std::ranges::for_each(play.world.pieces, [](Piece& piece) { piece.spent.clear(); });
    expire(play, [](const Token& token) { return token.until == Word::UntilBattleEnd; });
    runAgenda(play);
    announceToAll(play, Word::WhenAfterBattle);
    play.time = Play::Time::TurnEnd;
}

void passTurn(Play& play) {
    World& world = play.world;
    for (const bool last : {false, true}) {
        play.time = Play::Time::TurnEnd;
        if (std::exchange(play.wantsBattle, false)) {
            battle(play);
        }
        if (!last) {
            announceToAll(play, Word::WhenTurnEnd);
        }
    }
    expire(play, [&](const Token& token) { return token.until == Word::UntilTurnEnd || token.due; });
    runAgenda(play);
    world.seat = 1 - world.seat;
    play.time = Play::Time::Turn;
    play.wantsEnd = false;
    forget(play, Word::LimitTurn);
    for (Token& token : world.tokens) {
        const int carrier = token.on.isUnit()     ? play[token.on.index].seat
                            : token.on.isPlayer() ? token.on.index
                                                  : token.seat;
        token.due = token.until == Word::UntilTheirTurnEnd && carrier == world.seat;
    }
    expire(play, [&](const Token& token) { return token.until == Word::UntilNextTurn && token.seat == world.seat; });
    announceToAll(play, Word::WhenTurnStart);
    draw(play, world.seat, 3 - static_cast<int>(play.zone(world.seat, Word::InHand).size()));
    world.mustDiscard = play.zone(world.seat, Word::InHand).size() >= 3;
    runAgenda(play);
}

void finish(Play& play) {
    runAgenda(play);
    for (int turns = 0; play.wantsBattle || play.wantsEnd; ++turns) {
        if (turns > 2) {
            throw Beyond{};
        }
        passTurn(play);
    }
    play.world.mustDiscard = play.world.mustDiscard && !play.zone(play.world.seat, Word::InHand).empty();
}

bool playInstant(Play& play, Scene scene) {
    const int seat = scene.holding.seat;
    if (speaksOfSelf(scene.holding.pack->definitions, *scene.rule)) {
        std::vector<int> actors = play.world.units();
        std::erase_if(actors, [&](int unit) {
            return play[unit].seat != seat || (play.view[unit].netted && !scene.rule->has(Word::EvenNetted)) ||
                   play.view[unit].exceptions.contains(Word::NoBeingChosen);
        });
        if (actors.empty()) {
            return false;
        }
        scene.holding.self = Thing::unit(play.oneOf(actors));
    }
    return applies(play, scene) && canUse(play, scene) && run(play, scene);
}

using Opening = std::function<bool(Play&)>; // false if its answers came to nothing

void addTileOpenings(Play& start, const Tile* tile, std::map<std::string, std::vector<Opening>>& all) {
    const int seat = start.world.seat;
    const auto give = [seat, tile](Play& play, bool discarded) {
        Pile& hand = play.zone(seat, Word::InHand);
        hand.erase(std::prev(std::find(hand.rbegin(), hand.rend(), tile).base()));
        if (discarded) {
            play.zone(seat, Word::InDiscards).push_back(tile);
        }
        play.world.mustDiscard = false;
        return true;
    };
    all["discard " + tile->id] = {[=](Play& play) { return give(play, true); }};
    if (start.world.mustDiscard) {
        return;
    }
    const std::set<Word>& bans = start.view[Thing::player(seat)].exceptions;
    if (tile->type == TileType::Instant && !bans.contains(Word::NoInstants)) {
        const Pack* pack = start.world.players[seat].pack;
        const Holding holding{.pack = pack,
                              .definition = pack->definitions.ability(tile->action.id),
                              .self = Thing::player(seat),
                              .seat = seat,
                              .instant = true};
        for (const Term* rule : holding.definition->rules()) {
            if (whenOf(*rule) == Word::WhenTurn) {
                all["play " + tile->id].emplace_back([=](Play& play) {
                    play.played = tile;
                    return give(play, true) && playInstant(play, {holding, rule});
                });
            }
        }
    }
    for (int cell = 0; cell < cells && isUnit(tile->type) && !bans.contains(Word::NoPlacing); ++cell) {
        if (start.world.unitAt(cell) == nowhere && mayPlace(start, cell)) {
            all["place " + tile->id + " " + nameOf(cell)] = {[=](Play& play) {
                give(play, false);
                arrive(play, tile, seat, cell, play.choose(6));
                return true;
            }};
        }
    }
}

std::map<std::string, std::vector<Opening>> openingsIn(Play& start) {
    std::map<std::string, std::vector<Opening>> all;
    const World& world = start.world;
    for (const Tile* tile : start.zone(world.seat, Word::InHand)) {
        addTileOpenings(start, tile, all);
    }
    if (world.mustDiscard) {
        return all;
    }
    all["end"] = {[](Play& play) { return play.wantsEnd = true; }};
    std::set<std::pair<const Term*, int>> offered;
    for (const Scene& scene : scenesAt(start, Word::WhenTurn)) {
        const int cell = world.cellOf(scene.holding.self);
        if (scene.holding.seat == world.seat && canUse(start, scene) && applies(start, scene) &&
            offered.insert({scene.rule, cell}).second) {
            all["use " + (cell == nowhere ? "-" : nameOf(cell)) + " " + scene.holding.definition->id].emplace_back(
                [scene](Play& play) { return run(play, scene); });
        }
    }
    return all;
}

// Calls `visit` with each way through the opening, and whether it worked, until it returns false.
void tryEachWay(const Play& start, const Opening& opening, const std::function<bool(Play&, bool)>& visit) {
    std::vector<int> answers;
    do {
        Play play = start;
        play.answers = answers;
        if (!visit(play, opening(play))) {
            return;
        }
        answers = play.answers;
        answers.resize(play.widths.size());
        while (!answers.empty() && ++answers.back() == play.widths[answers.size() - 1]) {
            answers.pop_back();
        }
    } while (!answers.empty());
}

} // namespace

std::set<std::string> openings(const World& world) {
    Play start{world};
    look(start);
    std::set<std::string> possible;
    for (const auto& [name, ways] : openingsIn(start)) {
        bool works = !name.starts_with("use") && !name.starts_with("play");
        for (const Opening& opening : ways) {
            if (!works) {
                tryEachWay(start, opening, [&](Play& /*play*/, bool worked) {
                    works = worked;
                    return !worked;
                });
            }
        }
        if (works) {
            possible.insert(name);
        }
    }
    return possible;
}

std::vector<Outcome> outcomesOf(const World& world, const std::string& opening, int limit) {
    Play start{world};
    look(start);
    std::vector<Outcome> outcomes;
    auto all = openingsIn(start);
    for (const Opening& way : all[opening]) {
        tryEachWay(start, way, [&](Play& play, bool worked) {
            finish(play);
            if (--limit < 0) {
                throw Beyond{};
            }
            outcomes.push_back({play.world, play.futile || !worked});
            return true;
        });
    }
    return outcomes;
}

} // namespace hexwright::test::plain
