#pragma once

#include "app/sandbox/layout.h"

// A layout as a position. Its piles hold only what was laid on them, so that nothing in it is left to chance.
namespace hexwright {

// With a pile's top first.
std::vector<TileId> tilesAside(const PlayerState& player, Aside aside);

// What the position calls a pack of the layout, and the add-on in which its tiles are lent.
struct PackNaming {
    std::string name;
    std::string loan;
};
YamlNode nodeOf(const SandboxLayout& layout, const std::function<PackNaming(const std::string& key)>& naming);

// Nothing, with problems, if no game could hold it.
std::optional<Position> positionOf(const SandboxLayout& layout, Problems& problems);
// The same, once the layout has lost the markers that its packs no longer have. Each of those is a warning.
std::optional<Position> settle(SandboxLayout& layout, Problems& problems);

// For a whole game: the rest of each side's tiles lie shuffled under those on its pile.
Position gamePositionOf(const SandboxLayout& layout);

// The turn is under way: nothing is drawn, and nothing has to be discarded.
void skipDraw(YamlNode& position);
Position turnPositionOf(const SandboxLayout& layout);

} // namespace hexwright
