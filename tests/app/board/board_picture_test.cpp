#include "app/board/board_picture.h"
#include "app/board/live_tile.h"
#include "app/board/signs.h"
#include "editor/art/discs.h"
#include "engine/standing/standing.h"
#include "tests/support/games.h"
#include "tests/support/records.h"
#include "tests/support/registry.h"

#include <QTest>

#include <numeric>

namespace hexwright::test {

class BoardPictureTest : public QObject {
    Q_OBJECT

private slots:
    void woundsHideNoDisc() {
        const auto rules = rulebookOf(setupOf({"moloch", "outpost"}));
        const auto sides = std::make_shared<Sides>(rules);
        const Cell middle = cellAt({0, 0});
        Random random(1);
        for (const Placement& drawn : randomPlacements(*rules, cellCount, random)) {
            const TileRules& kind = (*rules)[drawn.tile];
            for (const Direction facing : allDirections) {
                State state = stateWith(*rules, {{middle, drawn.tile, facing}});
                refresh(*rules, state);
                const QImage plain = boardImage({.sides = sides, .state = state}, QPalette(), 600);
                state.board.units[middle].wounds = 1;
                const QImage laden = boardImage({.sides = sides, .state = state}, QPalette(), 600);
                QVERIFY(laden != plain);

                const BoardGeometry geometry(plain.rect(), 0);
                const double radius = geometry.radius() * tileShare;
                for (const Circle& disc : sides->painter().discs(sides->art(*kind.pack), *kind.tile, facing)) {
                    const QRect figure =
                        squareAround(geometry.centre(middle) + disc.centre * radius, disc.radius * radius * 0.4)
                            .toRect();
                    QVERIFY2(laden.copy(figure) == plain.copy(figure), kind.tile->id.c_str());
                }
            }
        }
    }

    void aTileShowsEachValueAsItIsNow() {
        const GameRecord record = gameFrom(R"(
players: [{id: red, faction: borgo}, {id: blue, faction: hegemony}]
board:
  - {at: c3, player: red, tile: hq}
  - {at: c4, player: red, tile: brawler}
  - {at: a1, player: red, tile: brawler}
  - {at: e1, player: blue, tile: hq}
  - {at: e2, player: blue, tile: ganger})");
        const auto liveAt = [&](const char* cell) {
            return liveTileAt(*record.rules, record.state(), *cellNamed(cell));
        };
        QCOMPARE(liveAt("a1").tile.initiative, std::vector{2});
        QCOMPARE(liveAt("a1").initiative, 0);
        QCOMPARE(liveAt("c4").tile.initiative, std::vector{3});
        QVERIFY(liveAt("c4").initiative > 0);
        QCOMPARE(liveAt("e2").tile.edge(Edge::FrontLeft).melee, 2);
        QCOMPARE(liveAt("e2").attacks, (std::array{0, 0, 0, 0, 0, 1}));
    }

    void anHqShowsNoHealthButThatWhichItHasLeft() {
        const GameRecord record = gameFrom(R"(
players: [{id: red, faction: dancer}, {id: blue, faction: hegemony}]
board: [{at: c3, player: red, tile: blue-object, wounds: 4}])");
        const Tile live = liveTileAt(*record.rules, record.state(), *cellNamed("c3")).tile;
        QCOMPARE(std::ranges::count(discsOf(live, {}, false), Disc::Kind::Health, &Disc::kind), 0);
    }

    void anyTwoFactionsAreToldApartAndTheBaseFourKeepTheirColours() {
        for (const std::string& first : builtInFactions()) {
            for (const std::string& second : builtInFactions()) {
                const std::vector<QColor> colors =
                    distinctColors({builtIn(first)->color.c_str(), builtIn(second)->color.c_str()});
                QVERIFY2(colorDistance(colors[0], colors[1]) >= leastColorDistance,
                         qPrintable(QString("%1 %2").arg(first.c_str(), second.c_str())));
            }
        }
        QVERIFY(Sides(rulebookOf(setupOf({"mephisto", "steel-police"}))).color(Seat{1}) !=
                QColor(builtIn("steel-police")->color.c_str()));
        const Sides base(rulebookOf(setupOf(baseFactions())));
        for (const Seat seat : base.rules().seats) {
            QCOMPARE(base.color(seat), QColor(base.rules().player(seat).faction->color.c_str()));
        }
    }

    void aNetAndAForecastLeaveTheNameAsItIs() {
        const GameRecord record = gameFrom("players: [{id: red, faction: borgo}, {id: blue, faction: moloch}]\nboard: "
                                           "[{at: c3, player: red, tile: brawler}]");
        const Cell middle = cellAt({0, 0});
        BoardPicture picture{.sides = std::make_shared<Sides>(record.rules), .state = record.state()};
        const QImage plain = boardImage(picture, QPalette(), 600);
        picture.state.standing.netted = middle;
        picture.forecast = Forecast{.falls = middle};
        const QImage laden = boardImage(picture, QPalette(), 600);
        const BoardGeometry geometry(plain.rect(), 0);
        const QRect name =
            squareAround(geometry.centre(middle) + QPointF(0, 0.4) * geometry.radius(), 0.2 * geometry.radius())
                .toRect();
        QVERIFY(laden != plain && laden.copy(name) == plain.copy(name));
    }

    void tooManyChoicesAreToldOnceAndMarkNoTileThatIsSpared() {
        const GameRecord record = gameFrom("players: [{id: red, faction: borgo}, {id: blue, faction: moloch}]\nboard: "
                                           "[{at: c3, player: red, tile: brawler}]");
        BoardPicture picture{.sides = std::make_shared<Sides>(record.rules), .state = record.state()};
        const QImage plain = boardImage(picture, QPalette(), 600);
        picture.forecast = Forecast{.proven = false};
        const QImage doubted = boardImage(picture, QPalette(), 600);
        const QRect corner(0, 0, 220, 80);
        const QRect rest = plain.rect().adjusted(0, corner.height(), 0, 0);
        QVERIFY(doubted.copy(corner) != plain.copy(corner));
        QVERIFY(doubted.copy(rest) == plain.copy(rest));
    }

    void theForecastHidesNoHealth() {
        const Cell middle = cellAt({0, 0});
        Forecast wide;
        wide.least[middle] = 2;
        wide.most[middle] = 3;
        for (const char* faction : {"moloch", "mississippi"}) { // a badge takes the usual corner of the second
            const auto rules = rulebookOf(setupOf({faction, "borgo"}));
            const auto sides = std::make_shared<Sides>(rules);
            const State whole = stateWith(*rules, {{middle, rules->tileNamed(Seat{0}, "hq"), Direction::North}});
            State hurt = whole;
            hurt.board.units[middle].wounds = 2;
            const auto digitsUnder = [&](const std::optional<Forecast>& forecast) {
                const QImage image =
                    boardImage({.sides = sides, .state = whole, .forecast = forecast}, QPalette(), 600);
                const QImage other = boardImage({.sides = sides, .state = hurt, .forecast = forecast}, QPalette(), 600);
                return std::inner_product(image.constBits(), image.constBits() + image.sizeInBytes(), other.constBits(),
                                          0, std::plus(), std::not_equal_to());
            };
            QVERIFY(digitsUnder(std::nullopt) > 0);
            QCOMPARE(digitsUnder(wide), digitsUnder(std::nullopt));
        }
    }
};

HEXWRIGHT_TEST(BoardPictureTest);

} // namespace hexwright::test

#include "board_picture_test.moc"
