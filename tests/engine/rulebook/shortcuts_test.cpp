#include "engine/game/forecast.h"
#include "engine/game/policy.h"
#include "engine/standing/standing.h"
#include "tests/support/games.h"
#include "tests/support/random_pack.h"
#include "tests/support/registry.h"

#include <QTest>

namespace hexwright::test {

class ShortcutsTest : public QObject {
    Q_OBJECT

    // Search plays without an observer, and some work is skipped only then.
    struct Deaf final : Observer {
        void notice(const Event& /*event*/, const State& /*state*/) override {}
    };

    static std::multiset<std::string> offersIn(const Rulebook& rules, const State& state) {
        std::vector<Offer> offers;
        listOffers(rules, state, offers);
        std::multiset<std::string> texts;
        for (const Offer& offer : offers) {
            std::string text{static_cast<char>(offer.action.kind),    static_cast<char>(offer.action.cell),
                             static_cast<char>(offer.action.tile),    static_cast<char>(offer.action.rule),
                             static_cast<char>(offer.facings.bits()), static_cast<char>(offer.distinct.bits())};
            for (const Pick pick : offer.action.picks) {
                text += static_cast<char>(pick.value);
            }
            texts.insert(text);
        }
        return texts;
    }

    // Within a battle, what only a turn reads may linger, and either may keep count of chances that the other need not.
    static bool standAlike(State a, State b) {
        for (const Cell cell : a.board.occupied) {
            for (State* state : a.battle.active() ? std::vector{&a, &b} : std::vector<State*>()) {
                state->standing.values[cell][Value::ExtraSteps] = 0;
                state->board.units[cell].spentChances = 0;
            }
            if (a.standing.values[cell] != b.standing.values[cell] ||
                a.standing.rare.traits[cell] != b.standing.rare.traits[cell] ||
                a.standing.tended.has(cell) != b.standing.tended.has(cell)) {
                return false;
            }
        }
        return a.board.units == b.board.units && a.board.markers == b.board.markers && a.players == b.players &&
               a.standing.netted == b.standing.netted && a.standing.units == b.standing.units && a.result == b.result;
    }

    // The number of the first decision at which the two differ; -1 if none does.
    static int firstDifference(const Rulebook& rules, std::uint64_t seed) {
        const Rulebook plain = withoutShortcuts(rules);
        State quick = newGame(rules, seed);
        State slow = newGame(plain, seed);
        Random random(seed);
        std::vector<Fan> fans;
        Deaf observer;
        for (int decision = 0; !quick.over(); ++decision) {
            listFans(rules, quick, fans);
            if (offersIn(rules, quick) != offersIn(plain, slow)) {
                return decision;
            }
            const Action action = randomAction(fans, random);
            apply(rules, quick, action);
            apply(plain, slow, action, &observer);
            if (!standAlike(quick, slow)) {
                return decision;
            }
        }
        return -1;
    }

    static Rulebook withoutShortcuts(Rulebook rules) {
        rules.giftsAreSummed = rules.quickPhases = rules.quietTurns = rules.plainSteps = rules.nearsighted = false;
        rules.layers.set();
        rules.looseMoments = rules.moments;
        for (Selector& selector : rules.selectors) {
            selector.plain = selector.itself = selector.ownPlayer = false;
        }
        for (Rule& rule : rules.rules) {
            rule.opening = Opening::Other;
            rule.free = rule.mereStep = false;
            for (Op& op : rule.ops) {
                op.outlook = Outlook::Unknown;
            }
        }
        return rules;
    }

private slots:
    void changeNoGameOfTheBuiltInFactions() {
        const std::vector<std::string> factions = builtInFactions();
        for (std::size_t i = 0; i < factions.size(); ++i) {
            for (const std::string& other :
                 {baseFactions()[i % baseFactions().size()], factions[i * 7 % factions.size()]}) {
                const auto rules = rulebookOf(setupOf({factions[i], other}));
                for (int seed = 0; seed < 5; ++seed) {
                    QCOMPARE(firstDifference(*rules, seed), -1);
                }
            }
        }
    }

    void changeNoGameOfRandomPacks() {
        for (int seed = 830; seed < 870; ++seed) {
            Random random(seed);
            Setup setup = setupOf({"borgo", builtInFactions().at(seed % builtInFactions().size())});
            setup.players[0].faction = packFrom(randomPack(random));
            QCOMPARE(firstDifference(*rulebookOf(setup), seed), -1);
        }
    }

    // Random packs nearly always have something that looks far.
    void changeNoGameOfAPackThatLooksOnlyAlongLinks() {
        const auto pack = packFrom(R"(
format: 1
id: moles
abilities:
  plated: {do: {immune: shots}}
  curse: {when: destroyed, target: {reach: adjacent, side: enemy, choose: 1}, do: {mark: frail}}
  commune: {when: placed, target: {side: own}, do: {share: true, until: battle-end}}
markers:
  frail: {do: {toughness: -1, initiative: -1}}
tiles:
  - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1, link: true}}, grants: {toughness: 1}}
  - {id: digger, type: warrior, count: 6, initiative: [2], edges: {all: {melee: 1}}, abilities: [curse]}
  - {id: trapper, type: warrior, count: 4, initiative: [1], edges: {front: {net: true}, back: {net: true, ranged: 1}}}
  - {id: tank, type: warrior, count: 3, initiative: [1], edges: {front: {melee: 2}}, abilities: [plated]}
  - {id: forge, type: module, count: 4, edges: {all: {link: true}}, grants: {toughness: 1, initiative: 1}}
  - {id: shield, type: module, count: 2, edges: {all: {link: true}}, grants: {plated: true, medic: true}}
  - {id: root, type: module, count: 3, edges: {front: {link: true}}, grants: {toughness: 2}, abilities: [commune]}
  - {id: battle, type: instant, count: 7, action: battle}
)");
        for (const std::string& other : baseFactions()) {
            Setup setup = setupOf({"borgo", other});
            setup.players[0].faction = pack;
            const auto rules = rulebookOf(setup);
            QVERIFY(rules->intricate && rules->nearsighted);
            for (int seed = 50; seed < 80; ++seed) {
                QCOMPARE(firstDifference(*rules, seed), -1);
            }
        }
    }

    void aBattleFoughtByPolicyGoesAsItDoesAnswerByAnswer() {
        int asked = 0;
        for (const std::string& faction : builtInFactions()) {
            const auto rules = rulebookOf(setupOf({faction, "moloch"}));
            Random random(1);
            for (int board = 0; board < 30; ++board) {
                State quick = stateWith(*rules, randomPlacements(*rules, 16, random));
                imagineBattle(*rules, quick, Seat{});
                State slow = quick;
                const int mostWork = board % 3 == 0 ? 3 : 100;
                std::int64_t slowWork = 0;
                for (int answers = 0; slow.asking(); ++slowWork) {
                    const bool thinks = slow.battle.step == Battle::Step::Phases && slowWork < mostWork;
                    apply(*rules, slow, thinks ? answerByPolicy(*rules, slow, &slowWork) : firstAnswer(*rules, slow));
                    asked += ++answers == 2 ? 1 : 0;
                }
                std::int64_t quickWork = 0;
                fightByPolicy(*rules, quick, quickWork, mostWork);
                QVERIFY(standAlike(quick, slow));
                QCOMPARE(quickWork, slowWork);
            }
        }
        QVERIFY(asked >= 10);
    }

    void theStandingDoesNotDependOnWhatItWasBefore() {
        Setup setup = setupOf({"borgo", "borgo"});
        setup.players[0].faction = packFrom(R"(
format: 1
id: hypnotists
abilities:
  drowsy: {when: turn, do: turn}
  hypnosis: {target: {side: enemy, ability: drowsy}, do: net}
tiles:
  - {id: pendulum, type: module, edges: {front: {link: true}}, inflicts: {drowsy: true}, abilities: [hypnosis]}
)");
        const auto rules = rulebookOf(setup);
        const Cell victim = *cellNamed("c2");
        State state = stateWith(*rules, {{*cellNamed("c3"), rules->tileNamed(Seat{0}, "pendulum"), Direction::North},
                                         {victim, rules->tileNamed(Seat{1}, "mutant"), Direction::North}});
        QVERIFY(state.standing.netted == victim);

        state.board.units[*cellNamed("c3")].facing = Direction::South;
        refresh(*rules, state);
        QVERIFY(state.standing.netted.empty());
    }
};

HEXWRIGHT_TEST(ShortcutsTest);

} // namespace hexwright::test

#include "shortcuts_test.moc"
