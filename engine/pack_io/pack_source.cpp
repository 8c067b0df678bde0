#include "engine/pack_io/pack_source.h"

#include "engine/pack/editing.h"
#include "engine/pack/spelling.h"
#include "engine/pack_io/pack_merge.h"
#include "engine/pack_io/pack_writer.h"

namespace hexwright {
namespace {

// The index of the entry that an offset lies in, or the number of entries.
std::size_t entryAround(const YamlNode& node, std::size_t offset) {
    std::size_t i = 0;
    while (i < node.items.size() &&
           (offset < (node.isMap() ? node.keys[i] : node.items[i]).at.offset || offset > node.items[i].end)) {
        ++i;
    }
    return i;
}

std::string keyAround(const YamlNode& map, std::size_t offset) {
    const std::size_t index = entryAround(map, offset);
    return index < map.keys.size() ? standardSpelling(map.keys[index].text) : std::string();
}

// Validation reports these at the start of the tile or the pack.
std::optional<std::string> keyToBlame(const Problem& problem) {
    switch (problem.fault) {
    case Fault::AttackNoInitiative: return "initiative";
    case Fault::InitiativeNoAttack:
    case Fault::EffectWithoutLink:
    case Fault::DoesNothing: return "edges";
    case Fault::LinkWithoutEffect: return "grants";
    case Fault::NoAction:
    case Fault::NoActivations: return "action";
    case Fault::AddOnHasHq: return "type";
    case Fault::ReplacesNotHere: return "replaces";
    case Fault::KeyNotForType: return problem.arguments[1];
    case Fault::NoHq:
    case Fault::TileCount: return "tiles";
    case Fault::UnknownKey:
    case Fault::DuplicateKey:
    case Fault::MissingSpace:
    case Fault::HardSpace:
    case Fault::UnquotedComma:
    case Fault::KeyNotForFaction: return "";
    default: return std::nullopt;
    }
}

} // namespace

PackSource::PackSource(std::string utf8, const Definitions& library) : yaml_{std::move(utf8)}, library_(&library) {
    if (auto root = parseYaml(yaml_.text, yaml_.problems)) {
        yaml_.root = std::move(*root);
        read();
    } else {
        reading_.problems = yaml_.problems;
    }
}

PackSource::PackSource(ParsedYaml yaml, const Definitions& library) : yaml_(std::move(yaml)), library_(&library) {
    read();
}

void PackSource::read() {
    reading_ = readPack(yaml_.root, *library_);
    reading_.problems.insert(reading_.problems.end(), yaml_.problems.begin(), yaml_.problems.end());
    sortByPosition(reading_.problems);
}

bool PackSource::editable() const {
    const YamlNode* tiles = root().find("tiles");
    return reading_.parsed && (tiles == nullptr || tiles->isNull() || tiles->isList() || !pack().tiles.empty());
}

std::optional<PackSource> PackSource::patched(const YamlNode& wanted) const {
    auto yaml = patchYaml(text(), root(), wanted);
    return yaml ? std::optional(PackSource(std::move(*yaml), *library_)) : std::nullopt;
}

std::optional<PackSource> PackSource::edited(const Pack& wanted) const {
    return editable() ? patched(mergePack(root(), pack(), wanted)) : std::nullopt;
}

std::string PackSource::excerpt(const std::vector<int>& tiles) const {
    const YamlNode* written = root().find("tiles");
    Pack part;
    YamlNode list = YamlNode::blockList();
    for (const int index : tiles) {
        for (const Mention& mention : pack().tiles[index].mentions()) {
            adoptAbility(part, pack().definitions, mention.id);
        }
        list.add(written->isList() ? written->items[index] : *written);
    }
    const YamlNode whole = packNode(part);
    YamlNode node = YamlNode::blockMap();
    for (const char* key : {"abilities", "markers"}) {
        if (const YamlNode* definitions = whole.find(key)) {
            node.add(key, *definitions);
        }
    }
    return node.items.empty() ? emitYaml(list) + "\n" : packText(node.add("tiles", std::move(list)));
}

std::optional<PackSource> PackSource::fromExcerpt(std::string_view utf8, const Definitions& library) {
    Problems problems;
    YamlNode root = parseYaml(utf8, problems).value_or(YamlNode());
    if (root.find("tiles") == nullptr) {
        root = YamlNode::blockMap().add("tiles", root.isList() ? root : YamlNode::blockList().add(root));
    }
    const YamlNode& tiles = *root.find("tiles");
    const auto isTile = [](const YamlNode& node) { return node.find("type") != nullptr; };
    if (!tiles.isList() || tiles.items.empty() || !std::ranges::all_of(tiles.items, isTile)) {
        return std::nullopt;
    }
    return PackSource(packText(root), library);
}

std::optional<PackSource> PackSource::withTilesOf(const PackSource& other, int index) const {
    if (!editable()) {
        return std::nullopt;
    }
    Pack wanted = pack();
    std::vector<Tile> arrivals = other.pack().tiles;
    Pack adopted = other.pack();
    for (std::size_t i = 0; i < arrivals.size(); ++i) {
        Tile& tile = arrivals[i];
        forEachMention(
            tile, [&](Mention& mention) { mention.id = adoptAbility(wanted, other.pack().definitions, mention.id); });
        tile.id = freeTileId(wanted, tile.id);
        if (wanted.kind == PackKind::Faction || wanted.enters != Entry::Pile) {
            tile.replaces.clear();
        }
        tile.allegiance = wanted.kind == PackKind::Faction ? Allegiance::Owner : tile.allegiance;
        adopted.tiles[i] = tile;
        tile.at = {};
        wanted.tiles.insert(wanted.tiles.begin() + index + static_cast<std::ptrdiff_t>(i), tile);
    }
    // The arrivals' own nodes still have their `x-` keys.
    const YamlNode theirs = mergePack(other.root(), other.pack(), adopted);
    YamlNode root = mergePack(yaml_.root, pack(), wanted);
    for (std::size_t i = 0; i < arrivals.size(); ++i) {
        root.items[root.indexOfKey("tiles")].items[index + i] = detached(theirs.find("tiles")->items[i]);
    }
    return patched(root);
}

std::optional<Span> PackSource::linesOfTile(int index) const {
    const YamlNode* tiles = root().find("tiles");
    if (tiles == nullptr || !tiles->isList() || tiles->flow || tiles->aliased || index < 0 ||
        index >= std::ssize(tiles->items)) {
        return std::nullopt;
    }
    const YamlText lines(text());
    const Span item = lines.itemsOf(*tiles)[index];
    return Span{lines.lineBegin(item.begin), item.end};
}

PackPlace PackSource::placeOf(const Problem& problem) const {
    PackPlace place;
    const std::size_t offset = problem.at.offset;
    const std::size_t section = entryAround(root(), offset);
    if (reading_.parsed && section < root().keys.size()) {
        place.key = standardSpelling(root().keys[section].text);
        const YamlNode& node = root().items[section];
        const std::size_t entry = entryAround(node, offset);
        if (place.key == "tiles" && node.isList() && entry < pack().tiles.size()) {
            place = {.tile = static_cast<int>(entry), .key = keyAround(node.items[entry], offset)};
        } else if ((place.key == "abilities" || place.key == "markers") && entry < node.keys.size()) {
            (place.key == "abilities" ? place.ability : place.marker) = standardSpelling(node.keys[entry].text);
            place.key = keyAround(node.items[entry], offset);
            place.key = place.key.empty() ? "name" : place.key;
        }
    }
    place.key = keyToBlame(problem).value_or(place.key);
    return place;
}

std::string packText(const YamlNode& root) {
    std::string text = emitYaml(root) + "\n";
    const std::size_t tiles = text.find("\ntiles:\n");
    if (tiles == std::string::npos) {
        return text;
    }
    std::string spaced = text.substr(0, tiles + 8);
    for (std::size_t line = spaced.size(); line < text.size();) {
        const std::size_t next = text.find('\n', line) + 1;
        if (line > tiles + 8 && text.compare(line, 4, "  - ") == 0) {
            spaced += '\n';
        }
        spaced.append(text, line, next - line);
        line = next;
    }
    return spaced;
}

} // namespace hexwright
