#include "app/records/game_files.h"
#include "tests/app/cli/command_result.h"
#include "tests/support/pack_folder.h"
#include "tests/support/registry.h"

#include <QTest>

namespace hexwright::test {

class RunCommandTest : public QObject {
    Q_OBJECT

    // Saved by the first release, in the middle of a battle. Never write it anew.
    static constexpr auto firstFormat = HEXWRIGHT_SOURCE_DIR "/tests/fixtures/game-format-1.hexgame";

    int run(const QStringList& arguments) {
        const CommandResult result = resultOf(QStringList{"run"} + arguments);
        said_ = result.out + result.errors;
        return result.status;
    }

    PackFolder folder_;
    QString said_;

private slots:
    void aGameOfTheFirstFormatOpensWholeAndGoesOn() {
        LoadedGame loaded = loadGame(firstFormat);
        QVERIFY(loaded.problems.empty());
        GameRecord record = loaded.record.value();
        QCOMPARE(record.last(), 4);
        QCOMPARE(record.decisions[1].text, "substitute move linebacker");
        QCOMPARE(record.state().question.cell, cellNamed("c1"));
        record.take(Action{ActionKind::Accept});
        QVERIFY(!record.state().board.occupied.has(cellNamed("c1").value()));
    }

    void whatIsSavedRunsTheSameWithoutItsPack() {
        const QString pack = folder_.write("rats.yaml", R"({format: 1, id: rats, kind: faction, name: Rats, tiles: [
            {id: hq, name: Nest, type: hq}, {id: biter, name: Biter, type: warrior, count: 34}]})");
        const QString position = folder_.write("position.yaml", R"(
format: 1
turn: 1
players: [{id: red, faction: rats.yaml}, {id: blue, faction: borgo}]
actions: [place biter c3 north, end])");
        QCOMPARE(run({position, "--save", folder_.filePath("game.hexgame")}), 0);
        const QString first = said_;
        QVERIFY2(first.contains("Rats places Biter on c3."), qPrintable(first));
        QFile::remove(pack);
        QCOMPARE(run({folder_.filePath("game.hexgame")}), 0);
        QCOMPARE(said_, first);
    }

    void aSaveThatCannotBeWrittenFails() {
        QCOMPARE(run({firstFormat, "--save", folder_.filePath("nowhere/game.hexgame")}), 1);
        QVERIFY2(said_.contains("No such file or directory"), qPrintable(said_));
    }
};

HEXWRIGHT_TEST(RunCommandTest);

} // namespace hexwright::test

#include "run_command_test.moc"
