#include "engine/pack_io/table_update.h"

#include "engine/pack/editing.h"
#include "engine/pack/spelling.h"
#include "engine/pack_io/pack_writer.h"

#include <set>

namespace hexwright {
namespace {

YamlNode copyOf(const YamlNode& map, std::string_view key) {
    return map.find(key) != nullptr ? *map.find(key) : YamlNode();
}

// The reader makes up an id for a row that has none, and that one is at no cell.
bool statesId(const YamlNode& row) {
    return copyOf(row, "id").at.line > 0;
}

std::set<std::string> namesIn(const YamlNode& name) {
    std::set<std::string> names{idFrom(name.text)};
    for (const YamlNode& version : name.items) {
        names.insert(idFrom(version.text));
    }
    names.erase("");
    return names;
}

// What `section` and `id` name in a pack's tree. Null if it is not there.
template <typename Node>
Node* entryOf(Node& root, const std::string& section, const std::string& id) {
    if (section.empty() || root.find(section) == nullptr) {
        return section.empty() ? &root : nullptr;
    }
    Node& all = root.items[root.indexOfKey(section)];
    for (std::size_t i = 0; i < all.items.size(); ++i) {
        if (standardSpelling(all.isMap() ? all.keys[i].text : copyOf(all.items[i], "id").text) == id) {
            return &all.items[i];
        }
    }
    return nullptr;
}

class TableOverlay {
public:
    TableOverlay(const PackSource& source, const CsvReading& table)
        : source_(source), old_(source.pack()), table_(table), rows_(table.root.value_or(YamlNode())) {}

    TableUpdate make(const Definitions& library) {
        YamlNode root = packNode(old_);
        if (table_.hasPackRow) {
            YamlNode heading = rows_;
            if (!statesId(heading)) {
                heading.set("id", YamlNode::string(old_.id));
            }
            overlay(root, heading, "", "");
        }
        for (const std::string section : {"abilities", "markers"}) {
            overlayDefinitions(root, section);
        }
        const std::vector<bool> listed = overlayTiles(root.items[root.indexOfKey("tiles")]);
        PackReading reading = readPack(root, library);
        std::ranges::copy_if(reading.problems, std::back_inserter(update_.errors), [&](const Problem& problem) {
            return problem.severity == Severity::Error &&
                   std::ranges::none_of(source_.reading().problems, [&](const Problem& known) {
                       return known.fault == problem.fault && known.arguments == problem.arguments;
                   });
        });
        update_.pack = std::move(reading.pack);
        for (std::size_t i = 0; i < update_.pack.tiles.size(); ++i) {
            Tile& tile = update_.pack.tiles[i];
            tile.at = i < listed.size() ? old_.tiles[i].at : SourcePosition();
            if (i < listed.size() && !listed[i]) {
                tile = old_.tiles[i];
                update_.unlisted.push_back(tile.id);
            }
        }
        return std::move(update_);
    }

private:
    [[nodiscard]] bool has(const std::string& key, const std::string& language = {}) const {
        return std::ranges::count(table_.columns, CsvColumn{key, language}) > 0;
    }

    // Whether the table has the cell that an export would put this value in.
    [[nodiscard]] bool hasCellFor(const std::string& key, const YamlNode& value, bool isTile) const {
        const bool hasOwnColumn = key == "picture" || key.starts_with("x-")
                                      ? isTile && value.isScalar()
                                      : key == "emblem" || (isTile && key != "layout");
        return has(hasOwnColumn ? key : "other");
    }

    void overlayText(YamlNode& node, const YamlNode& row, const std::string& key, const std::string& id) const {
        YamlNode text = copyOf(node, key);
        const YamlNode cells = copyOf(row, key);
        std::vector<std::string> languages;
        for (const CsvColumn& column : table_.columns) {
            if (column.key == key && !column.language.empty()) {
                languages.push_back(column.language);
            }
        }
        if (cells.isScalar()) {
            // A name that only says which tile is meant must not drop its translation.
            const bool repeats =
                languages.empty() && (std::ranges::count(text.items, cells.text, &YamlNode::text) > 0 ||
                                      (key == "name" && !statesId(row) && namesIn(text).contains(idFrom(cells.text))));
            node.set(key, repeats ? text : cells);
            return;
        }
        if (has(key) && (text.isScalar() || languages.empty())) {
            text = {};
        }
        for (const std::string& language : text.isMap() ? languages : std::vector<std::string>()) {
            text.erase(language);
        }
        for (std::size_t i = 0; i < cells.keys.size(); ++i) {
            if (text.isScalar() && text.text == cells.items[i].text) {
                continue;
            }
            if (!text.isMap()) {
                const YamlNode shared = std::exchange(text, YamlNode::flowMap());
                for (const std::string language : {"en", "pl"}) {
                    if (shared.isScalar() && shared.text != id &&
                        (!has(key, language) || cells.find(language) != nullptr)) {
                        text.add(language, shared);
                    }
                }
            }
            text.set(cells.keys[i].text, cells.items[i]);
        }
        node.erase(key);
        if (text.isScalar() || !text.items.empty()) {
            node.add(key, text);
        }
    }

    // With a column for all edges, that one holds the marks that the six have in common.
    [[nodiscard]] YamlNode edgesAfter(const Tile& old, const YamlNode& row) const {
        YamlNode edges = row.find("edges") != nullptr ? *row.find("edges") : YamlNode::blockMap();
        for (const Edge edge : allEdges) {
            const std::string key(spelling(edge));
            EdgeMarks marks = old.edge(edge);
            for (const Mark& mark : has("all") ? marksOn(marks) : std::vector<Mark>()) {
                const int level = levelOf(marks, mark);
                if (std::ranges::all_of(old.edges, [&](const EdgeMarks& one) { return levelOf(one, mark) == level; })) {
                    setLevel(marks, mark, 0);
                }
            }
            if (!has(key) && edges.find(key) == nullptr) {
                edges.add(key, marksNode(marks));
            }
        }
        return edges;
    }

    // A face goes when the table has emptied the last of its cells.
    void overlayOtherFace(YamlNode& node, const Tile& old, const YamlNode& row) const {
        const YamlNode cells = copyOf(row, "other-face");
        const Tile before = old.flipped().value_or(Tile());
        const auto hasColumn = [&](std::string_view key) { return has(std::string(otherFacePrefix).append(key)); };
        const auto take = [&](YamlNode& into, std::string_view key, const YamlNode& written, const YamlNode& kept) {
            const YamlNode value = !written.isNull() || hasColumn(key) ? written : kept;
            if (!value.items.empty()) {
                into.add(key, value);
            }
        };
        YamlNode face = YamlNode::blockMap();
        YamlNode edges = YamlNode::blockMap();
        take(face, "initiative", copyOf(cells, "initiative"), copyOf(tileNode(before), "initiative"));
        for (const Edge edge : allEdges) {
            take(edges, spelling(edge), copyOf(copyOf(cells, "edges"), spelling(edge)), marksNode(before.edge(edge)));
        }
        take(edges, "all", copyOf(copyOf(cells, "edges"), "all"), {});
        take(face, "edges", edges, {});
        node.erase("other-face");
        if (!face.items.empty() || !cells.isNull() || (old.otherFace == OtherFace() && !has("other"))) {
            node.add("other-face", face);
        }
    }

    void overlayNotes(const YamlNode& row, const std::string& section, const std::string& id) {
        const YamlNode* found = entryOf(source_.root(), section, id);
        const YamlNode written = found != nullptr ? *found : YamlNode();
        std::set<std::string> keys;
        for (const YamlNode* map : {&row, &written}) {
            for (const YamlNode& key : map->keys) {
                keys.insert(standardSpelling(key.text));
            }
        }
        for (const std::string& key : keys) {
            const YamlNode before = copyOf(written, key);
            const YamlNode after = copyOf(row, key);
            const bool same =
                before.isScalar() && after.isScalar() ? before.text == after.text : sameValue(before, after);
            if (key.starts_with("x-") && !same && (!after.isNull() || hasCellFor(key, before, section == "tiles"))) {
                update_.notes.push_back({section, id, key, before, detached(after)});
            }
        }
    }

    void overlay(YamlNode& node, const YamlNode& row, const std::string& section, const std::string& id) {
        const auto isApart = [&](const std::string& key) {
            return key == "name" || key == "text" || key == "edges" || key == "other-face" || key == "format" ||
                   (section.empty() && (key == "tiles" || key == "abilities" || key == "markers" || key == "tests"));
        };
        for (const YamlNode& key : std::vector(node.keys)) {
            if (!isApart(key.text) && row.find(key.text) == nullptr &&
                hasCellFor(key.text, *node.find(key.text), section == "tiles")) {
                node.erase(key.text);
            }
        }
        for (std::size_t i = 0; i < row.keys.size(); ++i) {
            const std::string key = standardSpelling(row.keys[i].text);
            // A picture's cell has only its file, and not how it is placed.
            const bool samePicture = key == "picture" && row.items[i].isScalar() &&
                                     copyOf(copyOf(node, key), "file").text == row.items[i].text;
            if (!isApart(key) && !samePicture) {
                node.set(key, row.items[i]);
                node.keys[node.indexOfKey(key)].at = row.keys[i].at;
            }
        }
        overlayText(node, row, "name", section.empty() ? old_.id : id);
        overlayText(node, row, "text", {});
        overlayNotes(row, section, id);
        node.at = row.at;
    }

    void overlayDefinitions(YamlNode& root, const std::string& section) {
        const YamlNode rows = copyOf(rows_, section);
        for (std::size_t i = 0; i < rows.keys.size(); ++i) {
            const std::string id = standardSpelling(rows.keys[i].text);
            YamlNode all = root.find(section) != nullptr ? *root.find(section) : YamlNode::blockMap();
            YamlNode definition = all.find(id) != nullptr ? *all.find(id) : YamlNode::blockMap();
            overlay(definition, rows.items[i], section, id);
            root.set(section, all.set(id, definition));
        }
    }

    // For each row, the index of its tile, or -1 for a new one. Rows with an id choose first, and the rest go by name.
    [[nodiscard]] std::vector<int> match(const std::vector<YamlNode>& rows) const {
        std::vector<int> tiles(rows.size(), -1);
        const auto claim = [&](const auto& fits) {
            for (std::size_t row = 0; row < rows.size(); ++row) {
                for (int tile = 0; tile < std::ssize(old_.tiles) && tiles[row] < 0; ++tile) {
                    tiles[row] = fits(rows[row], old_.tiles[tile]) && std::ranges::count(tiles, tile) == 0 ? tile : -1;
                }
            }
        };
        const auto hasId = [](const YamlNode& row, const Tile& tile) {
            return standardSpelling(copyOf(row, "id").text) == tile.id;
        };
        claim([&](const YamlNode& row, const Tile& tile) { return statesId(row) && hasId(row, tile); });
        claim([](const YamlNode& row, const Tile& tile) {
            return !statesId(row) && std::ranges::any_of(tile.name.versions, [&](const auto& version) {
                return namesIn(copyOf(row, "name")).contains(idFrom(version.second));
            });
        });
        claim([&](const YamlNode& row, const Tile& tile) { return !statesId(row) && hasId(row, tile); });
        return tiles;
    }

    // Says which of the old tiles have a row.
    std::vector<bool> overlayTiles(YamlNode& tiles) {
        std::vector<YamlNode> rows = copyOf(rows_, "tiles").items;
        const std::vector<int> matches = match(rows);
        std::vector<bool> listed(old_.tiles.size());
        for (std::size_t i = 0; i < rows.size(); ++i) {
            YamlNode& row = rows[i];
            if (matches[i] < 0) {
                if (!statesId(row)) {
                    row.set("id", YamlNode::string(freeId(copyOf(row, "id").text, [&](const std::string& id) {
                                return std::ranges::any_of(
                                    tiles.items, [&](const YamlNode& other) { return copyOf(other, "id").text == id; });
                            })));
                }
                overlayNotes(row, "tiles", standardSpelling(copyOf(row, "id").text));
                tiles.add(row);
                continue;
            }
            const Tile& old = old_.tiles[matches[i]];
            listed[matches[i]] = true;
            row.set("id", YamlNode::string(old.id));
            overlay(tiles.items[matches[i]], row, "tiles", old.id);
            tiles.items[matches[i]].set("edges", edgesAfter(old, row));
            overlayOtherFace(tiles.items[matches[i]], old, row);
        }
        return listed;
    }

    const PackSource& source_;
    const Pack& old_;
    const CsvReading& table_;
    const YamlNode rows_;
    TableUpdate update_;
};

} // namespace

TableUpdate updateFromTable(const PackSource& source, const CsvReading& table, const Definitions& library) {
    return TableOverlay(source, table).make(library);
}

std::optional<PackSource> withNotes(const PackSource& source, const std::vector<NoteChange>& notes,
                                    const Definitions& library) {
    YamlNode root = source.root();
    for (const NoteChange& note : notes) {
        YamlNode* entry = entryOf(root, note.section, note.id);
        if (entry == nullptr || !entry->isMap()) {
            return std::nullopt;
        }
        if (note.after.isNull()) {
            entry->erase(note.key);
        } else {
            entry->set(note.key, note.after);
        }
    }
    const auto patched = patchYaml(source.text(), source.root(), root);
    return patched ? std::optional(PackSource(patched->text, library)) : std::nullopt;
}

} // namespace hexwright
