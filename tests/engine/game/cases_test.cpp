#include "editor/library/pack_tests.h"
#include "editor/library/position_file.h"
#include "tests/support/cases.h"
#include "tests/support/games.h"
#include "tests/support/golden.h"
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

    static QStringList ruleNumbersIn(const QString& language) {
        QStringList numbers;
        QString section;
        for (const QString& line : sourceText("resources/rules/rules_" + language + ".md").split('\n')) {
            if (line.startsWith("## ")) {
                section = line.section(' ', 1, 1);
            } else if (!line.isEmpty() && line.front().isDigit()) {
                numbers << section + "." + line.section('.', 0, 0);
            }
        }
        return numbers;
    }

private slots:
    void everyNumberedRuleHasACaseInBothLanguages() {
        std::set<QString> cited;
        for (const QString& path : caseFiles()) {
            Problems problems;
            const YamlNode root = loadYamlFile(path, problems).value();
            for (const YamlNode& rule : root.find("rules")->items) {
                cited.insert(QString::fromStdString(rule.text));
            }
        }
        const QStringList numbered = ruleNumbersIn("en");
        QCOMPARE(ruleNumbersIn("pl"), numbered);
        QStringList bare = numbered;
        bare.removeIf([&](const QString& rule) { return cited.erase(rule) > 0; });
        QCOMPARE(bare.join(' '), QString());
        QCOMPARE(QStringList(cited.begin(), cited.end()).join(' '), QString());
    }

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
        const QStringList faults = faultsOfCase(*root, packFinderOfCase(*root, QFileInfo(path).path()));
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
        // The listed outcome is missing, and the true one is not listed.
        QCOMPARE(faultsOfCase(*root, packFinderFor({})).size(), ending.startsWith("outcomes") ? 2 : 1);
    }
};

HEXWRIGHT_TEST(CasesTest);

} // namespace hexwright::test

#include "cases_test.moc"
