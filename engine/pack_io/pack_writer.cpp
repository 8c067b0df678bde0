#include "engine/pack_io/pack_writer.h"

#include "engine/pack/limits.h"
#include "engine/pack_io/term_io.h"

namespace hexwright {
namespace {

// Adds keys to a map, leaving out those at their default unless told to keep them.
class MapWriter {
public:
    MapWriter(YamlNode& map, Detail detail) : map_(map), keepsDefaults_(detail == Detail::Full) {}

    void number(std::string_view key, int value, int usual = 0) { put(key, YamlNode::number(value), value == usual); }
    void flag(std::string_view key, bool value) { put(key, YamlNode::flag(value), !value); }
    void collection(std::string_view key, const YamlNode& value) { put(key, value, value.items.empty()); }
    void put(std::string_view key, YamlNode value, bool isDefault) {
        if (keepsDefaults_ || !isDefault) {
            map_.add(key, std::move(value));
        }
    }

    // These have no default to fill in.
    void string(std::string_view key, const std::string& value) {
        optional(key, !value.empty(), YamlNode::string(value));
    }
    void text(std::string_view key, const Text& value) { optional(key, !value.empty(), textNode(value)); }
    void picture(const Picture& value) { optional("picture", !value.file.empty(), pictureNode(value)); }
    void nonEmpty(std::string_view key, const YamlNode& value) { optional(key, !value.items.empty(), value); }

private:
    void optional(std::string_view key, bool present, YamlNode value) {
        if (present) {
            map_.add(key, std::move(value));
        }
    }

    YamlNode& map_;
    bool keepsDefaults_;
};

YamlNode mentionsNode(const std::vector<Mention>& mentions) {
    YamlNode list = YamlNode::flowList();
    for (const Mention& mention : mentions) {
        list.add(YamlNode::string(mention.id));
    }
    return list;
}

YamlNode edgesNode(const Tile& tile, Detail detail) {
    YamlNode map = YamlNode::blockMap();
    MapWriter writer(map, detail);
    if (detail != Detail::Full && std::ranges::count(tile.edges, tile.edges.front()) == sideCount) {
        writer.collection("all", marksNode(tile.edges.front()));
        return map;
    }
    for (const Edge edge : allEdges) {
        writer.collection(spelling(edge), marksNode(tile.edge(edge), detail));
    }
    return map;
}

void writeFace(MapWriter& writer, const Tile& tile, Detail detail) {
    YamlNode initiative = YamlNode::flowList();
    for (const int value : tile.initiative) {
        initiative.add(YamlNode::number(value));
    }
    writer.collection("initiative", initiative);
    writer.number("toughness", tile.toughness);
    writer.collection("edges", edgesNode(tile, detail));
}

YamlNode pointNode(TilePoint point) {
    return YamlNode::flowMap().add("x", YamlNode::decimal(point.x)).add("y", YamlNode::decimal(point.y));
}

YamlNode definitionsNode(const std::vector<Definition>& definitions, Detail detail) {
    YamlNode map = YamlNode::blockMap();
    for (const Definition& definition : definitions) {
        if (!definition.standard || detail == Detail::SelfContained) {
            map.add(definition.id, definitionNode(definition));
        }
    }
    return map;
}

YamlNode nameFormsNode(const std::vector<NameForms>& all) {
    YamlNode rows = YamlNode::blockList();
    for (const NameForms& forms : all) {
        rows.add(YamlNode::strings({forms.cases.begin(), forms.cases.end()})
                     .add(YamlNode::string(NameForms::genderSpellings[static_cast<std::size_t>(forms.gender)])));
    }
    return rows;
}

} // namespace

YamlNode textNode(const Text& text) {
    if (text.versions.size() == 1 && text.versions.contains("")) {
        return YamlNode::string(text.in(""));
    }
    YamlNode map = YamlNode::flowMap();
    for (const auto& [language, words] : text.versions) {
        if (!language.empty()) {
            map.add(language, YamlNode::string(words));
            map.flow = map.flow && words.size() < 50;
        }
    }
    return map;
}

YamlNode pictureNode(const Picture& picture) {
    if (picture == Picture{.file = picture.file}) {
        return YamlNode::string(picture.file);
    }
    YamlNode map = YamlNode::flowMap().add("file", YamlNode::string(picture.file));
    MapWriter writer(map, Detail::Brief);
    writer.put("x", YamlNode::decimal(picture.offset.x), picture.offset.x == 0);
    writer.put("y", YamlNode::decimal(picture.offset.y), picture.offset.y == 0);
    writer.put("zoom", YamlNode::decimal(picture.zoom), picture.zoom == 1);
    writer.put("turn", YamlNode::decimal(picture.turn), picture.turn == 0);
    writer.flag("whole-face", picture.wholeFace);
    return map;
}

YamlNode styleNode(const TileStyle& style) {
    const auto word = [](const auto& choice, const auto& spellings) {
        return choice ? std::string(spellings[static_cast<std::size_t>(*choice)]) : std::string();
    };
    const auto part = [&](const auto& which, const auto& spellings) {
        return which.file.empty() ? word(which.choice, spellings) : which.file;
    };
    const std::string base = word(std::optional(style.base), TileStyle::baseSpellings);
    if (style == TileStyle{.base = style.base}) {
        return YamlNode::string(base);
    }
    YamlNode map = YamlNode::blockMap();
    MapWriter writer(map, Detail::Brief);
    writer.string("base", base);
    writer.string("frame", part(style.frame, TileStyle::frameSpellings));
    writer.string("ground", part(style.ground, TileStyle::groundSpellings));
    writer.string("ground-color", style.groundColor);
    writer.string("frame-color", style.frameColor);
    writer.string("font", part(style.font, TileStyle::fontSpellings));
    writer.string("names", word(style.names, TileStyle::namesSpellings));
    writer.string("pictures", word(style.pictures, TileStyle::picturesSpellings));
    writer.string("emblems", word(style.emblems, TileStyle::emblemsSpellings));
    return map;
}

YamlNode marksNode(const EdgeMarks& marks, Detail detail) {
    YamlNode map = YamlNode::flowMap();
    MapWriter writer(map, detail);
    writer.number("melee", marks.melee);
    writer.number("ranged", marks.ranged);
    writer.number("piercing", marks.piercing);
    writer.flag("armor", marks.armor);
    writer.flag("net", marks.net);
    writer.flag("link", marks.link);
    for (const Mention& ability : marks.abilities) {
        writer.flag(ability.id, true);
    }
    return map;
}

YamlNode effectsNode(const Effects& effects) {
    YamlNode map = YamlNode::flowMap();
    MapWriter writer(map, Detail::Brief);
    writer.number("melee", effects.melee);
    writer.number("ranged", effects.ranged);
    writer.number("initiative", effects.initiative);
    writer.number("toughness", effects.toughness);
    for (const Mention& ability : effects.abilities) {
        writer.flag(ability.id, true);
    }
    return map;
}

YamlNode tileNode(const Tile& tile, Detail detail) {
    YamlNode map = YamlNode::blockMap();
    MapWriter writer(map, detail);
    writer.string("id", tile.id);
    writer.text("name", tile.name);
    writer.string("type", std::string(spelling(tile.type)));
    writer.number("count", tile.count, 1);
    if (tile.health > 0) {
        map.add("health", YamlNode::number(tile.health));
    }
    writeFace(writer, tile, detail);
    if (tile.otherFace) {
        YamlNode face = YamlNode::blockMap();
        MapWriter faceWriter(face, Detail::Brief);
        writeFace(faceWriter, {.initiative = tile.otherFace->initiative, .edges = tile.otherFace->edges},
                  Detail::Brief);
        map.add("other-face", face.items.empty() ? YamlNode::flowMap() : face);
    }
    if (tile.allegiance != Allegiance::Owner) {
        writer.string("allegiance", std::string(allegianceSpellings[static_cast<std::size_t>(tile.allegiance)]));
    }
    writer.collection("grants", effectsNode(tile.grants));
    writer.collection("inflicts", effectsNode(tile.inflicts));
    writer.collection("abilities", mentionsNode(tile.abilities));
    writer.string("action", tile.action.id);
    writer.nonEmpty("tags", YamlNode::strings(tile.tags));
    writer.string("replaces", tile.replaces);
    writer.flag("provisional", tile.provisional);
    writer.text("text", tile.text);
    writer.string("emblem", tile.emblem);
    writer.picture(tile.picture);
    YamlNode layout = YamlNode::blockMap();
    for (const auto& [part, point] : tile.layout) {
        layout.add(part, pointNode(point));
    }
    writer.nonEmpty("layout", layout);
    return map;
}

YamlNode definitionNode(const Definition& definition) {
    YamlNode map = YamlNode::blockMap();
    MapWriter writer(map, Detail::Brief);
    writer.text("name", definition.name);
    writer.string("icon", definition.icon);
    writer.text("text", definition.text);
    writer.text("wording", definition.wording);
    writer.string("worded-for", definition.wordedFor);
    for (const Term& key : definition.body.parts) {
        map.add(spelling(key.word), termNode(key));
    }
    return map;
}

YamlNode packNode(const Pack& pack, Detail detail) {
    YamlNode map = YamlNode::blockMap().add("format", YamlNode::number(limits::format));
    MapWriter writer(map, detail);
    writer.string("id", pack.id);
    writer.string("kind", std::string(spelling(pack.kind)));
    writer.text("name", pack.name);
    writer.text("idea", pack.idea);
    if (pack.difficulty != Difficulty::Unrated) {
        writer.string("difficulty", std::string(difficultySpellings[static_cast<std::size_t>(pack.difficulty)]));
    }
    writer.string("color", pack.color);
    writer.string("emblem", pack.emblem);
    YamlNode back = YamlNode::flowMap();
    MapWriter(back, detail).string("emblem", pack.back.emblem);
    MapWriter(back, detail).picture(pack.back.picture);
    writer.nonEmpty("back", back);
    MapWriter(map, Detail::Brief).put("style", styleNode(pack.style), pack.style == TileStyle{});
    writer.string("version", pack.version);
    writer.string("author", pack.author);
    writer.string("license", pack.license);
    writer.flag("provisional", pack.provisional);
    writer.text("story", pack.story);
    writer.text("text", pack.text);
    writer.text("advice", pack.advice);
    writer.text("rulings", pack.rulings);
    writer.text("credits", pack.credits);
    if (pack.kind == PackKind::AddOn) {
        writer.put("enters", YamlNode::string(spelling(pack.enters)), pack.enters == Entry::Pile);
        writer.collection("banned-with", YamlNode::strings(pack.bannedWith));
        MapWriter brief(map, Detail::Brief);
        brief.number("pick", pack.pick);
        brief.put("belongs-to", YamlNode::string(belongingSpellings.back()), !pack.ofTable);
        brief.number("most-players", pack.mostPlayers);
    }
    writer.nonEmpty("name-forms", nameFormsNode(pack.nameForms));
    writer.nonEmpty("player-abilities", mentionsNode(pack.playerAbilities));
    writer.nonEmpty("abilities", definitionsNode(pack.definitions.abilities, detail));
    writer.nonEmpty("markers", definitionsNode(pack.definitions.markers, detail));
    YamlNode tiles = YamlNode::blockList();
    for (const Tile& tile : pack.tiles) {
        tiles.add(tileNode(tile, detail));
    }
    return map.add("tiles", std::move(tiles));
}

} // namespace hexwright
