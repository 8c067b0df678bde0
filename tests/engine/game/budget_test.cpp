#include "engine/changes/budget.h"
#include "engine/game/forecast.h"
#include "engine/game/policy.h"
#include "engine/lab/study.h"
#include "engine/standing/standing.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QTest>

namespace hexwright::test {

class BudgetTest : public QObject {
    Q_OBJECT

    struct Log final : Observer {
        void notice(const Event& event, const State& /*state*/) override { events.push_back(event); }
        [[nodiscard]] int count(EventKind kind) const {
            return static_cast<int>(std::ranges::count(events, kind, &Event::kind));
        }
        std::vector<Event> events;
    };

    static std::shared_ptr<const Pack> packWith(const std::string& ability) {
        return packFrom("format: 1\nid: p\nabilities: {x: {" + ability +
                        "}}\nmarkers: {m: {several: true}}\ntiles:\n"
                        "- {id: hq, type: hq}\n- {id: battle, type: instant, count: 6, action: battle}\n"
                        "- {id: w, type: warrior, count: 28, toughness: 20, initiative: [2], edges: {front: {melee: "
                        "1}}, abilities: [x]}");
    }

    // The two players' units take turns on every cell.
    struct FullBoard {
        explicit FullBoard(const std::string& ability) {
            Setup setup = setupOf({"borgo", "borgo"});
            setup.players[0].faction = setup.players[1].faction = packWith(ability);
            rules = rulebookOf(setup);
            std::vector<Placement> placements;
            for (const Cell cell : CellSet::all()) {
                placements.push_back(
                    {cell, rules->tileNamed(static_cast<Seat>(indexOf(cell) % 2), "w"), Direction::North});
            }
            state = stateWith(*rules, placements);
        }

        void fight() {
            for (beginLoneBattle(*rules, state, {}, &log); state.asking();) {
                apply(*rules, state, firstAnswer(*rules, state), &log);
            }
        }

        std::shared_ptr<const Rulebook> rules;
        State state;
        Log log;
    };

private slots:
    void everyUnitHitsEveryOtherAtOnce() {
        FullBoard board("when: attacking, do: [{hold-fire: all}, {wound: 1, target: {not: self}}]");
        board.fight();
        for (const Cell cell : CellSet::all()) {
            QCOMPARE(board.state.board.units[cell].wounds, cellCount - 1);
        }
        QVERIFY(!board.state.cutShort);
    }

    void everyUnitHearsOfEveryOther() {
        FullBoard board(
            "when: attacking, who: anywhere, limit: battle, times: 9, do: {melee: 1, target: anywhere, until: never}");
        board.fight();
        QCOMPARE(board.log.count(EventKind::Used), 9 * cellCount);
        QCOMPARE(board.state.standing.values[Cell{}][Value::Melee], 99);
        QVERIFY(!board.state.cutShort);
    }

    void everyUnitGivesToEveryOther() {
        FullBoard board("target: anywhere, do: [{edges: {back: {melee: 1}}}, {edges: {front: {ranged: 1}}}]");
        const Face face = faceAt(*board.rules, board.state, Cell{});
        QCOMPARE(face.attack[indexOf(Edge::Back)].melee, cellCount);
        QCOMPARE(face.attack[indexOf(Edge::Front)].ranged, cellCount);
    }

    void aMedicCanTakeTheLastOfHundredsOfHits() {
        FullBoard board("when: attacking, do: [{hold-fire: all}, {wound: 1, target: {not: self}}], "
                        "also: [{when: wounded, do: {mark: m}}, {target: adjacent, do: optional-medic}]");
        beginLoneBattle(*board.rules, board.state, {});
        std::vector<Action> answers = legalActions(*board.rules, board.state);
        std::erase_if(answers, [](const Action& answer) { return answer.kind != ActionKind::Save; });
        const Action last = answers.back();
        QVERIFY(last.savedHit() > 255);
        QVERIFY(board.state.resolution.hits[last.savedHit()].target == last.cell);
        apply(*board.rules, board.state, last);
        QVERIFY(board.state.resolution.hits[last.savedHit()].cancelled);
    }

    void whatMultipliesIsStoppedAndNamed_data() {
        QTest::addColumn<QString>("ability");
        QTest::newRow("repeats in a chain")
            << "when: wounded, who: anywhere, repeat: true, target: anywhere, do: [{heal: 9}, {wound: 1}]";
        QTest::newRow("endless questions") << "when: battle-start, repeat: true, target: {choose: 1}, do: turn";
        QTest::newRow("hits that make hits")
            << "when: hit, who: anywhere, do: {wound: 1, per: anywhere, target: anywhere}";
    }

    void whatMultipliesIsStoppedAndNamed() {
        QFETCH(QString, ability);
        FullBoard board(ability.toStdString());
        board.fight();
        QVERIFY(board.state.cutShort);
        QVERIFY(board.log.count(EventKind::Used) < 2 * budget::forChains / budget::chainedTrigger);
        const auto left = std::ranges::find(board.log.events, EventKind::LeftOut, &Event::kind);
        QVERIFY(left != board.log.events.end());
        QCOMPARE((*board.rules)[left->tile].name, "w");
    }

    void theLabCountsGamesThatWereCutShort() {
        const auto gamesCutShort = [](const std::string& ability) {
            Problems problems;
            const Playstyle random = Playstyle::of(Level::Random);
            const auto study = Study::of({.subject = {packWith(ability)},
                                          .opponents = {{builtIn("moloch")}},
                                          .players = {random, random},
                                          .games = 2},
                                         problems);
            std::vector<Tally> tallies(1);
            study->playDeal(0, 0, tallies, std::atomic(false));
            return tallies[0].cutShort;
        };
        QCOMPARE(gamesCutShort("when: placed, repeat: true, do: turn"), 2);
        QCOMPARE(gamesCutShort("when: placed, do: turn"), 0);
    }
};

HEXWRIGHT_TEST(BudgetTest);

} // namespace hexwright::test

#include "budget_test.moc"
