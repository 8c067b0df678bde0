#include "tests/fuzz/targets.h"

#include "editor/files/zip_file.h"
#include "editor/library/pack_files.h"
#include "engine/game_io/saved_game.h"
#include "engine/pack_io/pack_csv.h"
#include "tests/support/encodings.h"
#include "tests/support/games.h"
#include "tests/support/random_edits.h"
#include "tests/support/random_pack.h"
#include "tests/support/workbooks.h"

#include <QBuffer>
#include <QDirIterator>
#include <QImage>
#include <QRegularExpression>

namespace hexwright::fuzz {
namespace {

QByteArrayList filesUnder(const QString& folder, const QString& pattern) {
    QMap<QString, QByteArray> sorted;
    for (QDirIterator files(folder, {pattern}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        if (QFile file(files.next()); file.open(QIODevice::ReadOnly)) {
            sorted.insert(file.fileName(), file.readAll());
        }
    }
    return sorted.values();
}

// Small ones too, since a short input is tried many times more often.
QByteArrayList packSeeds() {
    QByteArrayList seeds = QByteArrayList{test::handWrittenPack} + filesUnder(":/packs", "*.yaml");
    for (const QByteArray& example : filesUnder(HEXWRIGHT_SOURCE_DIR "/tests/examples", "*.yaml")) {
        Problems none;
        const YamlNode root = parseYaml(example.toStdString(), none).value();
        if (const YamlNode* pack = root.find("pack")) {
            seeds << QByteArray::fromStdString(packText(*pack));
        }
    }
    for (int seed = 0; seed < 10; ++seed) {
        Random random(seed);
        seeds << QByteArray::fromStdString(test::randomPack(random));
    }
    return seeds;
}

QByteArrayList csvSeeds() {
    QByteArrayList seeds{"name pl,type,count,initiative,front\nŻółw,warrior,2,2 1,\"melee 2, armor\"\n"};
    for (const QByteArray& pack : packSeeds()) {
        const PackSource source(pack.toStdString(), standardDefinitions());
        seeds << QByteArray::fromStdString(writeCsv(source, ",;\t"[seeds.size() % 3]));
    }
    return seeds;
}

QByteArrayList positionSeeds() {
    return filesUnder(HEXWRIGHT_SOURCE_DIR "/tests/cases", "*.yaml");
}

QByteArrayList gameSeeds() {
    QByteArrayList seeds = filesUnder(HEXWRIGHT_SOURCE_DIR "/tests/fixtures", "*.hexgame");
    for (const std::string& faction : test::builtInFactions()) {
        const auto rules = test::rulebookOf(test::setupOf({faction, faction}));
        GameRecord record = GameRecord::begin(rules, newGame(*rules));
        for (Random random(1); record.last() < 24 && !record.state().over();) {
            const std::vector<Action> legal = legalActions(*rules, record.state());
            record.take(legal[random.below(static_cast<int>(legal.size()))]);
        }
        seeds << QByteArray::fromStdString(savedGameText(record));
    }
    return seeds;
}

// For each kind of picture, named "a.SUFFIX" in `text`: the two files as parts, and as a zip.
QByteArrayList archiveSeeds(const QByteArray& name, const QByteArray& text) {
    QImage image(8, 7, QImage::Format_RGB32);
    image.fill(Qt::red);
    QMap<QByteArray, QByteArray> pictures{
        {"a.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 7' width='8' height='7'><defs>"
                  "<path id='p' d='M0 0L8 0 4 7z'/></defs><g fill='red'><use href='#p'/></g></svg>"}};
    for (const char* format : {"png", "jpg"}) {
        QBuffer buffer;
        image.save(&buffer, format);
        pictures.insert(QByteArray("a.") + format, buffer.data());
    }
    QByteArrayList seeds;
    for (const auto& [file, picture] : pictures.asKeyValueRange()) {
        const QByteArray naming = QByteArray(text).replace("a.SUFFIX", file);
        seeds << QByteArrayList{name, naming, file, picture}.join(partSeparator)
              << zipOf({{"folder/" + name, naming}, {"folder/" + file, picture}});
    }
    return seeds;
}

QByteArrayList bundleSeeds() {
    return archiveSeeds("pack.yaml", "format: 1\nid: a\nback: {picture: a.SUFFIX}\ntiles:\n"
                                     "  - {id: hq, type: hq, picture: a.SUFFIX}\n");
}

QByteArrayList textSeeds() {
    return {"Żółw\r\n", test::utf16("Żółw 🐀\n"), test::windows1250("Żółw\r\n")};
}

QByteArrayList workbookSeeds() {
    const QByteArray xlsx =
        "<row><c t='str'><v>name</v></c><c t='inlineStr'><is><t>type</t></is></c><c t='str'><v>count</v></c></row>"
        "<row r='3'><c r='A3' t='s'><v>0</v></c><c t='str'><f>A1</f><v>h_x0071_</v></c><c s='0'><v>1</v></c></row>";
    const QByteArray ods =
        "<table "
        "name='A'><table-row><table-cell><p>name</p></table-cell><table-cell><p>type</p></table-cell></table-row>"
        "<table-row number-rows-repeated='2'><table-cell value-type='float' value='1' number-rows-spanned='1'/>"
        "<table-cell number-columns-repeated='1'><p>module<s "
        "c='2'/></p></table-cell><covered-table-cell/></table-row></table>";
    QByteArrayList seeds;
    for (const auto& files : {test::xlsxParts(xlsx, "<mergeCell ref='A3:A3'/>"), test::odsParts(ods)}) {
        QByteArrayList parts;
        for (auto file = files.begin(); file != files.end(); ++file) {
            parts << file.key() << file.value();
        }
        seeds << parts.join(partSeparator);
    }
    return seeds + filesUnder(HEXWRIGHT_SOURCE_DIR "/tests/fixtures/calc", "*.*s*");
}

QByteArrayList nhexSeeds() {
    return archiveSeeds("info.json", R"({"name": "A", "defBackImg": "a.SUFFIX",
"defBackImgRect": {"x": 0, "y": 0, "w": 4, "h": 4},
"bases": [{"name": "HQ", "q": 1, "img": "a.SUFFIX", "info": "text", "backImg": "a.SUFFIX"}],
"tokens": [{"name": "B", "q": 3, "img": "a.SUFFIX", "imgRect": {"x": 4, "y": 0, "w": 4, "h": 7}}],
"markers": [{"name": "C", "q": 2, "img": "a.SUFFIX"}]})");
}

} // namespace

std::span<const Target> targets() {
    static constexpr std::array all{
        Target{"pack", feedPack, packSeeds},       Target{"position", feedPosition, positionSeeds},
        Target{"game", feedGame, gameSeeds},       Target{"csv", feedCsv, csvSeeds},
        Target{"patcher", feedPatcher, packSeeds}, Target{"bundle", feedBundle, bundleSeeds},
        Target{"nhex", feedNhex, nhexSeeds},       Target{"workbook", feedWorkbook, workbookSeeds},
        Target{"text", feedText, textSeeds},       Target{"message", feedMessage, messageSeeds},
    };
    return all;
}

QByteArray dictionary() {
    QStringList words{"&a ", "*a", "<<: ", "x-", " # ", "|", ">-", "? ", "---", "../", "99", "-1", "2147483647"};
    for (const WordInfo& word : vocabulary()) {
        words << QString::fromUtf8(word.spelling.data(), std::ssize(word.spelling)) +
                     (word.shape == Shape::Value ? "" : ": ");
    }
    for (const Definition& ability : standardDefinitions().abilities) {
        words << QString::fromStdString(ability.id);
    }
    const QString files = (packSeeds() + positionSeeds() + gameSeeds()).join('\n');
    for (const auto& key : QRegularExpression(R"(\b[a-z][a-z-]{1,20}: )").globalMatch(files)) {
        words << key.captured();
    }
    words.removeDuplicates();
    return ('"' + words.join("\"\n\"") + "\"\n").toUtf8();
}

} // namespace hexwright::fuzz
