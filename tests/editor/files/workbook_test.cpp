#include "editor/files/workbook.h"
#include "editor/library/pack_formats.h"
#include "engine/pack_io/pack_writer.h"
#include "tests/support/games.h"
#include "tests/support/pack_folder.h"
#include "tests/support/random_edits.h"
#include "tests/support/registry.h"
#include "tests/support/workbooks.h"
#include "tests/support/zips.h"

#include <QTest>

namespace hexwright::test {

class WorkbookTest : public QObject {
    Q_OBJECT

    static PackFile read(const QMap<QByteArray, QByteArray>& parts) {
        const PackFolder folder;
        return loadPackFile(writeZip(folder.filePath(parts.contains("content.xml") ? "rats.ods" : "rats.xlsx"), parts));
    }

    static std::string meaningAfterXlsx(const PackSource& source) {
        const PackFolder folder;
        QString failure;
        const PackFile file = loadPackFile(folder.write("a.xlsx", xlsxOf(tableOf(source), {"count"}, failure)));
        return file.ok ? meaningOf(*file.pack) : (failure + messagesOf(file.problems)).toStdString();
    }

    static QByteArray text(const QByteArray& words) { return "<c t='inlineStr'><is><t>" + words + "</t></is></c>"; }
    static QByteArray header() {
        return "<row>" + text("name") + text("type") + text("count") + text("initiative") + "</row>";
    }
    static QByteArray rat(const QByteArray& cells) {
        return "<row>" + text("Rat") + text("warrior") + cells + "</row>";
    }

    static QByteArray odsText(const QByteArray& words) {
        return "<table-cell value-type='string'><p>" + words + "</p></table-cell>";
    }
    static QByteArray odsHeader() {
        return "<table-row>" + odsText("name") + odsText("type") + odsText("count") + "</table-row>";
    }
    static QByteArray odsRat(const QByteArray& cell, const QByteArray& repeats = "1") {
        return "<table-row number-rows-repeated='" + repeats + "'>" + odsText("Rat") + odsText("warrior") + cell +
               "</table-row>";
    }

private slots:
    void everyBuiltInPackComesBackWhole() {
        for (const PackFile& file : builtInPacks()) {
            QCOMPARE(meaningAfterXlsx({packText(packNode(*file.pack)), standardDefinitions()}), meaningOf(*file.pack));
        }
    }

    void textStaysText() {
        Pack pack{.id = "a", .kind = PackKind::AddOn};
        for (const char* name : {"=1+1", "'=quoted", "'Tis", " padded ", "007", "1 maja", "Prawda", "a\nb\tc",
                                 "<r>&amp;</r>", "_x0041_", "_x005F_x0041_", "🐀"}) {
            pack.tiles.push_back({.id = "t" + std::to_string(pack.tiles.size()), .name = {{{"en", name}}}});
        }
        const PackSource source(packText(packNode(pack)), standardDefinitions());
        QCOMPARE(meaningAfterXlsx(source), meaningOf(source.pack()));
    }

    // These were saved by LibreOffice Calc 7.4, from our .xlsx of the pack beside them.
    void readsWhatCalcSaves() {
        const QString stem = HEXWRIGHT_SOURCE_DIR "/tests/fixtures/calc/rats.";
        for (const char* suffix : {"xlsx", "ods"}) {
            const PackFile file = loadPackFile(stem + suffix);
            QVERIFY2(file.ok, qPrintable(messagesOf(file.problems)));
            QCOMPARE(meaningOf(*file.pack), meaningOf(*loadPackFile(stem + "yaml").pack));
        }
    }

    void cellsMeanWhatTheyShow() {
        const PackFile file =
            read(xlsxParts(header() + rat("<c><f>1+2</f><v>2.9999999999999996</v></c><c><v>2.1</v></c>") + rat(""),
                           "<mergeCell ref='C2:C3'/>"));
        QVERIFY2(file.ok, qPrintable(messagesOf(file.problems)));
        QCOMPARE(file.pack->tileCount(), 6);
        QVERIFY(meaningOf(*file.pack).find("[2, 1]") != std::string::npos);

        const QByteArray two =
            "<table-cell value-type='float' value='2'><annotation><p>why?</p></annotation><p>2,00</p></table-cell>";
        const QByteArray blanks =
            "<table-row number-rows-repeated='1048000'><table-cell number-columns-repeated='16384'/></table-row>";
        QCOMPARE(
            read(odsParts("<table><table-row>" + odsText("Notes") + "</table-row></table><table style-name='hidden'>" +
                          odsHeader() + "</table><table>" + odsHeader() + odsRat(two, "4") + blanks + "</table>"))
                .pack->tileCount(),
            8);
    }

    void isRefusedWithItsCause_data() {
        QTest::addColumn<QMap<QByteArray, QByteArray>>("parts");
        QTest::addColumn<Fault>("fault");
        const auto ods = [](const QByteArray& row) { return odsParts("<table>" + odsHeader() + row + "</table>"); };
        QTest::newRow("a date") << xlsxParts(header() + rat("<c r='D2' s='1'><v>46056</v></c>")) << Fault::CellIsDate;
        QTest::newRow("a date in its own format")
            << xlsxParts(header() + rat("<c s='2'><v>3</v></c>")) << Fault::CellIsDate;
        QTest::newRow("money") << xlsxParts(header() + rat("<c s='3'><v>5</v></c>")) << Fault::CellIsNotText;
        QTest::newRow("a name made true")
            << xlsxParts(header() + "<row><c t='b'><v>1</v></c></row>") << Fault::CellIsNotText;
        QTest::newRow("a failed formula")
            << xlsxParts(header() + rat("<c t='e'><v>#REF!</v></c>")) << Fault::CellHasNoValue;
        QTest::newRow("a formula never run") << xlsxParts(header() + rat("<c><f>1+1</f></c>")) << Fault::CellHasNoValue;
        QTest::newRow("a missing string") << xlsxParts(header() + rat("<c t='s'><v>7</v></c>")) << Fault::NotAWorkbook;
        QTest::newRow("broken XML") << xlsxParts(header() + "<row>") << Fault::NotAWorkbook;
        QTest::newRow("another zip") << QMap<QByteArray, QByteArray>{{"a.txt", "a"}} << Fault::NotAWorkbook;
        QTest::newRow("a date in .ods") << ods(odsRat("<table-cell value-type='date'><p>3 lut</p></table-cell>"))
                                        << Fault::CellIsDate;
        QTest::newRow("endless rows") << ods(odsRat("", "2000000000")) << Fault::TooManyNodes;
        QTest::newRow("endless spaces") << ods(odsRat(odsText("<s c='2000000000'/>"))) << Fault::TooLarge;
        QTest::newRow("two tables") << odsParts(("<table>" + odsHeader() + "</table>").repeated(2))
                                    << Fault::SeveralTables;
    }

    void isRefusedWithItsCause() {
        using Parts = QMap<QByteArray, QByteArray>;
        QFETCH(Parts, parts);
        QFETCH(Fault, fault);
        const PackFile file = read(parts);
        QVERIFY2(!file.ok && file.problems.at(0).fault == fault, qPrintable(messagesOf(file.problems)));
    }
};

HEXWRIGHT_TEST(WorkbookTest);

} // namespace hexwright::test

#include "workbook_test.moc"
