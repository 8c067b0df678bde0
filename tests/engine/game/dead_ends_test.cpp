#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QTest>

namespace hexwright::test {

// Packs that could leave a player with nothing to do, or with no end of things to do.
class DeadEndsTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<const Rulebook> againstBorgo(const std::string& yaml) {
        Setup setup = setupOf({"borgo", "borgo"});
        setup.players[0].faction = packFrom(yaml);
        return rulebookOf(setup);
    }

private slots:
    void anEmptiedHandOwesNoDiscard() {
        const auto rules = againstBorgo(R"(
format: 1
id: spendthrifts
player-abilities: [splurge]
abilities:
  splurge: {when: after-draw, cost: {hand: true}, do: order}
tiles:
  - {id: coin, type: warrior, count: 9}
)");
        const Seat red{0};
        State state = stateWith(*rules, {});
        std::ranges::for_each((*rules)[red].pile, [&](TileId tile) { state[red].pile.push(tile); });
        state.turn = {.number = 3, .stage = TurnStage::Drawing};
        start(*rules, state);
        QVERIFY(state.turn.mustDiscard);

        apply(*rules, state, legalActions(*rules, state).back());

        QVERIFY(state[red].hand.empty());
        QVERIFY(legalActions(*rules, state) == std::vector{Action{.kind = ActionKind::End}});
    }

    void takingsThatCauseEachOtherStop() {
        const auto rules = againstBorgo(R"(
format: 1
id: flirts
abilities:
  fickle: {when: taking, do: turn}
tiles:
  - {id: flirt, type: module, edges: {front: {link: true}}, inflicts: {control: true}, abilities: [fickle]}
)");
        const TileId mutant = rules->tileNamed(Seat{1}, "mutant");
        const Cell centre = *cellNamed("c3");
        State state = stateWith(*rules, {{centre, rules->tileNamed(Seat{0}, "flirt"), Direction::North},
                                         {*cellNamed("c2"), mutant, Direction::North},
                                         {*cellNamed("c4"), mutant, Direction::North}});
        int turns = 0;
        for (start(*rules, state); state.asking() && turns < 10 * capacity::chainDepth; ++turns) {
            Action answer{.kind = ActionKind::Choose};
            answer.picks.push(Pick::of(opposite(state.board.units[centre].facing)));
            apply(*rules, state, answer);
        }
        QCOMPARE(turns, capacity::chainDepth);
    }
};

HEXWRIGHT_TEST(DeadEndsTest);

} // namespace hexwright::test

#include "dead_ends_test.moc"
