#include "engine/game/forecast.h"
#include "engine/standing/standing.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QTest>
#include <rapidcheck.h>

namespace hexwright::test {

class BattlePropertiesTest : public QObject {
    Q_OBJECT

    using Outcomes = std::set<PlainOutcome>;

    // By the order of the placements, so that boards which were turned or mirrored can be compared.
    static Outcomes outcomesOf(const Rulebook& rules, const std::vector<Placement>& placements, Seat starter = {}) {
        Outcomes found;
        const std::vector<Outcome> outcomes = battleOutcomes(rules, stateWith(rules, placements), starter).value();
        for (const Outcome& outcome : outcomes) {
            PlainOutcome plain;
            for (const Placement& placement : placements) {
                const Cell now =
                    outcome.moved.contains(placement.cell) ? outcome.moved.at(placement.cell) : placement.cell;
                plain.push_back(outcome.destroyed.has(placement.cell) ? -1
                                : outcome.wounds.contains(now)        ? outcome.wounds.at(now)
                                                                      : 0);
            }
            found.insert(plain);
        }
        return found;
    }

    static Setup mirrored(Setup setup) {
        for (PlayerSetup& player : setup.players) {
            Pack pack = *player.faction;
            for (Tile& tile : pack.tiles) {
                std::reverse(tile.edges.begin() + 1, tile.edges.end());
            }
            player.faction = std::make_shared<const Pack>(pack);
        }
        return setup;
    }

    // Every pairing of the base factions, compiled once.
    static const std::vector<std::shared_ptr<const Rulebook>>& duels() {
        static const auto all = [] {
            std::vector<std::shared_ptr<const Rulebook>> made;
            for (const std::string& first : baseFactions()) {
                for (const std::string& second : baseFactions()) {
                    made.push_back(rulebookOf(setupOf({first, second})));
                }
            }
            return made;
        }();
        return all;
    }

    using Property = std::function<bool(const Rulebook&, const std::vector<Placement>&, Random&)>;

    // RapidCheck shrinks a failing board to one with fewer tiles. Returns the report, or nothing.
    static QString counterexample(int boards, const Property& property) {
        const auto testable = [&] {
            const Rulebook& rules = **rc::gen::elementOf(duels());
            const int tiles = *rc::gen::resize(100, rc::gen::inRange(4, cellCount + 1));
            Random random(*rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())));
            RC_ASSERT(property(rules, randomPlacements(rules, tiles, random), random));
        };
        rc::detail::TestParams parameters;
        parameters.seed = 1;
        parameters.maxSuccess = boards;
        const rc::detail::TestResult result =
            rc::detail::checkTestable(testable, rc::detail::TestMetadata(), parameters);
        std::ostringstream report;
        rc::detail::printResultMessage(result, report);
        return result.is<rc::detail::SuccessResult>() ? QString() : QString::fromStdString(report.str());
    }

private slots:
    void fullBoardsAgreeWithThePlainResolver() {
        const int boards =
            qEnvironmentVariableIsSet("HEXWRIGHT_BOARDS") ? qEnvironmentVariableIntValue("HEXWRIGHT_BOARDS") : 800;
        int withChoices = 0;
        for (int seed = 0; seed < boards; ++seed) {
            const Rulebook& rules = *duels()[seed % duels().size()];
            Random random(seed);
            const auto placements = randomPlacements(rules, seed % 3 == 0 ? 12 : cellCount, random);
            const int starter = random.below(2);
            const Outcomes outcomes = outcomesOf(rules, placements, static_cast<Seat>(starter));
            withChoices += outcomes.size() > 1 ? 1 : 0;
            QVERIFY2(outcomes == resolvePlainly(plainUnitsOf(rules, placements), starter),
                     emitYaml(positionNode(rules, stateWith(rules, placements), [](const Pack& pack) {
                         return pack.id;
                     })).c_str());
        }
        QVERIFY(withChoices > boards / 20);
    }

    void turningTheBoardTurnsTheResult() {
        QCOMPARE(
            counterexample(
                300,
                [](const Rulebook& rules, const std::vector<Placement>& placements, Random& random) {
                    std::vector<Placement> turnedBoard = placements;
                    for (int turns = 1 + random.below(5); turns > 0; --turns) {
                        for (Placement& placement : turnedBoard) {
                            const Axial at = axialOf(placement.cell);
                            placement = {cellAt({-at.r, at.q + at.r}), placement.tile, turned(placement.facing, 1)};
                        }
                    }
                    return outcomesOf(rules, placements) == outcomesOf(rules, turnedBoard);
                }),
            QString());
    }

    void mirroringTheBoardMirrorsTheResult() {
        QCOMPARE(
            counterexample(150,
                           [](const Rulebook& rules, const std::vector<Placement>& placements, Random& /*random*/) {
                               std::vector<Placement> mirroredBoard = placements;
                               for (Placement& placement : mirroredBoard) {
                                   const Axial at = axialOf(placement.cell);
                                   placement = {cellAt({-at.q, at.q + at.r}), placement.tile,
                                                turned(Direction::North, sideCount - indexOf(placement.facing))};
                               }
                               return outcomesOf(rules, placements) ==
                                      outcomesOf(*rulebookOf(mirrored(rules.setup)), mirroredBoard);
                           }),
            QString());
    }

    // Here the tiles are really placed, one action each, with the standing worked out after every one.
    void theOrderOfPlacingNeverMatters() {
        QCOMPARE(counterexample(150,
                                [](const Rulebook& rules, const std::vector<Placement>& all, Random& random) {
                                    const std::vector<Placement> placements(
                                        all.begin(), all.begin() + std::min<int>(std::ssize(all), cellCount - 1));
                                    std::vector<Placement> shuffled = placements;
                                    random.shuffle(shuffled);
                                    State state = stateWith(rules, {});
                                    for (const Placement& placement : shuffled) {
                                        state.turn.seat = rules[placement.tile].owner;
                                        state[state.turn.seat].hand.push(placement.tile);
                                        Action place{.kind = ActionKind::Place, .tile = placement.tile};
                                        place.picks.push(Pick::of(placement.cell));
                                        place.picks.push(Pick::of(placement.facing));
                                        apply(rules, state, place);
                                    }
                                    const auto results = [&](const State& before) {
                                        std::set<std::pair<std::uint32_t, std::map<Cell, int>>> found;
                                        const std::vector<Outcome> outcomes = battleOutcomes(rules, before, {}).value();
                                        std::ranges::for_each(outcomes, [&](const Outcome& outcome) {
                                            found.emplace(outcome.destroyed.bits(), outcome.wounds);
                                        });
                                        return found;
                                    };
                                    return results(state) == results(stateWith(rules, placements));
                                }),
                 QString());
    }

    // A marker that nobody uses sends the same battle down the engine's general path.
    void theGeneralPathAgreesWithTheBaseGames() {
        QCOMPARE(
            counterexample(150,
                           [](const Rulebook& rules, const std::vector<Placement>& placements, Random& /*random*/) {
                               Setup setup = rules.setup;
                               Pack pack = *setup.players[0].faction;
                               pack.definitions.markers.push_back({.id = "unused"});
                               setup.players[0].faction = std::make_shared<const Pack>(pack);
                               const auto general = rulebookOf(setup);
                               return general->intricate && !rules.intricate &&
                                      outcomesOf(rules, placements) == outcomesOf(*general, placements);
                           }),
            QString());
    }
};

HEXWRIGHT_TEST(BattlePropertiesTest);

} // namespace hexwright::test

#include "battle_properties_test.moc"
