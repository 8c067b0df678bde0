#include "editor/history/pack_history.h"
#include "tests/app/cli/command_result.h"
#include "tests/support/pack_folder.h"
#include "tests/support/registry.h"
#include "tests/support/spores.h"

#include <QTest>

namespace hexwright::test {

class VersionsInCommandsTest : public QObject {
    Q_OBJECT

    static QByteArray second() { return sporesPack().replace("\"1.0\"", "\"2.0\"").replace("melee: 2", "melee: 3"); }

private slots:
    void diffTellsTheChangesBetweenFilesOrNamedVersions() {
        const PackFolder folder;
        const QString pack = folder.write("spores.yaml", sporesPack());
        QCOMPARE(resultOf({"diff", pack, pack}).out, "Nothing has changed.\n");
        PackHistory(pack).keep(loadPackFile(pack), KeptFor::Saved);
        folder.write("spores.yaml", second());
        const QString changes =
            "The pack – Version: was 1.0, now 2.0.\nThorn – Edge (front): was Melee 2, now Melee 3.\n";
        QCOMPARE(resultOf({"diff", folder.write("old@home.yaml", sporesPack()), pack}).out, changes);
        QCOMPARE(resultOf({"diff", pack + "@1.0", pack}).out, changes);
        const CommandResult unknown = resultOf({"diff", pack + "@0.9", pack});
        QCOMPARE(unknown.status, 1);
        QVERIFY(unknown.errors.contains("There is no version “0.9”. There are: 1.0."));
        QCOMPARE(resultOf({"diff", pack}).status, 2);
    }

    void theChangesSinceAVersionArePrintedAsOftenAsWanted() {
        const PackFolder folder;
        const QString pack = folder.write("spores.yaml", sporesPack());
        const auto print = [&](const QStringList& more) {
            return resultOf(QStringList{"print", pack, "-o", folder.filePath("a.pdf")} + more).out;
        };
        print({});
        folder.write("spores.yaml", second());
        const QString list = "Spores: take these out of the box\n  4 × Thorn: replaced by the new ones\n";
        QVERIFY(print({"--changed", "--proof"}).endsWith(list));
        QVERIFY(print({"--changed"}).endsWith(list));
        QVERIFY(print({"--changed"}).contains("Nothing has changed"));
        QVERIFY(print({"--since", "1.0"}).endsWith(list));
        QVERIFY(print({"--since", "2.0"}).contains("No tile looks different"));
        QCOMPARE(resultOf({"print", pack, "borgo", "--since", "1.0", "-o", folder.filePath("a.pdf")}).status, 2);
    }

    void aComparisonNamesItsVersionsAndASweepOfOneValueGivesNoVerdict() {
        const PackFolder folder;
        const QStringList call{"simulate", folder.write("a.yaml", sporesPack()), "borgo", "--games=2",
                               "--level=random"};
        const QString compared = resultOf(call + QStringList{"--compare", folder.write("b.yaml", second())}).out;
        QVERIFY2(compared.startsWith("A: Spores 1.0, B: Spores 2.0 against Borgo"), qPrintable(compared));
        const QString swept = resultOf(call + QStringList{"--sweep=sniper.count=1..1"}).out;
        QVERIFY2(swept.contains("No other value was tried") && !swept.contains("no measurable"), qPrintable(swept));
        QVERIFY(!PackHistory(folder.filePath("a.yaml")).exists());
    }
};

HEXWRIGHT_TEST(VersionsInCommandsTest);

} // namespace hexwright::test

#include "versions_in_commands_test.moc"
