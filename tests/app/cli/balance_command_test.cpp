#include "tests/app/cli/command_result.h"
#include "tests/support/pack_folder.h"
#include "tests/support/registry.h"
#include "tests/support/unfair.h"

#include <QTest>

namespace hexwright::test {

class BalanceCommandTest : public QObject {
    Q_OBJECT

    [[nodiscard]] CommandResult balance(const QString& line) const {
        return resultOf(
            ("balance --level random --games 400 " + line).split(' ').replaceInStrings("HERE/", folder_.path() + '/'));
    }

    PackFolder folder_;

private slots:
    void initTestCase() {
        folder_.write("rotten.yaml", rottenFaction());
        folder_.write("plain.yaml", plainFaction());
    }

    void theBestProposalIsWrittenWithTheFilesComments() {
        const CommandResult result = balance("HERE/rotten.yaml HERE/plain.yaml -o HERE/fair.yaml --json");
        QCOMPARE(result.status, 0);
        const QJsonObject report = result.json();
        QCOMPARE(report["verdict"].toString(), "stronger");
        QVERIFY(QStringList({"burst", "rot", "puffball"}).contains(report["causes"][0]["id"].toString()));
        QVERIFY(folder_.read("fair.yaml").contains("# leaves rot behind") &&
                folder_.read("fair.yaml") != rottenFaction());
        QCOMPARE(folder_.read("rotten.yaml"), rottenFaction());
        const double rate = resultOf({"simulate", folder_.filePath("fair.yaml"), folder_.filePath("plain.yaml"),
                                      "--level=random", "--games=2000", "--json"})
                                .json()["win-rate"]
                                .toObject()["value"]
                                .toDouble();
        QVERIFY2(std::abs(rate - 0.5) < 0.08, qPrintable(result.out));
    }

    void whenNothingIsFoundItSaysSoAndListsTheCauses() {
        const CommandResult result =
            balance("HERE/rotten.yaml HERE/plain.yaml --lock puffball,Thorn --lock DART -o HERE/none.yaml");
        QCOMPARE(result.status, 0);
        for (const char* words : {"Rotten is too strong", "No small edits were found", "Rot (marker)",
                                  "Locked: Puffball, Thorn, Dart.", "Nothing was written"}) {
            QVERIFY2(result.out.contains(words), qPrintable(result.out));
        }
        QVERIFY(!folder_.names().contains("none.yaml"));
    }

    void aFairPackIsLeftAlone() {
        QVERIFY(balance("HERE/plain.yaml HERE/plain.yaml -o HERE/plain.yaml").out.contains("so it is left alone"));
        QCOMPARE(folder_.read("plain.yaml"), plainFaction());
    }

    void anAimMeansTheAddOn() {
        const auto edited = [this](const QString& line) {
            return balance(line + " --games 2 --json").json()["pack"].toString();
        };
        QCOMPARE(edited("HERE/rotten.yaml+footballers moloch"), "rotten");
        QCOMPARE(edited("HERE/rotten.yaml+footballers moloch --aim -3"), "footballers");
        QCOMPARE(edited("footballers moloch dancer --aim +5 --causes"), QString("footballers"));
    }

    void aWrongCallOrOutputIsToldBeforeAnyGame() {
        for (const char* options : {"--aim 5", "--lock nobody", "--games 0", "-o HERE/a.pdf", "--causes -o HERE/a.yaml",
                                    "--players 5", "--mode teams --players 3", "--mode chess"}) {
            QVERIFY2(balance(QString("borgo moloch ") + options).status == 2, options);
        }
        for (const char* line : {"HERE/rotten.yaml moloch -o HERE/plain.yaml", "borgo moloch -o HERE/gone/a.yaml",
                                 "dancer+footballers moloch", "borgo+molok moloch"}) {
            const CommandResult result = balance(line);
            QVERIFY2(result.status == 1 && result.out.isEmpty(), line);
        }
    }
};

HEXWRIGHT_TEST(BalanceCommandTest);

} // namespace hexwright::test

#include "balance_command_test.moc"
