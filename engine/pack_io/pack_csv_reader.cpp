#include "engine/pack/limits.h"
#include "engine/pack/spelling.h"
#include "engine/pack_io/csv_table.h"
#include "engine/pack_io/csv_words.h"
#include "engine/pack_io/pack_csv.h"
#include "engine/yaml/encoding.h"

#include <set>

namespace hexwright {
namespace {

constexpr std::size_t mostTitleRows = 50;
constexpr std::size_t mostColumns = 200;
constexpr std::size_t mostWordsInCell = 100;
constexpr std::size_t mostRows = mostTitleRows + limits::tiles + 2 * limits::definitions + 2;

bool isHeader(const CsvRow& row) {
    std::set<std::string> keys;
    for (const CsvCell& cell : std::span(row).first(std::min(row.size(), mostColumns))) {
        keys.insert(csvColumn(cell.text).key);
    }
    return keys.contains("type") && (keys.contains("id") || keys.contains("name"));
}

// The one under which a row near the top names the columns.
std::optional<char> separatorOf(std::string_view text) {
    for (const char separator : {',', ';', '\t', '|'}) {
        Problems ignored;
        if (std::ranges::any_of(parseCsv(text, separator, mostTitleRows, ignored), isHeader)) {
            return separator;
        }
    }
    return std::nullopt;
}

// A spreadsheet may show 2 as "2.0" or "2,00".
YamlNode numberIn(std::string_view text) {
    const std::size_t point = text.find_first_of(".,");
    const bool whole = point < text.size() && text.size() - point <= 3 &&
                       text.find_first_not_of('0', point + 1) == std::string_view::npos;
    return {.kind = YamlNode::Kind::Scalar, .text = std::string(whole ? text.substr(0, point) : text)};
}

class TableReader {
public:
    TableReader(const Definitions& library, Problems& problems) : library_(library), problems_(problems) {}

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
        CsvReading reading{.root = assemble(name, rows.front().front().at), .hasPackRow = heading_.isMap()};
        for (const auto& column : columns_) {
            reading.columns.push_back(column.second);
        }
        return reading;
    }

private:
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
            CsvColumn column = csvColumn(cell.text);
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
        if (map.find(key) != nullptr) {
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
            // "2,0" may be two values or one.
            for (const std::string_view word : wordsIn(cell, cell.text.find(",0") == 1 ? ";" : " ,;/+&\n")) {
                list.add(word.find(',') == std::string_view::npos ? numberIn(word) : YamlNode::string(word));
            }
            return list;
        }
        if (key == "abilities" || key == "tags") {
            for (const std::string_view word : wordsIn(cell, ",;\n")) {
                list.add(YamlNode::string(key == "tags" ? std::string(word) : abilityId(word)));
            }
            return list;
        }
        if (key == "count" || key == "health" || key == "toughness") {
            return numberIn(cell.text);
        }
        if (key == "grants" || key == "inflicts") {
            return marksIn(cell);
        }
        if (key == "type" || key == "provisional") {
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

    YamlNode readRow(const CsvRow& row) {
        YamlNode node = YamlNode::blockMap();
        node.at = {row.front().at.line, 1, row.front().at.offset};
        const CsvCell* other = nullptr;
        for (const CsvCell& cell : row) {
            const auto found = columns_.find(cell.at.column);
            if (found == columns_.end()) {
                report(Fault::CellWithoutHeader, {cell.text}, cell);
                continue;
            }
            const CsvColumn& column = found->second;
            const YamlNode* earlier = node.find(column.key);
            if (column.key == "other") {
                other = &cell;
            } else if (column.key == "all" || edgeNamed(column.key)) {
                put(mapUnder(node, "edges", YamlNode::blockMap()), column.key, marksIn(cell), cell);
            } else if (!column.language.empty() && (earlier == nullptr || earlier->isMap())) {
                put(mapUnder(node, column.key, YamlNode::flowMap()), column.language, YamlNode::string(cell.text),
                    cell);
            } else {
                put(node, column.key, valueIn(column.key, cell), cell);
            }
        }
        if (other != nullptr) {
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
        if (type == "ability" || type == "marker") {
            node.erase("id");
            node.erase("type");
            YamlNode& definitions = type == "ability" ? abilities_ : markers_;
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
            root.set(heading_.keys[i].text, heading_.items[i]);
            root.keys[root.indexOfKey(heading_.keys[i].text)].at = heading_.keys[i].at;
        }
        if (!abilities_.items.empty()) {
            root.set("abilities", std::move(abilities_));
        }
        if (!markers_.items.empty()) {
            root.set("markers", std::move(markers_));
        }
        root.set("tiles", std::move(tiles_));
        return root;
    }

    const Definitions& library_;
    Problems& problems_;
    std::map<int, CsvColumn> columns_;
    std::set<std::string> ids_;
    std::map<std::string, int> namesakes_;
    std::map<std::string, std::set<std::string>> idsByName_;
    YamlNode heading_;
    YamlNode abilities_ = YamlNode::blockMap();
    YamlNode markers_ = YamlNode::blockMap();
    YamlNode tiles_ = YamlNode::blockList();
    int nodes_ = 0;
};

} // namespace

CsvReading readCsv(std::string_view bytes, const std::string& name, const Definitions& library) {
    if (bytes.size() > limits::fileBytes) {
        return {.problems = {{Fault::TooLarge, {std::to_string(limits::fileBytes / 1024)}, {1, 1}}}};
    }
    const auto decoded = decodeText(bytes);
    if (!decoded || trimmed(decoded->utf8).empty()) {
        return {.problems = {{decoded ? Fault::EmptyFile : Fault::NotText, {}, {1, 1}}}};
    }
    const auto separator = separatorOf(decoded->utf8);
    if (!separator) {
        return {.problems = {{Fault::NoHeaderRow, {}, {1, 1}}}};
    }
    Problems problems;
    const std::vector<CsvRow> rows = parseCsv(decoded->utf8, *separator, mostRows, problems);
    if (rows.size() == mostRows) {
        problems.push_back({Fault::TooMany, {"tiles", std::to_string(limits::tiles)}, rows.back().front().at});
    }
    CsvReading reading;
    if (problems.empty()) {
        reading = TableReader(library, problems).read({std::ranges::find_if(rows, isHeader), rows.end()}, name);
    }
    if (hasErrors(problems)) {
        reading.root.reset();
    } else {
        std::ranges::move(readPack(*reading.root, library).problems, std::back_inserter(problems));
    }
    sortByPosition(problems);
    reading.problems = std::move(problems);
    return reading;
}

} // namespace hexwright
