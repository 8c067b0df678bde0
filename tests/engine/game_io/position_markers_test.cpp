#include "editor/library/position_file.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QTest>

namespace hexwright::test {

class PositionMarkersTest : public QObject {
    Q_OBJECT

    // On Moloch's HQ, in a game against that faction.
    static std::optional<Position> withMarker(const std::string& marker, const std::string& rival, Problems& problems) {
        const std::string text = "format: 1\nplayers: [{id: red, faction: moloch}, {id: blue, faction: " + rival +
                                 "}]\nboard: [{at: c3, player: red, tile: hq, markers: [" + marker + "]}]";
        return readPosition(parseYaml(text, problems).value(), packFinderFor({}), problems);
    }

private slots:
    void anotherPlayersMarkerNeedsNoOwner() {
        Problems problems;
        const Position position = withMarker("venom", "mississippi", problems).value();
        QCOMPARE((*position.rules)[position.state.board.markers[0].kind].owner, Seat{1});
    }

    void aCardThatWaitsForItsMomentCannotBeBorrowed() {
        Problems problems;
        const auto root = parseYaml("format: 1\nplayers: [{id: blue, faction: borgo},\n"
                                    "  {id: red, faction: moloch, borrows: [{from: tactic-cards, tiles: [base]}]}]",
                                    problems);
        QVERIFY(!readPosition(root.value(), packFinderFor({}), problems));
        QCOMPARE(problems.at(0).fault, Fault::StaysInReserve);
    }

    void aMarkerThatNobodyHasIsToldApartFromAMisspeltOne() {
        for (const auto& [marker, rival, offered] :
             {std::tuple("venom", "borgo", ""), std::tuple("venon", "mississippi", "venom")}) {
            Problems problems;
            QVERIFY(!withMarker(marker, rival, problems));
            QCOMPARE(problems.at(0).fault, Fault::MarkerNotInGame);
            QCOMPARE(problems.at(0).arguments.at(1), offered);
        }
    }
};

HEXWRIGHT_TEST(PositionMarkersTest);

} // namespace hexwright::test

#include "position_markers_test.moc"
