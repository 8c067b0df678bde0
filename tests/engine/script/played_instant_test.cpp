#include "engine/game/game.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QTest>

namespace hexwright::test {

class PlayedInstantTest : public QObject {
    Q_OBJECT

    static bool canPlay(const std::string& ability, int copiesInHand) {
        Setup setup = setupOf({"borgo", "borgo"});
        setup.players[0].faction =
            packFrom("format: 1\nid: p\nabilities: {x: {when: turn, " + ability +
                     "}}\ntiles: [{id: hq, type: hq}, {id: deed, type: instant, count: 2, action: x}]");
        const auto rules = rulebookOf(setup);
        State state = stateWith(*rules, {{Cell{}, rules->tileNamed(Seat{0}, "hq"), Direction::North}});
        for (int i = 0; i < copiesInHand; ++i) {
            state[Seat{0}].hand.push(rules->tileNamed(Seat{0}, "deed"));
        }
        state.turn = {.number = 9, .stage = TurnStage::Acting, .tilesLeft = 2};
        start(*rules, state);
        return std::ranges::count(legalActions(*rules, state), ActionKind::Play, &Action::kind) > 0;
    }

private slots:
    void isNoLongerATileOfTheHand_data() {
        QTest::addColumn<QString>("ability");
        QTest::newRow("to discard") << "do: {discard: 1}";
        QTest::newRow("to take") << "do: {take: {from: hand, to: pool}}";
        QTest::newRow("to pay with") << "cost: {discard: 1}, do: battle";
        QTest::newRow("to pay for a unit's deed") << "cost: {discard: 1}, do: {toughness: 1}";
        QTest::newRow("to count") << "if: {count: hand}, do: battle";
    }

    void isNoLongerATileOfTheHand() {
        QFETCH(QString, ability);
        QVERIFY(!canPlay(ability.toStdString(), 1));
        QVERIFY(canPlay(ability.toStdString(), 2));
    }
};

HEXWRIGHT_TEST(PlayedInstantTest);

} // namespace hexwright::test

#include "played_instant_test.moc"
