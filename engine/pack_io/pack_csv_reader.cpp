#include "engine/pack/limits.h"
#include "engine/pack/spelling.h"
#include "engine/pack_io/csv_table.h"
#include "engine/pack_io/csv_words.h"
#include "engine/pack_io/pack_csv.h"

#include "engine/pack_io/cell_guesses.h"
#include <charconv>
#include <cmath>
#include <set>

namespace hexwright {
namespace {

constexpr std::size_t mostTitleRows = 50;
constexpr std::size_t mostColumns = 200;
constexpr std::size_t mostWordsInCell = 100;
constexpr std::size_t mostRows = mostTitleRows + limits::tiles + 2 * limits::definitions + 2;

std::set<std::string> keysIn(const CsvRow& row) {
    std::set<std::string> keys;
    for (const CsvCell& cell : std::span(row).first(std::min(row.size(), mostColumns))) {
        keys.insert(csvColumn(cell.text).key);
    }
    keys.erase("");
    return keys;
}

// With no types a table is no pack, but it can update one.
bool isHeaderOfUpdate(const CsvRow& row) {
    const std::set<std::string> keys = keysIn(row);
    return keys.size() > 1 && (keys.contains("id") || keys.contains("name"));
}

bool isHeader(const CsvRow& row) {
    return isHeaderOfUpdate(row) && keysIn(row).contains("type");
}

// The one under which a row near the top names the columns.
std::optional<char> separatorOf(std::string_view text) {
    for (const auto namesColumns : {isHeader, isHeaderOfUpdate}) {
        for (const char separator : {',', ';', '\t', '|'}) {
            Problems ignored;
            if (std::ranges::any_of(parseCsv(text, separator, mostTitleRows, ignored), namesColumns)) {
                return separator;
            }
        }
    }
    return std::nullopt;
}

// A spreadsheet may show 2 as "2.0", "2,00" or "2E+00".
YamlNode numberIn(std::string_view text) {
    std::string spelt(text);
    std::ranges::replace(spelt, ',', '.');
    double value = 0;
    const auto [last, error] = std::from_chars(spelt.data(), spelt.data() + spelt.size(), value);
    // "1.000" may be a thousand.
    const bool grouped =
        spelt.find_first_of("eE") == std::string::npos && spelt.size() > 4 && spelt[spelt.size() - 4] == '.';
    const bool whole = error == std::errc() && last == spelt.data() + spelt.size() && !grouped &&
                       std::abs(value) < 1e9 && value == std::floor(value);
    return {.kind = YamlNode::Kind::Scalar,
            .text = whole ? std::to_string(static_cast<int>(value)) : std::string(text)};
}

bool holdsOneNumber(std::string_view key) {
    return key == "count" || key == "health" || key == "toughness";
}

class TableReader {
public:
    TableReader(const Definitions& library, const Composing& composed, Problems& problems)
        : library_(library), composed_(composed), problems_(problems) {}

    CsvReading read(std::span<const CsvRow> rows, const std::string& name) {
        readHeader(rows.front());
        for (const CsvRow& row : rows) {
            for (const CsvCell& cell : row) {
                if (const auto column = columns_.find(cell.at.column);
                    column != columns_.end() && column->second.key == "id") {
                    ids_.insert(cell.text);
                }
            }
        }
        for (const CsvRow& row : rows.subspan(1)) {
            if (nodes_ > limits::nodes) {
                report(Fault::TooManyNodes, {std::to_string(limits::nodes)}, row.front());
                break;
            }
            if (!std::ranges::equal(row, rows.front(), {}, &CsvCell::text, &CsvCell::text)) {
                file(readRow(row), row.front());
            }
        }
        CsvReading reading{.root = assemble(composed(name), rows.front().front().at), .hasPackRow = heading_.isMap()};
        for (const auto& column : columns_) {
            reading.columns.push_back(column.second);
        }
        return reading;
    }

private:
    [[nodiscard]] std::string composed(const std::string& text) const { return composed_ ? composed_(text) : text; }

    void report(Fault fault, std::vector<std::string> arguments, const CsvCell& cell,
                Severity severity = Severity::Error) {
        if (problems_.size() < limits::problems || !hasErrors(problems_)) {
            problems_.push_back({fault, std::move(arguments), cell.at, severity});
        }
    }

    void readHeader(const CsvRow& header) {
        if (header.size() > mostColumns) {
            report(Fault::TooMany, {"columns", std::to_string(mostColumns)}, header[mostColumns]);
            return;
        }
        for (const CsvCell& cell : header) {
            CsvColumn column = csvColumn(composed(cell.text));
            if (column.key.empty()) {
                report(Fault::UnknownColumn, {cell.text, nearest(cell.text, csvColumnKeys())}, cell, Severity::Warning);
                column.key = "x-" + idFrom(cell.text);
            }
            if (std::ranges::any_of(columns_, [&](const auto& other) { return other.second == column; })) {
                report(Fault::DuplicateColumn, {cell.text}, cell);
            }
            columns_[cell.at.column] = std::move(column);
        }
    }

    // The whole value is reported at its cell.
    void place(YamlNode& node, SourcePosition at) {
        ++nodes_;
        node.at = at;
        for (auto* children : {&node.keys, &node.items}) {
            for (YamlNode& child : *children) {
                place(child, at);
            }
        }
    }

    void put(YamlNode& map, const std::string& key, YamlNode value, const CsvCell& cell) {
        if (map.find(standardSpelling(key)) != nullptr) {
            report(Fault::DuplicateKey, {key, std::to_string(cell.at.line)}, cell);
            return;
        }
        place(value, cell.at);
        map.add(key, std::move(value)).keys.back().at = cell.at;
    }

    static YamlNode& mapUnder(YamlNode& map, const std::string& key, const YamlNode& empty) {
        if (map.find(key) == nullptr) {
            map.add(key, empty);
        }
        return map.items[map.indexOfKey(key)];
    }

    std::vector<std::string_view> wordsIn(const CsvCell& cell, std::string_view separators) {
        std::vector<std::string_view> words;
        const std::string_view text = cell.text;
        for (std::size_t at = 0; at < text.size() && words.size() <= mostWordsInCell;) {
            const std::size_t end = std::min(text.find_first_of(separators, at), text.size());
            if (const std::string_view word = trimmed(text.substr(at, end - at)); !word.empty()) {
                words.push_back(word);
            }
            at = end + 1;
        }
        if (words.size() > mostWordsInCell) {
            report(Fault::TooMany, {columns_[cell.at.column].key, std::to_string(mostWordsInCell)}, cell);
            words.clear();
        }
        return words;
    }

    // A standard ability may go by its name, in any language, if only one has it.
    [[nodiscard]] std::string abilityId(std::string_view word) {
        if (idsByName_.empty()) {
            for (const Definition& ability : library_.abilities) {
                for (const auto& version : ability.name.versions) {
                    idsByName_[idFrom(version.second)].insert(ability.id);
                }
            }
        }
        std::string id = standardSpelling(word);
        const auto named = idsByName_.find(idFrom(word));
        const bool byName = library_.ability(id) == nullptr && !ids_.contains(id) && named != idsByName_.end();
        return byName && named->second.size() == 1 ? *named->second.begin() : id;
    }

    // "melee 2, armor"
    YamlNode marksIn(const CsvCell& cell) {
        YamlNode marks = YamlNode::flowMap();
        for (const std::string_view word : wordsIn(cell, ",;\n")) {
            std::size_t split = word.find_last_of(": ");
            const bool hasValue =
                word.find(':') != std::string_view::npos ||
                (split < word.size() && word.find_first_not_of("+-.0123456789", split + 1) == std::string_view::npos);
            split = hasValue ? std::min(split, word.find(':')) : word.size();
            const std::string_view name = trimmed(word.substr(0, split));
            std::string key = ids_.contains(std::string(name)) ? std::string(name) : csvKeyword(name);
            const bool counted =
                key == "melee" || key == "ranged" || key == "piercing" || key == "initiative" || key == "toughness";
            if (!counted && key != "armor" && key != "net" && key != "link") {
                key = abilityId(name);
            }
            const YamlNode bare = counted ? YamlNode::number(1) : YamlNode::flag(true);
            put(marks, key, hasValue ? numberIn(trimmed(word.substr(split + 1))) : bare, cell);
        }
        return marks;
    }

    YamlNode valueIn(const std::string& key, const CsvCell& cell) {
        YamlNode list = YamlNode::flowList();
        if (key == "initiative") {
            return initiativesIn(cell);
        }
        if (key == "abilities" || key == "tags") {
            for (const std::string_view word : wordsIn(cell, ",;\n")) {
                list.add(YamlNode::string(key == "tags" ? std::string(word) : abilityId(word)));
            }
            return list;
        }
        if (holdsOneNumber(key)) {
            return numberIn(cell.text);
        }
        if (key == "grants" || key == "inflicts") {
            return marksIn(cell);
        }
        if (key == "type" || key == "provisional" || key == "allegiance") {
            return {.kind = YamlNode::Kind::Scalar, .text = csvKeyword(cell.text)};
        }
        return YamlNode::string(key == "action" ? abilityId(cell.text) : cell.text);
    }

    void readOther(YamlNode& node, const CsvCell& cell) {
        Problems found;
        YamlNode other = parseYaml(cell.text, found).value_or(YamlNode::flowMap());
        for (Problem& problem : found) {
            report(problem.fault, std::move(problem.arguments), cell);
        }
        if (!other.isMap() || other.keys.size() > mostWordsInCell) {
            report(Fault::ExpectedMap, {"other"}, cell);
            return;
        }
        for (std::size_t i = 0; i < other.keys.size(); ++i) {
            put(node, other.keys[i].text, std::move(other.items[i]), cell);
        }
    }

    // Reports a cell that the spreadsheet has changed into something else.
    bool isAsTyped(const std::string& key, const CsvCell& cell) {
        const bool numeric = holdsOneNumber(key) || key.ends_with("initiative");
        if (key.starts_with("x-")) {
            return true;
        }
        if (cell.kind == CellKind::NoValue) {
            report(Fault::CellHasNoValue, {key}, cell);
        } else if (cell.kind == CellKind::Date || (numeric && looksLikeDate(cell.text))) {
            report(Fault::CellIsDate, {key, cell.text}, cell);
        } else if (cell.kind == CellKind::Amount || (cell.kind == CellKind::Flag && key != "provisional")) {
            report(Fault::CellIsNotText, {key, cell.text}, cell);
        } else {
            return true;
        }
        return false;
    }

    YamlNode initiativesIn(const CsvCell& cell) {
        YamlNode list = YamlNode::flowList();
        // "3,00" is one value. "3,0" is two, unless the row shows its counts like that: then it may be either.
        if (cell.text.find(",00") == 1 || (decimalCommas_ && cell.text.find(",0") == 1)) {
            return list.add(cell.text.size() > 3 ? numberIn(cell.text) : YamlNode::string(cell.text));
        }
        if (const YamlNode one = numberIn(cell.text);
            one.text != cell.text && cell.text.find_first_of("eE") != std::string::npos) {
            return list.add(one);
        }
        // In Polish, a spreadsheet stores "2,1" as a number.
        for (const std::string_view word : wordsIn(cell, cell.kind == CellKind::Number ? "." : " ,;/+&\n")) {
            list.add(numberIn(word));
        }
        return list;
    }

    YamlNode readRow(const CsvRow& row) {
        YamlNode node = YamlNode::blockMap();
        node.at = {row.front().at.line, 1, row.front().at.offset};
        std::optional<CsvCell> other;
        decimalCommas_ = std::ranges::any_of(row, [&](const CsvCell& cell) {
            const auto found = columns_.find(cell.at.column);
            return found != columns_.end() && holdsOneNumber(found->second.key) && cell.text.ends_with(",0");
        });
        for (CsvCell cell : row) {
            const auto found = columns_.find(cell.at.column);
            if (found == columns_.end()) {
                report(Fault::CellWithoutHeader, {cell.text}, cell);
                continue;
            }
            const CsvColumn& column = found->second;
            if (!isAsTyped(column.key, cell)) {
                continue;
            }
            // A file's name must stay as the disk has it.
            if (column.key != "picture" && column.key != "other") {
                cell.text = composed(cell.text);
            }
            const YamlNode* earlier = node.find(column.key);
            if (column.key == "other") {
                other = cell;
            } else if (column.key.starts_with(otherFacePrefix)) {
                const std::string key = column.key.substr(otherFacePrefix.size());
                YamlNode& face = mapUnder(node, "other-face", YamlNode::blockMap());
                key == "initiative" ? put(face, key, initiativesIn(cell), cell)
                                    : put(mapUnder(face, "edges", YamlNode::blockMap()), key, marksIn(cell), cell);
            } else if (column.key == "all" || edgeNamed(column.key)) {
                put(mapUnder(node, "edges", YamlNode::blockMap()), column.key, marksIn(cell), cell);
            } else if (!column.language.empty() && (earlier == nullptr || earlier->isMap())) {
                put(mapUnder(node, column.key, YamlNode::flowMap()), column.language, YamlNode::string(cell.text),
                    cell);
            } else {
                put(node, column.key, valueIn(column.key, cell), cell);
            }
        }
        if (other) {
            readOther(node, *other);
        }
        return node;
    }

    std::string idOf(const YamlNode& node) {
        if (const YamlNode* id = node.find("id")) {
            return id->text;
        }
        Problems ignored;
        std::string id = idFrom(Field("name", node.find("name"), {}, ignored).text().in("en"));
        id = id.empty() ? "tile" : id.substr(0, limits::idLength - 6);
        for (const std::string stem = id; !ids_.insert(id).second;) {
            id = stem + "-" + std::to_string(++namesakes_[stem] + 1);
        }
        return id;
    }

    void file(YamlNode node, const CsvCell& first) {
        const std::string type = node.find("type") != nullptr ? node.find("type")->text : "";
        const std::string id = idOf(node);
        if (type == "ability" || type == "marker" || type == "test") {
            node.erase("id");
            node.erase("type");
            YamlNode& definitions = type == "ability" ? abilities_ : type == "marker" ? markers_ : tests_;
            if (definitions.keys.size() <= limits::definitions) {
                put(definitions, id, std::move(node), first);
            }
            return;
        }
        if (node.find("id") == nullptr) {
            node.keys.insert(node.keys.begin(), YamlNode::string("id"));
            node.items.insert(node.items.begin(), YamlNode::string(id));
        }
        if (type != "faction" && type != "add-on") {
            tiles_.add(std::move(node));
        } else if (heading_.isMap()) {
            report(Fault::DuplicateKey, {type, std::to_string(heading_.at.line)}, first);
        } else {
            node.keys[node.indexOfKey("type")].text = "kind";
            heading_ = std::move(node);
        }
    }

    YamlNode assemble(const std::string& name, SourcePosition at) {
        YamlNode root = YamlNode::blockMap().add("format", YamlNode::number(limits::format));
        root.at = at;
        if (!heading_.isMap()) {
            root.add("id", YamlNode::string(idFrom(name).empty() ? "pack" : idFrom(name)))
                .add("name", YamlNode::string(name));
        }
        for (std::size_t i = 0; i < heading_.keys.size(); ++i) {
            const std::string& written = heading_.keys[i].text;
            const std::string key = standardSpelling(written) == "format" ? "format" : written;
            root.set(key, heading_.items[i]);
            root.keys[root.indexOfKey(key)].at = heading_.keys[i].at;
        }
        if (!abilities_.items.empty()) {
            root.set("abilities", std::move(abilities_));
        }
        if (!markers_.items.empty()) {
            root.set("markers", std::move(markers_));
        }
        root.set("tiles", std::move(tiles_));
        if (!tests_.items.empty()) {
            root.set("tests", std::move(tests_));
        }
        return root;
    }

    const Definitions& library_;
    const Composing& composed_;
    Problems& problems_;
    std::map<int, CsvColumn> columns_;
    std::set<std::string> ids_;
    std::map<std::string, int> namesakes_;
    std::map<std::string, std::set<std::string>> idsByName_;
    YamlNode heading_;
    YamlNode abilities_ = YamlNode::blockMap();
    YamlNode markers_ = YamlNode::blockMap();
    YamlNode tests_ = YamlNode::blockMap();
    YamlNode tiles_ = YamlNode::blockList();
    int nodes_ = 0;
    bool decimalCommas_ = false; // in the row that is being read
};

} // namespace

bool hasHeaderRow(std::span<const CsvRow> rows) {
    return std::ranges::any_of(rows.first(std::min(rows.size(), mostTitleRows)), isHeader);
}

CsvReading readRows(std::span<const CsvRow> rows, const std::string& name, const Definitions& library,
                    const Composing& composed) {
    const bool typed = hasHeaderRow(rows);
    const auto header = std::ranges::find_if(rows, typed ? isHeader : isHeaderOfUpdate);
    if (header == rows.end()) {
        return {.problems = {{Fault::NoHeaderRow, {}, {1, 1}}}};
    }
    if (rows.size() >= mostRows) {
        return {
            .problems = {{Fault::TooMany, {"tiles", std::to_string(limits::tiles)}, rows[mostRows - 1].front().at}}};
    }
    Problems problems;
    CsvReading reading = TableReader(library, composed, problems).read({header, rows.end()}, name);
    if (hasErrors(problems)) {
        reading.root.reset();
    } else if (!typed) {
        problems.push_back({Fault::NoHeaderRow, {}, {1, 1}});
    } else {
        std::ranges::move(readPack(*reading.root, library).problems, std::back_inserter(problems));
    }
    sortByPosition(problems);
    reading.problems = std::move(problems);
    return reading;
}

CsvReading readCsv(std::string_view utf8, const std::string& name, const Definitions& library,
                   const Composing& composed) {
    if (utf8.size() > limits::fileBytes) {
        return {.problems = {{Fault::TooLarge, {std::to_string(limits::fileBytes / 1024)}, {1, 1}}}};
    }
    if (trimmed(utf8).empty()) {
        return {.problems = {{Fault::EmptyFile, {}, {1, 1}}}};
    }
    const auto separator = separatorOf(utf8);
    if (!separator) {
        return {.problems = {{Fault::NoHeaderRow, {}, {1, 1}}}};
    }
    Problems problems;
    const std::vector<CsvRow> rows = parseCsv(utf8, *separator, mostRows, problems);
    return problems.empty() ? readRows(rows, name, library, composed) : CsvReading{.problems = std::move(problems)};
}

} // namespace hexwright
