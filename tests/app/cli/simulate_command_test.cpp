#include "tests/app/cli/command_result.h"
#include "tests/support/pack_folder.h"
#include "tests/support/registry.h"
#include "tests/support/unfair.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace hexwright::test {

class SimulateCommandTest : public QObject {
    Q_OBJECT

    int simulate(const QString& arguments, const QString& language = "en") {
        const CommandResult result =
            resultOf(QStringList{"simulate", "--lang", language, "--level", "random"} + arguments.split(' '));
        said_ = result.out;
        errors_ = result.errors;
        return result.status;
    }

    [[nodiscard]] QJsonDocument json() const { return QJsonDocument::fromJson(said_.toUtf8()); }

    PackFolder folder_;
    QString said_;
    QString errors_;

private slots:
    void cleanup() { setLanguage(Language::English); }

    void theJsonKeepsItsContractOnAnyNumberOfThreads() {
        QCOMPARE(simulate("borgo+footballers moloch --games 301 --seed 7 --threads 1 --json"), 0);
        QCOMPARE(json()["games"].toInt(), 301);
        QCOMPARE(json()["wins"][0].toInt() + json()["wins"][1].toInt() + json()["draws"].toInt(), 301);
        QCOMPARE(json()["pairings"][0]["pack"].toString(), "borgo+footballers");
        const QString alone = said_;
        QCOMPARE(simulate("borgo+footballers moloch --games 301 --seed 7 --threads 3 --json"), 0);
        QCOMPARE(said_, alone);
    }

    void theFirstLevelPlaysTheFirstPack() {
        QCOMPARE(simulate("borgo borgo --games 12 --level random,greedy --json"), 0);
        QVERIFY(json()["wins"][1].toInt() > 8);
    }

    void eachStudyHasItsOwnPart() {
        QCOMPARE(simulate("@base --cross --games 2 --json"), 0);
        QCOMPARE(json()["games"].toInt(), 12);
        QCOMPARE(json()["standings"].toArray().size(), 4);
        QCOMPARE(simulate("borgo moloch --sweep mutant.count=1..2 --games 2 --json"), 0);
        QCOMPARE(json()["versions"].toArray().size(), 3);
        QCOMPARE(json()["versions"][2]["setting"].toInt(), 2);
        QCOMPARE(simulate("borgo moloch --compare borgo --games 20 --tiles"), 0);
        QVERIFY(said_.contains("No measurable difference between A and B") && said_.contains("Tiles: B"));
        QCOMPARE(simulate("borgo moloch --compare borgo --games 20", "pl"), 0);
        QVERIFY(said_.contains("Brak mierzalnej różnicy"));
    }

    void aSweepTakesAnAbilitysNumberASupplyAndNoCopies() {
        const QString packs =
            folder_.write("rotten.yaml", rottenFaction()) + ' ' + folder_.write("plain.yaml", plainFaction());
        QCOMPARE(simulate(packs + " --sweep rot.wound=2..2 --json"), 0);
        QCOMPARE(json()["swept-marker"].toString() + ' ' + json()["versions"][1]["verdict"].toString(), "rot stronger");
        QCOMPARE(simulate(packs + " --sweep puffball.count=0..0 --json"), 0);
        QCOMPARE(json()["versions"][1]["verdict"].toString(), "weaker");
        QCOMPARE(simulate("mississippi moloch --sweep venom.supply=1..2 --games 2"), 0);
        QVERIFY(said_.startsWith("Mississippi › Venom (marker) › Supply"));
    }

    void aMarkerHasItsOwnRowAndThreePlayersAThirdEach() {
        QCOMPARE(simulate(folder_.write("rotten.yaml", rottenFaction()) +
                          " borgo moloch --players 3 --games 30 --tiles --json"),
                 0);
        QCOMPARE(json()["players"].toInt(), 3);
        QCOMPARE(json()["markers"][0]["id"].toString(), "rot");
        QVERIFY(json()["markers"][0]["hq-wounds"].toDouble() > 0);
        QCOMPARE(simulate("borgo moloch outpost --players 3 --games 3"), 0);
        QVERIFY(said_.contains("an even share of the wins is 33%") && said_.contains("Outpost, Moloch"));
    }

    void theCsvHasAFigureOnEachLine() {
        QCOMPARE(simulate("dancer moloch --games 40 --tiles --csv"), 0);
        const QStringList lines = said_.remove('\r').split('\n', Qt::SkipEmptyParts);
        QVERIFY(std::ranges::all_of(lines, [](const QString& line) { return line.count(',') == 8; }));
        QVERIFY(lines.contains("total,,,,,games,40,,"));
        QVERIFY(said_.contains("pairings,dancer,0,moloch,,hq-margin,-"));
    }

    void aReportNamesTheManualAbilitiesThatItLeftOut() {
        const PackFile file =
            folder_.addOn("a-b", "name: Oracles\nabilities: {omen: {name: Omen, text: Toss a coin., manual: true}}\n"
                                 "tiles: [{id: seer, type: warrior, abilities: [omen]}]\n");
        const QString path = folder_.filePath("c++.yaml");
        QVERIFY(QFile::copy(file.path, path));
        QVERIFY2(simulate("borgo+" + path + " moloch --games 2") == 0, qPrintable(errors_));
        QVERIFY(said_.contains("Manual abilities were left out: Omen."));
        QVERIFY(said_.contains("at level “Random”"));
    }

    void aPackWithErrorsIsRefusedBeforeAnyGame() {
        const PackFile file = folder_.addOn("bad", "tiles: [{id: a, type: wizard}]\n");
        QCOMPARE(simulate("borgo moloch+" + file.path), 1);
        QVERIFY(errors_.contains(file.path + ":4:") && said_.isEmpty());
        QCOMPARE(simulate("footballers moloch"), 1);
        QCOMPARE(simulate("borgo+ moloch"), 1);
        QVERIFY(!errors_.isEmpty() && said_.isEmpty());
    }

    void aWrongCallIsTold() {
        for (const char* options :
             {"--games 0", "--games x", "--seed -1", "--threads 0", "--level best", "--level easy,easy,easy",
              "--json --csv", "--cross --tiles", "--sweep mutant", "--sweep nobody.count", "--sweep mutant.health",
              "--sweep mutant.count=3..1", "--sweep mutant.melee=1..10"}) {
            QVERIFY2(simulate(QString("borgo moloch ") + options) == 2, options);
            QVERIFY(!errors_.isEmpty() && said_.isEmpty());
        }
        QCOMPARE(simulate("borgo"), 2);
        QCOMPARE(simulate("@base"), 2);
    }
};

HEXWRIGHT_TEST(SimulateCommandTest);

} // namespace hexwright::test

#include "simulate_command_test.moc"
