#include "engine/pack_io/pack_merge.h"

#include "engine/pack/spelling.h"
#include "engine/pack_io/pack_writer.h"

namespace hexwright {
namespace {

const YamlNode& valueOrNull(const YamlNode& map, std::string_view key) {
    static const YamlNode null;
    const YamlNode* value = map.find(key);
    return value != nullptr ? *value : null;
}

// Sets a key. A new one goes after the nearest key that comes before it in `order`.
void setInOrder(YamlNode& map, const std::string& key, YamlNode value, const YamlNode& order) {
    if (map.find(key) != nullptr) {
        map.set(key, std::move(value));
        return;
    }
    std::ptrdiff_t place = 0;
    for (std::size_t i = order.indexOfKey(key); i-- > 0 && place == 0;) {
        const std::size_t index = map.indexOfKey(order.keys[i].text);
        place = index < map.keys.size() && !map.keys[index].merged ? static_cast<std::ptrdiff_t>(index) + 1 : 0;
    }
    map.keys.insert(map.keys.begin() + place, YamlNode::string(key));
    map.items.insert(map.items.begin() + place, std::move(value));
}

// `before` and `after` are as the writer gives them, so they differ only where the meaning does.
YamlNode mergeValue(const YamlNode& written, const YamlNode& before, const YamlNode& after);

YamlNode mergeMap(YamlNode written, const YamlNode& before, const YamlNode& after, const YamlNode* order = nullptr) {
    for (const YamlNode& key : before.keys) {
        if (after.find(key.text) == nullptr) {
            written.erase(key.text);
        }
    }
    for (std::size_t i = 0; i < after.keys.size(); ++i) {
        const std::string& key = after.keys[i].text;
        if (const YamlNode& old = valueOrNull(before, key); !sameValue(old, after.items[i])) {
            setInOrder(written, key, mergeValue(valueOrNull(written, key), old, after.items[i]),
                       order != nullptr ? *order : after);
        }
    }
    return written;
}

YamlNode mergeList(const YamlNode& written, const YamlNode& before, const YamlNode& after) {
    YamlNode list = written;
    list.items.clear();
    const bool aligned = written.items.size() == before.items.size();
    for (std::size_t i = 0; i < after.items.size(); ++i) {
        const YamlNode& item = after.items[i];
        const auto spelt = std::ranges::find_if(written.items, [&](const YamlNode& old) {
            return old.isScalar() && item.isScalar() && standardSpelling(old.text) == item.text;
        });
        const auto same = std::ranges::find_if(before.items, [&](const YamlNode& old) { return sameValue(old, item); });
        if (spelt != written.items.end()) {
            list.add(*spelt);
        } else if (item.isMap() && aligned && same != before.items.end()) {
            list.add(written.items[same - before.items.begin()]);
        } else if (aligned && before.items.size() == after.items.size() && !sameValue(before.items[i], item)) {
            list.add(mergeValue(written.items[i], before.items[i], item)).items.back().at = written.items[i].at;
        } else {
            list.add(item);
        }
    }
    return list;
}

YamlNode mergeValue(const YamlNode& written, const YamlNode& before, const YamlNode& after) {
    if (written.isMap() && after.isMap() && (before.isMap() || before.isNull())) {
        return mergeMap(written, before, after);
    }
    if (written.isList() && after.isList() && !written.items.empty()) {
        return mergeList(written, before, after);
    }
    // The writer gives a single step without the list that its author may have put it in.
    if (written.isList() && written.items.size() == 1 && before.isMap() && after.isMap()) {
        return mergeList(written, YamlNode::blockList().add(before), YamlNode::blockList().add(after));
    }
    YamlNode fresh = after;
    for (std::size_t i = 0; i < written.keys.size() && fresh.isMap(); ++i) {
        if (standardSpelling(written.keys[i].text).starts_with("x-")) {
            fresh.add(written.keys[i].text, written.items[i]);
        }
    }
    return fresh;
}

YamlNode mapOr(const YamlNode& written, const YamlNode& empty) {
    return written.isMap() && !written.items.empty() ? written : empty;
}

void setOrErase(YamlNode& map, const std::string& key, YamlNode value, const YamlNode& order) {
    if (value.items.empty()) {
        map.erase(key);
    } else {
        setInOrder(map, key, std::move(value), order);
    }
}

// A mark that `all` gives has to be switched off by name, and needs no mention where it agrees.
YamlNode mergeMarks(const YamlNode& written, const YamlNode& all, const EdgeMarks& before, const EdgeMarks& after) {
    const YamlNode old = marksNode(before);
    const YamlNode now = marksNode(after);
    YamlNode marks = mergeMap(mapOr(written, YamlNode::flowMap()), old, now);
    for (std::size_t i = 0; i < all.keys.size(); ++i) {
        const std::string key = standardSpelling(all.keys[i].text);
        const YamlNode& value = valueOrNull(now, key);
        if (sameValue(valueOrNull(old, key), value)) {
            continue;
        }
        if (sameValue(all.items[i], value)) {
            marks.erase(key);
        } else if (value.isNull()) {
            marks.set(key, valueOrNull(old, key).text == "true" ? YamlNode::flag(false) : YamlNode::number(0));
        }
    }
    return marks;
}

YamlNode mergeEdges(const YamlNode& written, const Tile& before, const Tile& after) {
    YamlNode edges = mapOr(written, YamlNode::blockMap());
    YamlNode order = YamlNode::blockMap().add("all", {});
    const YamlNode all = valueOrNull(edges, "all");
    const bool onlyAll = edges.items.size() == (edges.find("all") != nullptr ? 1U : 0U);
    if (onlyAll && std::ranges::count(after.edges, after.edges.front()) == sideCount) {
        setOrErase(edges, "all", mergeMarks(all, {}, before.edges.front(), after.edges.front()), order);
        return edges;
    }
    for (const Edge edge : allEdges) {
        const std::string key(spelling(edge));
        order.add(key, {});
        if (before.edge(edge) != after.edge(edge)) {
            setOrErase(edges, key, mergeMarks(valueOrNull(edges, key), all, before.edge(edge), after.edge(edge)),
                       order);
        }
    }
    return edges;
}

YamlNode mergeTile(const YamlNode& written, const Tile& before, const Tile& after) {
    if (!written.isMap()) {
        return tileNode(after);
    }
    YamlNode old = tileNode(before);
    YamlNode now = tileNode(after);
    // These three may hold keys that were not understood, so they go only when nothing at all is left in them.
    for (const char* key : {"edges", "grants", "inflicts"}) {
        old.erase(key);
        now.erase(key);
    }
    if (before.id != after.id && written.find("name") == nullptr) {
        old.erase("name"); // or it would follow the id
    }
    const YamlNode order = tileNode(after, Detail::Full);
    YamlNode tile = mergeMap(written, old, now, &order);
    if (before.edges != after.edges) {
        setOrErase(tile, "edges", mergeEdges(valueOrNull(tile, "edges"), before, after), order);
    }
    if (before.otherFace && after.otherFace && before.otherFace->edges != after.otherFace->edges) {
        YamlNode face = mapOr(valueOrNull(tile, "other-face"), YamlNode::blockMap());
        setOrErase(face, "edges",
                   mergeEdges(valueOrNull(valueOrNull(written, "other-face"), "edges"), before.turnedOver(),
                              after.turnedOver()),
                   order);
        tile.set("other-face", mapOr(face, YamlNode::flowMap()));
    }
    for (const auto& [key, effects] : {std::pair("grants", &Tile::grants), std::pair("inflicts", &Tile::inflicts)}) {
        if (before.*effects != after.*effects) {
            setOrErase(tile, key,
                       mergeMap(mapOr(valueOrNull(tile, key), YamlNode::flowMap()), effectsNode(before.*effects),
                                effectsNode(after.*effects)),
                       order);
        }
    }
    return tile;
}

YamlNode mergeTiles(const YamlNode& written, const Pack& before, const Pack& after) {
    const std::span<const YamlNode> items =
        written.isList() ? std::span(written.items) : std::span(&written, before.tiles.size());
    std::map<std::size_t, std::size_t> indexAt;
    for (std::size_t i = 0; i < before.tiles.size(); ++i) {
        indexAt.emplace(before.tiles[i].at.offset, i);
    }
    YamlNode list = YamlNode::blockList();
    list.items.reserve(after.tiles.size());
    for (const Tile& tile : after.tiles) {
        const auto origin = tile.at.line > 0 ? indexAt.find(tile.at.offset) : indexAt.end();
        if (origin == indexAt.end()) {
            list.add(tileNode(tile));
            continue;
        }
        const Tile& old = before.tiles[origin->second];
        list.add(old == tile ? items[origin->second] : mergeTile(items[origin->second], old, tile));
    }
    // Tiles past the limit were not read.
    list.items.insert(list.items.end(), items.begin() + std::ssize(before.tiles), items.end());
    return list;
}

YamlNode headingNode(const Pack& pack) {
    Pack heading = pack;
    heading.tiles.clear();
    return packNode(heading);
}

// A marker that takes its rules from the standard one of its name has to state them all before it can change any.
void forgetInheritedKeys(YamlNode& heading, const YamlNode& written, const YamlNode& after) {
    YamlNode markers = valueOrNull(heading, "markers");
    for (std::size_t i = 0; i < markers.keys.size(); ++i) {
        const std::string& id = markers.keys[i].text;
        if (sameValue(markers.items[i], valueOrNull(valueOrNull(after, "markers"), id))) {
            continue;
        }
        for (const YamlNode& key : std::vector(markers.items[i].keys)) {
            if (valueOrNull(valueOrNull(written, "markers"), id).find(key.text) == nullptr) {
                markers.items[i].erase(key.text);
            }
        }
    }
    if (markers.isMap()) {
        heading.set("markers", std::move(markers));
    }
}

} // namespace

YamlNode mergePack(const YamlNode& written, const Pack& before, const Pack& after) {
    YamlNode old = headingNode(before);
    const YamlNode now = headingNode(after);
    forgetInheritedKeys(old, written, now);
    YamlNode root = mergeMap(written, old, now);
    if (before.tiles != after.tiles) {
        root.set("tiles", mergeTiles(valueOrNull(written, "tiles"), before, after));
    }
    return root;
}

} // namespace hexwright
