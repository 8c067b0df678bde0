#include "engine/pack/spelling.h"
#include "engine/pack_io/csv_table.h"
#include "engine/pack_io/pack_csv.h"
#include "engine/pack_io/pack_writer.h"

#include <set>

namespace hexwright {
namespace {

using Cells = std::map<std::string, std::string>;

constexpr std::array<std::string_view, 24> usualColumns{
    "id",        "name en",     "name pl",    "type",        "count",     "health",     "initiative", "toughness",
    "front",     "front-right", "back-right", "back",        "back-left", "front-left", "grants",     "inflicts",
    "abilities", "action",      "tags",       "provisional", "text en",   "text pl",    "emblem",     "picture"};

std::string marksCell(const YamlNode& marks) {
    std::string cell;
    for (std::size_t i = 0; i < marks.keys.size(); ++i) {
        const std::string& value = marks.items[i].text;
        cell.append(i > 0 ? ", " : "").append(marks.keys[i].text).append(value == "true" ? "" : " " + value);
    }
    return cell;
}

std::string listCell(const YamlNode& list, std::string_view separator) {
    std::string cell;
    for (const YamlNode& item : list.items) {
        cell.append(cell.empty() ? "" : separator).append(item.text);
    }
    return cell;
}

bool fitsCell(const YamlNode& node) {
    return node.isScalar() && !node.text.empty() && node.text.find('\r') == std::string::npos;
}

// False if it has no column, and so goes under "other".
bool putInColumn(Cells& cells, const std::string& key, const YamlNode& value, bool isTile) {
    const auto isWord = [](const YamlNode& item) { return isId(item.text); };
    if ((key == "name" || key == "text") && value.isMap() && std::ranges::all_of(value.items, fitsCell)) {
        for (std::size_t i = 0; i < value.keys.size(); ++i) {
            cells[key + " " + value.keys[i].text] = value.items[i].text;
        }
    } else if (fitsCell(value) && (isTile || key == "id" || key == "name" || key == "text" || key == "emblem") &&
               isId(key)) {
        cells[key] = key == "provisional" && value.text == "true" ? "yes" : value.text; // "true" would need a guard
    } else if (isTile && (key == "grants" || key == "inflicts")) {
        cells[key] = marksCell(value);
    } else if (isTile && value.isList() && !key.starts_with("x-") && std::ranges::all_of(value.items, isWord)) {
        cells[key] =
            listCell(value, key == "initiative" ? " " : ", "); // "2, 1" and "2/1" would become a number or a date
    } else {
        return false;
    }
    return true;
}

Cells rowOf(YamlNode node, const YamlNode* written, bool isTile) {
    for (std::size_t i = 0; written != nullptr && i < written->keys.size(); ++i) {
        if (standardSpelling(written->keys[i].text).starts_with("x-")) {
            node.add(written->keys[i].text, written->items[i]);
        }
    }
    Cells cells;
    YamlNode other = YamlNode::flowMap();
    for (std::size_t i = 0; i < node.keys.size(); ++i) {
        if (!putInColumn(cells, node.keys[i].text, node.items[i], isTile)) {
            other.add(node.keys[i].text, node.items[i]);
        }
    }
    if (!other.items.empty()) {
        cells["other"] = emitYaml(other);
    }
    return cells;
}

// Empty for a tile with one face, and for a blank face, which no cell could tell from none.
Cells otherFaceCells(const Tile& tile) {
    Cells cells;
    if (const std::optional<Tile> other = tile.flipped(); other && tile.otherFace != OtherFace()) {
        const std::string prefix(otherFacePrefix);
        cells[prefix + "initiative"] = listCell(*tileNode(*other, Detail::Full).find("initiative"), " ");
        for (const Edge edge : allEdges) {
            cells[prefix + std::string(spelling(edge))] = marksCell(marksNode(other->edge(edge)));
        }
    }
    return cells;
}

std::vector<Cells> rowsOf(const PackSource& source) {
    const Pack& pack = source.pack();
    const YamlNode* tiles = source.root().find("tiles");
    std::vector<Cells> rows;
    for (const Tile& tile : pack.tiles) {
        YamlNode node = tileNode(tile).set("count", YamlNode::number(tile.count));
        node.erase("edges");
        Cells otherFace = otherFaceCells(tile);
        if (!otherFace.empty()) {
            node.erase("other-face");
        }
        rows.push_back(rowOf(node, tiles->isList() ? &tiles->items[rows.size()] : tiles, true));
        rows.back().merge(otherFace);
        for (const Edge edge : allEdges) {
            rows.back()[std::string(spelling(edge))] = marksCell(marksNode(tile.edge(edge)));
        }
    }
    const YamlNode whole = packNode(pack);
    YamlNode heading = whole;
    for (const char* key : {"kind", "abilities", "markers", "tiles"}) {
        heading.erase(key);
    }
    rows.emplace_back(rowOf(heading, &source.root(), false))["type"] = spelling(pack.kind);
    for (const auto& [key, type] : {std::pair("abilities", "ability"), std::pair("markers", "marker")}) {
        const YamlNode* definitions = whole.find(key);
        for (std::size_t i = 0; definitions != nullptr && i < definitions->keys.size(); ++i) {
            const std::string& id = definitions->keys[i].text;
            rows.push_back(rowOf(definitions->items[i], source.root().find(key)->find(id), false));
            rows.back().insert({{"id", id}, {"type", type}});
        }
    }
    const YamlNode* tests = source.root().find("tests");
    for (std::size_t i = 0; tests != nullptr && i < tests->keys.size(); ++i) {
        YamlNode test = tests->items[i];
        test.flow = true;
        if (const std::string id = standardSpelling(tests->keys[i].text); !id.starts_with("x-")) {
            rows.push_back({{"id", id}, {"type", "test"}, {"other", emitYaml(test)}});
        }
    }
    return rows;
}

} // namespace

TextTable tableOf(const PackSource& source) {
    std::vector<Cells> rows = rowsOf(source);
    std::set<std::string> used;
    for (const Cells& row : rows) {
        for (const auto& cell : row) {
            used.insert(cell.first);
        }
    }
    std::vector<std::string> columns(usualColumns.begin(), usualColumns.end());
    if (const std::string prefix(otherFacePrefix); used.contains(prefix + "initiative")) {
        columns.push_back(prefix + "initiative");
        for (const Edge edge : allEdges) {
            columns.push_back(prefix + std::string(spelling(edge)));
        }
    }
    for (const std::string& column : used) {
        if (std::ranges::find(columns, column) == columns.end()) {
            columns.insert(column == "name" ? columns.begin() + 1 : columns.end(), column);
        }
    }
    TextTable table{columns};
    for (Cells& row : rows) {
        std::ranges::transform(columns, std::back_inserter(table.emplace_back()),
                               [&](const std::string& column) { return row[column]; });
    }
    return table;
}

std::string writeCsv(const PackSource& source, char separator) {
    std::string text = "\xEF\xBB\xBF";
    for (const std::vector<std::string>& row : tableOf(source)) {
        text += csvLine(row, separator);
    }
    return text;
}

} // namespace hexwright
