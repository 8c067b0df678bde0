#include "tests/app/cli/command_result.h"
#include "tests/support/pack_folder.h"
#include "tests/support/poppler.h"
#include "tests/support/registry.h"

#include <QSettings>
#include <QTest>

namespace hexwright::test {

class PrintCommandTest : public QObject {
    Q_OBJECT

    // `@` stands for the scratch folder.
    int print(const QString& line) {
        const CommandResult result = resultOf(("print " + line).split(' ').replaceInStrings("@", folder_.path() + '/'));
        said_ = result.out + result.errors;
        return result.status;
    }

    QString text() { return textOfPdf(folder_.filePath("a.pdf")); }

    PackFolder folder_;
    QString said_;

private slots:
    void cleanup() { QSettings().remove("print"); }

    void optionsReachThePage() {
        QCOMPARE(print("moloch borgo -o @a.pdf --paper Letter --flat-size 30 --tiles medic,borgo/mutant=2"), 0);
        QVERIFY(poppler("pdfinfo", {folder_.filePath("a.pdf")}).contains("(letter)"));
        QCOMPARE(text().count("Medic"), 3);
        QCOMPARE(text().count("Mutant"), 2);
        QVERIFY(text().contains("34.64 mm"));

        QCOMPARE(print("footballers -o @a.pdf --backs short-edge --back-of borgo --card pl --board"), 0);
        QCOMPARE(text().count("BORGO"), 3);
        QVERIFY(text().contains("Liniowy") && text().contains("HQ health"));
    }

    void theLanguageOfTheTextIsAnOption() {
        QCOMPARE(print("footballers -o @a.pdf --text-lang pl --rule-sheet"), 0);
        QVERIFY(text().contains("Zasady dodatku", Qt::CaseInsensitive) && !text().contains("Linebacker"));
        QCOMPARE(print("footballers -o @a.html --text-lang pl --card en"), 0);
        QVERIFY(folder_.read("a.html").contains("<b>Linebacker</b>"));
        QCOMPARE(print("footballers -o @a.txt --format bbcode --text-lang both"), 0);
        QVERIFY(folder_.read("a.txt").contains("[b]Linebacker[/b]") &&
                folder_.read("a.txt").contains("[b]Liniowy[/b]"));
        QCOMPARE(print("footballers -o @a.pdf --text-lang de"), 2);
        QVERIFY(said_.contains("en, pl, both"));
    }

    void theFormatFollowsTheName() {
        QCOMPARE(print("footballers -o @s.PNG --dpi 30 --backs long-edge"), 0);
        QCOMPARE(QImage(folder_.filePath("s-2.PNG")).size(), QSize(248, 351));
        QCOMPARE(print("footballers -o @tiles --format tiles-png --dpi 254"), 0);
        QCOMPARE(QImage(folder_.filePath("tiles/footballers-attacker.png")).size(), QSize(370, 320));
    }

    void theSizeIsRememberedOnlyWhenAsked() {
        QCOMPARE(print("footballers -o @a.pdf --tile-size 36,5 --remember"), 0);
        QCOMPARE(print("footballers -o @a.pdf --tile-size 40"), 0);
        QCOMPARE(print("footballers -o @a.pdf"), 0);
        QVERIFY(text().contains("36.5 mm"));
    }

    void changedPrintsWhatTheLastPrintLeftOut() {
        QCOMPARE(print("vegas -o @a.pdf --tiles battle=2"), 0);
        QCOMPARE(print("vegas -o @a.pdf --tiles battle=3 --changed"), 0);
        QCOMPARE(text().count("Battle"), 1);
        QCOMPARE(print("vegas -o @b.pdf --tiles battle=3 --changed"), 0);
        QVERIFY(said_.contains("Nothing has changed") && !QFile::exists(folder_.filePath("b.pdf")));
    }

    void mistakesAreNamed_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("moloch") << 2 << "-o FILE";
        QTest::newRow("-o @x.pdf") << 2 << "Name a pack";
        QTest::newRow("moloch -o @x.doc") << 2 << "--format";
        QTest::newRow("moloch -o @x.pdf --paper b5") << 2 << "a4, letter";
        QTest::newRow("moloch -o @x.pdf --tile-size nan") << 2 << "--tile-size takes a number";
        QTest::newRow("moloch -o @x.pdf --layout tight") << 2 << "straight, honeycomb, spaced";
        QTest::newRow("moloch -o @x.pdf --blanks 1.5") << 2 << "whole number";
        QTest::newRow("moloch -o @x.pdf --tiles clwn") << 2 << "“clown”";
        QTest::newRow("molok -o @x.pdf") << 1 << "moloch";
        QTest::newRow("moloch -o @x.pdf --tile-size 400") << 1 << "222.1 mm";
        QTest::newRow("moloch -o @x.png --dpi 2400") << 1 << "dpi at most";
        QTest::newRow("moloch -o @no/x.pdf") << 1 << "No such file";
    }

    void mistakesAreNamed() {
        QFETCH(int, status);
        QFETCH(QString, message);
        QCOMPARE(print(QTest::currentDataTag()), status);
        QVERIFY2(said_.contains(message), qPrintable(said_));
        QVERIFY(folder_.names().filter("x.").isEmpty());
    }
};

HEXWRIGHT_TEST(PrintCommandTest);

} // namespace hexwright::test

#include "print_command_test.moc"
