#include "editor/library/position_file.h"

#include "engine/game_io/saved_game.h"
#include "tests/support/encodings.h"
#include "tests/support/games.h"
#include "tests/support/pack_folder.h"
#include "tests/support/registry.h"

#include <QTest>

namespace hexwright::test {

// Positions as people write them, and with the mistakes that they make.
class WrittenPositionsTest : public QObject {
    Q_OBJECT

    static QByteArray plain() {
        return "format: 1\n"
               "players:\n"
               "  - {id: red, faction: moloch, add-ons: [footballers], hand: [battle]}\n"
               "  - {id: blue, faction: żółte szczury.yaml}\n"
               "board:\n"
               "  - {at: c3, player: red, tile: armored-hunter, facing: north-east}\n"
               "  - {at: c2, player: blue, tile: hq, wounds: 2}\n"
               "to-move: blue\n";
    }

    // The position written out in full, or the messages about it.
    static QString outcomeOf(const QByteArray& bytes) {
        const PackFolder folder;
        folder.write("żółte szczury.yaml", "format: 1\nid: rats\ntiles: [{id: hq, type: hq}]\n");
        folder.write("broken.yaml", "format: 1\nid: rats\ntiles: [{id: hq, type: hg}]\n");
        Problems problems;
        const auto root = loadYamlFile(folder.write("p.yaml", bytes), problems);
        if (const auto position = root ? readPosition(*root, packFinderFor(folder.path()), problems) : std::nullopt) {
            return QString::fromStdString(
                positionText(*position->rules, position->state, [](const Pack&) { return true; }));
        }
        return messagesOf(problems).replace("file:", "p.yaml:").remove(folder.path() + "/");
    }

private slots:
    void givesTheSameResult_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("byte-order mark and CRLF") << "\xEF\xBB\xBF" + plain().replace("\n", " \r\n");
        QTest::newRow("UTF-16") << utf16(plain());
        QTest::newRow("quoted number") << plain().replace("wounds: 2", "wounds: '2'");
        QTest::newRow("letter case")
            << plain().replace("c3", "C3").replace("moloch", "Moloch").replace("player: red", "Player: RED");
        QTest::newRow("spaces for hyphens") << plain()
                                                   .replace("north-east", "North East")
                                                   .replace("armored-hunter", "Armored_Hunter")
                                                   .replace("to-move", "To Move");
        QTest::newRow("no brackets") << plain().replace("[battle]", "battle").replace("[footballers]", "footballers");
        QTest::newRow("merge") << "x-b: &b {player: blue}\n" + plain().replace("player: blue", "<<: *b");
    }

    void givesTheSameResult() {
        QFETCH(QByteArray, bytes);
        QVERIFY2(outcomeOf(plain()).contains("facing: north-east"), qPrintable(outcomeOf(plain())));
        QCOMPARE(outcomeOf(bytes), outcomeOf(plain()));
    }

    void aMistakeIsNamedAtItsLine_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* right, const char* wrong, const char* place, const char* cause) {
            QTest::newRow(wrong) << plain().replace(right, wrong) << place << cause;
        };
        row("moloch", "molloch", "p.yaml:3:", "Did you mean “moloch”?");
        row("moloch", "footballers", "p.yaml:3:", "an add-on, not a faction");
        row("moloch", "dancer", "p.yaml:3:", "may not use add-on “footballers”");
        row("żółte szczury", "gone", "gone.yaml:1:", "no such file");
        row("żółte szczury", "broken", "broken.yaml:3:", "Did you mean “hq”?");
        row("id: blue", "id: red", "p.yaml:4:", "already used in line 3");
        row("facing", "facng", "p.yaml:6:", "Did you mean “facing”?");
        row("north-east", "nort", "p.yaml:6:", "Did you mean “north”?");
        row("c3", "c6", "p.yaml:6:", "“at” cannot be “c6”");
        row("at: c2", "at: c3", "p.yaml:7:", "Cell c3 is already taken");
        row("armored-hunter", "armored-huntr", "p.yaml:6:", "Did you mean “armored-hunter”?");
        row("armored-hunter", "sniper", "p.yaml:6:", "Player “red” has no tile “sniper”");
        row("armored-hunter", "battle", "p.yaml:6:", "cannot lie on the board");
        row("player: blue", "player: bleu", "p.yaml:7:", "Did you mean “blue”?");
        row("wounds: 2", "wounds: 2.5", "p.yaml:7:", "whole number");
        row("wounds: 2", "wounds: -1", "p.yaml:7:", "must be from 0");
        row("wounds: 2", "wounds: 20", "p.yaml:7:", "already be destroyed");
        row("hand: [battle]", "reserve: [attacker, attacker]", "p.yaml:3:", "Too many copies");
        row("to-move: blue", "options: faq-substition", "p.yaml:8:", "Did you mean “faq-substitution”?");
        row("to-move: blue", "mode: teams", "p.yaml:3:", "number of players");
        row("to-move: blue", "board: []", "p.yaml:8:", "already in line 5");
        row("format: 1", "format: 2", "p.yaml:1:", "newer Hexwright");
        row("  - {at: c2", "\t- {at: c2", "p.yaml:7:", "tab");
    }

    void aMistakeIsNamedAtItsLine() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, place);
        QFETCH(QString, cause);
        const QString message = outcomeOf(bytes);
        QVERIFY2(!message.split('\n').filter(place).filter(cause).isEmpty(), qPrintable(message));
    }
};

HEXWRIGHT_TEST(WrittenPositionsTest);

} // namespace hexwright::test

#include "written_positions_test.moc"
