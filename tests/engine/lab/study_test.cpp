#include "engine/ai/network.h"
#include "engine/changes/ending.h"
#include "engine/game_io/saved_game.h"
#include "engine/lab/study_run.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"
#include "tests/support/spores.h"

#include <QTest>

namespace hexwright::test {

class StudyTest : public QObject {
    Q_OBJECT

    static StudyRequest planOf(const Army& army, const std::string& opponent, int games) {
        return {.subject = army,
                .opponents = {{builtIn(opponent)}},
                .players = {Playstyle::of(Level::Random), Playstyle::of(Level::Random)},
                .games = games};
    }

    static Findings run(const StudyRequest& plan, int threads = 2) {
        Problems problems;
        const auto study = Study::of(plan, problems);
        if (!study) {
            throw std::runtime_error(messagesOf(problems).toStdString());
        }
        StudyRun playing(study, threads);
        while (!playing.waitFor(std::chrono::seconds(1))) {
        }
        return playing.findings();
    }

    static Army changed(const std::string& faction, const std::function<void(Pack&)>& change) {
        const auto pack = std::make_shared<Pack>(*builtIn(faction));
        change(*pack);
        return {pack};
    }

    static Army withDoubledAttacks() {
        return changed("hegemony", [](Pack& pack) {
            for (Tile& tile : pack.tiles) {
                for (EdgeMarks& edge : tile.edges) {
                    edge.melee *= 2;
                    edge.ranged *= 2;
                }
            }
        });
    }

    static std::vector<std::string> pileOf(const Findings& findings, int version, int game, int side) {
        const Contest& contest = findings.study->pairings.front().versions[version].contest;
        const State opening = contest.opening(game);
        std::vector<std::string> names;
        for (const TileId tile : opening[Contest::seatOf(side, game)].pile) {
            names.push_back(contest.rulesOf(game)[tile].name);
        }
        return names;
    }

    const std::atomic<bool> never_ = false;

private slots:
    // 190 are expected, give or take 3. An interval that was too wide would cover them all.
    void aMirrorMatchIsEvenWithinItsIntervalNineteenTimesInTwenty() {
        StudyRequest plan = planOf({builtIn("moloch")}, "moloch", 50);
        plan.opponents.resize(200, plan.opponents.front());
        const Findings findings = run(plan);
        const auto covering = std::ranges::count_if(
            findings.tallies, [](const auto& versions) { return versions[0].winRate().covers(0.5); });
        QVERIFY2(covering >= 180 && covering < 200, qPrintable(QString::number(covering)));
        QCOMPARE(strengthOf(findings.total().winRate()), Strength::Even);
        QVERIFY(findings.total().winRate(50).covers(0.5));
    }

    void doubledAttacksAreFlagged() {
        StudyRequest plan = planOf(withDoubledAttacks(), "hegemony", 1000);
        const Tally tally = run(plan).total();
        QVERIFY(strengthOf(tally.winRate()) >= Strength::Stronger);
        QVERIFY(meanOf(tally.margins).low > 0);
    }

    void aPlantedUselessTileIsFlaggedAndAWallIsNot() {
        StudyRequest plan = planOf(
            changed("moloch", [](Pack& pack) { pack.tiles.push_back({.id = "dud", .count = 2}); }), "borgo", 400);
        plan.watchTiles = true;
        const Findings findings = run(plan);
        QCOMPARE(std::ranges::count(findings.tiles(), TileFlag::Idle, &TileFinding::flag), 1);
        QCOMPARE(findings.tiles().back().rules->name, "dud");
        QCOMPARE(findings.tiles().back().flag, TileFlag::Idle);
    }

    void aTileThatWinsGamesShowsWhenDrawnEarly() {
        Tile giant{.id = "giant", .toughness = 20, .initiative = {3, 2}};
        giant.edges.fill({.piercing = 5});
        StudyRequest plan = planOf(changed("borgo", [&](Pack& pack) { pack.tiles.push_back(giant); }), "borgo", 4000);
        plan.watchTiles = true;
        const Findings findings = run(plan);
        QCOMPARE(findings.tiles().back().flag, TileFlag::Strong);
    }

    void theTilesWoundsAddUpToThoseOfTheGame() {
        StudyRequest plan = planOf({builtIn("outpost")}, "hegemony", 30);
        plan.watchTiles = true;
        const Findings findings = run(plan);
        std::int64_t hqWounds = 0;
        std::int64_t placed = 0;
        for (int game = 0; game < plan.games; ++game) {
            const GameRecord record = findings.study->replay({0, 0, game}, never_).value();
            for (const Decision& decision : record.decisions) {
                for (const Event& event : decision.events) {
                    const auto isOwn = [&] { return (*record.rules)[event.tile].owner == Contest::seatOf(0, game); };
                    if (event.kind == EventKind::Wounded && !isOwn() &&
                        (*record.rules)[event.tile].type == TileType::Hq) {
                        hqWounds += event.amount;
                    }
                    placed += (event.kind == EventKind::Placed || event.kind == EventKind::Played) && isOwn() ? 1 : 0;
                }
            }
        }
        TileTally all;
        std::ranges::for_each(findings.total().tiles, [&](const TileTally& tile) { all += tile; });
        QVERIFY(hqWounds > 0);
        QCOMPARE(all.hqWounds, hqWounds);
        QCOMPARE(all.played, placed);
    }

    void anInstantGetsTheCreditForItsWounds() {
        StudyRequest plan = planOf({builtIn("outpost")}, "borgo", 100);
        plan.watchTiles = true;
        const Findings findings = run(plan);
        const std::vector<TileFinding> tiles = findings.tiles();
        const TileTally sniper =
            std::ranges::find(tiles, "sniper", [](const auto& tile) { return tile.rules->name; })->tally;
        QVERIFY(sniper.wounds > sniper.played / 2 && sniper.wounds <= sniper.played);
        const std::vector<AbilityFinding> abilities = findings.abilities();
        QCOMPARE(std::ranges::find(abilities, "sniper", [](const auto& one) { return one.ability.definition->id; })
                     ->tally.times,
                 sniper.played);
    }

    void anAbilityThatIsInflictedCountsForItsOwnFaction() {
        StudyRequest plan = planOf({builtIn("uranopolis")}, "borgo", 100);
        plan.watchTiles = true;
        const Findings findings = run(plan);
        const std::vector<AbilityFinding> abilities = findings.abilities();
        QVERIFY(std::ranges::find(abilities, "wastes", [](const auto& one) {
                    return one.ability.definition->id;
                })->tally.times > 0);
    }

    void threadsChangeNothing() {
        for (const auto& [level, games] : {std::pair(Level::Random, 701), std::pair(Level::Greedy, 7)}) {
            StudyRequest plan = planOf({builtIn("borgo"), {builtIn("footballers")}}, "vegas", games);
            plan.players[0] = Playstyle::of(level);
            plan.watchTiles = true;
            const Findings alone = run(plan, 1);
            QCOMPARE(alone.gamesPlayed(), games);
            QVERIFY(alone.tallies == run(plan, 5).tallies);
            plan.seed = 1;
            QVERIFY(alone.tallies != run(plan).tallies);
        }
    }

    void bothSeatingsAndBothVersionsHaveTheSameDraws() {
        StudyRequest plan = planOf({builtIn("borgo")}, "borgo", 2);
        plan.kind = StudyKind::Comparison;
        plan.alternative = changed("borgo", [](Pack& pack) { pack.tiles.insert(pack.tiles.begin(), {.id = "dud"}); });
        const Findings findings = run(plan);
        QCOMPARE(pileOf(findings, 0, 4, 0), pileOf(findings, 0, 5, 0));
        QVERIFY(pileOf(findings, 0, 4, 0) != pileOf(findings, 0, 6, 0));
        QVERIFY(pileOf(findings, 0, 4, 0) != pileOf(findings, 0, 4, 1));
        QCOMPARE(pileOf(findings, 1, 4, 1), pileOf(findings, 0, 4, 1));
        std::vector<std::string> longer = pileOf(findings, 1, 4, 0);
        QCOMPARE(std::erase(longer, "dud"), 1U);
        QCOMPARE(longer, pileOf(findings, 0, 4, 0));
    }

    void aComparisonTellsAChangeFromNone() {
        StudyRequest plan = planOf({builtIn("hegemony")}, "outpost", 1000);
        plan.kind = StudyKind::Comparison;
        plan.alternative = plan.subject;
        const Estimate none = run(plan).change(1);
        QVERIFY(none.value == 0 && none.high > 0 && none.high < 0.01);
        plan.alternative = withDoubledAttacks();
        QCOMPARE(strengthOfChange(run(plan).change(1)), Strength::Stronger);
    }

    void aSweepLeadsBackToTheFairValue() {
        const Army frail = changed("borgo", [](Pack& pack) { pack.tiles.front().health = 17; });
        StudyRequest plan = planOf(frail, "borgo", 1000);
        plan.kind = StudyKind::Sweep;
        plan.sweep = {dialNamed(*frail.faction, {PartKind::Tile, "hq"}, "health").value(), {19, 21}};
        const Findings findings = run(plan);
        QCOMPARE(findings.plan().settings, (std::vector{17, 19, 20, 21}));
        QCOMPARE(findings.advisedVersion(), 2);
        QCOMPARE(findings.gamesPlayed(), plan.gameCount());
        plan.sweep.dial.part.id.clear();
        QCOMPARE(plan.gameCount(), 0);
    }

    void woundsBelongToTheAbilityOrMarkerThatDealtThem() {
        StudyRequest plan = planOf({packFrom(sporesPack().toStdString())}, "moloch", 200);
        plan.watchTiles = true;
        const Findings findings = run(plan);
        std::map<std::string, AbilityTally> abilities;
        for (const AbilityFinding& found : findings.abilities()) {
            abilities[found.ability.definition->id] = found.tally;
        }
        std::map<std::string, TileTally> tiles;
        for (const TileFinding& found : findings.tiles()) {
            tiles[found.rules->name] = found.tally;
        }
        QVERIFY(abilities["rot"].times > 0 && abilities["rot"].wounds > 0);
        QCOMPARE(abilities["burst"].wounds + tiles["puffball"].wounds, 0);
        QVERIFY(abilities["sting"].wounds > 0);
        QCOMPARE(abilities["sting"].wounds, tiles["nettle"].wounds);
    }

    void equalArmiesShareTheWinsAtAnyTable_data() {
        QTest::addColumn<int>("mode");
        QTest::addColumn<int>("players");
        QTest::addColumn<double>("even");
        QTest::newRow("three") << static_cast<int>(Mode::Deathmatch) << 3 << 1.0 / 3;
        QTest::newRow("four for points") << static_cast<int>(Mode::Points) << 4 << 0.25;
        QTest::newRow("teams") << static_cast<int>(Mode::Teams) << 4 << 0.5;
    }

    void equalArmiesShareTheWinsAtAnyTable() {
        QFETCH(int, mode);
        QFETCH(int, players);
        QFETCH(double, even);
        StudyRequest plan = planOf({builtIn("hegemony")}, "hegemony", 1200);
        plan.format = {static_cast<Mode>(mode), players};
        plan.watchTiles = true;
        const Findings findings = run(plan);
        QCOMPARE(findings.gamesPlayed(), 1200);
        QCOMPARE(findings.total().winRate().even, even);
        QVERIFY(findings.total().winRate(100).covers(even));
        QCOMPARE(findings.study->replay({0, 0, 7}, never_).value().rules->seats.size(), players);
        plan.subject = withDoubledAttacks();
        QVERIFY(strengthOf(run(plan).total().winRate()) >= Strength::Stronger);
    }

    void theArmyThatIsMeasuredIsTheLoner() {
        StudyRequest plan = planOf({builtIn("borgo")}, "moloch", 4);
        plan.opponents.push_back({builtIn("outpost")});
        plan.format = {Mode::Loner, 3};
        const Findings findings = run(plan);
        QStringList seated;
        for (const int game : {0, 1}) {
            for (const PlayerSetup& player :
                 findings.study->pairings[0].versions[0].contest.rulesOf(game).setup.players) {
                seated << QString::fromStdString(player.faction->id);
            }
        }
        QCOMPARE(seated.join(' '), "borgo moloch outpost borgo outpost moloch");
        QCOMPARE(findings.total().starterGames, 0);
    }

    void aCrossTableMirrorsItself() {
        StudyRequest plan = planOf({}, "moloch", 20);
        plan.kind = StudyKind::CrossTable;
        plan.opponents = {{builtIn("moloch")}, {builtIn("borgo")}, {builtIn("dancer")}};
        const Findings findings = run(plan);
        QCOMPARE(findings.gamesPlayed(), 60);
        QCOMPARE(findings.standing(1).games(), 40);
        QVERIFY(std::abs(findings.cell(0, 1).winRate().low + findings.cell(1, 0).winRate().high - 1) < 1e-9);
        // The Dancer's place in the turn order is fixed, so its games say nothing of who starts.
        QCOMPARE(findings.total().starterGames, 20);
    }

    void twoLevelsPlayEachFactionInTurn() {
        const Findings findings = run({.kind = StudyKind::CrossTable,
                                       .opponents = {{builtIn("moloch")}, {builtIn("borgo")}},
                                       .players = {Playstyle::of(Level::Greedy), Playstyle::of(Level::Random)},
                                       .games = 10});
        QCOMPARE(findings.gamesPlayed(), 20);
        QVERIFY(findings.cell(0, 1).wins[0] > 5 && findings.cell(1, 0).wins[0] > 5);
    }

    void playersThatDifferOnlyInTheirWeightsMeet() {
        StudyRequest plan = planOf({builtIn("borgo")}, "borgo", 6);
        const Weights none;
        plan.players = {Playstyle(), Playstyle{.weights = &none}};
        QVERIFY(plan.comparesPlayers());
        QCOMPARE(run(plan).total().wins[0], 6);
    }

    void aReplayIsTheGameThatWasCounted() {
        StudyRequest plan = planOf({builtIn("borgo")}, "outpost", 6);
        plan.players.fill(Playstyle::of(Level::Greedy));
        const Findings findings = run(plan);
        const Tally tally = findings.total();
        const int side = tally.wins[0] > 0 ? 0 : 1;
        const Example best = tally.clearestWin[side];
        const GameRecord record = findings.study->replay(best.game, never_).value();
        const auto healthOf = [&](int one) {
            return standingScore(*record.rules, record.state(), Contest::seatOf(one, best.game.game));
        };
        QVERIFY(record.state().result.winners.has(Contest::seatOf(side, best.game.game)));
        QCOMPARE(1 + std::abs(healthOf(0) - healthOf(1)), best.weight);

        Problems problems;
        const auto saved = readGame(parseYaml(savedGameText(record), problems).value(), {}, problems);
        QVERIFY2(saved, qPrintable(messagesOf(problems)));
        QVERIFY(saved.value().record.origin->players == record.origin->players);
        QCOMPARE(saved.value().record.last(), record.last());
    }

    void cancellingKeepsWholeDealsOnly() {
        Problems problems;
        StudyRun playing(Study::of(planOf({builtIn("borgo")}, "outpost", mostGames), problems), 2);
        QTRY_VERIFY(playing.findings().gamesPlayed() > 0);
        playing.cancel();
        QVERIFY(playing.waitFor(std::chrono::seconds(30)));
        QCOMPARE(playing.findings().gamesPlayed(), 2 * playing.findings().total().scores.count);
    }

    void everyBuiltInFactionCanBeWatched() {
        for (const std::string& faction : builtInFactions()) {
            StudyRequest plan = planOf({builtIn(faction)}, faction, 60);
            plan.watchTiles = true;
            const Findings findings = run(plan);
            QCOMPARE(findings.tiles().size(), builtIn(faction)->tiles.size());
            QVERIFY2(
                std::ranges::any_of(findings.tiles(), [](const TileFinding& tile) { return tile.tally.wounds > 0; }),
                faction.c_str());
        }
    }
};

HEXWRIGHT_TEST(StudyTest);

} // namespace hexwright::test

#include "study_test.moc"
