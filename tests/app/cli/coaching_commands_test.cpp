#include "tests/app/cli/command_result.h"
#include "tests/support/pack_folder.h"
#include "tests/support/registry.h"

#include <QTest>

namespace hexwright::test {

class CoachingCommandsTest : public QObject {
    Q_OBJECT

    static QStringList winnersOf(const QString& path) {
        return resultOf({"run", path, "--json"}).json()["result"].toObject()["winners"].toVariant().toStringList();
    }

    PackFolder folder_;

private slots:
    void aDesignersPuzzlesPlayFromAnywhere() {
        const QString pack = folder_.filePath("mine.yaml");
        QCOMPARE(resultOf({"convert", "moloch", "-o", pack}).status, 0);
        for (const QString name : {"a", "b"}) {
            QCOMPARE(resultOf({"puzzles", pack, "--count", "2", "--seed", "3", "-o", folder_.filePath(name)}).status,
                     0);
        }
        QVERIFY(QFile::remove(pack));
        QCOMPARE(folder_.names("a"), (QStringList{"moloch-win-1.yaml", "moloch-win-2.yaml"}));
        for (const QString& name : folder_.names("a")) {
            const QByteArray text = folder_.read("a/" + name);
            QCOMPARE(folder_.read("b/" + name), text);
            QVERIFY(text.contains("\npacks:\n"));
            const QStringList winners = winnersOf(folder_.filePath("a/" + name));
            QCOMPARE(winners.size(), 1);
            QVERIFY(text.contains("\nto-move: " + winners.front().toUtf8()));
        }
    }

    void tooFewAreSaidToBe() {
        const QString pack =
            folder_.write("meek.yaml", "format: 1\nid: meek\ntiles: [{id: hq, type: hq}, {id: rock, type: warrior}]\n");
        const CommandResult result = resultOf({"puzzles", pack, "--count", "2", "-o", folder_.filePath("none")});
        QCOMPARE(result.status, 1);
        QVERIFY(result.errors.contains("Too few puzzles: 0 of 2"));
        QVERIFY(!QFileInfo::exists(folder_.filePath("none")));
    }

    void theBetterTurnOfAReviewIsOneThatRunPlays() {
        const QByteArray position =
            "format: 1\nplayers:\n  - {id: red, faction: outpost, pile: [battle, move, commando, "
            "move, move, move]}\n  - {id: blue, faction: moloch}\nboard:\n"
            "  - {at: a1, player: blue, tile: hq, wounds: 19}\n"
            "  - {at: e1, player: red, tile: hq, wounds: 15}\nactions: ";
        const QString game = folder_.write("game.yaml", position + "[discard battle, discard commando, end]\n");
        const QJsonArray turns = resultOf({"review", game, "--json"}).json()["turns"].toArray();
        QCOMPARE(turns.size(), 1);
        QCOMPARE(turns[0]["turn"].toInt(), 3);
        QCOMPARE(turns[0]["player"].toString(), "red");
        QVERIFY(turns[0]["loss"].toDouble() > 0.02);
        QVERIFY(std::abs(turns[0]["chance"].toDouble() + turns[0]["loss"].toDouble() - 1) < 0.001);
        const QString better = folder_.write(
            "better.yaml", position + QJsonDocument(turns[0]["better"].toArray()).toJson(QJsonDocument::Compact));
        QCOMPARE(winnersOf(better), QStringList{"red"});
        QVERIFY(resultOf({"review", game}).out.contains("The better turn wins the game"));
        QVERIFY(resultOf({"review", game, "--lang", "pl"}).out.contains("Lepsza tura wygrywa grę"));
    }
};

HEXWRIGHT_TEST(CoachingCommandsTest);

} // namespace hexwright::test

#include "coaching_commands_test.moc"
