#include "tests/app/cli/command_result.h"
#include "tests/support/pack_folder.h"
#include "tests/support/registry.h"
#include "tests/support/spores.h"

#include <QTest>

namespace hexwright::test {

class TestCommandTest : public QObject {
    Q_OBJECT

    // The Mutant wounds the HQ, and falls to it.
    static QByteArray position(const QByteArray& ending) {
        return "format: 1\nplayers: [{id: red, faction: borgo, pile: [move]}, {id: blue, faction: moloch}]\n"
               "board: [{at: c3, player: red, tile: mutant}, {at: c2, player: blue, tile: hq}]\n" +
               ending + "\n";
    }

private slots:
    void theProjectsOwnCasesAndExamplesHold() {
        const CommandResult result =
            resultOf({"test", HEXWRIGHT_SOURCE_DIR "/tests/cases", HEXWRIGHT_SOURCE_DIR "/tests/examples"});
        QVERIFY2(result.status == 0, qPrintable(result.out + result.errors));
        QVERIFY(result.out.section(' ', 1, 1).chopped(1).toInt() > 500);
    }

    void whatDiffersIsSaid_data() {
        QTest::addColumn<QString>("said");
        QTest::newRow("outcomes: [{destroyed: [], wounds: {c2: 2}}]")
            << "The battle cannot end like this: 2 wounds on c2.\n"
               "  It can end like this, which is not listed: Mutant (c3) is destroyed, 1 wound on c2.";
        QTest::newRow("expect: {board: {c2: {wounds: 1}}}") << "HQ (c2) – wounds: expected 1, found 0.";
        QTest::newRow("expect: {board: {c3: null}}") << "Cell c3: expected nothing, found Mutant (Borgo).";
        QTest::newRow("expect: {board: {a1: {tile: mutant}}}") << "Cell a1: expected Mutant, found nothing.";
        QTest::newRow("expect: {hand: {red: []}}") << "Borgo – hand: expected none, found Move.";
        QTest::newRow("expect: {to-move: blue}") << "To move: expected Moloch, found Borgo.";
        QTest::newRow("expect: {result: {winners: []}}") << "The result: expected a draw, found the game goes on.";
        QTest::newRow("expect: {exact: true, board: {c3: {}}}") << "Cell c2: expected nothing, found HQ (Moloch).";
        QTest::newRow("expect: {illegal: [end]}") << "“end” should not be legal.";
        QTest::newRow("expect: {legal: [play battle]}") << "“play battle” should be legal.";
        QTest::newRow("expect: {refused: true}") << "Nothing is refused";
        QTest::newRow("actions: [play battle]\nexpect: {turn: 3}") << "“play battle” is refused.";
        QTest::newRow("actions: [play battle, end]\nexpect: {refused: true}") << "“play battle” is refused.";
        QTest::newRow("battle: true\nactions: [end]\nexpect: {turn: 3}") << "The battle is over by then.";
    }

    void whatDiffersIsSaid() {
        QFETCH(QString, said);
        const PackFolder folder;
        const CommandResult result = resultOf({"test", folder.write("case.yaml", position(QTest::currentDataTag()))});
        QCOMPARE(result.status, 1);
        QVERIFY2(result.out.contains(said), qPrintable(result.out + result.errors));
    }

    void aCaseThatCouldNotFailIsAnError_data() {
        QTest::addColumn<QString>("said");
        QTest::newRow("title: nothing") << "expect";
        QTest::newRow("expect: {}") << "expect";
        QTest::newRow("expect: {baord: {c3: null}}") << "Did you mean “board”?";
        QTest::newRow("expect: {board: {z9: null}}") << "z9";
        QTest::newRow("expect: {board: {c3: {wound: 1}}}") << "Did you mean “wounds”?";
        QTest::newRow("expect: {hand: {green: []}}") << "green";
        QTest::newRow("expect: [board]") << "expect";
    }

    void aCaseThatCouldNotFailIsAnError() {
        QFETCH(QString, said);
        const PackFolder folder;
        const CommandResult result = resultOf({"test", folder.write("case.yaml", position(QTest::currentDataTag()))});
        QCOMPARE(result.status, 1);
        QVERIFY2(result.errors.contains("error: ") && result.errors.contains(said), qPrintable(result.errors));
    }

    void aFolderIsSearchedInDepthPastItsPacks() {
        const PackFolder folder;
        folder.write("a/b/holds.yml", position("outcomes: [{destroyed: [c3], wounds: {c2: 1, a1: 0}}]"));
        folder.write("a/plain.yaml", position(""));
        folder.write("a/spores.yaml", sporesPack() + sporesTests().replace("wounds: 2", "wounds: 3"));
        folder.write("a/broken-pack.yaml", "format: 1\ntiles: [\n");
        QCOMPARE(resultOf({"test", folder.path()}).out, "Passed: 1. Failed: 0.\n");
        QCOMPARE(resultOf({"test", folder.path()}).status, 0);
        folder.write("broken.yaml", position("expect: {"));
        QCOMPARE(resultOf({"test", folder.path()}).out, "Passed: 1. Failed: 1.\n");
        QCOMPARE(resultOf({"test", PackFolder().path()}).status, 1);
        QCOMPARE(resultOf({"test", folder.filePath("gone.yaml")}).status, 1);
        QCOMPARE(resultOf({"test"}).status, 2);
    }

    void aPacksTestsTravelWithItAndFollowItsEdits() {
        const PackFolder folder;
        const QString pack = folder.write("spores.yaml", sporesPack() + sporesTests());
        for (const QString name : {"s.hexpack", "s.csv", "s.xlsx"}) {
            QCOMPARE(resultOf({"convert", pack, "-o", folder.filePath(name)}).status, 0);
            QCOMPARE(resultOf({"test", folder.filePath(name)}).out, "Passed: 1. Failed: 0.\n");
        }
        folder.write("spores.yaml",
                     sporesPack().replace("melee: 2", "melee: 3").replace("id: spores", "id: mould") + sporesTests());
        const CommandResult changed = resultOf({"test", pack});
        QCOMPARE(changed.status, 1);
        QVERIFY(changed.out.contains("“A Thorn strikes” failed\n  HQ (c2) – wounds: expected 2, found 3."));
        QVERIFY(resultOf({"test", "moloch"}).errors.contains("no saved tests"));
    }

    void aTestThatNoLongerFitsDoesNotStopItsPackAndReadsNoFile() {
        const PackFolder folder;
        const QByteArray other = folder.write("other.yaml", sporesPack()).toUtf8();
        const QString pack = folder.write("spores.yaml", sporesPack() + sporesTests().replace("moloch", other));
        QCOMPARE(resultOf({"check", pack}).status, 0);
        const CommandResult result = resultOf({"test", pack});
        QCOMPARE(result.status, 1);
        QVERIFY(result.errors.contains("error: "));
    }
};

HEXWRIGHT_TEST(TestCommandTest);

} // namespace hexwright::test

#include "test_command_test.moc"
