#include "editor/library/pack_files.h"
#include "engine/pack/editing.h"
#include "engine/pack_io/pack_source.h"
#include "engine/yaml/text_patch.h"
#include "tests/support/games.h"
#include "tests/support/random_edits.h"
#include "tests/support/registry.h"

#include <QTest>

namespace hexwright::test {

class PackSourceTest : public QObject {
    Q_OBJECT

    using Change = std::function<void(Pack&)>;

    static PackSource sourceOf(const std::string& text) { return {text, standardDefinitions()}; }

    static QString after(const std::string& text, const Change& change) {
        const PackSource source = sourceOf(text);
        Pack wanted = source.pack();
        change(wanted);
        const auto edited = source.edited(wanted);
        if (!edited) {
            return "refused";
        }
        return meaningOf(edited->pack()) == meaningOf(wanted) ? QString::fromStdString(edited->text()) : "misread";
    }

    static QString replaced(const QString& old, const QString& now) {
        return QString(handWrittenPack).replace(old, now);
    }

private slots:
    void theSampleHasNoErrors() {
        QVERIFY2(sourceOf(handWrittenPack).reading().ok(),
                 qPrintable(messagesOf(sourceOf(handWrittenPack).reading().problems)));
    }

    void noChangeChangesNoByte() {
        QCOMPARE(after(handWrittenPack, [](Pack&) {}), handWrittenPack);
    }

    void whateverIsPastedIntoATextIsReadBack() {
        for (const auto& [first, last] :
             {std::pair(0x1, 0x100), std::pair(0x2000, 0x2030), std::pair(0xFEFF, 0xFEFF), std::pair(0xFFFC, 0xFFFF)}) {
            for (int code = first; code <= last; ++code) {
                const auto around = [](int letter) { return QString("a %1 b").arg(QChar(letter)).toStdString(); };
                const std::string written = emitYaml(YamlNode::blockMap().add("name", YamlNode::string(around(code))));
                Problems problems;
                const auto read = parseYaml(written, problems);
                QVERIFY2(read, written.c_str());
                // The last two are no characters at all.
                QVERIFY2(read->find("name")->text == around(code >= 0xFFFE ? 0xFFFD : code), written.c_str());
            }
        }
    }

    void aValueChangesInPlace() {
        QCOMPARE(after(handWrittenPack, [](Pack& pack) { pack.tiles[4].count = 5; }), replaced("count: 6", "count: 5"));
        QCOMPARE(after(handWrittenPack, [](Pack& pack) { pack.color = "#102030"; }), replaced("#b5541c", "#102030"));
        QCOMPARE(after(handWrittenPack, [](Pack& pack) { pack.name.versions["pl"] = "Kto?"; }),
                 replaced("Rdzawe Szczury", "\"Kto?\""));
    }

    void aValueInsideAnAbilityKeepsItsComment() {
        QCOMPARE(after(handWrittenPack,
                       [](Pack& pack) { pack.definitions.abilities[0].body.parts[2].parts[0].parts[0].number = 3; }),
                 replaced("wound: 1 ", "wound: 3 "));
    }

    void aNewKeyGoesWhereTheWriterWouldPutIt() {
        QCOMPARE(after(handWrittenPack, [](Pack& pack) { pack.tiles[0].count = 2; }),
                 replaced("  type: HQ\n", "  type: HQ\n  count: 2\n"));
    }

    void newKeysOfATileComeInTheUsualOrder() {
        QCOMPARE(after(handWrittenPack,
                       [](Pack& pack) {
                           pack.tiles[0].emblem = "rat";
                           pack.tiles[0].grants = {};
                       }),
                 replaced("  grants: {initiative: 1}\n", "  emblem: rat\n"));
    }

    void oneEdgeOverridesAll() {
        QCOMPARE(after(handWrittenPack, [](Pack& pack) { pack.tiles[0].edges[3].link = false; }),
                 replaced("link: yes}\n", "link: yes}\n    back: {link: false}\n"));
    }

    void aRemovedKeyLeavesItsComment() {
        const std::string text =
            "format: 1\nid: a\ntiles:\n  - id: b\n    type: warrior\n    toughness: 1  # ask Ania\n";
        QCOMPARE(after(text, [](Pack& pack) { pack.tiles[0].toughness = 0; }),
                 QString::fromStdString(text).replace("toughness: 1  ", ""));
    }

    void anAliasIsWrittenOutWhereItIsEdited() {
        QCOMPARE(after(handWrittenPack, [](Pack& pack) { pack.tiles[3].edges[3].melee = 3; }),
                 replaced("edges: *guns", "edges: {Front Left: {ranged: 1, armour: True}, back: {melee: 3}}"));
    }

    void aMergedKeyIsOverridden() {
        QCOMPARE(after(handWrittenPack, [](Pack& pack) { pack.tiles[2].count = 4; }),
                 replaced("  toughness: 1\n", "  toughness: 1\n  count: 4\n"));
    }

    void editingAnAnchorLeavesItsUsersAsTheyWere() {
        const QString text = after(handWrittenPack, [](Pack& pack) { pack.tiles[1].edges[5].ranged = 3; });
        QVERIFY2(text.contains("Front Left: {ranged: 3, armour: True}") && text.contains("<<: *gunner"),
                 qPrintable(text));
    }

    void removingAnAnchorWritesItsUsersOut() {
        const QString text = after(handWrittenPack, [](Pack& pack) { pack.tiles.erase(pack.tiles.begin() + 1); });
        QVERIFY2(text.contains("x-art: sketch 4") && text.contains("# The backbone") && !text.contains("*gun"),
                 qPrintable(text));
    }

    void aTileMovesWithItsComments() {
        const std::string head = "format: 1\r\nid: a\r\ntiles:\r\n";
        const std::string one = "  # first\r\n  - id: b\r\n    type: module # so far";
        const std::string two = "  - {id: c, type: module}";
        QCOMPARE(after(head + one + "\r\n" + two + "\r\n", [](Pack& pack) { std::swap(pack.tiles[0], pack.tiles[1]); }),
                 QString::fromStdString(head + two + "\r\n" + one + "\r\n"));
    }

    void whatWasNotUnderstoodSurvives() {
        const std::string text = "format: 1\nid: a\nspeed: 3\ntiles:\n  - id: b\n    type: warior\n    count: 2.5\n"
                                 "    edges:\n      front: {melee: 1, rangd: 2}\n";
        QCOMPARE(after(text, [](Pack& pack) { pack.tiles[0].edges[0].melee = 0; }),
                 QString::fromStdString(text).replace("melee: 1, ", ""));
    }

    void tilesThatAreNoListAreNotOverwritten() {
        QCOMPARE(after("format: 1\nid: a\ntiles: {b: {type: module}}\n",
                       [](Pack& pack) { pack.tiles.push_back({.id = "c"}); }),
                 "refused");
    }

    void aPastedTileBringsItsAbilityAndItsOwnKeys() {
        const auto excerpt = PackSource::fromExcerpt(sourceOf(handWrittenPack).excerpt({2, 3}), standardDefinitions());
        QVERIFY(excerpt);
        const PackSource other = sourceOf("format: 1\nid: b\nabilities:\n  last-word: {when: turn, do: turn}\ntiles:\n "
                                          " - {id: biter, type: module}\n");
        const auto pasted = other.withTilesOf(*excerpt, 1);
        QVERIFY(pasted && pasted->reading().ok());
        QCOMPARE(pasted->pack().tiles[2].id, "biter-2");
        QCOMPARE(pasted->pack().tiles[2].abilities.front().id, "last-word-2");
        QCOMPARE(whenOf(pasted->pack().definitions.ability("last-word-2")->body), Word::WhenDestroyed);
        QVERIFY(pasted->text().find("x-art: sketch 4") != std::string::npos);
        QVERIFY(!PackSource::fromExcerpt("Dear Ania: hello", standardDefinitions()));
    }

    void aProblemKnowsItsTileAndKey() {
        const PackSource source = sourceOf(replaced("count: 6", "count: six").toStdString());
        const auto problem = std::ranges::find(source.reading().problems, Fault::ExpectedNumber, &Problem::fault);
        QCOMPARE(source.placeOf(*problem).tile, 4);
        QCOMPARE(source.placeOf(*problem).key, "count");
    }

    void randomEditsMeanWhatWasAskedAndUndoToTheSameBytes_data() {
        QTest::addColumn<QString>("text");
        YamlNode flow = sourceOf(handWrittenPack).root();
        flow.flow = true;
        Problems none;
        QTest::newRow("by hand") << QString(handWrittenPack);
        QTest::newRow("CRLF, no last line break") << replaced("\n# the end\n", "").replace("\n", "\r\n");
        QTest::newRow("one line") << QString::fromStdString(emitYaml(flow));
        QTest::newRow("built in") << QString::fromStdString(readFile(":/packs/dancer.yaml", none, 100'000).value());
    }

    void randomEditsMeanWhatWasAskedAndUndoToTheSameBytes() {
        QFETCH(QString, text);
        for (int seed = 0; seed < 12; ++seed) {
            Random random(seed);
            PackSource source = sourceOf(text.toStdString());
            std::vector<TextPatch> history;
            for (int step = 0; step < 30; ++step) {
                Pack wanted = source.pack();
                editAtRandom(wanted, random);
                auto next = source.edited(wanted);
                QVERIFY2(next, qPrintable(QString("seed %1, step %2:\n").arg(seed).arg(step) + source.text().c_str()));
                QVERIFY2(meaningOf(next->pack()) == meaningOf(wanted),
                         (source.text() + "\nbecame\n" + next->text()).c_str());
                history.push_back(TextPatch::between(source.text(), next->text()));
                source = std::move(*next);
            }
            for (const char* kept :
                 {"# working title", "x-playtests: [ania, tomek]", "# The backbone", "# from the forum"}) {
                QCOMPARE(source.text().find(kept) != std::string::npos, text.contains(kept));
            }
            std::string undone = source.text();
            for (; !history.empty(); history.pop_back()) {
                undone = history.back().reversed().appliedTo(undone);
            }
            QCOMPARE(QString::fromStdString(undone), text);
        }
    }
};

HEXWRIGHT_TEST(PackSourceTest);

} // namespace hexwright::test

#include "pack_source_test.moc"
