#pragma once

#include "engine/lab/duel.h"

namespace hexwright {

// A value of a tile that can be tried at several settings.
enum class Knob : std::uint8_t { Count, Initiative, Melee, Ranged, Piercing, Toughness, Health };
inline constexpr std::array<std::string_view, 7> knobSpellings{"count",    "initiative", "melee", "ranged",
                                                               "piercing", "toughness",  "health"};

struct KnobRange {
    int least = 0;
    int most = 0;
};

struct Sweep {
    std::string tile; // its id; the faction's, or else an add-on's
    Knob knob = Knob::Count;
    KnobRange range;
};

std::vector<Knob> knobsOf(const Tile& tile);
KnobRange limitsOf(Knob knob);
// A few settings around the tile's own.
KnobRange usualRange(const Tile& tile, Knob knob);

// Of several initiatives or strengths, the highest. Setting it moves the others along.
int settingOf(const Tile& tile, Knob knob);
Tile withSetting(Tile tile, Knob knob, int setting);

// Null if the army has no such tile.
std::shared_ptr<const Pack> packWithTile(const Army& army, const std::string& tile);

// The tile's own setting first, then the range's others. The army must have the tile.
std::vector<int> settingsOf(const Army& army, const Sweep& sweep);
std::vector<Army> versionsOf(const Army& army, const Sweep& sweep);

} // namespace hexwright
