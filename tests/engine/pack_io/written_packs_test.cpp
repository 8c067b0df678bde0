#include "editor/library/pack_files.h"
#include "engine/pack_io/pack_source.h"
#include "tests/support/encodings.h"
#include "tests/support/games.h"
#include "tests/support/oversized.h"
#include "tests/support/random_edits.h"
#include "tests/support/registry.h"

#include <QTemporaryDir>
#include <QTest>

#include <locale>

namespace hexwright::test {

// Packs as people write them, and past the limits.
class WrittenPacksTest : public QObject {
    Q_OBJECT

    static QByteArray plain() {
        return "format: 1\n"
               "id: rats\n"
               "name: Żółte Szczury\n"
               "color: \"#b5541c\"\n"
               "tiles:\n"
               "  - id: biter\n"
               "    type: warrior\n"
               "    count: 2\n"
               "    initiative: [2]\n"
               "    edges:\n"
               "      front-left: {melee: 1, armor: true}\n"
               "      back: {melee: 1, armor: true}\n"
               "    abilities: [mobility]\n"
               "    picture: {file: a.png, zoom: 1.5}\n";
    }

    static PackReading read(const QByteArray& bytes) {
        Problems problems;
        const auto text = decodeText(bytes.toStdString(), problems);
        return text ? readPack(*text, standardDefinitions()) : PackReading{.problems = problems};
    }

    struct DecimalComma : std::numpunct<char> {
        [[nodiscard]] char do_decimal_point() const override { return ','; }
    };

private slots:
    void givesTheSameResult_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("byte-order mark") << "\xEF\xBB\xBF" + plain();
        QTest::newRow("CRLF") << plain().replace("\n", "\r\n");
        QTest::newRow("UTF-16 LE") << utf16(plain());
        QTest::newRow("UTF-16 BE") << utf16(plain(), QStringEncoder::Utf16BE);
        QTest::newRow("trailing spaces") << plain().replace("\n", "  \n");
        QTest::newRow("quoted numbers") << plain().replace("count: 2", "count: \"2\"").replace("[2]", "['2']");
        QTest::newRow("leading zeros") << plain().replace("count: 2", "count: 002");
        QTest::newRow("tRue") << plain().replace("true", "tRue");
        QTest::newRow("yes") << plain().replace("true", "yes");
        QTest::newRow("True") << plain().replace("true", "True");
        QTest::newRow("letter case")
            << plain().replace("type: warrior", "TYPE: Warrior").replace("mobility", "MOBILITY");
        QTest::newRow("Front Left") << plain().replace("front-left", "Front Left");
        QTest::newRow("front_left") << plain().replace("front-left", "front_left");
        QTest::newRow("armour and colour") << plain().replace("armor", "armour").replace("color", "colour");
        QTest::newRow("no brackets") << plain().replace("[2]", "2").replace("[mobility]", "mobility");
        QTest::newRow("anchor")
            << plain().replace("left: {", "left: &m {").replace("back: {melee: 1, armor: true}", "back: *m");
        QTest::newRow("merge") << plain()
                                      .replace("tiles:", "x-base: &b {type: warrior, count: 7}\ntiles:")
                                      .replace("type: warrior\n", "<<: *b\n");
    }

    void givesTheSameResult() {
        QFETCH(QByteArray, bytes);
        QVERIFY(bytes != plain());
        const PackReading reading = read(bytes);
        QVERIFY2(reading.ok(), qPrintable(messagesOf(reading.problems)));
        QCOMPARE(meaningOf(reading.pack).c_str(), meaningOf(read(plain()).pack).c_str());
    }

    void aNumberIsNeverOctal() { QCOMPARE(read(plain().replace("count: 2", "count: 010")).pack.tiles.at(0).count, 10); }

    void textThatLooksLikeSomethingElseStaysText() {
        QCOMPARE(read(plain() + "    name: {pl: Kto?, en: no}").pack.tiles.at(0).name,
                 (Text{{{"en", "no"}, {"pl", "Kto?"}}}));
        const PackSource source(plain().toStdString(), standardDefinitions());
        for (const std::string text : {"no", "1", "010", "null", "~", "a: b", "#c"}) {
            Pack pack = source.pack();
            pack.version = text;
            const PackSource written = source.edited(pack).value();
            QCOMPARE(written.pack().version, text);
            QVERIFY2(written.text().find("version: \"" + text) != std::string::npos, text.c_str());
        }
    }

    void readsUnderAPolishPathAndLocale() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("moje żółte szczury.yaml");
        QVERIFY(!writeFile(path, plain().toStdString()));
        const std::locale before = std::locale::global(std::locale(std::locale::classic(), new DecimalComma));
        const PackFile file = loadPackFile(path);
        const std::string written = meaningOf(*file.pack);
        std::locale::global(before);
        QVERIFY(file.ok);
        QCOMPARE(file.pack->tiles.front().picture.zoom, 1.5);
        QVERIFY(written.find("zoom: 1.5") != std::string::npos);
    }

    void isRefusedWithItsCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<Fault>("fault");
        QTest::addColumn<int>("line");
        QTest::newRow("Windows-1250") << windows1250(plain()) << Fault::NotUtf8 << 3;
        QTest::newRow("tab") << plain().replace("    count", "\tcount") << Fault::TabIndent << 8;
        QTest::newRow("duplicate key") << plain() + "    Count: 3\n" << Fault::DuplicateKey << 15;
        QTest::newRow("duplicate id") << plain() + "  - {id: biter, type: module}\n" << Fault::DuplicateId << 15;
        QTest::newRow("unquoted colour") << plain().replace("\"", "") << Fault::UnquotedColor << 4;
        QTest::newRow("fraction") << plain().replace("count: 2", "count: 2.5") << Fault::ExpectedNumber << 8;
        QTest::newRow("unclosed quote") << plain().replace("id: biter", "id: \"biter") << Fault::UnclosedQuote << 6;
        QTest::newRow("quote closed lines later") << plain().replace("name: ", "name: \"") << Fault::UnclosedQuote << 3;
        QTest::newRow("second document") << plain() + "---\nid: other\n" << Fault::SecondDocument << 15;
        QTest::newRow("newer format") << plain().replace("format: 1", "format: 2") << Fault::NewerFormat << 1;
        QTest::newRow("picture above") << plain().replace("a.png", "../a.png") << Fault::PathLeavesPack << 14;
        QTest::newRow("picture at the root") << plain().replace("a.png", "/a.png") << Fault::PathLeavesPack << 14;

        QTest::newRow("no-break space after a colon")
            << plain().replace("id: rats", "id:\u00a0rats") << Fault::HardSpace << 2;
        QTest::newRow("no-break spaces as an indent") << plain() + "\u00a0\u00a0 toughness: 1\n"
                                                      << Fault::HardSpace << 15;
        QTest::newRow("hexadecimal") << plain().replace("count: 2", "count: 0x10") << Fault::ExpectedNumber << 8;
        QTest::newRow("no space") << plain().replace("melee: 1", "melee:1") << Fault::MissingSpace << 11;
        QTest::newRow("comma in a text") << plain() + "    name: {en: Hit, run}" << Fault::UnquotedComma << 15;
        QTest::newRow("indented first line") << "  " + plain() << Fault::BadIndent << 2;
        QTest::newRow("a comma alone") << QByteArray(",") << Fault::BadIndent << 1;
        QTest::newRow("a row of a spreadsheet") << QByteArray(R"("id","type")") << Fault::BadIndent << 1;
        for (const OversizedPack& pack : oversizedPacks()) {
            QTest::newRow(pack.name) << pack.bytes << pack.fault << pack.line;
        }
    }

    void isRefusedWithItsCause() {
        QFETCH(QByteArray, bytes);
        QFETCH(Fault, fault);
        QFETCH(int, line);
        const Problems problems = read(bytes).problems;
        const auto error = std::ranges::find(problems, Severity::Error, &Problem::severity);
        QVERIFY2(error != problems.end() && error->fault == fault, qPrintable(messagesOf(problems)));
        QCOMPARE(error->at.line, line);
    }
};

HEXWRIGHT_TEST(WrittenPacksTest);

} // namespace hexwright::test

#include "written_packs_test.moc"
