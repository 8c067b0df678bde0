#include "editor/art/face_layout.h"
#include "editor/library/pack_files.h"
#include "editor/pictures/fonts.h"
#include "editor/text/language.h"
#include "tests/support/registry.h"

#include <QPainterPath>
#include <QRandomGenerator>
#include <QTest>

namespace hexwright::test {

class FaceLayoutTest : public QObject {
    Q_OBJECT

    // Judged by Qt's polygon tests, not by the layout's own. Empty if all is well.
    static QString faultIn(const FaceLayout& layout, Direction facing) {
        std::vector<std::pair<QString, QPolygonF>> parts;
        const auto round = [](const Circle& circle) {
            QPolygonF corners;
            for (int degrees = 0; degrees < 360; degrees += 20) {
                corners << circle.centre + QTransform().rotate(degrees).map(QPointF(circle.radius, 0));
            }
            return corners;
        };
        for (const EdgeShape& mark : layout.marks) {
            if (mark.kind != EdgeShape::Kind::Link) {
                parts.emplace_back("mark", outlineOnTable(mark, facing));
            }
        }
        for (const Disc& disc : layout.discs) {
            parts.emplace_back("disc", round(disc.place));
        }
        for (const Sign& sign : layout.signs) {
            parts.emplace_back("sign", sign.box);
        }
        parts.emplace_back("name", layout.name.box);
        parts.emplace_back("emblem", round(layout.emblem));
        if (layout.name.lines.isEmpty() || layout.emblem.radius <= 0) {
            return "no name or no emblem";
        }
        const QPolygonF tile = hexagon();
        const QTransform enlarged = QTransform::fromScale(1000, 1000);
        for (std::size_t i = 0; i < parts.size(); ++i) {
            const QPolygonF& shape = parts[i].second;
            if (!std::ranges::all_of(shape, [&](QPointF at) { return tile.containsPoint(at, Qt::OddEvenFill); })) {
                return parts[i].first + " is off the tile";
            }
            for (std::size_t j = 0; j < i; ++j) {
                if (shape.boundingRect().intersects(parts[j].second.boundingRect()) &&
                    enlarged.map(shape).intersects(enlarged.map(parts[j].second))) {
                    return parts[i].first + " overlaps " + parts[j].first;
                }
            }
        }
        return {};
    }

    static Tile randomTile(QRandomGenerator& random) {
        const int fullness = random.bounded(1, 11);
        const auto some = [&](int most) { return random.bounded(10) < fullness ? random.bounded(1, most + 1) : 0; };
        const auto mentions = [&](int most) { return std::vector<Mention>(some(most), {"mobility"}); };
        Tile tile{.type = static_cast<TileType>(random.bounded(6)), .toughness = some(6)};
        const bool linked = random.bounded(3) == 0;
        for (EdgeMarks& edge : tile.edges) {
            edge = {some(9), some(5), some(2), some(1) > 0, some(1) > 0, linked && some(1) > 0, mentions(2)};
        }
        tile.initiative.assign(some(6), 3);
        tile.abilities = mentions(12);
        if (linked) {
            tile.grants = {some(2), some(2), some(2), some(2), mentions(5)};
            tile.inflicts = {.initiative = -some(2)};
        }
        for (const char* key : {"initiative", "toughness", "name", "emblem", "mobility"}) {
            if (random.bounded(4) == 0) {
                tile.layout[key] = {random.bounded(2.0) - 1, random.bounded(2.0) - 1};
            }
        }
        return tile;
    }

    Lettering lettering_{displayFont(), Medium::Page};

private slots:
    void builtInTilesAreClearAndTheirNamesWhole() {
        int turn = 0;
        for (const PackFile& file : builtInPacks()) {
            for (const Tile& tile : file.pack->tiles) {
                for (const char* language : {"en", "pl"}) {
                    const Direction facing = allDirections[turn++ % 7 % sideCount];
                    const QString name = QString::fromStdString(tile.name.in(language));
                    const FaceLayout layout = layOutFace(tile, name, tile.provisional, facing, lettering_);
                    QCOMPARE(name + faultIn(layout, facing), name);
                    QCOMPARE(layout.name.lines.join("").remove(' '), QString(name).remove(' '));
                }
            }
        }
    }

    // A size of 0.1 is 1.85 mm in print, or five points.
    void aShortNameStaysLegibleBetweenManyMarks() {
        for (const auto& [pack, id] : {std::pair("death-breath", "zombie"), std::pair("neojungle", "monster")}) {
            const Tile& tile = *builtInPack(pack)->pack->tile(id);
            QVERIFY2(layOutFace(tile, localized(tile.name), false, Direction::North, lettering_).name.size > 0.1, id);
        }
    }

    void nothingOverlapsOnAnyTile() {
        const QStringList names{"Ox", "Opancerzony Wartownik", QString(60, 'W'), QString("very long ").repeated(30)};
        for (quint32 seed = 0; seed < 120; ++seed) {
            QRandomGenerator random(seed);
            const Direction facing = allDirections[seed % sideCount];
            const FaceLayout layout =
                layOutFace(randomTile(random), names[random.bounded(4)], seed % 5 == 0, facing, lettering_);
            QCOMPARE(QString::number(seed) + faultIn(layout, facing), QString::number(seed));
        }
    }

    void aWedgeForEachPointUntilTheyWouldNotFit() {
        Tile tile;
        tile.edges[0] = {.melee = 3, .ranged = 2};
        tile.edges[3] = {.melee = 7};
        const std::vector<EdgeShape> shapes = edgeShapes(tile);
        QCOMPARE(std::ranges::count(shapes, EdgeShape::Kind::Melee, &EdgeShape::kind), 3 + 1);
        QCOMPARE(std::ranges::count(shapes, EdgeShape::Kind::Ranged, &EdgeShape::kind), 2);
        QCOMPARE(std::ranges::count(shapes, 7, &EdgeShape::number), 1);
    }

    void aDraggedPartGoesWhereItIsPutAndTurnsWithTheTile() {
        const Tile tile{.initiative = {2}, .layout = {{"initiative", {0.3, 0.5}}, {"name", {0, -0.5}}}};
        const FaceLayout upright = layOutFace(tile, "Rat", false, Direction::North, lettering_);
        QCOMPARE(upright.discs.front().place.centre, QPointF(0.3, 0.5));
        QCOMPARE(upright.name.box.center(), QPointF(0, -0.5));
        QCOMPARE(layOutFace(tile, "Rat", false, Direction::South, lettering_).discs.front().place.centre,
                 QPointF(-0.3, -0.5));
    }

    void edgesAreFoundUnderThePointer() {
        const Placement at{{100, 100}, 50, degreesOf(Direction::South)};
        QCOMPARE(edgeAt(at.toTile({100, 138})), Edge::Front);
        QCOMPARE(edgeAt(at.toTile({68, 118})), Edge::FrontRight);
        QVERIFY(!edgeAt(at.toTile({100, 105})));
        QVERIFY(!edgeAt(at.toTile({100, 150})));
    }
};

HEXWRIGHT_TEST(FaceLayoutTest);

} // namespace hexwright::test

#include "face_layout_test.moc"
