#include "engine/game/game.h"
#include "tests/interpreter/world.h"
#include "tests/support/games.h"
#include "tests/support/random_pack.h"
#include "tests/support/registry.h"

#include <QTest>

namespace hexwright::test {
namespace {

// The plain interpreter plays duels of units and instants. These words need more, and only their examples check them.
bool isInterpreted(Word word) {
    using enum Word;
    static const std::set<Word> beyond{
        // More players, or who is asked
        SideAlly, MarkerPooled, Chooser, StepChooser, NoAlliedEffects, PlaysFirst, PlaysLast, WinsWhenBothFall,
        // Foundations, implants and the ways in which published factions hold, take and share
        WhatFoundation, KindImplant, TypeImplant, TypeFoundation, DoActivations, DoPower, NeedsPower, DoTakeover,
        DoControl, IsTakenOver, IsControlled, WhenTaking, ImmuneControl, OpenToControl, DoShare, DoShareTaken, Spy,
        DoRelay, DoOrder, WhenOrdered, WhenAfterDraw, WhenInHand, FromThis, WhichThis, WhileIn, OpenHqs, OpenToInstants,
        BreaksFree, LooseNets, SlowedByNets, ImmuneNets, ImmuneInstantEffects, NoUnluckyDraw, DoRearrange, DoExtraSteps,
        MoveSteps, DoConvert, DoReflect, DoAttack, DoSkirmish, DoOrders, DoFreeze, DoJoin, DoFlip, DoLinkRange,
        WhenCovering, WhenFalling, IsFought, IsDoomed, NetsFriends, StartsByHq, Perishes, MarkerLent, BetweenSteps,
        CostInstant, ToAside, DoCircle,
        // Medics are the plain resolver's
        DoMedic, DoOptionalMedic, DoMedicUses, NoBonuses, DoFallsLate,
        // The rarer ways to choose and to find
        Manual, Repeat, DoUse, Ability, Through, StepAgainst, DoCopyAbilities, DoCopyGrants, DoCopyAttacks,
        NoPlacingElsewhere, ReachOrigin, ReachCorner, ReachPath, ReachGroup, ReachBetween, ReachAttacked, ReachPointing,
        ReachTriangle, ReachRow};
    return !beyond.contains(word);
}

// Standing rules that change what other standing rules find settle in rounds, which the interpreter does not have. A
// few other rules follow rulings for published tiles that their cases check.
bool isInterpretedRule(const Term& whole) {
    using enum Word;
    Term rule = whole;
    std::erase_if(rule.parts, [](const Term& key) { return infoOf(key.word).group != Group::Rule; });
    const auto says = [](const Term& term, std::initializer_list<Word> words) {
        return anyTerm(term, [&](const Term& part) { return std::ranges::count(words, part.word) > 0; });
    };
    const bool circular =
        whenOf(rule) == WhenAlways && says(rule, {DoNet, DoSilence, DoSwitchOff, DoAddTag, AddNet, AddLink, IsDisarmed,
                                                  IsArmored, EachEdge, BlocksLines, LetsLinesPass});
    const bool odd = anyTerm(rule, [&](const Term& term) {
        const bool ofFallen =
            whenOf(rule) == WhenDestroyed && term.word == StepTarget && term.lists(Reach, ReachSubject);
        return (term.word == MoveTo && (whatOf(term) != WhatEmpty || says(term, {From}))) ||
               (term.word == Target && term.lists(Reach, ReachTarget)) ||
               (term.numberOf(Choose) > 2 && says(rule, {DoExchange})) || (term.has(DoMove) && term.has(StepPer)) ||
               (ofFallen && !saysOnly(term, {Reach}));
    });
    return !circular && !odd && !(whenOf(rule) == WhenKilling && says(rule, {DoHeal})) &&
           !(says(rule, {DoBattle}) && says(rule, {Target, StepTarget})) &&
           !(says(rule, {DoStrike}) && says(rule, {Heading}));
}

std::string listOf(std::vector<std::string> items, bool sorted = true) {
    if (sorted) {
        std::ranges::sort(items);
    }
    std::string text;
    for (const std::string& item : items) {
        text += " " + item;
    }
    return text;
}

std::string unitLine(int cell, const Tile& tile, std::initializer_list<int> numbers) {
    std::string line = plain::nameOf(cell) + " " + tile.id;
    const auto* number = numbers.begin();
    for (const char* label : {"seat", "facing", "wounds", "netted", "melee", "ranged", "toughness"}) {
        line += std::string(" ") + label + "=" + std::to_string(*number++);
    }
    return line + "\n";
}

constexpr std::array zones{Word::InHand, Word::InPile, Word::InDiscards, Word::InPool};

// All that a player can see, and the order of the piles.
std::string pictureOf(const plain::World& world) {
    plain::Play play{world};
    look(play);
    std::string text = "turn of " + std::to_string(world.seat) + "\n";
    for (const int unit : world.units()) {
        const plain::Piece& piece = world.pieces[unit];
        const plain::Bearing& bearing = play.view[unit];
        text += unitLine(piece.cell, *piece.tile,
                         {piece.seat, piece.facing, piece.wounds, bearing.netted ? 1 : 0, bearing.plus(Word::DoMelee),
                          bearing.plus(Word::DoRanged), bearing.plus(Word::DoToughness)});
    }
    std::vector<std::string> markers;
    for (const plain::Token& token : world.tokens) {
        if (token.step == nullptr) {
            markers.push_back(
                token.definition->id + (token.on.isUnit() ? "@" : "_") +
                (token.on.isPlayer() ? std::to_string(token.on.index) : plain::nameOf(world.cellOf(token.on))));
        }
    }
    text += "markers" + listOf(markers) + "\n";
    for (const plain::Player& player : world.players) {
        for (const Word zone : zones) {
            std::vector<std::string> ids;
            std::ranges::transform(player.zones.at(zone), std::back_inserter(ids), &Tile::id);
            text += std::string(spelling(zone)) + listOf(ids, zone != Word::InPile) + "\n";
        }
    }
    return text;
}

std::string pictureOf(const Rulebook& rules, const State& state) {
    std::string text = "turn of " + std::to_string(indexOf(state.turn.seat)) + "\n";
    for (const Cell cell : state.board.occupied) {
        const Unit& unit = state.board.units[cell];
        const Values& values = state.standing.values[cell];
        text += unitLine(indexOf(cell), *rules[unit.tile].tile,
                         {indexOf(rules[unit.tile].owner), indexOf(unit.facing), unit.wounds,
                          state.standing.netted.has(cell) ? 1 : 0, values[Value::Melee], values[Value::Ranged],
                          values[Value::Toughness]});
    }
    std::vector<std::string> markers;
    for (const Marker& marker : state.board.markers) {
        if (rules[marker.kind].lastingStep == nullptr) {
            markers.push_back(
                rules[marker.kind].definition->id + (marker.place == Place::Unit ? "@" : "_") +
                (marker.place == Place::Player ? std::to_string(indexOf(marker.carrier)) : spelling(marker.cell)));
        }
    }
    text += "markers" + listOf(markers) + "\n";
    for (const Seat seat : rules.seats) {
        for (const Word zone : zones) {
            std::vector<std::string> ids;
            std::ranges::transform(state[seat].in(zone), std::back_inserter(ids),
                                   [&](TileId id) { return rules[id].tile->id; });
            text += std::string(spelling(zone)) + listOf(ids, zone != Word::InPile) + "\n";
        }
    }
    return text;
}

plain::World worldOf(const Rulebook& rules, const State& state) {
    plain::World world;
    for (const Cell cell : state.board.occupied) {
        const Unit& unit = state.board.units[cell];
        world.pieces.push_back(
            {rules[unit.tile].tile, indexOf(rules[unit.tile].owner), indexOf(cell), indexOf(unit.facing)});
    }
    for (const Seat seat : rules.seats) {
        plain::Player& player = world.players[indexOf(seat)];
        player.pack = rules.player(seat).faction.get();
        for (const Word zone : zones) {
            std::ranges::transform(state[seat].in(zone), std::back_inserter(player.zones[zone]),
                                   [&](TileId id) { return rules[id].tile; });
        }
    }
    return world;
}

std::string openingOf(const Rulebook& rules, const Action& action) {
    switch (action.kind) {
    case ActionKind::End: return "end";
    case ActionKind::Discard: return "discard " + rules[action.tile].tile->id;
    case ActionKind::Place: return "place " + rules[action.tile].tile->id + " " + spelling(action.picks[0].cell());
    case ActionKind::Play: return "play " + rules[action.tile].tile->id;
    case ActionKind::Move: return "use " + spelling(action.cell) + " mobility";
    case ActionKind::Use:
        return "use " + (action.cell == Cell::None ? "-" : spelling(action.cell)) + " " +
               rules[action.rule].definition->id;
    default: return {};
    }
}

// The same game on both, an action at a time. Each must allow the same actions, and the same results of the one taken,
// however its questions are answered.
class CrossCheck {
public:
    explicit CrossCheck(int seed) : random_(seed) {
        Setup setup = setupOf({"borgo", "borgo"});
        for (PlayerSetup& player : setup.players) {
            yaml_.push_back(randomPack(
                random_, {.prefix = player.id.substr(0, 1), .word = isInterpreted, .rule = isInterpretedRule}));
            player.faction = packFrom(yaml_.back());
        }
        rules_ = rulebookOf(setup);
        State state = stateWith(*rules_, {});
        for (const Placement& placement : randomPlacements(*rules_, 10, random_)) {
            state.board.add(*rules_, placement.cell, placement.tile, placement.facing);
        }
        for (const Seat seat : rules_->seats) {
            std::vector<TileId> pile = (*rules_)[seat].pile;
            random_.shuffle(pile);
            std::ranges::for_each(pile, [&](TileId tile) { state[seat].pile.push(tile); });
        }
        state.turn.number = 3;
        state.turn.tilesLeft = 255;
        worlds_ = {worldOf(*rules_, state)};
        start(*rules_, state);
        state_ = state;
    }

    // What differed first, or nothing.
    std::string play(int& states) {
        try {
            if (state_.asking() || pictureOf(worlds_.front()).size() != pictureOf(*rules_, state_).size()) {
                return {}; // a unit could not stand where it was put
            }
            for (int actions = 0; actions < longestGame; ++actions) {
                if (std::string difference = step(); !difference.empty()) {
                    return difference + "\nbefore:\n" + pictureOf(*rules_, state_) + yaml_[0] + yaml_[1];
                }
                states += static_cast<int>(ends_.size());
            }
        } catch (const plain::Beyond&) {
            return {};
        }
        return {};
    }

private:
    static constexpr int longestGame = 60;
    static constexpr int mostWays = 400;

    void explore(State state, const Action& action) {
        apply(*rules_, state, action);
        if (state.over() || state.cutShort || state.ending.stage != Ending::Stage::NotYet || ++ways_ > mostWays) {
            throw plain::Beyond{};
        }
        if (!state.asking()) {
            ends_.emplace(pictureOf(*rules_, state), state);
            return;
        }
        std::ranges::for_each(legalActions(*rules_, state), [&](const Action& answer) { explore(state, answer); });
    }

    static std::string differenceOf(const std::set<std::string>& compiled, const std::set<std::string>& interpreted) {
        std::string text;
        for (const auto& [label, own, other] : {std::tuple{"only compiled", &compiled, &interpreted},
                                                std::tuple{"only interpreted", &interpreted, &compiled}}) {
            const auto extra =
                std::ranges::find_if(*own, [list = other](const std::string& it) { return !list->contains(it); });
            if (extra != own->end()) {
                text += std::string(label) + " (of " + std::to_string(own->size()) + "):\n" + *extra + "\n";
            }
        }
        return text;
    }

    std::string step() {
        std::map<std::string, std::vector<Action>> actions;
        for (const Action& action : legalActions(*rules_, state_)) {
            actions[openingOf(*rules_, action)].push_back(action);
        }
        actions.erase("");
        std::set<std::string> legal;
        std::vector<std::string> weighted;
        for (const auto& [opening, ways] : actions) {
            legal.insert(opening);
            weighted.insert(weighted.end(), opening.starts_with("place") || opening.starts_with("discard") ? 1 : 8,
                            opening);
        }
        const std::string opening = weighted[random_.below(static_cast<int>(weighted.size()))];
        ends_.clear();
        ways_ = 0;
        std::ranges::for_each(actions[opening], [&](const Action& action) { explore(state_, action); });
        std::set<std::string> pictures;
        std::ranges::transform(ends_, std::inserter(pictures, pictures.end()),
                               [](const auto& end) { return end.first; });
        const auto taken = std::next(ends_.begin(), random_.below(static_cast<int>(ends_.size())));

        // Worlds that look alike can differ in what has been used up, so all that fit so far are kept.
        std::string difference;
        std::vector<plain::World> fitting;
        for (const plain::World& world : worlds_) {
            std::multimap<std::string, plain::World> outcomes;
            std::set<std::string> interpreted;
            std::string differs = differenceOf(legal, openings(world));
            for (const plain::Outcome& outcome :
                 differs.empty() ? outcomesOf(world, opening, 4 * mostWays) : std::vector<plain::Outcome>()) {
                const std::string& picture = outcomes.emplace(pictureOf(outcome.world), outcome.world)->first;
                if (!outcome.futile || pictures.contains(picture)) {
                    interpreted.insert(picture);
                }
            }
            if (differs.empty() && pictures != interpreted) {
                differs = "after " + opening + "\n" + differenceOf(pictures, interpreted);
                if (interpreted.empty() && !outcomes.empty()) {
                    differs += "interpreted, with a choice that came to nothing:\n" + outcomes.begin()->first;
                }
            }
            for (const auto& [picture, outcome] : outcomes) {
                if (differs.empty() && picture == taken->first &&
                    std::ranges::find(fitting, outcome) == fitting.end()) {
                    fitting.push_back(outcome);
                }
            }
            difference = differs.empty() ? difference : differs;
        }
        if (fitting.empty()) {
            return difference;
        }
        if (fitting.size() > 8) {
            throw plain::Beyond{};
        }
        worlds_ = fitting;
        state_ = taken->second;
        return {};
    }

    Random random_;
    std::vector<std::string> yaml_;
    std::shared_ptr<const Rulebook> rules_;
    State state_;
    std::vector<plain::World> worlds_;
    std::map<std::string, State> ends_;
    int ways_ = 0;
};

} // namespace

class CrossCheckTest : public QObject {
    Q_OBJECT

private slots:
    void randomPacksPlayAsTheReferenceSays() {
        const int games =
            qEnvironmentVariableIsSet("HEXWRIGHT_PACKS") ? qEnvironmentVariableIntValue("HEXWRIGHT_PACKS") : 20;
        const int first = qEnvironmentVariableIntValue("HEXWRIGHT_FIRST_PACK");
        int states = 0;
        int differing = 0;
        for (int seed = first; seed < games; ++seed) {
            if (const std::string difference = CrossCheck(seed).play(states); !difference.empty()) {
                ++differing;
                std::printf("=== game %d\n%s\n", seed, difference.c_str());
            }
        }
        qInfo("%d games, %d states", games - first, states);
        qInfo("%d of %d words", static_cast<int>(std::ranges::count_if(vocabulary(), isInterpreted, &WordInfo::word)),
              static_cast<int>(vocabulary().size()));
        QCOMPARE(differing, 0);
        QVERIFY(states > 20 * (games - first));
    }
};

HEXWRIGHT_TEST(CrossCheckTest);

} // namespace hexwright::test

#include "cross_check_test.moc"
