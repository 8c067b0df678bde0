#include "engine/balance/applying.h"
#include "engine/balance/balance_report.h"
#include "engine/balance/balance_run.h"
#include "engine/balance/tweaks.h"
#include "engine/pack_io/pack_writer.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"
#include "tests/support/unfair.h"

#include <QTest>

#include <set>

namespace hexwright::test {

class BalancerTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<const Pack> packOf(const QByteArray& text) { return packFrom(text.toStdString()); }

    static BalanceRequest requestFor(const std::shared_ptr<const Pack>& pack) {
        return {
            pack, {{pack}}, {{packOf(plainFaction())}}, {Playstyle::of(Level::Random), Playstyle::of(Level::Random)}};
    }

    static Balancing run(const BalanceRequest& request, int threads = 2) {
        const BalanceRun running(request, threads);
        while (!running.waitFor(std::chrono::seconds(1))) {
        }
        return running.balancing();
    }

    // With many more games, and another seed.
    static Estimate trueFigureOf(BalanceRequest request, const BalanceProposal& proposal) {
        ++request.seed;
        const std::atomic<bool> never = false;
        Arena arena(request, 2, never);
        EntrantRecord record{{withChanges(*request.pack, proposal.edits)}};
        record.extend(arena, 1500);
        return record.rating(arena).figure();
    }

    static void verifyProposals(const Balancing& balancing) {
        const BalanceRequest& request = *balancing.request;
        QVERIFY(!balancing.proposals.empty() && balancing.games <= request.mostGames());
        for (const BalanceProposal& proposal : balancing.proposals) {
            const Estimate figure = trueFigureOf(request, proposal);
            QVERIFY2(figure.high >= request.target().low && figure.low <= request.target().high,
                     emitYaml(balanceReport(balancing)).c_str());
            QCOMPARE(proposal.rating.games, request.games);
            QCOMPARE(std::ranges::count(balancing.proposals, proposal.edits, &BalanceProposal::edits), 1);
            const auto after = withChanges(*request.pack, proposal.edits);
            QCOMPARE(after->tileCount(), request.pack->tileCount());
            QVERIFY(std::ranges::equal(after->tiles, request.pack->tiles, {}, &Tile::mentions, &Tile::mentions));
            QCOMPARE(std::ranges::count(after->tiles, 0, &Tile::count), 0);
        }
    }

private slots:
    void anAbilityAndItsMarkerAreTheCauseAndSmallEditsMendIt() {
        const Balancing balancing = run(requestFor(packOf(rottenFaction())));
        QCOMPARE(balancing.excess(), 1);
        QVERIFY(std::ranges::is_sorted(balancing.causes, std::greater(),
                                       [](const Cause& one) { return std::abs(one.effect.value); }));
        for (const PackPart& part : {PackPart{PartKind::Ability, "burst"}, PackPart{PartKind::Marker, "rot"}}) {
            const auto cause = std::ranges::find(balancing.causes, part, &Cause::part);
            QVERIFY(cause - balancing.causes.begin() < 3 && balancing.blames(*cause));
            // Without either, it is its opponent's twin.
            QVERIFY(cause->effect.covers(balancing.now->winRate.value - 0.5));
        }
        verifyProposals(balancing);
    }

    void aFrailHqIsBlamedAndGivenItsHealthBack() {
        const Balancing balancing =
            run(requestFor(packOf(plainFaction().replace("type: hq,", "type: hq, health: 16,"))));
        QCOMPARE(balancing.excess(), -1);
        QCOMPARE(
            std::ranges::find_if(balancing.causes, [&](const Cause& one) { return balancing.blames(one); })->part.id,
            "hq");
        verifyProposals(balancing);
        QVERIFY(std::ranges::any_of(
            balancing.proposals, [](const BalanceProposal& one) { return one.edits.front().dial.name == "health"; }));
    }

    void anInstantsOwnActionIsWorthWhatItsTileIs() {
        BalanceRequest request = requestFor(packOf(
            plainFaction().replace(
                "tiles:", "abilities: {zap: {when: turn, target: {side: enemy, kind: hq}, do: {wound: 4}}}\ntiles:") +
            "  - {id: bolt, type: instant, count: 3, action: zap}\n"));
        request.causesOnly = true;
        const Balancing balancing = run(request);
        QVERIFY((balancing.causes.at(0).part == PackPart{PartKind::Ability, "zap"}));
        QVERIFY((balancing.causes.at(1).part == PackPart{PartKind::Tile, "bolt"}));
        QVERIFY(balancing.blames(balancing.causes[0]));
        QCOMPARE(balancing.causes[0].effect.value, balancing.causes[1].effect.value);
    }

    void aFairPackIsLeftAlone() {
        const Balancing balancing = run(requestFor(packOf(plainFaction())));
        QCOMPARE(balancing.stage, BalanceStage::Done);
        QVERIFY(balancing.excess() == 0 && balancing.proposals.empty());
        QCOMPARE(balancing.causes.size(), 4U);
    }

    void aLockedTileKeepsItsValuesItsCopiesAndItsAbilities() {
        BalanceRequest request = requestFor(packOf(rottenFaction()));
        const auto touched = [&] {
            EffectModel model;
            std::set<std::string> ids;
            const Balancing strong{.request = std::make_shared<BalanceRequest>(request),
                                   .now = Rating{.winRate = {0.7}}};
            for (const Tweak& tweak : tweaksFor(strong, model)) {
                std::ranges::for_each(tweak.changes, [&](const DialChange& one) { ids.insert(one.dial.part.id); });
            }
            return ids;
        };
        QCOMPARE(touched(), (std::set<std::string>{"battle", "burst", "dart", "puffball", "rot", "thorn"}));
        request.locks = {"puffball", "dart"};
        QCOMPARE(touched(), (std::set<std::string>{"battle", "thorn"}));
        request.locks = {"puffball", "dart", "thorn", "battle"};
        request.games = 300;
        const Balancing balancing = run(request);
        QVERIFY(balancing.stage == BalanceStage::Done && balancing.proposals.empty() && !balancing.causes.empty());
    }

    void anAddOnIsBroughtToItsAim() {
        const auto addOn = packOf(
            "format: 1\nid: giants\nkind: add-on\ntiles:\n"
            "  - {id: giant, type: warrior, count: 3, toughness: 2, initiative: [3], edges: {all: {ranged: 3}}}\n");
        BalanceRequest request = requestFor(addOn);
        request.hosts = {{request.opponents.front().faction, {addOn}}};
        request.aim = 10;
        const Balancing balancing = run(request);
        QCOMPARE(balancing.excess(), 1);
        QVERIFY(balancing.now->change.value().low > 0.13);
        verifyProposals(balancing);
    }

    void aProposalKeepsTheNumberOfTilesOfAPackThatWasEditedSince() {
        const auto pack = packOf(plainFaction());
        const auto copies = [&](const char* tile, int to) {
            const Dial dial = dialNamed(*pack, {PartKind::Tile, tile}, "count").value();
            return DialChange{dial, settingOf(*pack, dial), to};
        };
        const std::vector edits{copies("thorn", 4), copies("dart", 7)};
        const auto edited = withChanges(*pack, {copies("thorn", 5), copies("puffball", 4)});
        const auto after = withChanges(*edited, fittedTo(*edited, edits).value());
        QCOMPARE(after->tile("thorn")->count, 3);
        QCOMPARE(after->tileCount(), pack->tileCount());
        QVERIFY(!fittedTo(*withChanges(*pack, {copies("thorn", 2)}), edits));
    }

    void aProposalIsTakenBackWithoutATrace() {
        const auto pack = builtIn("mississippi");
        const PackPart venom{PartKind::Marker, "venom"};
        const Dial supply = dialNamed(*pack, venom, "supply").value();
        const Dial copies = dialNamed(*pack, {PartKind::Tile, "battle"}, "count").value();
        const std::vector<DialChange> edits{{supply, settingOf(*pack, supply), 1},
                                            {copies, settingOf(*pack, copies), 2}};
        Pack today = *withChanges(*pack, edits);
        withdrawProposals(today, *pack, {{edits}});
        QCOMPARE(emitYaml(packNode(today)), emitYaml(packNode(*pack)));

        // Half of it is the designer's own doing.
        today = *withChanges(*pack, {edits.back()});
        withdrawProposals(today, *pack, {{edits}});
        QCOMPARE(settingOf(today, copies), 2);
    }

    void threadsChangeNothing() {
        BalanceRequest request = requestFor(packOf(rottenFaction()));
        request.games = 300;
        const std::string alone = emitYaml(balanceReport(run(request, 1)));
        QCOMPARE(emitYaml(balanceReport(run(request, 5))), alone);
        request.seed = 1;
        QVERIFY(emitYaml(balanceReport(run(request)).set("seed", YamlNode::number(0))) != alone);
    }

    void everyBuiltInPackCanBePlayedWithoutEachOfItsParts() {
        for (const std::string& faction : builtInFactions()) {
            BalanceRequest request = requestFor(builtIn(faction));
            request.games = 8;
            request.causesOnly = true;
            const Balancing balancing = run(request);
            for (const Tile& tile : request.pack->tiles) {
                QVERIFY2(tile.type == TileType::Hq ||
                             std::ranges::count(balancing.causes, PackPart{PartKind::Tile, tile.id}, &Cause::part) == 1,
                         faction.c_str());
            }
        }
    }

    void stoppingEndsItAtOnce() {
        BalanceRequest request = requestFor(packOf(rottenFaction()));
        request.games = mostConfirmingGames;
        BalanceRun running(request, 2);
        QTRY_VERIFY(running.balancing().games > 0);
        running.cancel();
        QVERIFY(running.waitFor(std::chrono::seconds(30)));
        QCOMPARE(running.balancing().stage, BalanceStage::Stopped);
    }

    void theModelTellsEffectsApartThatWereOnlySeenTogether() {
        EffectModel model;
        const int a = model.add(0, 1);
        const int b = model.add(0, 1);
        model.observe({{a}, {b}}, 0.3, 1e-9);
        QVERIFY(model.variance({{a}, {b}}) < 1e-6 && std::abs(model.variance({{a}}) - 0.5) < 1e-6);
        model.observe({{a}, {b, -1}}, 0.1, 1e-9);
        QVERIFY(std::abs(model.mean({{a}}) - 0.2) < 1e-6 && std::abs(model.mean({{b}}) - 0.1) < 1e-6);
    }
};

HEXWRIGHT_TEST(BalancerTest);

} // namespace hexwright::test

#include "balancer_test.moc"
