#include "editor/export/export.h"
#include "editor/pages/tile_sheets.h"
#include "tests/support/pack_folder.h"
#include "tests/support/poppler.h"
#include "tests/support/registry.h"

#include <QTest>

namespace hexwright::test {

// Sheets are rendered with poppler and measured. Each test tile is a flat colour of its own, with a dot of another
// towards its top; each back has its pack's dot in the middle and one towards its top.
class SheetGeometryTest : public QObject {
    Q_OBJECT

    struct Patch {
        QPointF sum;
        int pixels = 0;
        [[nodiscard]] QPointF centre() const { return sum / pixels; }
    };

    struct Scan {
        QImage image;
        double pixel; // in millimetres

        Scan(const QString& pdf, int page, int dpi)
            : image(QImage::fromData(renderedPage(pdf, page, dpi)).convertToFormat(QImage::Format_RGB32)),
              pixel(millimetresPerInch / dpi) {}

        // Of all that is not white, within a part of the page.
        [[nodiscard]] QRectF inked(int darkerThan = 250, double above = 1e4) const {
            QPoint least(image.width(), image.height());
            QPoint most;
            for (int y = 0; y < image.height() && y * pixel < above; ++y) {
                const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
                for (int x = 0, width = image.width(); x < width; ++x) {
                    if (row[x] != 0xffffffff && qGray(row[x]) < darkerThan) {
                        least = {std::min(least.x(), x), std::min(least.y(), y)};
                        most = {std::max(most.x(), x + 1), y + 1};
                    }
                }
            }
            return {QPointF(least) * pixel, QPointF(most) * pixel};
        }

        [[nodiscard]] std::map<QRgb, Patch> patches(const QRectF& within = {0, 0, 1e4, 1e4}) const {
            std::map<QRgb, Patch> found;
            const QRect box = QTransform::fromScale(1 / pixel, 1 / pixel).mapRect(within).toRect() & image.rect();
            for (int y = box.top(); y <= box.bottom(); ++y) {
                const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
                for (int x = box.left(), right = box.right(); x < right;) {
                    const int start = x;
                    for (; x < right && row[x] == row[start]; ++x) {
                    }
                    if (x - start > 3) { // shorter runs are blended edges
                        Patch& patch = found[row[start]];
                        patch.sum += QPointF((start + x) / 2.0, y + 0.5) * pixel * (x - start);
                        patch.pixels += x - start;
                    }
                }
            }
            return found;
        }
    };

    static QRgb faceColor(int pack, int tile) { return qRgb(20 + 3 * tile, 40 + 100 * pack, 201); }
    static QRgb topColor(int pack, int tile) { return qRgb(20 + 3 * tile, 40 + 100 * pack, 3); }
    static QRgb backColor(int pack) { return qRgb(251, 100 * pack, 77); }
    static constexpr QRgb backTopColor = 0xff00ff07;

    static QByteArray picture(QRgb ground, QRgb middle, QRgb top) {
        return QString("<svg viewBox='-9 -9 18 18'><rect x='-9' y='-9' width='18' height='18' fill='%1'/>"
                       "<circle r='1.5' fill='%2'/><circle cy='-5' r='1' fill='%3'/></svg>")
            .arg(QColor(ground).name(), QColor(middle).name(), QColor(top).name())
            .toUtf8();
    }

    PackFile colouredPack(int pack, int tiles) {
        const QString id = "p" + QString::number(pack);
        folder_.write(id + ".svg", picture(0x303030, backColor(pack), backTopColor));
        QString yaml = "name: P\nback: {picture: {file: " + id + ".svg, whole-face: true}}\ntiles:\n";
        for (int tile = 0; tile < tiles; ++tile) {
            const QString name = id + '-' + QString::number(tile);
            folder_.write(name + ".svg", picture(faceColor(pack, tile), faceColor(pack, tile), topColor(pack, tile)));
            yaml +=
                QString("- {id: %1, name: T, type: warrior, picture: {file: %1.svg, whole-face: true}}\n").arg(name);
        }
        return folder_.addOn(id, yaml);
    }

    QString printed(const PrintJob& job) {
        const FileOutcome outcome = exportJob(job, {.path = folder_.filePath("out.pdf")});
        return outcome.files.value(0, outcome.error);
    }

    // Where the middle of a tile is, from the centres of its two colours.
    static QPointF middleOf(const Patch& face, const Patch& top) {
        return (face.sum + top.sum) / (face.pixels + top.pixels);
    }

    static bool near(QPointF a, QPointF b, double tolerance) { return QLineF(a, b).length() <= tolerance; }

    PackFolder folder_;

private slots:
    void aTileIsItsTrueSize_data() {
        QTest::addColumn<double>("size");
        QTest::newRow("usual") << 37.0;
        QTest::newRow("other") << 52.3;
    }

    void aTileIsItsTrueSize() {
        QFETCH(double, size);
        // Drawn as any tile is. The cut line around it is lighter than its rim.
        const PackFile pack =
            folder_.addOn("plain", "name: P\ncolor: '#000000'\ntiles: [{id: a, name: A, type: warrior}]");
        const PrintOptions options{.paper = {80, 80}, .tileSize = size, .layout = SheetLayout::Spaced};
        const QRectF tile = Scan(printed({.packs = {{pack}}, .options = options}), 1, 1200).inked(140, 66);
        // The outline's own width, 0.08 mm, is in these figures.
        QVERIFY2(std::abs(tile.width() - 0.08 - size) < 0.05, qPrintable(QString::number(tile.width())));
        QVERIFY2(std::abs(tile.height() - 0.08 - size * 0.8660254) < 0.05, qPrintable(QString::number(tile.height())));
    }

    void theRulerIsTrue() {
        const Scan scan(printed({.packs = {{*builtInPack("footballers")}}}), 1, 254);
        const int y = qRound((210 - 5 - 1.2) / scan.pixel);
        std::vector<int> ticks;
        for (int x = 1; x * scan.pixel < 106.5; ++x) {
            if (qGray(scan.image.pixel(x, y)) < 150 && qGray(scan.image.pixel(x - 1, y)) >= 150) {
                ticks.push_back(x);
            }
        }
        QCOMPARE(ticks.size(), 101U);
        QVERIFY(std::abs(ticks.back() - ticks.front() - 1000) <= 1);
    }

    void fullSheetsHaveWholeTilesInsideTheMargins_data() {
        QTest::addColumn<SheetLayout>("layout");
        QTest::addColumn<int>("tiles");
        QTest::addColumn<double>("apart"); // flat to flat, and two bleeds
        QTest::newRow("straight") << SheetLayout::Straight << 42 << 32.04;
        QTest::newRow("honeycomb") << SheetLayout::Honeycomb << 53 << 32.04;
        QTest::newRow("spaced") << SheetLayout::Spaced << 42 << 36.04;
    }

    void fullSheetsHaveWholeTilesInsideTheMargins() {
        QFETCH(SheetLayout, layout);
        QFETCH(int, tiles);
        QFETCH(double, apart);
        const QString pdf =
            printed({.packs = {{colouredPack(0, tiles)}}, .options = {.layout = layout, .bleed = usualBleed(layout)}});
        QCOMPARE(pagesOfPdf(pdf), 1);
        const Scan scan(pdf, 1, 127);
        const double margin = 5 - 2 * scan.pixel;
        QVERIFY(QRectF({}, QSizeF(scan.image.size()) * scan.pixel)
                    .adjusted(margin, margin, -margin, -margin)
                    .contains(scan.inked()));
        std::map<QRgb, Patch> patches = scan.patches();
        std::vector<QPointF> middles;
        const auto inside = [&](QPointF offset) {
            return hexagon({}, (apart - 0.15) / apothem).containsPoint(offset, Qt::OddEvenFill);
        };
        for (int tile = 0; tile < tiles; ++tile) {
            const Patch& face = patches[faceColor(0, tile)];
            const Patch& top = patches[topColor(0, tile)];
            const double share = (face.pixels + top.pixels) * scan.pixel * scan.pixel / (0.8660254 * apart * apart);
            QVERIFY2(share > 0.94 && share < 1.02, qPrintable(QString("%1: %2").arg(tile).arg(share)));
            const QPointF middle = middleOf(face, top);
            QVERIFY(std::ranges::none_of(middles, [&](QPointF other) { return inside(middle - other); }));
            middles.push_back(middle);
        }
    }

    void eachBackIsBehindItsOwnFront_data() {
        QTest::addColumn<Backs>("backs");
        QTest::addColumn<SheetLayout>("layout");
        QTest::addColumn<QPointF>("offset");
        QTest::addColumn<QTransform>("mirror"); // about the middle of A4, or the fold
        const QTransform sideways(-1, 0, 0, 1, 209.9, 0);
        const QTransform upwards(1, 0, 0, -1, 0, 297.04);
        QTest::newRow("long edge, turned") << Backs::LongEdge << SheetLayout::Straight << QPointF() << sideways;
        QTest::newRow("long edge, offset") << Backs::LongEdge << SheetLayout::Spaced << QPointF(1.5, -1) << sideways;
        QTest::newRow("short edge, turned") << Backs::ShortEdge << SheetLayout::Straight << QPointF(-1, 2) << upwards;
        QTest::newRow("short edge") << Backs::ShortEdge << SheetLayout::Spaced << QPointF() << upwards;
        QTest::newRow("fold") << Backs::FoldOver << SheetLayout::Straight << QPointF()
                              << QTransform(1, 0, 0, -1, 0, 297.04 - footerHeight);
    }

    // Two packs share the sheet, and the last row is part filled.
    void eachBackIsBehindItsOwnFront() {
        QFETCH(Backs, backs);
        QFETCH(SheetLayout, layout);
        QFETCH(QPointF, offset);
        QFETCH(QTransform, mirror);
        const std::array counts{8, 3};
        const QString pdf =
            printed({.packs = {{colouredPack(0, counts[0])}, {colouredPack(1, counts[1])}},
                     .options = {.layout = layout, .bleed = usualBleed(layout), .backs = backs, .backOffset = offset}});
        std::map<QRgb, Patch> fronts = Scan(pdf, 1, 127).patches();
        const Scan reverse(pdf, backs == Backs::FoldOver ? 1 : 2, 127);
        const auto backDot = [&](QPointF front, QRgb color) {
            const QPointF wanted = mirror.map(front) + offset;
            const Patch dot = reverse.patches({wanted - QPointF(6, 6), QSizeF(12, 12)})[color];
            return dot.pixels > 0 && near(dot.centre(), wanted, 0.2);
        };
        for (const int pack : {0, 1}) {
            for (int tile = 0; tile < counts[pack]; ++tile) {
                const Patch& top = fronts[topColor(pack, tile)];
                QVERIFY(backDot(middleOf(fronts[faceColor(pack, tile)], top), backColor(pack)));
                QVERIFY(backDot(top.centre(), backTopColor));
            }
        }
    }

    void aPatternCoversEveryFrontAndOnePackASheet() {
        const QString pdf =
            printed({.packs = {{colouredPack(0, 2)}, {colouredPack(1, 1)}}, .options = {.backs = Backs::Pattern}});
        QCOMPARE(pagesOfPdf(pdf), 4);
        const Scan reverse(pdf, 2, 30);
        QVERIFY(!reverse.patches({6, 6, 190, 285}).contains(0xffffffff));
    }

    void straightCutsRunAcrossAndEnterNoTile() {
        const SheetGrid grid = bestGrid({});
        std::vector<Placement> tiles;
        tiles.reserve(grid.places.size());
        for (const QPointF place : grid.places) {
            tiles.push_back({place, 18.5});
        }
        const QList<QLineF> cuts = straightCuts(tiles, grid.area);
        QCOMPARE(cuts.size(), 28);
        const QRectF inner = grid.area.adjusted(0.01, 0.01, -0.01, -0.01);
        for (const Placement& tile : tiles) {
            int edges = 0;
            for (const QLineF& cut : cuts) {
                QVERIFY(!inner.contains(cut.p1()) && !inner.contains(cut.p2()));
                const QLineF normal = cut.normalVector().unitVector();
                const double distance =
                    std::abs(QPointF::dotProduct(tile.centre - cut.p1(), normal.p2() - normal.p1()));
                QVERIFY(distance > 16.01);
                edges += distance < 16.03 ? 1 : 0;
            }
            QCOMPARE(edges, 6);
        }
    }

    void aFactionFitsOnePage() {
        for (const Paper& paper : standardPapers) {
            for (const double size : {34.0, 37.0, 38.0}) {
                QVERIFY(bestGrid({.paper = paper.size, .tileSize = size}).places.size() >= usualTileCount);
            }
        }
    }

    void aTileTooLargeIsRefusedWithTheLargestThatFits() {
        PrintJob job{.packs = {{*builtInPack("footballers")}}, .options = {.tileSize = 300}};
        // On its side, A4 has 209.9 - 10 - 7.5 mm for a tile's height.
        QVERIFY(planPrint(job).refusal.contains("222.1 mm"));
        job.options.tileSize = 222.1;
        QCOMPARE(planPrint(job).pages.size(), 3U);
        job.options.tileSize = 222.2;
        QVERIFY(planPrint(job).pages.empty());
    }

    void fitTestOutlinesGoInHalfMillimetres() {
        const QString pdf = printed({.tiles = false, .fitTest = true});
        const Scan scan(pdf, 1, 254);
        // Each outline's top and bottom edge, down the middle of the first column: 34, 36, 38 and 40 mm.
        std::vector<double> edges;
        const int x = qRound((104.95 - 1.5 * 45) / scan.pixel);
        for (int y = 300; y < 2500; ++y) {
            const auto dark = [&](int row) {
                return std::ranges::all_of(std::array{-70, -35, -9, 0, 22, 50, 70},
                                           [&](int dx) { return qGray(scan.image.pixel(x + dx, row)) < 128; });
            };
            if (dark(y) && !dark(y - 1)) {
                edges.push_back(y * scan.pixel);
            }
        }
        QCOMPARE(edges.size(), 8U);
        for (std::size_t i = 0; i < 4; ++i) {
            QVERIFY(std::abs(edges[2 * i + 1] - edges[2 * i] - (34 + 2.0 * i) * 0.8660254) < 0.11);
        }
        QCOMPARE(textOfPdf(pdf).count("corner to corner"), 13);
    }
};

HEXWRIGHT_TEST(SheetGeometryTest);

} // namespace hexwright::test

#include "sheet_geometry_test.moc"
