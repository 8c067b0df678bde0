#pragma once

#include "engine/balance/balancing.h"
#include "engine/balance/effect_model.h"

// The small edits that the balancer may make, and what it expects of each before it has played any.
namespace hexwright {

// One value that changes, or copies that go from one tile to another.
struct Tweak {
    std::vector<DialChange> changes;
    Blend effect;
    double size = 1; // one for an edit, and more for one of several steps
};

// Those that move the pack towards its target, and keep off what is locked. Their effects are added to the model.
std::vector<Tweak> tweaksFor(const Balancing& balancing, EffectModel& model);

// Whether the tweak can be made as well as those edits.
bool goesWith(const Tweak& tweak, const std::vector<DialChange>& edits);
void addTweak(std::vector<DialChange>& edits, const Tweak& tweak);
// Nothing new is wrong with the edited pack, and no tile has lost the last of its attacks, nets or links of a kind.
bool isSound(const Pack& before, const Pack& after);

// The abilities and markers that the player has, or a tile with copies.
std::vector<const Definition*> definitionsInPlay(const Pack& pack);
// What would make an HQ's numbers the usual ones: 20 health, initiative 0, and attacks and bonuses of 1.
std::vector<DialChange> changesToUsualHq(const Pack& pack, const Tile& hq);

} // namespace hexwright
