#pragma once

#include "engine/pack/pack.h"

#include <functional>

// Changes to a pack that have more to them than setting a value.
namespace hexwright {

// `wish`, or the nearest numbered id that is not taken.
std::string freeId(const std::string& wish, const std::function<bool(const std::string&)>& isTaken);
std::string freeTileId(const Pack& pack, const std::string& wish);

void forEachMention(Tile& tile, const std::function<void(Mention&)>& visit);
// Either id may be empty, to add or to remove. The list never holds one twice.
void swapMention(std::vector<Mention>& mentions, const std::string& old, const std::string& id);

// `steps` is clockwise, and may be negative.
void rotateEdges(Tile& tile, int steps);
void mirrorEdges(Tile& tile);

// Takes off what a tile of its type cannot have, and gives an HQ its health.
void fitToType(Tile& tile);

// A mark that goes on an edge.
struct Mark {
    enum class Kind : std::uint8_t { Melee, Ranged, Piercing, Armor, Net, Link, Ability };

    Kind kind = Kind::Melee;
    std::string ability;

    [[nodiscard]] bool hasStrength() const { return kind <= Kind::Piercing; }
    bool operator==(const Mark&) const = default;
};

[[nodiscard]] bool canBear(TileType type, const Mark& mark);
// Its strength; 1 for a mark that has none, and 0 if it is not there.
[[nodiscard]] int levelOf(const EdgeMarks& marks, const Mark& mark);
void setLevel(EdgeMarks& marks, const Mark& mark, int level);
[[nodiscard]] std::vector<Mark> marksOn(const EdgeMarks& marks);

// Makes an ability of another pack usable in this one, with those that it names. Returns its id here, which is a new
// one if this pack means something else by the old.
std::string adoptAbility(Pack& pack, const Definitions& from, const std::string& id);

// Adds one of the pack's own definitions, or replaces the one with its id.
void putDefinition(std::vector<Definition>& definitions, Definition definition);
// Takes an ability off every tile, and off the player.
void withdrawAbility(Pack& pack, const std::string& id);

// Every file that the pack names, each once.
[[nodiscard]] std::vector<std::string> pictureFiles(const Pack& pack);

// It has words, but not in both English and Polish.
[[nodiscard]] bool isUntranslated(const Text& text);
// A text that served every language goes on serving the other one. Empty words remove the version.
void setVersion(Text& text, const std::string& language, const std::string& words);

} // namespace hexwright
