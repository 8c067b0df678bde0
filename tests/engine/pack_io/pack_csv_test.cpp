#include "editor/library/pack_files.h"
#include "engine/pack/limits.h"
#include "engine/pack_io/pack_csv.h"
#include "engine/pack_io/pack_writer.h"
#include "tests/support/encodings.h"
#include "tests/support/games.h"
#include "tests/support/random_edits.h"
#include "tests/support/registry.h"

#include <QTest>

namespace hexwright::test {

class PackCsvTest : public QObject {
    Q_OBJECT

    static CsvReading read(const QByteArray& bytes) {
        Problems none;
        return readCsv(decodeText(bytes.toStdString(), none).value(), "Rats", standardDefinitions(), composed);
    }

    static PackSource sourceFrom(const CsvReading& reading) {
        return {reading.root ? packText(*reading.root) : "", standardDefinitions()};
    }

    static QString roundTripFault(const PackSource& source, char separator) {
        const std::string table = writeCsv(source, separator);
        const CsvReading reading = read(QByteArray::fromStdString(table));
        return meaningOf(sourceFrom(reading).pack()) == meaningOf(source.pack())
                   ? QString()
                   : messagesOf(reading.problems) + table.c_str();
    }

    static QByteArray plain() {
        return "name pl,type,count,initiative,front,abilities,provisional\n"
               "Żółw,warrior,2,2 1,\"melee 2, armor\",mobility,true\n"
               "Szczur,warrior,1,3,ranged 1,,\n";
    }

    static QByteArray separatedBy(const char* separator) {
        return plain().replace(", ", "~").replace(",", separator).replace("~", ", ");
    }

private slots:
    void everyBuiltInPackComesBackWhole() {
        for (const PackFile& file : builtInPacks()) {
            QCOMPARE(roundTripFault({packText(packNode(*file.pack)), standardDefinitions()}, ','), QString());
        }
    }

    void randomPacksComeBackWhole() {
        Random random(5);
        PackSource source(handWrittenPack, standardDefinitions());
        for (int step = 0; step < 150; ++step) {
            QCOMPARE(roundTripFault(source, ",;\t"[step % 3]), QString());
            Pack wanted = source.pack();
            editAtRandom(wanted, random);
            source = source.edited(wanted).value();
        }
    }

    void theAuthorsOwnKeysComeBack() {
        const std::string table = writeCsv({handWrittenPack, standardDefinitions()}, ',');
        const QString text = QString::fromStdString(sourceFrom(read(QByteArray::fromStdString(table))).text());
        for (const char* kept : {"x-playtests: [ania, tomek]", "x-art: sketch 4", "x-idea: Tomek"}) {
            QVERIFY2(text.contains(kept), qPrintable(text));
        }
    }

    void textThatStartsLikeAFormulaStaysText() {
        for (const std::string name : {"=1+1",  "+1 Cios", "-minus",   "@home", "'=quoted", "1/2", "007", "1 maja",
                                       "May 1", "Prawda",  "FAŁSZ",    "true",  "5 zł",     "$5",  "5 €", "(5)",
                                       ".5",    "1 1/2",   "12:30 PM", "1 000", "1e3",      "#N/A"}) {
            const Pack pack{.id = "a", .tiles = {{.id = "b", .name = {{{"en", name}}}}}};
            const PackSource source(packText(packNode(pack)), standardDefinitions());
            QVERIFY2(writeCsv(source, ',').find(",'" + name + ",") != std::string::npos, name.c_str());
            QCOMPARE(roundTripFault(source, ','), QString());
        }
        QCOMPARE(csvLine({"Marauder 2", "2 1", "12", "3rd Guard", "melee 1"}, ','),
                 "Marauder 2,2 1,12,3rd Guard,melee 1\r\n");
        QCOMPARE(sourceFrom(read("name,type\n'Tis he,module\n")).pack().tiles.at(0).name.in("en"), "'Tis he");
    }

    void readsWhatSpreadsheetsWrite_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("plain") << plain();
        QTest::newRow("Polish Excel") << separatedBy(";").replace("\n", "\r\n").replace("true", "PRAWDA");
        QTest::newRow("Unicode text") << utf16(separatedBy("\t"));
        for (const char* header : {"Qty", "QTY.", "Ilość", "Copies", "Szt.", "No. of copies"}) {
            QTest::newRow(header) << plain().replace("count", header);
        }
        QTest::newRow("decomposed accents")
            << QString(plain().replace("count", "Ilość")).normalized(QString::NormalizationForm_D).toUtf8();
        QTest::newRow("scientific") << separatedBy(";").replace(";2;", ";2,00E+00;").replace(";3;", ";3E+00;");
        QTest::newRow("two decimals") << separatedBy(";").replace(";3;", ";3,00;");
        QTest::newRow("byte-order mark") << "\xEF\xBB\xBF" + plain();
        QTest::newRow("title rows") << "sep=;\n\"Rats, v2\";;\nby Ania, 5\" tall\n;;\n" + separatedBy(";");
        QTest::newRow("blank rows") << plain().replace("\n", "\n,,,\n\n");
        QTest::newRow("decimal counts") << separatedBy(";").replace(";2;", ";2,00;").replace(";3;", ";3.0;");
        QTest::newRow("Polish words") << QByteArray(
            "PRZÓD;Typ;Nazwa (polska);Liczba sztuk;Inicjatywa;Cechy;Wartości zastępcze\n"
            "Cios 2, Pancerz;Wojownik;Żółw;2;1/2;Mobilność;tak\n"
            " strzał ;wojownik;Szczur;;3\n");
    }

    void readsWhatSpreadsheetsWrite() {
        QFETCH(QByteArray, bytes);
        const CsvReading reading = read(bytes);
        QVERIFY2(!hasErrors(reading.problems), qPrintable(messagesOf(reading.problems)));
        const auto expected =
            packFrom("format: 1\nid: rats\nname: Rats\ntiles:\n"
                     "- {id: zolw, name: {pl: Żółw}, type: warrior, count: 2, initiative: [2, 1], provisional: true,\n"
                     "   edges: {front: {melee: 2, armor: true}}, abilities: [mobility]}\n"
                     "- {id: szczur, name: {pl: Szczur}, type: warrior, initiative: 3, edges: {front: {ranged: 1}}}\n");
        QCOMPARE(meaningOf(sourceFrom(reading).pack()).c_str(), meaningOf(*expected).c_str());
    }

    void initiativesMayBeJoinedInAnyWay() {
        const auto tileWith = [](const QByteArray& values) {
            return meaningOf(sourceFrom(read("name;type;initiative;front\nA;warrior;" + values + ";melee\n")).pack());
        };
        QCOMPARE(tileWith("3,0"), tileWith("3 0"));
        QCOMPARE(tileWith("3/2/1"), tileWith("3 2 1"));
        QVERIFY(tileWith("3 0").find("[3, 0]") != std::string::npos);
    }

    void whatIsUnclearIsReportedAtItsRow_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<Fault>("fault");
        QTest::addColumn<int>("line");
        QTest::newRow("no header") << QByteArray("Rat,warrior\n") << Fault::NoHeaderRow << 1;
        QTest::newRow("misspelt header") << plain().replace("count", "cuont") << Fault::UnknownColumn << 1;
        QTest::newRow("one column twice") << plain().replace("front", "Copies") << Fault::DuplicateColumn << 1;
        QTest::newRow("a cell too many") << plain().replace("\"", "") << Fault::CellWithoutHeader << 2;
        QTest::newRow("unclosed quote") << plain().replace("armor\"", "armor") << Fault::UnclosedQuote << 2;
        QTest::newRow("fraction") << plain().replace(",1,3", ",1.5,3") << Fault::ExpectedNumber << 3;
        QTest::newRow("2,0 among decimals")
            << separatedBy(";").replace(";1;3;", ";1,0;2,0;") << Fault::ExpectedNumber << 3;
        QTest::newRow("a thousand or one") << plain().replace(",1,3", ",1.000,3") << Fault::ExpectedNumber << 3;
        for (const char* date : {"02-sty", "2 Jan", "03/02/26", "03/02", "2026-02-03", "3.02.2026"}) {
            QTest::newRow(date) << plain().replace("2 1", date) << Fault::CellIsDate << 2;
        }
        QTest::newRow("unknown mark") << plain().replace("ranged", "rangd") << Fault::UnknownKey << 3;
        QTest::newRow("too many rows") << plain() + QByteArray("a,module\n").repeated(2 * limits::tiles)
                                       << Fault::TooMany << 7052;
    }

    void whatIsUnclearIsReportedAtItsRow() {
        QFETCH(QByteArray, bytes);
        QFETCH(Fault, fault);
        QFETCH(int, line);
        const Problems problems = read(bytes).problems;
        const auto found = std::ranges::find(problems, fault, &Problem::fault);
        QVERIFY2(found != problems.end(), qPrintable(messagesOf(problems)));
        QCOMPARE(found->at.line, line);
    }
};

HEXWRIGHT_TEST(PackCsvTest);

} // namespace hexwright::test

#include "pack_csv_test.moc"
