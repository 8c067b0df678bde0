#include "app/session/forecast.h"
#include "tests/support/games.h"
#include "tests/support/records.h"
#include "tests/support/registry.h"

#include <QTest>

namespace hexwright::test {

class ForecastTest : public QObject {
    Q_OBJECT

    // Each of red's units wounds an enemy of its choice, and a Pawn falls to the first wound.
    static Forecast forecastWith(int choosers, int pawns) {
        Setup setup = setupOf({"borgo", "borgo"});
        setup.players[0].faction = setup.players[1].faction =
            packFrom("format: 1\nid: p\n"
                     "abilities: {x: {when: battle-start, target: {side: enemy, choose: 1}, do: {wound: 1}}}\n"
                     "tiles: [{id: hq, type: hq}, {id: chooser, type: warrior, count: 9, abilities: [x]},\n"
                     "        {id: pawn, type: warrior, count: 9}]");
        const auto rules = rulebookOf(setup);
        std::vector<Placement> placements;
        for (int i = 0; i < choosers + pawns; ++i) {
            const TileId tile = i < choosers ? rules->tileNamed(Seat{0}, "chooser") : rules->tileNamed(Seat{1}, "pawn");
            placements.push_back({static_cast<Cell>(i), tile, Direction::North});
        }
        return forecastOf(*rules, stateWith(*rules, placements));
    }

private slots:
    void aThrowerAndAMortarAimPastTheNextCell() {
        const GameRecord record = gameFrom(R"(
players: [{id: red, faction: troglodytes}, {id: blue, faction: sharrash}]
board: [{at: d2, player: red, tile: archer, facing: north-west}, {at: c4, player: blue, tile: mortar}])");
        const Aim thrown = aimOf(*record.rules, record.state(), *cellNamed("d2"));
        QVERIFY(thrown.reach == *cellNamed("c4") && thrown.victims == thrown.reach && !thrown.replacesShots);
        const Aim lobbed = aimOf(*record.rules, record.state(), *cellNamed("c4"));
        QVERIFY(lobbed.reach == *cellNamed("c2") && lobbed.victims.empty() && lobbed.replacesShots);
    }

    void aFallThatEveryChoiceLeadsToIsCertain() {
        const Forecast forecast = forecastWith(1, 1);
        QVERIFY(forecast.proven);
        QCOMPARE(forecast.falls.size(), 1);
    }

    void aFallThatHangsOnAChoiceIsNot() {
        const Forecast forecast = forecastWith(1, 3);
        QVERIFY(forecast.proven);
        QVERIFY(forecast.falls.empty());
        QCOMPARE(forecast.mayFall.size(), 3);
    }

    void withTooManyChoicesToTryNothingIsCertain() {
        const Forecast forecast = forecastWith(6, 9);
        QVERIFY(!forecast.proven);
        QVERIFY(forecast.falls.empty());
        QVERIFY(forecast.mayFall.any());
    }
};

HEXWRIGHT_TEST(ForecastTest);

} // namespace hexwright::test

#include "forecast_test.moc"
