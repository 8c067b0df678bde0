#include "tests/app/cli/command_result.h"
#include "tests/support/pack_folder.h"
#include "tests/support/random_edits.h"
#include "tests/support/registry.h"

#include <QImage>
#include <QTest>

namespace hexwright::test {

class ConvertCommandTest : public QObject {
    Q_OBJECT

    int convert(const QString& from, const QString& to) {
        const CommandResult result =
            resultOf({"convert", from.contains('.') ? folder_.filePath(from) : from, "-o", folder_.filePath(to)});
        said_ = result.out + result.errors;
        return result.status;
    }

    PackFolder folder_;
    QString said_;

private slots:
    void aPackAndItsPictureSurviveEveryLosslessFormat() {
        QImage image(40, 40, QImage::Format_RGB32);
        image.fill(Qt::red);
        image.save(folder_.write("art/a.png", ""));
        const QString first = folder_.write(
            "a.yaml", QByteArray(handWrittenPack).replace("  count: 6", "  picture: {file: art/a.png, zoom: 1.5}"));
        QDir(folder_.path()).mkpath("b/c");
        QCOMPARE(convert("a.yaml", "b/a.CSV"), 0);
        QCOMPARE(convert("b/a.CSV", "b/a.xlsx"), 0);
        QCOMPARE(convert("b/a.xlsx", "a.hexpack"), 0);
        QCOMPARE(convert("a.hexpack", "b/c/a.yml"), 0);
        QCOMPARE(meaningOf(*loadPackFile(folder_.filePath("b/c/a.yml")).pack), meaningOf(*loadPackFile(first).pack));
        QCOMPARE(folder_.read("b/c/art/a.png"), folder_.read("art/a.png"));
    }

    void aZipIsAnNhexArmy() {
        QCOMPARE(convert("footballers", "army.zip"), 0);
        QCOMPARE(convert("army.zip", "army.yaml"), 0);
        QVERIFY(loadPackFile(folder_.filePath("army.yaml")).pack->tiles.back().picture.wholeFace);
    }

    void badInputWritesNothing() {
        folder_.write("bad.csv", "name;type;count\nRat;warrior;two\n");
        QCOMPARE(convert("bad.csv", "bad.yaml"), 1);
        QVERIFY2(said_.contains("bad.csv:2:3: error:"), qPrintable(said_));
        QCOMPARE(convert("nothing.csv", "bad.yaml"), 1);
        QCOMPARE(convert("moloch", "bad.ods"), 2);
        QVERIFY(!folder_.names().contains("bad.yaml"));
    }
};

HEXWRIGHT_TEST(ConvertCommandTest);

} // namespace hexwright::test

#include "convert_command_test.moc"
