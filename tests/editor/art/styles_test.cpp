#include "editor/art/face_layout.h"
#include "editor/art/tile_painter.h"
#include "editor/pictures/fonts.h"
#include "editor/styles/dress.h"
#include "editor/styles/stencil.h"
#include "tests/support/pack_folder.h"
#include "tests/support/registry.h"

#include <QPainter>
#include <QTest>

namespace hexwright::test {

class StylesTest : public QObject {
    Q_OBJECT

    static QImage faceOf(const PackArt& art, const Tile& tile, InkStyle ink = InkStyle::Color, int width = 200) {
        return TilePainter(ink).tileImage(art, tile, width);
    }

    static Tile rat() { return {.id = "rat", .name = {{{"en", "Rat"}, {"pl", "Szczur"}}}, .emblem = "medic"}; }

    static int greyAt(const QImage& face, QPointF tilePoint) {
        return qGray(face.pixel(Placement::filling(face.rect()).transform().map(tilePoint).toPoint()));
    }

    static void addStyleRows() {
        QTest::addColumn<int>("base");
        for (int base = 0; base < std::ssize(TileStyle::baseSpellings); ++base) {
            QTest::newRow(TileStyle::baseSpellings.at(base).data()) << base;
        }
    }

private slots:
    void aPackThatNamesNoStyleKeepsTheClassicColours() {
        const Inks classic(QColor("#b5541c"), InkStyle::Color);
        const Inks inks = inksOf({.color = "#b5541c"}, InkStyle::Color);
        QCOMPARE(inks.ground, QColor("#b5541c"));
        QCOMPARE(QList({inks.rim, inks.plate, inks.onGround, inks.melee}),
                 QList({classic.rim, classic.plate, classic.onGround, classic.melee}));
    }

    void marksStandOutInGreyOnASmallBoard_data() { addStyleRows(); }

    void marksStandOutInGreyOnASmallBoard() {
        QFETCH(int, base);
        constexpr int smallest = 64;
        Tile armed = rat();
        armed.edges[0].melee = 1;
        armed.edges[1].ranged = 1;
        armed.edges[2].armor = true;
        armed.edges[4].net = true;
        for (const char* color : {"#101010", "#c0392b", "#d9a514", "#8a9ba3", "#f4f4f4"}) {
            const Pack pack{.color = color, .style = {.base = static_cast<TileStyle::Base>(base)}};
            const QImage bare = faceOf(pack, rat(), InkStyle::Greyscale, smallest);
            const QImage face = faceOf(pack, armed, InkStyle::Greyscale, smallest);
            QVERIFY(face.allGray());
            for (const EdgeShape& mark : edgeShapes(armed)) {
                int contrast = 0;
                for (int step = 0; step <= 10; ++step) { // down its middle
                    const QPointF point =
                        QTransform()
                            .rotate(60.0 * indexOf(mark.edge))
                            .map(QPointF(mark.box.center().x(), mark.box.top() + mark.box.height() * step / 10));
                    contrast = std::max(contrast, std::abs(greyAt(face, point) - greyAt(bare, point)));
                }
                QVERIFY2(contrast > 60,
                         qPrintable(QString("%1, edge %2: %3").arg(color).arg(indexOf(mark.edge)).arg(contrast)));
            }
        }
    }

    void nothingIsDrawnOutsideTheTile_data() { addStyleRows(); }

    void nothingIsDrawnOutsideTheTile() {
        QFETCH(int, base);
        Pack pack = *builtInPack("mephisto")->pack;
        pack.style.base = static_cast<TileStyle::Base>(base);
        const TilePainter tiles;
        QImage image(140, 140, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        for (const Tile& tile : pack.tiles) {
            tiles.paintTile(painter, pack, tile, {{70, 70}, 60});
        }
        tiles.paintBack(painter, pack, {{70, 70}, 60});
        painter.setCompositionMode(QPainter::CompositionMode_Clear);
        painter.setBrush(Qt::black);
        painter.drawPolygon(hexagon({70, 70}, 62));
        painter.end();
        QImage clear = image;
        clear.fill(Qt::transparent);
        QCOMPARE(image, clear);
    }

    void theInkSaverLeavesMostOfThePaperWhite() {
        const auto inkOn = [](TileStyle::Base base) {
            Pack pack = *builtInPack("moloch")->pack;
            pack.style = {.base = base};
            double ink = 0;
            for (const Tile& tile : pack.tiles) {
                const QImage face = faceOf(pack, tile, InkStyle::Color, 60).convertToFormat(QImage::Format_ARGB32);
                for (int i = 0; i < face.width() * face.height(); ++i) {
                    const QRgb pixel = face.pixel(i % face.width(), i / face.width());
                    ink += (255 - qGray(pixel)) * qAlpha(pixel);
                }
            }
            return ink;
        };
        QVERIFY(inkOn(TileStyle::Base::InkSaver) < inkOn(TileStyle::Base::Classic) * 0.4);
    }

    void everyPartOfAStyleShowsAtOnce() {
        const PackFolder folder;
        folder.write("p.svg", "<svg viewBox='0 0 2 2'><rect width='2' height='2' fill='#0f0'/></svg>");
        folder.write("f.svg", "<svg viewBox='0 0 2 2'><rect width='2' height='.3' fill='#00f'/></svg>");
        QVERIFY(QFile::copy(":/fonts/Roboto-Italic.ttf", folder.filePath("my.ttf")));
        Pack pack{.color = "#b5541c"};
        Tile tile = rat();
        TileStyle& style = pack.style;
        const std::vector<std::function<void()>> edits{
            [&] { style.base = TileStyle::Base::Wasteland; },
            [&] { style.frame.choice = TileStyle::Frame::Neon; },
            [&] { style.ground.choice = TileStyle::Ground::Paper; },
            [&] { style.groundColor = "#203040"; },
            [&] { style.frameColor = "#ffff00"; },
            [&] { style.font.choice = TileStyle::Font::Slab; },
            [&] { style.font.file = "my.ttf"; },
            [&] { style.names = TileStyle::Names::Bare; },
            [&] { style.names = TileStyle::Names::None; },
            [&] { style.emblems = TileStyle::Emblems::Glowing; },
            [&] { style.ground.file = "p.svg"; },
            [&] { style.frame.file = "f.svg"; },
            [&] { tile.picture.file = "p.svg"; },
            [&] { style.pictures = TileStyle::Pictures::Tinted; },
            [&] { style.pictures = TileStyle::Pictures::Grey; },
            [&] { style.pictures = TileStyle::Pictures::Round; },
        };
        const auto onScreen = [&](const TilePainter& tiles) {
            QImage image(200, 200, QImage::Format_RGB32);
            image.fill(Qt::black);
            QPainter painter(&image);
            tiles.paintTile(painter, {pack, folder.path()}, tile, {{100, 100}, 100});
            return image;
        };
        const TilePainter kept;
        QImage before = onScreen(kept);
        for (std::size_t i = 0; i < edits.size(); ++i) {
            edits[i]();
            const QImage after = onScreen(kept);
            QVERIFY2(after != before, qPrintable(QString::number(i)));
            QCOMPARE(after, onScreen(TilePainter()));
            before = after;
        }
    }

    void ofASolidFrameOnlyTheBorderIsUsed() {
        const PackFolder folder;
        folder.write("f.svg", "<svg viewBox='0 0 2 2'><rect width='2' height='2' fill='#00f'/></svg>");
        const Pack pack{
            .style = {.frame = {.file = "f.svg"}, .ground = {TileStyle::Ground::Flat}, .groundColor = "#800000"}};
        const QImage face = faceOf({pack, folder.path()}, rat());
        QCOMPARE(face.pixelColor(100, 4), QColor(Qt::blue));
        QCOMPARE(face.pixelColor(25, 87), QColor("#800000"));
    }

    void aPlayersColourOutranksTheStyles() {
        const Pack pack{.color = "#b5541c", .style = {.groundColor = "#800000"}};
        QCOMPARE(inksOf(pack, InkStyle::Color, QColor("#b5541c")).ground, QColor("#800000"));
        QCOMPARE(inksOf(pack, InkStyle::Color, QColor("#2060c0")).ground, QColor("#2060c0"));
    }

    void aFontThatCannotBeReadIsRefusedAndOursIsUsed() {
        const PackFolder folder;
        QVERIFY(QFile::copy(":/fonts/Roboto-Italic.ttf", folder.filePath("whole.ttf")));
        QCOMPARE(fontRefusal(folder.filePath("whole.ttf")), "");
        const QByteArray whole = folder.read("whole.ttf");
        const Pack plain;
        int number = 0;
        for (const QByteArray& bytes :
             {QByteArray(), QByteArray("OTTO"), QByteArray("<svg/>"), whole.left(300), whole.left(whole.size() / 2)}) {
            const QString name = QString("bad%1.ttf").arg(++number);
            QVERIFY2(!fontRefusal(folder.write(name, bytes)).isEmpty(), qPrintable(name));
            const Pack pack{.style = {.font = {.file = name.toStdString()}}};
            QCOMPARE(faceOf({pack, folder.path()}, rat()), faceOf(plain, rat()));
        }
    }

    void stencilLettersHaveBridgesAndKeepTheirAccents() {
        QCOMPARE(stencilLetter(u'O').toFillPolygons().size(), 2);
        QVERIFY(stencilLetter(u'Ó').boundingRect().top() < stencilLetter(u'O').boundingRect().top() - stencilEm * 0.1);
    }

    void initiativeIsInTheLeftCornerOfEveryBuiltInTile() {
        const Lettering lettering(displayFont(), Medium::Page);
        QStringList away;
        for (const PackFile& file : builtInPacks()) {
            for (const Tile& tile : file.pack->tiles) {
                const FaceLayout layout = layOutFace(tile, {}, tile.provisional, Direction::North, lettering);
                const auto disc = std::ranges::find(layout.discs, Disc::Kind::Initiative, &Disc::kind);
                if (disc != layout.discs.end() &&
                    (disc->place.centre.x() > -0.55 || std::abs(disc->place.centre.y()) > 0.18 ||
                     disc->place.radius < 0.115)) {
                    away << QString::fromStdString(file.pack->id + '/' + tile.id);
                }
            }
        }
        QCOMPARE(away.join(' '), "");
    }

    void initiativeLeavesClockwiseWhenItMust() {
        Tile tile{.initiative = {2}};
        tile.edges[indexOf(Edge::BackLeft)] = {.melee = 4, .ranged = 2, .armor = true, .net = true};
        tile.abilities = {{"mobility"}};
        tile.layout["mobility"] = {-0.75, 0};
        const FaceLayout layout = layOutFace(tile, "Rat", false, Direction::North, {displayFont(), Medium::Page});
        const QPointF place = std::ranges::find(layout.discs, Disc::Kind::Initiative, &Disc::kind)->place.centre;
        QVERIFY(place.x() < 0 && place.y() < -0.5);
    }

    void twoLanguagesKeepToTheirOwnLines() {
        const FaceLayout layout =
            layOutFace({}, "Net Fighter\nSieciarz", false, Direction::North, {displayFont(), Medium::Page});
        QCOMPARE(layout.name.lines, QStringList({"Net Fighter", "Sieciarz"}));
    }
};

HEXWRIGHT_TEST(StylesTest);

} // namespace hexwright::test

#include "styles_test.moc"
