#include "editor/library/pack_files.h"
#include "engine/game_io/saved_game.h"
#include "engine/pack_io/pack_csv.h"
#include "engine/pack_io/pack_writer.h"
#include "tests/fuzz/targets.h"
#include "tests/support/encodings.h"
#include "tests/support/games.h"
#include "tests/support/random_edits.h"

#include <QDirIterator>

namespace hexwright::fuzz {
namespace {

QByteArrayList yamlFilesUnder(const QString& folder) {
    QMap<QString, QByteArray> sorted;
    for (QDirIterator files(folder, {"*.yaml"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        if (QFile file(files.next()); file.open(QIODevice::ReadOnly)) {
            sorted.insert(file.fileName(), file.readAll());
        }
    }
    return sorted.values();
}

// Each shows a word of the vocabulary, with a tiny pack of its own.
std::vector<YamlNode> examplesWithPacks() {
    std::vector<YamlNode> roots;
    for (const QByteArray& example : yamlFilesUnder(HEXWRIGHT_SOURCE_DIR "/tests/examples")) {
        Problems none;
        if (YamlNode root = parseYaml(example.toStdString(), none).value(); root.find("pack") != nullptr) {
            roots.push_back(std::move(root));
        }
    }
    return roots;
}

YamlNode asPosition(YamlNode example) {
    const Pack pack = readPack(*example.find("pack"), standardDefinitions()).pack;
    example.erase("pack");
    example.erase("title");
    return example.add("packs", YamlNode::blockMap().add(pack.id, packNode(pack, Detail::SelfContained)));
}

// What the examples lack: the keys that are not about rules, and YAML's rarer ways.
QByteArrayList packsOfAllKeys() {
    const QByteArray head = "format: 1\nid: a\n";
    const QByteArray hq = "tiles:\n  - {id: hq, type: hq}\n";
    return {
        head + hq,
        head + "name: {en: Rats, pl: Żółwie}\ntext: |\n  Two\n  lines\nidea: A\ndifficulty: easy\nstory: B\n" +
            "color: \"#b5541c\"\nemblem: rat\nback: {emblem: rat, picture: a.svg}\nversion: \"1.10\"\n" +
            "name-forms:\n  - [Żółw, Żółwia, Żółwiowi, Żółwia, Żółwiem, Żółwiu, m]\nx-note: [1]\n" + hq,
        head + "style:\n  base: dossier\n  frame: a.png\n  ground: rust\n  font: slab\n  names: bare\n" +
            "  ground-color: \"#102030\"\n  pictures: round\n  emblems: stamped\n" + hq,
        head + "kind: add-on\nenters: reserve\npick: 1\nbelongs-to: table\nmost-players: 2\nbanned-with: [borgo]\n" +
            "tiles:\n  # one\n  - id: b   # why\n    type: instant\n    count: 2\n    action: battle\n",
        head + "x-all: &all {all: {melee: 1}}\ntiles:\n  - &hq {id: hq, type: hq, initiative: [0], edges: *all}\n" +
            "  - <<: *hq\n    id: b\n    type: warrior\n    tags: [small]\n    layout: {initiative: {x: 0.5, y: 0}}\n" +
            "    picture: {file: a.png, x: 0.25, zoom: 1.5, turn: 30}\n",
        head + hq + "tests:\n  one:\n    players: [{id: red, faction: this}, {id: blue, faction: this}]\n" +
            "    outcomes: [{destroyed: []}]\n"};
}

} // namespace

QByteArrayList packSeeds() {
    QByteArrayList seeds = packsOfAllKeys() << test::handWrittenPack;
    for (const YamlNode& example : examplesWithPacks()) {
        YamlNode pack = *example.find("pack");
        std::vector<YamlNode>& tiles = pack.items[pack.indexOfKey("tiles")].items;
        std::erase_if(tiles, [&, place = 0](const YamlNode& tile) mutable {
            return place++ > 0 && tile.find("type")->text != "hq" && tile.find("abilities") == nullptr;
        });
        seeds << QByteArray::fromStdString(packText(pack));
    }
    return seeds;
}

QByteArrayList csvSeeds() {
    QByteArrayList seeds{"name pl,type,count,initiative,front\nŻółw,warrior,2,2 1,\"melee 2, armor\"\n",
                         "Nazwa;Typ;Liczba;Inicjatywa;Zdolności\r\nSztab;sztab;1;0;\r\nŻółw;moduł;2;1/2;mobility\r\n"};
    for (const QByteArray& pack : packSeeds()) {
        const PackSource source(pack.toStdString(), standardDefinitions());
        seeds << QByteArray::fromStdString(writeCsv(source, ",;\t"[seeds.size() % 3]));
    }
    return seeds;
}

QByteArrayList textSeeds() {
    return {"Żółw\r\n", test::utf16("Żółw 🐀\n"), test::windows1250("Żółw\r\n"), "id: a\ntiles: [\n"};
}

QByteArrayList positionSeeds() {
    QByteArrayList seeds = yamlFilesUnder(HEXWRIGHT_SOURCE_DIR "/tests/cases") + yamlFilesUnder(":/puzzles").first(8);
    for (const YamlNode& example : examplesWithPacks()) {
        seeds << QByteArray::fromStdString(emitYaml(asPosition(example)) + '\n');
    }
    return seeds;
}

QByteArrayList gameSeeds() {
    const auto builtIn = [](const Field& name) { return test::builtIn(name.string()); };
    QByteArrayList seeds;
    for (const YamlNode& example : examplesWithPacks()) {
        Problems none;
        GameRecord record = readGame(asPosition(example), builtIn, none).value().record;
        for (Random random(seeds.size()); record.last() <= seeds.size() % 3 && !record.state().over();) {
            const std::vector<Action> legal = legalActions(*record.rules, record.state());
            record.take(legal[random.below(static_cast<int>(legal.size()))]);
        }
        if (seeds.size() % 4 == 0) {
            record.clock = ChessClock::set(60, 1);
            record.series.games = 3;
            record.computers[Seat{1}] = Level::Easy;
        }
        if (seeds.size() % 8 == 1 && record.mayForfeit(Seat{0})) {
            record.forfeit(Seat{0}, Forfeit::Resigned);
        }
        seeds << QByteArray::fromStdString(savedGameText(record));
    }
    return seeds;
}

} // namespace hexwright::fuzz
