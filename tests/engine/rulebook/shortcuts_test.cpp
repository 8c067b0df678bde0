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

    static bool standAlike(const State& a, const State& b) {
        for (const Cell cell : a.board.occupied) {
            if (a.standing.values[cell] != b.standing.values[cell]) {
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
        rules.giftsAreSummed = rules.quickPhases = rules.quietTurns = rules.plainSteps = false;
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
