#include "tests/app/cli/command_result.h"
#include "tests/support/full_disk.h"
#include "tests/support/golden.h"
#include "tests/support/pack_folder.h"
#include "tests/support/registry.h"
#include "tests/support/unfair.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTest>

namespace hexwright::test {

// What scripts rely on: flags, exit statuses, the form of messages, and JSON keys.
class PromisesTest : public QObject {
    Q_OBJECT

    static QStringList captures(const QString& pattern, const QString& text) {
        QStringList found;
        for (const auto& match : QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text)) {
            found << match.captured(1);
        }
        return found;
    }

    static QStringList commandNames() { return captures(R"(^  (\w+) )", resultOf({"--help"}).out); }

    static void collectKeys(const QString& path, const QJsonValue& value, QStringList& keys) {
        for (const auto& item : value.toArray()) {
            collectKeys(path + "[]", item, keys);
        }
        for (const QString& key : value.toObject().keys()) {
            // An estimate's own keys are pinned once, and cells are no keys of the format.
            if (!value.toObject().contains("low") && !key.back().isDigit()) {
                keys << path + '.' + key;
                collectKeys(path + '.' + key, value[key], keys);
            }
        }
    }

    static QStringList surface() {
        QStringList lines;
        for (const QString& command : commandNames()) {
            const QString help = resultOf({command, "--help"}).out;
            for (const QString& flag :
                 captures(R"((?:^  |^  -\w, )(--[\w-]+))", help) + captures(R"(^  (-\w),)", help)) {
                lines << command + ' ' + flag;
            }
        }
        for (const QString command : {"battle", "run", "review"}) {
            collectKeys(command + " json ", resultOf({command, fixture("position.yaml"), "--json"}).json(), lines);
        }
        for (const QString study : {"--tiles", "--cross", "--compare=moloch", "--sweep=gunner.count=1..2"}) {
            const CommandResult report =
                resultOf({"simulate", fixture("pack.yaml"), "borgo", study, "--games=4", "--level=random", "--json"});
            collectKeys("simulate json ", report.json(), lines);
        }
        for (const QString study : {"--tiles", "--sweep=venom.supply=1..2", "--sweep=shadow.strength"}) {
            collectKeys(
                "simulate json ",
                resultOf({"simulate", "mississippi", "borgo", study, "--games=4", "--level=random", "--json"}).json(),
                lines);
        }
        const PackFolder folder;
        collectKeys("balance json ",
                    resultOf({"balance", folder.write("a.yaml", rottenFaction()),
                              folder.write("b.yaml", plainFaction()), "--games=400", "--level=random", "--json"})
                        .json(),
                    lines);
        lines.removeDuplicates();
        lines.sort();
        return lines;
    }

    QStringList arguments(const QString& line) const {
        return QProcess::splitCommand(line).replaceInStrings("HERE/", folder_.path() + '/');
    }

    PackFolder folder_;

private slots:
    void initTestCase() {
        folder_.write("bad.yaml", "format: 1\nid: a\ntiles:\n  - {id: b, type: warior}\n"
                                  "  - {id: c, type: module, cuont: 2}\n");
        folder_.write("short.yaml", "format: 1\nid: a\ntiles: [{id: hq, type: hq}]\n");
        const QByteArray position = "format: 1\nplayers: [{id: red, faction: borgo}, {id: blue, faction: moloch}]\n"
                                    "board: [{at: c3, player: red, tile: hq}, {at: c2, player: blue, tile: blocker}]\n";
        folder_.write("position.yaml", position);
        folder_.write("illegal.yaml", position + "actions: [end]\n");
    }

    // Add a new flag or key to the file by hand. No line may ever leave it.
    void flagsAndJsonKeysAreThosePinned() {
        const QStringList pinned = sourceText("tests/fixtures/command-line.txt").split('\n', Qt::SkipEmptyParts);
        const QStringList now = surface();
        QStringList differences;
        for (const QString& line : pinned + now) {
            if (pinned.contains(line) != now.contains(line)) {
                differences << (pinned.contains(line) ? "broken: " : "not pinned yet: ") + line;
                qWarning().noquote() << differences.back();
            }
        }
        QCOMPARE(differences.size(), 0);
    }

    void anEstimateHasAValueAndAnInterval() {
        const QJsonObject report = resultOf(arguments("simulate borgo moloch --games 4 --level random --json")).json();
        QCOMPARE(report["win-rate"].toObject().keys(), (QStringList{"high", "low", "value"}));
    }

    void theStatusSaysWhatWentWrong_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("status");
        const auto rows = [](int status, const QStringList& lines) {
            for (const QString& line : lines) {
                QTest::newRow(qPrintable(line)) << line << status;
            }
        };
        rows(0, {"--help", "-h", "--version", "schema", "check moloch HERE/short.yaml", "show borgo",
                 "battle HERE/illegal.yaml", "run HERE/position.yaml", "--lang=pl check borgo"});
        rows(1, {"check borgo HERE/bad.yaml", "check molok", "check HERE/gone.yaml", "show HERE/bad.yaml --json",
                 "battle HERE/short.yaml --json", "run HERE/illegal.yaml --json", "print HERE/bad.yaml -o HERE/a.pdf",
                 "convert HERE/bad.yaml -o HERE/a.csv", "simulate borgo HERE/bad.yaml", "review HERE/illegal.yaml",
                 "puzzles HERE/bad.yaml -o HERE/p"});
        rows(2, {"chek borgo", "--jsno", "check", "show borgo moloch", "show borgo --yaml", "schema borgo", "battle",
                 "run", "run HERE/position.yaml --save", "print borgo", "convert borgo", "simulate borgo", "review",
                 "puzzles borgo", "puzzles borgo -o HERE/p --count 0", "puzzles borgo -o HERE/p --goal lose",
                 "check borgo --lang de", "check borgo --lang"});
    }

    void theStatusSaysWhatWentWrong() {
        QFETCH(QString, line);
        QFETCH(int, status);
        const CommandResult result = resultOf(arguments(line));
        QCOMPARE(result.status, status);
        QVERIFY(!(status == 0 ? result.out : result.errors).isEmpty());
        if (status == 1) {
            QCOMPARE(captures(R"(^(.+:\d+:\d+: (error|warning): .+)$)", result.errors),
                     result.errors.split('\n', Qt::SkipEmptyParts));
        }
        QVERIFY(status == 0 || line.startsWith("check") || result.out.isEmpty());
    }

    void checkReportsEveryProblemInEitherLanguage() {
        const QString place = R"(^.*/(bad.yaml:\d+:\d+: error): )";
        const CommandResult english = resultOf(arguments("check HERE/bad.yaml"));
        const CommandResult polish = resultOf(arguments("check HERE/bad.yaml --lang pl"));
        QCOMPARE(captures(place, english.errors).filter(QRegularExpression(":[45]:")),
                 (QStringList{"bad.yaml:4:19: error", "bad.yaml:5:27: error"}));
        QCOMPARE(captures(place, polish.errors), captures(place, english.errors));
        QVERIFY(english.errors.contains("Did you mean “count”?") && polish.errors.contains("„count”"));
        QVERIFY(resultOf(arguments("check HERE/short.yaml")).errors.contains(": warning: "));
    }

    void aMissingFileIsNotTakenForAMisspeltCommand() {
        QVERIFY(resultOf({"chek"}).errors.contains("Did you mean “check”?"));
        QVERIFY(resultOf({"gone.yaml"}).errors.startsWith("There is no file “gone.yaml”.\n"));
    }

    void outputThatCannotBeWrittenIsAFailure() {
        QFile full(folder_.filePath("full"));
        QVERIFY(full.open(QIODevice::WriteOnly));
        const FullDisk disk(1);
        QTextStream out(&full);
        QString said;
        QTextStream errors(&said);
        QCOMPARE(runCommand(readInvocation({"--version", "--lang=en"}), {out, errors}), 1);
        QCOMPARE(said, "The output could not be written.\n");
    }

    void aBattleGivesItsOutcomes() {
        QCOMPARE(QJsonDocument(resultOf(arguments("battle HERE/position.yaml --json")).json())
                     .toJson(QJsonDocument::Compact),
                 R"({"outcomes":[{"destroyed":[],"wounds":{"c2":1}}]})");
    }

    void jsonIsTheSameInEitherLanguage() {
        for (const QString line : {"show borgo", "run HERE/position.yaml", "battle HERE/position.yaml"}) {
            QCOMPARE(resultOf(arguments(line + " --json --lang pl")).out, resultOf(arguments(line + " --json")).out);
        }
    }

    void theVersionIsTheOneThatThePackageStates() {
        QCOMPARE(resultOf({"--version"}).out, "hexwright " HEXWRIGHT_VERSION "\n");
        QVERIFY(sourceText("packaging/debian/changelog").startsWith("hexwright (" HEXWRIGHT_VERSION ")"));
        QVERIFY(sourceText("packaging/org.hexwright.Hexwright.metainfo.xml").contains("\"" HEXWRIGHT_VERSION "\""));
    }

    void everyCommandIsInTheManuals() {
        QCOMPARE(commandNames().size(), 15);
        for (const QString& command : commandNames()) {
            QVERIFY2(sourceText("docs/command-line.md").contains("| `" + command), qPrintable(command));
            QVERIFY2(sourceText("packaging/hexwright.1").contains(QRegularExpression("\n.BI? " + command)),
                     qPrintable(command));
        }
    }

    void onlyAFileOrNothingOpensTheWindow() {
        QVERIFY(readInvocation({}).opensWindow());
        QVERIFY(readInvocation(arguments("--lang pl HERE/short.yaml")).opensWindow());
        QVERIFY(readInvocation(arguments("HERE/short.yaml HERE/short.yaml")).opensWindow());
        QVERIFY(!readInvocation(arguments("HERE/gone.yaml")).opensWindow());
        QVERIFY(resultOf(arguments("HERE/short.yaml HERE/gone.yaml")).errors.contains("gone.yaml"));
        QVERIFY(!readInvocation({"schema"}).opensWindow());
    }
};

HEXWRIGHT_TEST(PromisesTest);

} // namespace hexwright::test

#include "promises_test.moc"
