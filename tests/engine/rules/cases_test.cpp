#include "editor/library/position_file.h"
#include "tests/support/cases.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QDirIterator>
#include <QTest>

namespace hexwright::test {

class CasesTest : public QObject {
    Q_OBJECT

    static QStringList caseFiles() {
        QStringList files;
        for (QDirIterator next(HEXWRIGHT_SOURCE_DIR "/tests/cases", {"*.yaml"}, QDir::Files,
                               QDirIterator::Subdirectories);
             next.hasNext();) {
            files << next.next();
        }
        files.sort();
        return files;
    }

private slots:
    void caseHolds_data() {
        QTest::addColumn<QString>("path");
        for (const QString& path : caseFiles()) {
            QTest::newRow(qPrintable(path.section('/', -2))) << path;
        }
    }

    void caseHolds() {
        QFETCH(QString, path);
        Problems problems;
        const auto root = loadYamlFile(path, problems);
        QVERIFY2(root && problems.empty(), qPrintable(messagesOf(problems)));
        const QStringList faults = faultsOfCase(*root, packFinderFor(QFileInfo(path).path()));
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join("; ")));
    }

    void aWrongCaseFails_data() {
        QTest::addColumn<QString>("ending");
        QTest::newRow("outcome") << "outcomes: [{destroyed: [a1], wounds: {}}]";
        QTest::newRow("board") << "expect: {board: {a1: null}}";
        QTest::newRow("hand") << "expect: {hand: {red: []}}";
        QTest::newRow("legal") << "expect: {legal: [end]}";
        QTest::newRow("refused") << "expect: {refused: true}";
    }

    void aWrongCaseFails() {
        QFETCH(QString, ending);
        Problems problems;
        const auto root = parseYaml("format: 1\nplayers: [{id: red, faction: borgo}, {id: blue, faction: "
                                    "moloch}]\nboard: [{at: a1, player: red, tile: hq}]\n" +
                                        ending.toStdString(),
                                    problems);
        QCOMPARE(faultsOfCase(*root, packFinderFor({})).size(), 1);
    }
};

HEXWRIGHT_TEST(CasesTest);

} // namespace hexwright::test

#include "cases_test.moc"
