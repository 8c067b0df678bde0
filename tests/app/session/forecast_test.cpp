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

    // The Knife strikes in phase 3, and the choices come after the battle.
    void aFallBeforeTheFirstChoiceIsCertainHoweverManyFollow() {
        Setup setup = setupOf({"borgo", "borgo"});
        setup.players[0].faction = setup.players[1].faction =
            packFrom("format: 1\nid: p\n"
                     "abilities: {x: {when: battle-end, target: {side: enemy, choose: 1}, do: {wound: 1}}}\n"
                     "tiles: [{id: hq, type: hq}, {id: chooser, type: warrior, count: 9, abilities: [x]},\n"
                     "        {id: knife, type: warrior, initiative: [3], edges: {front: {melee: 1}}},\n"
                     "        {id: pawn, type: warrior, count: 9}]");
        const auto rules = rulebookOf(setup);
        const Cell victim = *cellNamed("e1");
        std::vector<Placement> placements{{*cellNamed("e2"), rules->tileNamed(Seat{0}, "knife"), Direction::North},
                                          {victim, rules->tileNamed(Seat{1}, "pawn"), Direction::North}};
        for (const Cell cell : CellSet::all() - victim - placements.front().cell) {
            if (placements.size() < 16) {
                const TileId tile =
                    placements.size() < 8 ? rules->tileNamed(Seat{0}, "chooser") : rules->tileNamed(Seat{1}, "pawn");
                placements.push_back({cell, tile, Direction::North});
            }
        }

        const Forecast forecast = forecastOf(*rules, stateWith(*rules, placements));

        QVERIFY(!forecast.proven);
        QVERIFY(forecast.falls == victim);
        QCOMPARE(forecast.mayFall.size(), 6);
    }
};

HEXWRIGHT_TEST(ForecastTest);

} // namespace hexwright::test

#include "forecast_test.moc"
