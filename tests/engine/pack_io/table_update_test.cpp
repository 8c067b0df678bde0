#include "editor/library/pack_files.h"
#include "engine/pack_io/table_update.h"
#include "tests/support/random_edits.h"
#include "tests/support/registry.h"

#include "engine/pack_io/csv_table.h"
#include "engine/pack_io/pack_writer.h"
#include <QTest>

namespace hexwright::test {

class TableUpdateTest : public QObject {
    Q_OBJECT

    static QString rats() {
        return R"(# my notes
format: 1
id: rats
name: {en: Rats, pl: Szczury}
color: "#b5541c"
abilities:
  sting: {name: Sting, text: It stings., manual: true}
tiles:
  - id: hq
    name: Nest
    type: hq
    edges:
      all: {melee: 1}
      front: {link: true}

  - id: slinger
    name: {en: Slinger, pl: Procarz}
    type: warrior
    count: 9 # plenty
    initiative: [2]
    edges:
      front: {ranged: 1, armor: true}
    abilities: [mobility]
    picture: {file: rat.png, zoom: 2}
    x-idea: cheap

  - {id: battle, type: instant, count: 6, action: battle}
)";
    }

    static TableUpdate updateOf(const PackSource& source, const std::string& table) {
        const CsvReading reading = readCsv(table, "sheet", standardDefinitions());
        if (!reading.root) {
            throw std::runtime_error("not a table: " + table);
        }
        return updateFromTable(source, reading, standardDefinitions());
    }

    static QString textAfter(const std::string& text, const std::string& table) {
        const PackSource source(text, standardDefinitions());
        const TableUpdate update = updateOf(source, table);
        return update.errors.empty() ? QString::fromStdString(withNotes(source.edited(update.pack).value(),
                                                                        update.notes, standardDefinitions())
                                                                  .value()
                                                                  .text())
                                     : "errors";
    }

private slots:
    void anOtherFaceHasColumnsOfItsOwn() {
        const std::string text = "format: 1\nid: a\nkind: add-on\ntiles:\n- id: b\n  type: warrior\n  other-face:\n"
                                 "    initiative: [1]\n    edges:\n      back: {melee: 2}\n";
        const QString before = QString::fromStdString(text);
        QVERIFY(writeCsv(PackSource(text, standardDefinitions()), ',').find("other-face back") != std::string::npos);
        QCOMPARE(textAfter(text, "id,type,other\nb,warrior,"), before);
        QCOMPARE(textAfter(text, "id;druga strona inicjatywa\nb;3"), QString(before).replace("[1]", "[3]"));
        QCOMPARE(textAfter(text, "id,other-face back\nb,melee 1"), QString(before).replace("melee: 2", "melee: 1"));
        QVERIFY(!textAfter(text, "id,other-face back,other-face initiative\nb,,").contains("other-face"));
        QVERIFY(textAfter(text, "id;przynależność\nb;niczyja").contains("allegiance: neutral"));
    }

    void onlyTheCellsChange_data() {
        QTest::addColumn<QString>("table");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        const auto row = [](const char* name, const char* table, const char* before, const char* after) {
            QTest::newRow(name) << table << before << after;
        };
        row("counts", "id,type,count\nhq,hq,1\nslinger,warrior,4\nbattle,instant,6", "count: 9", "count: 4");
        row("no type", "id;count\nslinger;4", "count: 9", "count: 4");
        row("by Polish name", "nazwa,typ,liczba\nProcarz,wojownik,4\nNest,sztab,1", "count: 9", "count: 4");
        row("by a name in another case", "nazwa;ilość\nprocarz;4", "count: 9", "count: 4");
        row("an empty list", "id,type,abilities\nslinger,warrior,", "    abilities: [mobility]\n", "");
        row("one language", "id,type,name pl\nslinger,warrior,Miotacz", "Procarz", "Miotacz");
        row("one language cleared", "id,type,name pl\nslinger,warrior,", ", pl: Procarz", "");
        row("a translation", "id,type,name pl\nhq,hq,Gniazdo", "name: Nest", "name: {en: Nest, pl: Gniazdo}");
        row("one edge", "id,type,front\nslinger,warrior,ranged 2", "ranged: 1, armor: true", "ranged: 2");
        row("the same picture", "id,type,picture\nslinger,warrior,rat.png", "", "");
        row("a note", "id,type,x-idea\nslinger,warrior,dear", "cheap", "dear");
        row("a note cleared", "id,type,x-idea\nslinger,warrior,", "    x-idea: cheap\n", "");
        row("the pack's row", "id,type,name en\nrats,faction,Mice", "en: Rats", "en: Mice");
        row("an ability's row", "id,type,text\nsting,ability,It hurts.", "It stings.", "It hurts.");
    }

    void onlyTheCellsChange() {
        QFETCH(const QString, table);
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        QVERIFY(rats().contains(before));
        QCOMPARE(textAfter(rats().toStdString(), table.toStdString()), rats().replace(before, after));
    }

    void theColumnForAllEdgesHoldsWhatTheyShare() {
        const PackSource source(rats().toStdString(), standardDefinitions());
        const Tile hq = updateOf(source, "id,type,all\nhq,hq,ranged 2").pack.tiles.front();
        QVERIFY(hq.edge(Edge::Front) == (EdgeMarks{.ranged = 2, .link = true}));
        QVERIFY(hq.edge(Edge::Back) == EdgeMarks{.ranged = 2});
    }

    void tilesWithNoRowStayAndNewOnesGoLast() {
        const PackSource source(rats().toStdString(), standardDefinitions());
        const TableUpdate update = updateOf(source, "name,type,abilities\nBiter,warrior,sting\nSlinger,warrior,");
        QVERIFY(update.errors.empty());
        QCOMPARE(update.unlisted, (std::vector<std::string>{"hq", "battle"}));
        QCOMPARE(update.pack.tiles.size(), 4);
        QCOMPARE(update.pack.tiles[3].abilities.at(0).id, "sting");
    }

    void anErrorIsAtItsCell() {
        const PackSource source(rats().toStdString(), standardDefinitions());
        const TableUpdate update = updateOf(source, "id,type,count\nhq,hq,1\nslinger,warrior,many");
        QCOMPARE(update.errors.size(), 1);
        QCOMPARE(std::pair(update.errors[0].at.line, update.errors[0].at.column), std::pair(3, 3));
        QCOMPARE(textAfter(source.text(), "id,type\nhq,hq\nhq,hq"), "errors");
    }

    void aPacksOwnTableChangesNothingWhicheverColumnItLacks() {
        for (const std::string& text : {rats().toStdString(), std::string(handWrittenPack)}) {
            const PackSource source(text, standardDefinitions());
            Problems none;
            const std::vector<CsvRow> rows = parseCsv(writeCsv(source, ',').substr(3), ',', 100, none);
            for (const CsvCell& lacking : rows.front()) {
                std::string table;
                for (const CsvRow& row : rows) {
                    std::vector<std::string> cells(rows.front().size());
                    for (const CsvCell& cell : row) {
                        const bool stays =
                            cell.at.column != lacking.at.column || lacking.text == "type" || lacking.text == "id";
                        cells.at(cell.at.column - 1) = stays ? cell.text : "";
                    }
                    table += csvLine(cells, ',');
                }
                QCOMPARE(textAfter(text, table), QString::fromStdString(text));
            }
        }
    }

    void anEditedPacksTableMakesThatPack() {
        const PackSource source(handWrittenPack, standardDefinitions());
        int compared = 0;
        for (int seed = 0; seed < 60; ++seed) {
            Random random(seed);
            Pack wanted = source.pack();
            editAtRandom(wanted, random);
            const PackSource edited = source.edited(wanted).value();
            const TableUpdate update = updateOf(source, writeCsv(edited, ','));
            for (const Tile& tile : edited.reading().ok() ? std::span(edited.pack().tiles) : std::span<const Tile>()) {
                QCOMPARE(emitYaml(tileNode(*update.pack.tile(tile.id))), emitYaml(tileNode(tile)));
                ++compared;
            }
        }
        QVERIFY(compared > 100);
    }
};

HEXWRIGHT_TEST(TableUpdateTest);

} // namespace hexwright::test

#include "table_update_test.moc"
