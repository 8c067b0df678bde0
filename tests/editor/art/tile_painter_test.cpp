#include "editor/art/tile_painter.h"
#include "editor/pictures/emblems.h"
#include "editor/pictures/glyphs.h"
#include "editor/pictures/path_data.h"
#include "editor/text/language.h"
#include "tests/support/pack_folder.h"
#include "tests/support/registry.h"

#include "editor/art/picture_frame.h"
#include <QPainter>
#include <QTest>

namespace hexwright::test {

class TilePainterTest : public QObject {
    Q_OBJECT

    static QImage painted(const TilePainter& tiles, const PackArt& art, const Tile& tile, double turn = 0) {
        QImage image(200, 200, QImage::Format_RGB32);
        image.fill(Qt::black);
        QPainter painter(&image);
        tiles.paintTile(painter, art, tile, {{100, 100}, 100, turn});
        return image;
    }

    static int pixelsThatDiffer(const QImage& a, const QImage& b) {
        int count = 0;
        for (int y = 0; y < a.height(); ++y) {
            for (int x = 0; x < a.width(); ++x) {
                count += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > 70 ? 1 : 0;
            }
        }
        return count;
    }

private slots:
    void builtInPacksNameOnlySymbolsThatExist() {
        if (emblemNames().isEmpty()) {
            QSKIP("This build has no emblems.");
        }
        const auto exists = [](const std::string& name) {
            return !glyphPath(name).isEmpty() || !emblemPath(name).isEmpty() || name.find('.') != std::string::npos;
        };
        std::vector<Definitions> all{standardDefinitions()};
        for (const PackFile& file : builtInPacks()) {
            QVERIFY2(exists(file.pack->emblem), file.pack->id.c_str());
            for (const Tile& tile : file.pack->tiles) {
                QVERIFY2(exists(tile.emblem) || (tile.emblem.empty() && !isUnit(tile.type)), tile.id.c_str());
            }
            all.push_back(file.pack->definitions);
        }
        for (const Definitions& definitions : all) {
            for (const auto* list : {&definitions.abilities, &definitions.markers}) {
                for (const Definition& definition : *list) {
                    QVERIFY2(exists(definition.icon), definition.id.c_str());
                }
            }
        }
    }

    void emblemsAreListedAndSearched() {
        if (emblemNames().isEmpty()) {
            QSKIP("This build has no emblems.");
        }
        QCOMPARE(emblemNames().size(), 4134);
        QCOMPARE(findEmblems("Rat").front(), "rat");
        QCOMPARE(findEmblems("face cyborg"), QStringList{"cyborg-face"});
        for (const QString& glyph : glyphNames()) {
            QVERIFY2(!emblemNames().contains(glyph), qPrintable(glyph + " would hide an emblem"));
        }
    }

    void pathDataIsReadAsSvgWritesIt() {
        QCOMPARE(parsePathData("m1 1 2.5.5h1v-3z").boundingRect(), QRectF(1, -1.5, 3.5, 3));
        const QRectF upperHalf = parsePathData("M0 0a5 5 0 0110 0").boundingRect();
        QCOMPARE(upperHalf.toRect(), QRect(0, -5, 10, 5));
        QCOMPARE(parsePathData("M0 0A5 5 0 1 0 5 5").boundingRect().toRect(), QRect(-5, 0, 10, 10));
    }

    // One name and one emblem for all, so that only the signs can tell them apart.
    void modulesAndTypesDifferInGreyscale() {
        const Pack& pack = *builtInPack("hegemony")->pack;
        std::vector<Tile> tiles;
        for (const Effects& effects : std::vector<Effects>{{.melee = 1},
                                                           {.ranged = 1},
                                                           {.initiative = 1},
                                                           {.toughness = 1},
                                                           {.abilities = {{"mobility"}}},
                                                           {.abilities = {{"convert-attack"}}}}) {
            tiles.push_back({.id = "same", .type = TileType::Module, .grants = effects});
            tiles.push_back({.id = "same", .type = TileType::Module, .inflicts = effects});
        }
        for (const TileType type :
             {TileType::Warrior, TileType::Hq, TileType::Implant, TileType::Foundation, TileType::Instant}) {
            tiles.push_back({.id = "same", .type = type, .health = usualHealth});
        }
        const TilePainter grey(InkStyle::Greyscale);
        std::vector<QImage> images;
        for (const Tile& tile : tiles) {
            const QImage image = painted(grey, pack, tile);
            QVERIFY(image.allGray());
            for (const QImage& other : images) {
                QVERIFY(pixelsThatDiffer(image, other) > 60);
            }
            images.push_back(image);
        }
    }

    void severalHqsDifferInColor() {
        Pack pack;
        for (const char* id : {"first", "second", "third"}) {
            pack.tiles.push_back({.id = id, .name = {{{"", "HQ"}}}, .type = TileType::Hq, .health = usualHealth});
        }
        const TilePainter tiles;
        const auto hueOf = [&](int hq) { return painted(tiles, pack, pack.tiles[hq]).pixelColor(62, 100).hue(); };
        QVERIFY(std::abs(hueOf(0) - 216) < 10); // blue
        QVERIFY(hueOf(1) < 10);                 // red
        QVERIFY(std::abs(hueOf(2) - 45) < 10);  // yellow
    }

    void numbersStayUprightWhileATileTurns() {
        const Pack pack;
        const TilePainter tiles;
        const Tile six{.id = "x", .initiative = {6}, .layout = {{"initiative", {0, 0}}}};
        const QRect disc(90, 90, 20, 20);
        const QImage upright = painted(tiles, pack, six).copy(disc);
        for (const double turn : {180.0, -60.0, 25.0}) {
            QVERIFY(pixelsThatDiffer(painted(tiles, pack, six, turn).copy(disc), upright) < 15);
        }
        Tile nine = six;
        nine.initiative = {9};
        QVERIFY(pixelsThatDiffer(painted(tiles, pack, nine).copy(disc), upright) > 30);
    }

    void keptFacesFollowEveryEdit() {
        Pack pack = *builtInPack("footballers")->pack;
        Tile& tile = pack.tiles.back();
        const TilePainter kept;
        const std::vector<std::function<void()>> edits{
            [&] { tile.provisional = false; },
            [&] { tile.edges[2].net = true; },
            [&] { tile.initiative = {1}; },
            [&] { tile.emblem = "medic"; },
            [&] {
                tile.layout["initiative"] = {0.3, -0.5};
            },
            [&] { pack.color = "#2060c0"; },
            [&] { pack.definitions.abilities.front().icon = "power"; },
            [&] { setLanguage(Language::Polish); },
        };
        QImage before = painted(kept, pack, tile);
        for (const auto& edit : edits) {
            edit();
            const QImage after = painted(kept, pack, tile);
            QVERIFY(after != before);
            QCOMPARE(after, painted(TilePainter(), pack, tile));
            before = after;
        }
        setLanguage(Language::English);
    }

    void aPictureIsMovedZoomedTurnedAndReadAgain() {
        const PackFolder folder;
        const auto halves = [&](const QByteArray& left) {
            folder.write("p.svg", "<svg viewBox='0 0 2 2'><rect width='1' height='2' fill='" + left +
                                      "'/><rect x='1' width='1' height='2' fill='#00f'/></svg>");
        };
        halves("#f00");
        const Pack pack;
        const PackArt art(pack, folder.path());
        const TilePainter tiles;
        const auto colorAt = [&](const Picture& picture, int x, int y) {
            return painted(tiles, art, {.id = "x", .initiative = {1}, .picture = picture}).pixelColor(x, y);
        };
        QCOMPARE(colorAt({"p.svg", {}, 1, 0, true}, 25, 100), QColor(Qt::red));
        QVERIFY(colorAt({"p.svg"}, 25, 100) != QColor(Qt::red)); // the disc lies over it
        QCOMPARE(colorAt({"p.svg", {}, 1, 0, true}, 5, 20), QColor(Qt::black));
        QCOMPARE(colorAt({"p.svg", {0.5, 0}, 1, 0, true}, 130, 100), QColor(Qt::red));
        QCOMPARE(colorAt({"p.svg", {}, 1, 90, true}, 130, 60), QColor(Qt::red));
        QVERIFY(colorAt({"p.svg", {}, 0.5, 0, true}, 25, 100) != QColor(Qt::red));
        halves("#00ff00");
        QCOMPARE(colorAt({"p.svg", {}, 1, 0, true}, 25, 100), QColor(Qt::green));
    }

    void aPicturesResolutionFallsWithZoom() {
        QCOMPARE(qRound(printedDpi({437, 437}, {})), 300);
        QCOMPARE(qRound(printedDpi({437, 437}, {.zoom = 2})), 150);
    }
};

HEXWRIGHT_TEST(TilePainterTest);

} // namespace hexwright::test

#include "tile_painter_test.moc"
