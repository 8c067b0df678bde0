#include "app/board/board_picture.h"
#include "app/board/signs.h"
#include "engine/rules/standing.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QTest>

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
};

HEXWRIGHT_TEST(BoardPictureTest);

} // namespace hexwright::test

#include "board_picture_test.moc"
