#include "editor/export/army_files.h"
#include "editor/export/nhex.h"
#include "tests/support/pack_folder.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>
#include <QTest>

namespace hexwright::test {

class NhexTest : public QObject {
    Q_OBJECT

    // Red on the left, blue on the right.
    static void writeSheet(const PackFolder& folder, const QString& name) {
        QImage sheet(80, 35, QImage::Format_RGB32);
        sheet.fill(Qt::red);
        QPainter(&sheet).fillRect(40, 0, 40, 35, Qt::blue);
        sheet.save(folder.write(name, {}));
    }

private slots:
    void anExportedArmyComesBackWithItsNamesCountsAndFaces() {
        const PackFolder folder;
        const PackFile& original = *builtInPack("neojungle");
        QVERIFY(exportNhex({.packs = {{original}}, .extras = {.ownMarkers = true}}, folder.filePath("army.zip")).ok());
        QVERIFY(isNhexArmy(folder.filePath("army.zip")));
        QCOMPARE(importNhex(folder.filePath("army.zip"), folder.filePath("new/Dżungla.yaml")).error, QString());
        const PackFile copy = loadPackFile(folder.filePath("new/Dżungla.yaml"));
        QVERIFY(copy.ok);
        QCOMPARE(copy.pack->tiles.size(), original.pack->tiles.size());
        for (std::size_t i = 0; i < copy.pack->tiles.size(); ++i) {
            const Tile& tile = copy.pack->tiles[i];
            QCOMPARE(nameOf(tile), nameOf(original.pack->tiles[i]));
            QCOMPARE(tile.count, original.pack->tiles[i].count);
            QCOMPARE(tile.type == TileType::Hq, i == 0);
            QVERIFY(tile.picture.wholeFace);
            QCOMPARE(QImage(folder.filePath("new/") + tile.picture.file.c_str()).size(), QSize(576, 501));
        }
        QCOMPARE(supplyOf(copy.pack->definitions.markers.at(0)), supplyOf(original.pack->definitions.markers.at(0)));
    }

    void anExportKeepsToWhatNhexAccepts() {
        const PackFolder folder;
        const PackFile pack = folder.addOn("p", "name: P\ntiles:\n- {id: a, name: Rat, type: warrior, count: 40}\n"
                                                "- {id: back, name: Rat, type: warrior}");
        QVERIFY(exportNhex({.packs = {{pack}}}, folder.filePath("army")).ok());
        const QJsonObject info = QJsonDocument::fromJson(folder.read("army/info.json")).object();
        QCOMPARE(info.keys(), (QStringList{"bases", "defBackImg", "defBackImgRect", "markers", "name", "tokens"}));
        QStringList entries;
        for (const auto& token : info["tokens"].toArray()) {
            QCOMPARE(token.toObject().keys(), (QStringList{"img", "imgRect", "name", "q"}));
            entries << token.toObject()["name"].toString() + " " + QString::number(token.toObject()["q"].toInt());
        }
        QCOMPARE(entries, (QStringList{"Rat 35", "Rat (2) 5", "Rat (3) 1"}));
        QCOMPARE(folder.names("army").size(), 4);
    }

    void namesAreOnesThatTheTableCanLookUp() {
        const PackFolder folder;
        const PackFile pack =
            folder.addOn(QString(60, 'p'), "tiles:\n- {id: " + QString(60, 'a') + ", name: " + QString(120, 'A') +
                                               ", type: warrior}\n"
                                               "- {id: b, name: Move/Push <b>, type: warrior}\n- {id: c, name: Rat "
                                               "(2), type: warrior}\n- {id: d, name: Rat, type: warrior, count: 36}");
        QVERIFY(exportNhex({.packs = {{pack}}}, folder.filePath("army")).ok());
        QStringList names;
        for (const auto& token : QJsonDocument::fromJson(folder.read("army/info.json"))["tokens"].toArray()) {
            names << token.toObject()["name"].toString();
            const QString file = token.toObject()["img"].toString();
            QVERIFY(file.size() <= 100 && folder.names("army").contains(file));
        }
        QCOMPARE(names, (QStringList{QString(90, 'A'), "Move∕Push ‹b›", "Rat (2)", "Rat", "Rat (3)"}));
    }

    void whatOneArmyCannotHoldGoesIntoAnother() {
        const PackFolder folder;
        const auto counts = [&](const QString& name) {
            const QJsonDocument info = QJsonDocument::fromJson(folder.read(name + "/info.json"));
            QList<int> sums;
            for (const char* list : {"tokens", "bases", "markers"}) {
                sums << 0;
                for (const auto& entry : info[list].toArray()) {
                    sums.back() += entry.toObject()["q"].toInt();
                }
            }
            return sums;
        };
        const PackFile pack = folder.addOn("p", "tiles: [{id: a, type: warrior, count: 34}, {id: hq, type: hq}]");
        const FileOutcome outcome = exportNhex({.packs = {{pack}, {pack}, {pack}}}, folder.filePath("three"));
        QVERIFY(outcome.notes.value(0).endsWith("the rest is in: army-2/"));
        QCOMPARE(counts("three"), (QList{68, 2, 0}));
        QCOMPARE(counts("three/army-2"), (QList{34, 1, 0}));

        const PrintJob large{.packs = {{pack, {{"a", 99}, {"hq", 11}}}},
                             .extras = {.blanks = 2, .wounds = 99, .nets = 4}};
        QVERIFY(exportNhex(large, folder.filePath("large")).ok());
        QCOMPARE(counts("large"), (QList{100, 10, 100}));
        QCOMPARE(counts("large/army-2"), (QList{1, 1, 3}));
        QVERIFY(exportNhex(large, folder.filePath("x.zip")).ok());
        QVERIFY(isNhexArmy(folder.filePath("x.zip")) && isNhexArmy(folder.filePath("x-2.zip")));
    }

    void whatNhexTakesIsImportedWithANoteOfWhatIsLost() {
        const PackFolder folder;
        writeSheet(folder, "army/a.png");
        folder.write("army/b.gif", "GIF89a");
        folder.write("army/info.json", R"({"instructionLink": "rules.pdf", "tokens": [
            {"name": "None", "q": 0, "img": "a.png"}, {"name": "Many", "q": 100, "img": "a.png"},
            {"name": "Past", "q": 1, "img": "a.png", "imgRect": {"x": -20, "y": 0, "w": 40, "h": 35}},
            {"name": "Wide", "q": 1, "img": "a.png", "imgRect": {"x": 0, "y": 0, "w": 80, "h": 35}},
            {"name": "Gif", "q": 1, "img": "b.gif"}],
            "markers": [{"name": "Trap", "q": 0, "img": "a.png", "secret": "Hidden"}]})");
        const FileOutcome outcome = importNhex(folder.filePath("army"), folder.filePath("out.yaml"));
        QCOMPARE(outcome.error, QString());
        for (const char* loss : {"instructionLink", "“Many” was changed from 100 to 99", "past the picture's edge",
                                 "b.gif: This is not a PNG", "“Trap” is secret", "“Trap” was changed from 0 to 1"}) {
            QVERIFY2(outcome.notes.filter(loss).size() == 1, loss);
        }
        const PackFile pack = loadPackFile(folder.filePath("out.yaml"));
        QVERIFY(pack.ok);
        QCOMPARE(pack.pack->tile("none")->count, 0);
        QVERIFY(pack.pack->tile("gif")->picture.file.empty());
        const QImage past(folder.filePath("out-pictures/past.png"));
        QCOMPARE(past.pixelColor(19, 9).alpha(), 0);
        QCOMPARE(past.pixelColor(20, 9), QColor(Qt::red));
        const QImage wide(folder.filePath("out-pictures/wide.png"));
        QCOMPARE(wide.size(), QSize(80, 70));
        QCOMPARE(wide.pixelColor(79, 69), QColor(Qt::blue));
    }

    void aZippedFolderAsWindowsWritesItIsRead() {
        const PackFolder folder;
        writeSheet(folder, "sheet.png");
        const QByteArray info =
            "{\"Name\": \"\xa3owcy\",\r\n\"tokens\": [{\"name\": \"A\", \"Q\": \"3\", \"colour\": 1,"
            "\"img\": \"img\\\\Sheet.png\", \"imgRect\": {\"x\": 40, \"y\": 0, \"w\": 40, \"h\": 35}}]}";
        folder.write("a.zip", zipOf({{"army/info.json", info}, {"army/img/sheet.png", folder.read("sheet.png")}}));
        Inputs inputs = Inputs::assuming("windows-1250");
        const FileOutcome outcome = importNhex(folder.filePath("a.zip"), folder.filePath("out.yaml"), {}, &inputs);
        QCOMPARE(outcome.error, QString());
        QVERIFY(outcome.notes.front().contains("colour"));
        const PackFile pack = loadPackFile(folder.filePath("out.yaml"));
        QCOMPARE(nameOf(*pack.pack), "Łowcy");
        QCOMPARE(pack.pack->tileCount(), 3);
        const QImage face(folder.filePath("out-pictures/a.png"));
        QCOMPARE(face.size(), QSize(40, 35));
        QCOMPARE(face.pixelColor(0, 0), QColor(Qt::blue));
    }

    void aFaultyArmyIsRefusedAndLeavesNothing_data() {
        QTest::addColumn<QByteArray>("entry");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* entry, const char* message) {
            QTest::newRow(entry) << QByteArray(entry) << message;
        };
        row(R"({"name": "B", "q": 2.5, "img": "a.png"})", "Entry 2 of “tokens”: “q” must be a whole number");
        row(R"({"name": "B", "img": "a.png"})", "“q” must be");
        row(R"({"q": 1, "img": "a.png"})", "“name” is missing");
        row(R"({"name": "B", "q": 1, "img": "../outside.png"})", "../outside.png: The picture is missing");
        row(R"({"name": B})", "Line 2");
    }

    void aFaultyArmyIsRefusedAndLeavesNothing() {
        QFETCH(QByteArray, entry);
        QFETCH(QString, message);
        const PackFolder folder;
        writeSheet(folder, "army/a.png");
        writeSheet(folder, "outside.png");
        folder.write("army/info.json",
                     "{\"tokens\": [{\"name\": \"A\", \"q\": 1, \"img\": \"a.png\"},\n" + entry + "]}");
        const QString error = importNhex(folder.filePath("army"), folder.filePath("out.yaml")).error;
        QVERIFY2(error.contains(message), qPrintable(error));
        QCOMPARE(folder.names(), (QStringList{"army", "outside.png"}));
    }

    void aZipEntryIsNeverUnpackedUnderItsOwnName() {
        const PackFolder folder;
        writeSheet(folder, "sheet.png");
        folder.write("in/a.zip",
                     zipOf({{"info.json", R"({"tokens": [{"name": "../../x", "q": 1, "img": "../up.png"}]})"},
                            {"../up.png", folder.read("sheet.png")}}));
        QVERIFY(importNhex(folder.filePath("in/a.zip"), folder.filePath("in/out.yaml")).ok());
        QCOMPARE(folder.names(), (QStringList{"in", "sheet.png"}));
        QCOMPARE(folder.names("in/out-pictures"), QStringList{"x.png"});
    }
};

HEXWRIGHT_TEST(NhexTest);

} // namespace hexwright::test

#include "nhex_test.moc"
