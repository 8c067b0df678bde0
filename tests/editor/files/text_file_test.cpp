#include "editor/files/text_file.h"
#include "tests/support/encodings.h"
#include "tests/support/registry.h"

#include <QTest>

namespace hexwright::test {

class TextFileTest : public QObject {
    Q_OBJECT

private slots:
    void isRefusedAtItsLine_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<Fault>("fault");
        QTest::addColumn<int>("line");
        QTest::addColumn<int>("column");
        QTest::newRow("Windows-1252") << QByteArray("a\r\nM\xE8re") << Fault::NotUtf8 << 2 << 2;
        QTest::newRow("one stray byte") << QByteArray("Żółć\n\n# ż\xE9\n") << Fault::NotUtf8 << 3 << 4;
        QTest::newRow("cut inside a letter") << QByteArray("a\rb\xC5") << Fault::NotUtf8 << 2 << 2;
        QTest::newRow("past Unicode") << QByteArray("\xF4\x90\x80\x80") << Fault::NotUtf8 << 1 << 1;
        QTest::newRow("UTF-16 without its mark") << utf16("ab").mid(2) << Fault::NotUtf8 << 1 << 2;
        QTest::newRow("UTF-16 cut short") << utf16("a\nbc").chopped(1) << Fault::NotInEncoding << 2 << 2;
    }

    void isRefusedAtItsLine() {
        QFETCH(QByteArray, bytes);
        Problems problems;
        QVERIFY(!decodeText(bytes.toStdString(), problems));
        QTEST(problems.at(0).fault, "fault");
        QTEST(problems.at(0).at.line, "line");
        QTEST(problems.at(0).at.column, "column");
    }

    void theNamedEncodingHoldsOnlyForWhatIsNotUnicode() {
        const auto decoded = [](const QByteArray& bytes, const char* encoding) {
            Problems problems;
            Inputs inputs = Inputs::assuming(encoding);
            return decodeText(bytes.toStdString(), problems, &inputs).value_or("refused");
        };
        QCOMPARE(decoded("M\xE8re \xE0 No\xEBl", "windows-1252"), "Mère à Noël");
        QCOMPARE(decoded(windows1250("Zażółć gęślą jaźń"), "Windows-1250"), "Zażółć gęślą jaźń");
        QCOMPARE(decoded("\xE9t\xE9", "windows-1258"), "été");
        QCOMPARE(decoded(utf16("Żółć").mid(2), "utf-16le"), "Żółć");
        QCOMPARE(decoded("Żółć", "windows-1252"), "Żółć");
        QCOMPARE(decoded(utf16("Żółć 🐀", QStringEncoder::Utf16BE), "windows-1252"), "Żółć 🐀");
        QCOMPARE(decoded("a\x81", "windows-1250"), "refused");
        QCOMPARE(decoded("a\x81", "windows-1250//IGNORE"), "refused");
        QVERIFY(!isEncoding("") && !isEncoding("polish"));
    }
};

HEXWRIGHT_TEST(TextFileTest);

} // namespace hexwright::test

#include "text_file_test.moc"
