#include "tests/interpreter/world.h"

#include <utility>

namespace hexwright::test::plain {
namespace {

bool isHq(Play& play, int unit) {
    return unit != nowhere && play[unit].tile->type == TileType::Hq;
}

// False if nothing is left of it.
bool getsThrough(Play& play, Blow& blow) {
    const std::set<Word>& has = play.view[blow.target].exceptions;
    const auto stops = [&](Word kind, Word immunity) { return blow.kinds.contains(kind) && has.contains(immunity); };
    if (isHq(play, blow.source) && isHq(play, blow.target) &&
        (blow.source != blow.target || blow.kinds.contains(Word::ByAttack)) &&
        !play.view[blow.source].exceptions.contains(Word::WoundsHqs) && !has.contains(Word::OpenToHqs)) {
        return false; // R7.5
    }
    if (blow.unstoppable) {
        return true;
    }
    const bool noMelee = stops(Word::ByMelee, Word::ImmuneMelee);
    const bool noShot = stops(Word::ByShot, Word::ImmuneShots);
    blow.melee = noMelee ? 0 : blow.melee;
    blow.shot = noShot ? 0 : blow.shot;
    return !((noMelee || noShot) && blow.melee + blow.shot == 0) && !has.contains(Word::ImmuneWounds) &&
           !stops(Word::ByBlast, Word::ImmuneBlasts) && !stops(Word::ByInstant, Word::ImmuneInstants) &&
           !stops(Word::ByAbility, Word::ImmuneAbilities);
}

Things sourceOf(const Blow& blow) {
    return blow.source != nowhere ? Things{Thing::unit(blow.source)} : Things{};
}

// The dealer hears of it first.
void announceBlow(Play& play, const Blow& blow, Word dealt, Word received) {
    if (blow.source != nowhere && !play[blow.source].gone) {
        announce(play, {dealt, Thing::unit(blow.source), {Thing::unit(blow.target)}, blow});
    }
    Blow arriving = blow;
    arriving.way = blow.way == nowhere ? nowhere : reverse(blow.way);
    announce(play, {received, Thing::unit(blow.target), sourceOf(blow), arriving});
}

// Gives the hits that did something.
std::vector<Blow> land(Play& play) {
    // Interceptors add hits of their own.
    for (play.blow = 0; play.blow < std::ssize(play.blows); ++play.blow) {
        if (const Blow blow = play.blows[play.blow]; !blow.unstoppable) {
            play.depth = blow.depth;
            announceBlow(play, blow, Word::WhenHitting, Word::WhenHit);
            runUrgent(play);
        }
    }
    std::vector<Blow> blows = std::exchange(play.blows, {});
    std::erase_if(blows, [](const Blow& blow) { return blow.cancelled; });
    for (Blow& blow : blows) {
        play.depth = std::max(play.depth, blow.depth);
        if (blow.marker) {
            blow.marker->on = Thing::unit(blow.target);
            play.promised.push_back(*blow.marker);
        }
        if (blow.lethal) {
            play.doomed.insert(blow.target);
        } else {
            play[blow.target].wounds = std::min(255, play[blow.target].wounds + blow.wounds);
        }
    }
    std::erase_if(blows, [](const Blow& blow) { return blow.wounds == 0 && !blow.lethal; });
    std::ranges::for_each(blows,
                          [&](const Blow& blow) { announceBlow(play, blow, Word::WhenWounding, Word::WhenWounded); });
    return blows;
}

void fell(Play& play, const std::set<int>& killed, const std::vector<Blow>& blows) {
    for (const Blow& blow : blows) {
        const bool ofEnemy =
            blow.seat != play[blow.target].seat || (blow.redirected && blow.kinds.contains(Word::ByAttack));
        if ((killed.contains(blow.target) || (blow.lethal && play.doomed.contains(blow.target))) && ofEnemy &&
            blow.source != nowhere && !play[blow.source].gone) {
            announce(play, {Word::WhenKilling, Thing::unit(blow.source), {Thing::unit(blow.target)}, blow});
        }
    }
    std::vector<int> falling = play.world.units();
    std::erase_if(falling, [&](int unit) { return !killed.contains(unit) && !play.doomed.contains(unit); });
    for (const int unit : falling) {
        Happening death{Word::WhenDestroyed, Thing::unit(unit)};
        for (const Blow& blow : blows) {
            if (blow.target == unit) {
                std::ranges::copy(sourceOf(blow), std::back_inserter(death.other));
                death.blow.kinds.insert(blow.kinds.begin(), blow.kinds.end());
                death.blow.wounds += blow.wounds;
                death.blow.melee += blow.melee + blow.shot;
            }
        }
        announce(play, death);
    }
    std::ranges::for_each(falling, [&](int unit) { destroy(play, unit); });
}

// R7.6
std::set<int> overwounded(Play& play) {
    std::set<int> found;
    for (const int unit : play.world.units()) {
        if (play[unit].wounds > enduranceOf(play, unit)) {
            found.insert(unit);
        }
    }
    return found;
}

// The destroyed leave together, and then whoever lived by them.
void fall(Play& play, const std::vector<Blow>& blows) {
    std::set<int> killed = overwounded(play);
    std::erase_if(killed, [&](int unit) { return std::ranges::count(blows, unit, &Blow::target) == 0; });
    for (bool again = true; again;) {
        fell(play, killed, blows);
        look(play);
        std::vector<Token> kept;
        for (int i = 0; i < std::ssize(play.world.tokens); ++i) {
            const Token& token = play.world.tokens[i];
            if (token.step != nullptr ||
                allHold(play, {holdingOf(play.world, i)}, token.definition->body.partsOf(Word::MarkerStaysWhile))) {
                kept.push_back(token);
            }
        }
        again = kept.size() < play.world.tokens.size();
        play.world.tokens = kept;
        killed = again ? std::set<int>() : overwounded(play);
        again = again || !killed.empty();
    }
}

void putDown(Play& play, const Token& token) {
    const auto same = std::ranges::find_if(play.world.tokens, [&](const Token& it) {
        return token.step != nullptr && it.step == token.step && it.on == token.on && it.seat == token.seat && !it.due;
    });
    if (same == play.world.tokens.end()) {
        play.world.tokens.push_back(token);
    } else {
        const bool sets = (token.step->has(Word::DoSetInitiative) || token.step->has(Word::DoAttacksAt)) &&
                          token.step->has(Word::StepPer);
        same->times = sets ? token.times : std::min(99, same->times + token.times);
    }
}

int supplyLeft(Play& play, const Token& marker) {
    const auto inUse = std::ranges::count_if(
        play.world.tokens, [&](const Token& it) { return it.step == nullptr && it.definition == marker.definition; });
    return marker.definition->body.numberOf(Word::MarkerSupply, 20) - static_cast<int>(inUse);
}

// False if there were none. Where the supply is short, its player says who gets them.
bool keepPromises(Play& play) {
    bool any = false;
    for (;; any = true) {
        std::erase_if(play.promised, [&](const Token& token) { return !canPut(play, token); });
        if (play.promised.empty()) {
            return any;
        }
        const Token first = play.promised.front();
        std::vector<std::ptrdiff_t> rivals;
        Things carriers;
        int wanted = 0;
        for (std::ptrdiff_t i = 0; i < std::ssize(play.promised) && first.step == nullptr; ++i) {
            const Token& token = play.promised[i];
            if (token.step == nullptr && token.definition == first.definition) {
                const bool isNew = std::ranges::count(carriers, token.on) == 0;
                wanted += isNew || first.definition->body.has(Word::MarkerSeveral) ? 1 : 0;
                if (isNew) {
                    carriers.push_back(token.on);
                    rivals.push_back(i);
                }
            }
        }
        const auto taken =
            play.promised.begin() + (wanted > 0 && wanted > supplyLeft(play, first) ? play.oneOf(rivals) : 0);
        putDown(play, *taken);
        play.promised.erase(taken);
    }
}

} // namespace

int enduranceOf(Play& play, int unit) {
    const Tile& tile = *play[unit].tile;
    return tile.type == TileType::Hq ? tile.health - 1
                                     : std::max(0, tile.toughness + play.view[unit].plus(Word::DoToughness));
}

// A side has only the markers of its own pack.
bool canPut(Play& play, const Token& token) {
    if (!play.world.isThere(token.on) || token.step != nullptr) {
        return play.world.isThere(token.on);
    }
    return play.world.players[token.seat].pack == token.pack && supplyLeft(play, token) > 0 &&
           (token.definition->body.has(Word::MarkerSeveral) ||
            std::ranges::none_of(play.world.tokens, [&](const Token& it) {
                return it.step == nullptr && it.definition == token.definition && it.on == token.on;
            }));
}

void leave(Play& play, int unit) {
    if (isHq(play, unit)) {
        throw Beyond{};
    }
    play[unit].gone = true;
    play.doomed.erase(unit);
    std::erase_if(play.blows, [&](const Blow& blow) { return blow.target == unit; });
    std::erase_if(play.world.tokens, [&](const Token& token) { return token.on == Thing::unit(unit); });
}

void destroy(Play& play, int unit) {
    leave(play, unit);
    const bool pooled = play.view[Thing::player(play[unit].seat)].exceptions.contains(Word::KeepsPool);
    play.zone(play[unit].seat, pooled ? Word::InPool : Word::InDiscards).push_back(play[unit].tile);
}

void aim(Play& play, Blow blow) {
    const bool onlyMarks = blow.marker && blow.melee + blow.shot == 0;
    if (!getsThrough(play, blow)) {
        return;
    }
    const bool armored = blow.way != nowhere && play.view[blow.target].marks[reverse(blow.way)].armor;
    blow.wounds = blow.melee + std::max(0, blow.shot - (armored ? 1 : 0));
    blow.depth = play.depth;
    if (blow.wounds > 0 || blow.lethal || onlyMarks) {
        play.blows.push_back(blow);
    }
}

// R7.3
void volley(Play& play, int unit) {
    const Bearing bearing = play.view[unit];
    for (int edge = 0; edge < 6; ++edge) {
        const int way = (edge + play[unit].facing) % 6;
        const auto strength = [&](int printed, Word held, Word bonus) {
            const bool fires = printed > 0 && !play.held[unit].contains({way, held}) &&
                               !play.held[unit].contains({way, Word::HoldAll});
            return fires ? std::max(0, printed + bearing.plus(bonus)) : 0;
        };
        const EdgeMarks& marks = bearing.marks[way];
        const int piercing = strength(marks.piercing, Word::HoldAll, Word::Item);
        int ranged = strength(marks.ranged, Word::HoldRanged, Word::DoRanged);
        const std::vector<int> line = lineOfFire(play, play[unit].cell, way);
        for (const int cell : lineFrom(play[unit].cell, way)) {
            const int other = play.world.unitAt(cell);
            if (other == nowhere) {
                continue;
            }
            const bool isFoe = play[other].seat != play[unit].seat || bearing.exceptions.contains(Word::HitsFriends);
            const bool struck =
                apart(cell, play[unit].cell) == 1 && (isFoe || bearing.exceptions.contains(Word::MeleeHitsFriends));
            Blow blow{other, unit, play[unit].seat, {Word::ByAttack}};
            blow.way = way;
            blow.melee = struck ? strength(marks.melee, Word::HoldMelee, Word::DoMelee) : 0;
            blow.shot = isFoe && std::ranges::count(line, cell) > 0 ? std::exchange(ranged, 0) + piercing : 0;
            if (blow.melee > 0) {
                blow.kinds.insert(Word::ByMelee);
            }
            if (blow.shot > 0) {
                blow.kinds.insert(Word::ByShot);
            }
            aim(play, blow);
        }
    }
}

void settle(Play& play) {
    if (play.blows.empty() && play.doomed.empty()) {
        keepPromises(play);
    }
    fall(play, land(play));
    while (keepPromises(play)) {
        fall(play, {});
    }
}

} // namespace hexwright::test::plain
