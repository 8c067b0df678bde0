#include "editor/library/pack_files.h"
#include "engine/io/encoding.h"
#include "engine/pack/limits.h"
#include "tests/support/games.h"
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

    static QByteArray encoded(Encoding encoding) {
        return QByteArray::fromStdString(encodeText(plain().toStdString(), encoding).value());
    }
    static PackReading read(const QByteArray& bytes) { return readPack(bytes.toStdString(), standardDefinitions()); }

    struct DecimalComma : std::numpunct<char> {
        [[nodiscard]] char do_decimal_point() const override { return ','; }
    };

private slots:
    void givesTheSameResult_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("byte-order mark") << "\xEF\xBB\xBF" + plain();
        QTest::newRow("CRLF") << plain().replace("\n", "\r\n");
        QTest::newRow("UTF-16 LE") << encoded(Encoding::Utf16Le);
        QTest::newRow("UTF-16 BE") << encoded(Encoding::Utf16Be);
        QTest::newRow("Windows-1250") << plain().replace("Żółte", "\xAF\xF3\xB3te");
        QTest::newRow("trailing spaces") << plain().replace("\n", "  \n");
        QTest::newRow("quoted numbers") << plain().replace("count: 2", "count: \"2\"").replace("[2]", "['2']");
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

        QByteArray aliases = "x-0: &a0 [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]\n";
        for (int level = 1; level < 10; ++level) {
            aliases +=
                QString("x-%1: &a%1 [%2]\n").arg(level).arg(QString("*a%1,").arg(level - 1).repeated(10)).toUtf8();
        }
        QByteArray tiles = plain();
        for (int tile = 0; tile < limits::tiles; ++tile) {
            tiles += "  - {id: t" + QByteArray::number(tile) + ", type: instant, action: move}\n";
        }
        QTest::newRow("file size") << plain() + QByteArray(limits::fileBytes, '#') << Fault::TooLarge << 1;
        QTest::newRow("nesting") << QByteArray(1'000'000, '[') << Fault::TooDeep << 1;
        QTest::newRow("values") << "[" + QByteArray("1,").repeated(limits::nodes) + "]" << Fault::TooManyNodes << 1;
        QTest::newRow("alias expansion") << aliases << Fault::TooManyNodes << 6;
        QTest::newRow("alias in itself") << QByteArray("a: &a [*a]") << Fault::UnknownAlias << 1;
        QTest::newRow("tiles") << tiles << Fault::TooMany << 6;
        QTest::newRow("copies") << plain().replace("count: 2", "count: 100") << Fault::OutOfRange << 8;
        QTest::newRow("text") << plain() + "    text: " + QByteArray(limits::textLength + 1, 'a') << Fault::TextTooLong
                              << 15;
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
