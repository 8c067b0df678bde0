#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QTest>

namespace hexwright::test {

class AddOnsTest : public QObject {
    Q_OBJECT

    static Setup borgoWith(const std::string& addOn) {
        Setup setup = setupOf({"borgo", "moloch"});
        setup.players[0].addOns = {packFrom("format: 1\nid: extra\nkind: add-on\n" + addOn)};
        return setup;
    }

    static std::vector<Fault> faultsOf(const Setup& setup) {
        Problems problems;
        const bool compiled = compile(setup, problems) != nullptr;
        std::vector<Fault> faults;
        std::ranges::transform(problems, std::back_inserter(faults), &Problem::fault);
        return compiled ? std::vector<Fault>() : faults;
    }

    static int copiesInPile(const Rulebook& rules, std::string_view tile) {
        return static_cast<int>(std::ranges::count(rules[Seat{0}].pile, rules.tileNamed(Seat{0}, tile)));
    }

private slots:
    // R9: the ban goes by the id, so it holds for somebody's own copy of a banned faction too.
    void theFootballersAreBannedByTheFactionsId_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<bool>("banned");
        for (const char* id : {"dancer", "mephisto", "death-breath"}) {
            QTest::newRow(id) << id << true;
        }
        QTest::newRow("another") << "dancers" << false;
    }

    void theFootballersAreBannedByTheFactionsId() {
        QFETCH(QString, id);
        QFETCH(bool, banned);
        Setup setup = setupOf({"borgo", "moloch"});
        setup.players[0].faction = packFrom("format: 1\nid: " + id.toStdString() + "\ntiles: [{id: hq, type: hq}]");
        setup.players[1].addOns = {builtIn("footballers")};
        QVERIFY(faultsOf(setup).empty());

        setup.players[0].addOns = {builtIn("footballers")};
        QVERIFY(faultsOf(setup) == (banned ? std::vector{Fault::AddOnBanned} : std::vector<Fault>()));
    }

    void anySubsetOfTheFootballersWaitsBesideThePile() {
        const auto footballers = builtIn("footballers");
        for (unsigned subset = 0; subset < 8; ++subset) {
            Setup setup = setupOf({"borgo", "moloch"});
            setup.players[0].addOns = {footballers};
            auto& picks = setup.players[0].picks.emplace();
            for (unsigned i = 0; i < 3; ++i) {
                picks.insert(picks.end(), (subset >> i) & 1U, "footballers/" + footballers->tiles.at(i).id);
            }
            const State state = newGame(*rulebookOf(setup));
            QCOMPARE(state[Seat{0}].reserve.size(), std::popcount(subset));
            QCOMPARE(state[Seat{0}].pile.size(), 34);
        }
    }

    void tilesJoinThePileOrReplaceOthers() {
        const auto rules = rulebookOf(borgoWith(
            "tiles: [{id: brute, type: warrior, count: 2, replaces: mutant}, {id: wall, type: warrior, count: 3}]"));
        QCOMPARE(copiesInPile(*rules, "mutant"), 6 - 2);
        QCOMPARE(copiesInPile(*rules, "brute"), 2);
        QCOMPARE(std::ssize((*rules)[Seat{0}].pile), 34 + 3);
        QVERIFY(faultsOf(borgoWith("tiles: [{id: brute, type: warrior, count: 7, replaces: mutant}]")) ==
                std::vector{Fault::TooFewToReplace});
    }

    void aPlayerPicksNoMoreThanAllowed() {
        Setup setup = borgoWith("pick: 1\ntiles: [{id: brute, type: warrior}, {id: wall, type: warrior}]");
        setup.players[0].picks = {"extra/wall"};
        const auto rules = rulebookOf(setup);
        QCOMPARE(copiesInPile(*rules, "wall"), 1);
        QCOMPARE(copiesInPile(*rules, "brute"), 0);

        setup.players[0].picks->push_back("extra/brute");
        QVERIFY(faultsOf(setup) == std::vector{Fault::TooManyPicked});
    }
};

HEXWRIGHT_TEST(AddOnsTest);

} // namespace hexwright::test

#include "add_ons_test.moc"
