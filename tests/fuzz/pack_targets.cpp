#include "editor/library/pack_files.h"
#include "editor/library/pack_formats.h"
#include "editor/text/rules_text.h"
#include "engine/pack_io/pack_csv.h"
#include "engine/pack_io/pack_writer.h"
#include "engine/pack_io/table_update.h"
#include "engine/yaml/text_patch.h"
#include "tests/fuzz/play_on.h"
#include "tests/fuzz/targets.h"
#include "tests/support/games.h"
#include "tests/support/random_edits.h"

namespace hexwright::fuzz {
namespace {

void playWith(const Pack& pack, std::uint64_t seed) {
    Setup setup = test::setupOf({"borgo", "moloch"});
    const auto shared = std::make_shared<const Pack>(pack);
    if (pack.kind == PackKind::Faction) {
        setup.players[0].faction = shared;
    } else {
        setup.players[0].addOns.push_back(shared);
    }
    Problems problems;
    if (const auto rules = compile(setup, problems)) {
        playOn(*rules, newGame(*rules, seed), 60);
    } else {
        require(hasErrors(problems), "a game that cannot start says why");
    }
}

} // namespace

bool feedPack(const std::string& bytes, Depth depth) {
    const PackReading reading = readPack(bytes, standardDefinitions());
    require(reading.ok() || hasErrors(reading.problems), "a refused pack has an error");
    if (depth == Depth::Read) {
        return reading.ok();
    }
    test::messagesOf(reading.problems);
    if (!reading.ok()) {
        return false;
    }
    const Pack& pack = reading.pack;
    const std::string written = packText(packNode(pack));
    const PackReading again = readPack(written, standardDefinitions());
    require(again.ok() && test::meaningOf(again.pack) == test::meaningOf(pack), "a pack reads back:\n" + written);
    packRules(pack);
    for (const Tile& tile : pack.tiles) {
        tileRules(pack, tile);
    }
    playWith(pack, bytes.size());
    return true;
}

bool feedText(const std::string& bytes, Depth /*depth*/) {
    Problems problems;
    Inputs inputs = Inputs::assuming(std::array{"windows-1250", "utf-16be", "cp932", ""}.at(bytes.size() % 4));
    inputs.blanksUnknownLetters = true;
    const auto text = decodeText(bytes, problems, &inputs);
    require(text ? QByteArrayView(*text).isValidUtf8() : problems.at(0).at.line > 0,
            "text is UTF-8, or is refused at a line");
    std::ignore = looksLikePack(text.value_or(""));
    return text.has_value();
}

bool feedCsv(const std::string& bytes, Depth depth) {
    Problems ignored;
    const CsvReading reading = readCsv(decodeText(bytes, ignored).value_or(""), "Table", standardDefinitions());
    require(reading.root || hasErrors(reading.problems), "a refused table has an error");
    if (depth == Depth::Read) {
        return !hasErrors(reading.problems);
    }
    test::messagesOf(reading.problems);
    if (reading.root) {
        static const PackSource old(
            "format: 1\nid: a\ntiles: [{id: hq, type: hq, x-note: 1}, {id: unit, type: module}]",
            standardDefinitions());
        test::messagesOf(updateFromTable(old, reading, standardDefinitions()).errors);
    }
    if (hasErrors(reading.problems)) {
        return false;
    }
    const PackSource source(packText(*reading.root), standardDefinitions());
    require(source.reading().ok(), "a table without errors gives a pack without errors:\n" + source.text());
    const std::string table = writeCsv(source, ',');
    const CsvReading again = readCsv(decodeText(table, ignored).value_or(""), "Table", standardDefinitions());
    require(again.root &&
                test::meaningOf(readPack(*again.root, standardDefinitions()).pack) == test::meaningOf(source.pack()),
            "a table reads back:\n" + table);
    return true;
}

// An edit may be refused, but one that is made must say what was asked and undo to the same bytes.
bool feedPatcher(const std::string& bytes, Depth depth) {
    Problems ignored;
    PackSource source(decodeText(bytes, ignored).value_or(""), standardDefinitions());
    for (const Problem& problem : source.reading().problems) {
        std::ignore = source.placeOf(problem);
    }
    if (!source.editable()) {
        return false;
    }
    std::ignore = source.linesOfTile(0);
    if (depth == Depth::Use && !source.pack().tiles.empty()) {
        std::ignore = PackSource::fromExcerpt(source.text(), standardDefinitions());
        if (const auto copied = PackSource::fromExcerpt(source.excerpt({0}), standardDefinitions())) {
            std::ignore = source.withTilesOf(*copied, 0);
        }
    }
    Random random(bytes.size());
    for (int step = 0; step < (depth == Depth::Use ? 3 : 1); ++step) {
        Pack wanted = source.pack();
        test::editAtRandom(wanted, random);
        if (auto next = source.edited(wanted)) {
            if (depth == Depth::Use && source.reading().ok()) {
                const std::string meant = test::meaningOf(wanted);
                require(test::meaningOf(next->pack()) == meant, "an edit says what was asked:\n" + source.text() +
                                                                    "\nbecame\n" + next->text() + "\nand not\n" +
                                                                    meant);
            }
            require(TextPatch::between(source.text(), next->text()).reversed().appliedTo(next->text()) == source.text(),
                    "an edit can be undone");
            source = std::move(*next);
        }
    }
    return true;
}

} // namespace hexwright::fuzz
