#include "app/board/board_picture.h"
#include "app/board/signs.h"
#include "engine/standing/standing.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QTest>

#include <numeric>

namespace hexwright::test {

class BoardPictureTest : public QObject {
    Q_OBJECT

private slots:
    void woundsAndBonusesHideNoDisc() {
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
                state.standing.values[middle][Value::Initiative] = 1;
                state.standing.values[middle][Value::Toughness] = 1;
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
