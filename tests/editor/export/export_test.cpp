#include "editor/export/export.h"
#include "editor/rule_sheet/rule_sheet.h"
#include "editor/text/rules_text.h"
#include "tests/support/full_disk.h"
#include "tests/support/pack_folder.h"
#include "tests/support/poppler.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <QTest>
#include <QXmlStreamReader>

namespace hexwright::test {

class ExportTest : public QObject {
    Q_OBJECT

    static PrintJob jobOf(std::string_view id) { return {.packs = {{*builtInPack(id)}}}; }

    static PackFile picturedPack(const PackFolder& folder) {
        QImage picture(600, 600, QImage::Format_RGB32);
        picture.fill(Qt::darkCyan);
        QPainter(&picture).fillRect(0, 0, 300, 300, Qt::yellow);
        picture.save(folder.filePath("p.png"));
        return folder.addOn(
            "mixed", "name: '<b>R&D</b> ../%2 żółć'\nversion: 1.2b\ncolor: '#b5541c'\ntiles:\n"
                     "- {id: a, name: 'Officer & <Źdźbło>', type: warrior, count: 4, initiative: [2],\n"
                     "   picture: {file: p.png, turn: 20, zoom: 1.5}, edges: {front: {melee: 2, net: true}}}\n"
                     "- {id: b, name: B, type: module, emblem: rat, grants: {melee: 1}, edges: {all: {link: true}}}");
    }

    // The share of pixels that plainly differ.
    static double difference(const QImage& a, const QImage& b) {
        int count = 0;
        for (int y = 0; y < a.height(); ++y) {
            for (int x = 0; x < a.width(); ++x) {
                count += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > 100 ? 1 : 0;
            }
        }
        return 1.0 * count / a.width() / a.height();
    }

private slots:
    void aFactionIsOneSmallVectorPageWithItsText() {
        const PackFolder folder;
        PrintJob job = jobOf("moloch");
        job.language = Language::Polish;
        const QString pdf = exportJob(job, {.path = folder.filePath("a.pdf")}).files.value(0);
        QCOMPARE(pagesOfPdf(pdf), 1);
        QVERIFY(QFileInfo(pdf).size() < 1'000'000);
        QCOMPARE(poppler("pdfimages", {"-list", pdf}).count('\n'), 2); // only its heading
        const QString text = textOfPdf(pdf);
        QCOMPARE(text.count("Odepchnięcie"), 5);
        QVERIFY(text.contains("100%"));
        const QStringList fonts = QString(poppler("pdffonts", {pdf})).trimmed().split('\n').mid(2);
        QVERIFY(!fonts.isEmpty());
        QCOMPARE(fonts.filter(QRegularExpression("Identity-H +yes")), fonts);
    }

    void aRepeatedPictureIsStoredOnce() {
        const PackFolder folder;
        const QString pdf =
            exportJob({.packs = {{picturedPack(folder)}}}, {.path = folder.filePath("a.pdf")}).files.value(0);
        QCOMPARE(folder.read("a.pdf").count("/Subtype /Image"), 1);
        QVERIFY(textOfPdf(pdf).contains("<b>R&D</b> ../%2 żółć 1.2b"));
        QVERIFY(textOfPdf(pdf).contains("Officer"));
    }

    void aPageLooksTheSameInPdfSvgAndPng() {
        const PackFolder folder;
        const PrintJob job{.packs = {{picturedPack(folder), {{"a", 1}}}}, .options = {.paper = {101.6, 101.6}}};
        for (const ExportFormat format : {ExportFormat::Pdf, ExportFormat::Svg, ExportFormat::Png}) {
            const QString name = QString("a.") + exportFormats[static_cast<std::size_t>(format)].suffix;
            QVERIFY(exportJob(job, {format, folder.filePath(name), 200}).ok());
        }
        const QImage png(folder.filePath("a.png"));
        QCOMPARE(png.size(), QSize(800, 800));
        QCOMPARE(qRound(png.dotsPerMeterX() * 0.0254), 200);
        QImage svg(png.size(), QImage::Format_RGB32);
        QPainter painter(&svg);
        QSvgRenderer(folder.filePath("a.svg")).render(&painter);
        QVERIFY(folder.read("a.svg").contains("width=\"101.6mm\""));
        QVERIFY(difference(png, svg) < 0.001);
        QVERIFY(difference(png, QImage::fromData(renderedPage(folder.filePath("a.pdf"), 1, 200))) < 0.005);
        QVERIFY(difference(png, png.mirrored(true, false)) > 0.02);
    }

    void usersTextStaysText() {
        const PackFolder folder;
        QVERIFY(exportJob({.packs = {{picturedPack(folder)}}}, {ExportFormat::TileSvg, folder.filePath("tiles")}).ok());
        QCOMPARE(folder.names("tiles"), (QStringList{"mixed-a.svg", "mixed-b.svg", "mixed-back.svg"}));
        QStringList texts;
        QXmlStreamReader xml(folder.read("tiles/mixed-a.svg"));
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::Characters) {
                texts << xml.text().toString();
            }
        }
        QVERIFY(!xml.hasError());
        QVERIFY(texts.contains("Officer & <Źdźbło>"));
    }

    void aCardPrintsAllOfItsRuleSheetInBothLanguages() {
        const PackFolder folder;
        PrintJob job{.packs = {{*builtInPack("footballers")}, {*builtInPack("mephisto")}},
                     .tiles = false,
                     .cardLanguages = {Language::Polish, Language::English}};
        const auto letters = [](const QString& text) { return text.simplified().remove(' '); };
        const QString text = letters(textOfPdf(exportJob(job, {.path = folder.filePath("a.pdf")}).files.value(0)));
        for (const Language language : allLanguages) {
            for (const PackOrder& order : job.packs) {
                const RuleSheet sheet = ruleSheetOf(*order.file.pack, language);
                QVERIFY(text.contains(letters(sheet.story.at(0))));
                for (const SheetSection& section : sheet.sections) {
                    for (const SheetEntry& entry : section.entries) {
                        QVERIFY2(text.contains(letters(entry.name + entry.text)), qPrintable(entry.name + entry.text));
                    }
                }
            }
        }
    }

    void aVeryLongTextRunsOnAndIsNotLost() {
        const PackFolder folder;
        const PackFile pack = folder.addOn(
            "long", "name: L\ntiles: [{id: a, name: A, type: warrior, text: " + QString("word ").repeated(790) + "}]");
        const PrintJob job{
            .packs = {{pack}}, .options = {.paper = {100, 100}}, .tiles = false, .cardLanguages = {Language::English}};
        const QString pdf = exportJob(job, {.path = folder.filePath("a.pdf")}).files.value(0);
        QVERIFY(pagesOfPdf(pdf) > 1);
        QCOMPARE(textOfPdf(pdf).count("word"), 790);
    }

    void theBoardSpreadsOverPagesAndGetsNothingOnItsBack() {
        QCOMPARE(planPrint({.tiles = false, .board = true}).pages.size(), 1U);
        PrintJob job = jobOf("footballers");
        job.options = {.tileSize = 50, .backs = Backs::LongEdge};
        job.board = true;
        std::vector<Page::Kind> kinds;
        std::ranges::transform(planPrint(job).pages, std::back_inserter(kinds), &Page::kind);
        using enum Page::Kind;
        QCOMPARE(kinds, (std::vector{Fronts, Backs, Board, Blank, Board}));
    }

    void cutFilesHoldOneClosedPathForEachPiece() {
        const PackFolder folder;
        PrintJob job = jobOf("footballers");
        job.extras.wounds = 2;
        QVERIFY(exportJob(job, {ExportFormat::CutSvg, folder.filePath("a.svg"), 254}).ok());
        QVERIFY(exportJob(job, {ExportFormat::CutDxf, folder.filePath("a.dxf"), 254}).ok());
        QCOMPARE(folder.names(), (QStringList{"a.dxf", "a.print.png", "a.svg"}));
        const QString svg = folder.read("a.svg");
        QCOMPARE(svg.count("<path"), 5);
        QCOMPARE(svg.count("Z\""), 5);
        QCOMPARE(svg.count('<'), 5 + 3);
        const auto figure = [&](const QString& pattern) {
            return QRegularExpression(pattern).match(svg).captured(1).toDouble();
        };
        const double width = figure("width=\"([\\d.]+)mm");
        QVERIFY(std::abs(figure("viewBox=\"0 0 ([\\d.]+)") / 72 * 25.4 - width) < 0.001);
        QVERIFY(std::abs((figure("L([\\d.]+)") - figure("M([\\d.]+)")) / 72 * 25.4 - 18.5) < 0.001);
        const QImage picture(folder.filePath("a.print.png"));
        QCOMPARE(picture.width(), qRound(width * 10));
        QCOMPARE(picture.pixelColor(0, 0).alpha(), 0);
        const QByteArray dxf = folder.read("a.dxf");
        QCOMPARE((std::array{dxf.count("POLYLINE"), dxf.count("VERTEX"), dxf.count("CIRCLE")}),
                 (std::array<qsizetype, 3>{3, 18, 2}));
    }

    void aTabletopObjectHasThePileInABagAndTheHqBeside() {
        const PackFolder folder;
        const PrintJob job{.packs = {{folder.addOn("none", "name: N\ntiles: []")}, {*builtInPack("dancer")}}};
        QVERIFY(exportJob(job, {ExportFormat::Tabletop, folder.filePath("a.json"), 300, "https://example.org/d"}).ok());
        const QJsonArray objects = QJsonDocument::fromJson(folder.read("a.json"))["ObjectStates"].toArray();
        QCOMPARE(objects.size(), 1 + 3);
        QCOMPARE(objects[0]["ContainedObjects"].toArray().size(), 32);
        const QJsonValue image = objects[1]["CustomImage"];
        QCOMPARE(image["ImageURL"], "https://example.org/d/dancer-blue-object.png");
        QCOMPARE(image["ImageSecondaryURL"], "https://example.org/d/dancer-back.png");
        QCOMPARE(image["CustomTile"]["Type"], 1);
        const QImage back(folder.filePath("a-images/dancer-back.png"));
        QCOMPARE(back.size(), QSize(1024, 887));
        QVERIFY(!back.hasAlphaChannel());
    }

    void cancellingOrAFullDiskLeavesEveryFileAsItWas_data() {
        QTest::addColumn<int>("format");
        for (int format = 0; format < std::ssize(exportFormats); ++format) {
            QTest::newRow(exportFormats[format].spelling) << format;
        }
    }

    void cancellingOrAFullDiskLeavesEveryFileAsItWas() {
        QFETCH(int, format);
        const PackFolder folder;
        const QString suffix = exportFormats[format].suffix;
        const QString name = suffix.isEmpty() ? "old" : "old." + suffix;
        folder.write(suffix.isEmpty() ? "other" : name, "earlier");
        const QStringList before = folder.names();
        PrintJob job = jobOf("footballers");
        job.options = {.paper = {80, 80}, .tileSize = 50, .text = TextLanguage::Both};
        const Destination to{static_cast<ExportFormat>(format), folder.filePath(name), 100};

        QVERIFY(exportJob(job, to, [](std::size_t done, std::size_t) { return done < 2; }).cancelled);
        QCOMPARE(folder.names(), before);

        FileOutcome outcome;
        {
            const FullDisk full(2000);
            outcome = exportJob(job, to);
        }
        QVERIFY2(outcome.error.contains(FullDisk::reason), qPrintable(outcome.error));
        QCOMPARE(folder.names(), before);
        QCOMPARE(folder.read(before.front()), "earlier");
    }

    void aDiskThatFillsAtThePdfsLastBytesIsNoticed() {
        const PackFolder folder;
        const Destination to{.path = folder.filePath("a.pdf")};
        QVERIFY(exportJob(jobOf("footballers"), to).ok());
        const QByteArray whole = folder.read("a.pdf");
        FileOutcome outcome;
        {
            const FullDisk full(whole.size() - 20);
            outcome = exportJob(jobOf("footballers"), to);
        }
        QVERIFY(!outcome.ok() && folder.read("a.pdf") == whole);
    }

    void paperThatIsNearlyA4KeepsItsOwnSize() {
        const PackFolder folder;
        PrintJob job = jobOf("footballers");
        job.options.paper = {209.3, 296.4};
        const QString info = poppler("pdfinfo", {exportJob(job, {.path = folder.filePath("a.pdf")}).files.value(0)});
        QVERIFY2(info.contains("593 x 840") || info.contains("840 x 593"), qPrintable(info));
    }

    void everyBuiltInPackPrintsWithItsMarkersAndCard() {
        const PackFolder folder;
        for (const PackFile& file : builtInPacks()) {
            const PrintJob job{.packs = {{file}},
                               .extras = {.ownMarkers = true},
                               .cardLanguages = {Language::English, Language::Polish}};
            const FileOutcome outcome = exportJob(job, {.path = folder.filePath("a.pdf")});
            QVERIFY2(outcome.ok() && outcome.notes.isEmpty(), file.pack->id.c_str());
            QVERIFY2(folder.read("a.pdf").size() < 1'000'000, file.pack->id.c_str());
            const QString text = textOfPdf(outcome.files.front()).simplified();
            for (const Tile& tile : file.pack->tiles) {
                QVERIFY2(
                    text.contains(QString::fromStdString("×" + std::to_string(tile.count) + ' ' + tile.name.in("pl"))),
                    tile.id.c_str());
            }
            for (const Definition& marker : file.pack->definitions.markers) {
                QVERIFY2(text.contains(nameOf(marker)), marker.id.c_str());
            }
            QCOMPARE(std::ranges::any_of(piecesOf(job), &Piece::round), !file.pack->definitions.markers.empty());
        }
    }

    void anOtherFaceLiesBehindItsFrontOrIsPrintedToBeGluedOn() {
        const PackFolder folder;
        const auto jobFor = [&](const char* id, const QByteArray& face, Backs backs) {
            return PrintJob{.packs = {{folder.addOn(id, "tiles:\n- {id: a, name: A, type: warrior, " + face + "}")}},
                            .options = {.backs = backs}};
        };
        const QByteArray two = "initiative: [7], other-face: {initiative: [8]}";
        for (const Backs backs : {Backs::LongEdge, Backs::ShortEdge, Backs::FoldOver, Backs::None, Backs::Pattern}) {
            const PrintJob job = jobFor("two", two, backs);
            QCOMPARE(piecesOf(job).size(), job.options.hasTileBacks() ? 1 : 2);
        }
        // The back's tile looks as that face does on a front, and not as in a mirror.
        const auto tileOn = [](const PrintJob& job, std::size_t page) {
            const PrintPlan plan = planPrint(job);
            const Placement at = (page == 0 ? plan.pages[0].fronts : plan.pages[page].backs).at(0).at;
            QImage image(100, 100, QImage::Format_RGB32);
            QPainter painter(&image);
            painter.translate(50, 50);
            painter.scale(4.2, 4.2);
            painter.rotate(-at.turn);
            painter.translate(-at.centre);
            plan.paint(painter, Press(InkStyle::Color, Medium::Page), page);
            return image;
        };
        const QByteArray face = "initiative: [8], edges: {front-left: {melee: 3}}";
        const QImage alone = tileOn(jobFor("one", face, Backs::LongEdge), 0);
        for (const Backs backs : {Backs::LongEdge, Backs::ShortEdge}) {
            const PrintJob job = jobFor("two", "other-face: {" + face + "}", backs);
            QVERIFY(difference(tileOn(job, 1), alone) < 0.002);
            QVERIFY(difference(tileOn(job, 0), alone) > 0.01);
        }
    }

    void cardsPrintAsCardsWithASetForEachPlayer() {
        const PackFolder folder;
        const PrintJob job = jobOf("tactic-cards");
        const PrintPlan plan = planPrint(job);
        QCOMPARE(plan.pages.size(), 1);
        QCOMPARE(plan.pages[0].kind, Page::Kind::PlayingCards);
        QCOMPARE(plan.pages[0].fronts.size(), 6);
        QCOMPARE(plan.pages[0].fronts[1].at.centre - plan.pages[0].fronts[0].at.centre, QPointF(63, 0));
        QCOMPARE(textOfPdf(exportJob(job, {.path = folder.filePath("a.pdf")}).files.value(0)).count("one use"), 6);
    }

    void onAVirtualTableWhatStartsOutsideThePileLiesApart() {
        const PackFolder folder;
        const PrintJob job{
            .packs = {{*builtInPack("sand-runners")}, {*builtInPack("beasts")}, {*builtInPack("tactic-cards")}}};
        PrintJob few = job;
        for (PackOrder& order : few.packs) {
            for (const Tile& tile : order.file.pack->tiles) {
                order.copies[tile.id] = tile.id == "hq" || tile.id == "cerberus" || tile.id == "tactic" ? 1 : 0;
            }
        }
        QVERIFY(exportJob(few, {ExportFormat::Tabletop, folder.filePath("t.json")}).ok());
        const QJsonArray objects = QJsonDocument::fromJson(folder.read("t.json"))["ObjectStates"].toArray();
        QStringList kinds;
        for (const auto& object : objects) {
            kinds << object.toObject()["Name"].toString();
        }
        QCOMPARE(kinds.join(' '), "Custom_Tile Custom_Tile Custom_Tile CardCustom CardCustom");
        QVERIFY(
            objects.at(0)["CustomImage"]["ImageSecondaryURL"].toString().endsWith("sand-runners-hq-other-face.png"));
        QVERIFY(exportJob(few, {ExportFormat::Nhex, folder.filePath("army")}).ok());
        const QJsonArray bases = QJsonDocument::fromJson(folder.read("army/info.json"))["bases"].toArray();
        QCOMPARE(bases.size(), 4);
        QCOMPARE(bases.at(0)["backImg"].toString(), "sand-runners-hq-other-face.png");
    }

    void missingAndCoarsePicturesAreReported() {
        const PackFolder folder;
        QImage(100, 100, QImage::Format_Mono).save(folder.filePath("small.png"));
        const PackFile pack =
            folder.addOn("p", "name: P\ntiles:\n- {id: a, name: A, type: warrior, picture: small.png}\n"
                              "- {id: b, name: B, type: warrior, picture: gone.png}");
        QCOMPARE(planPrint({.packs = {{pack}}}).warnings,
                 (QStringList{"small.png: The picture will look coarse: it prints at 69 dpi.",
                              "gone.png: The picture is missing or cannot be read. Put it in the pack's folder."}));
    }
};

HEXWRIGHT_TEST(ExportTest);

} // namespace hexwright::test

#include "export_test.moc"
