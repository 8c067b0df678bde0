#pragma once

#include "engine/lab/contest.h"
#include "engine/lab/dial.h"

namespace hexwright {

// One value of an army, tried at several settings.
struct Sweep {
    Dial dial; // the faction's, or else an add-on's
    KnobRange range;
};

// Null if the army has no such part.
std::shared_ptr<const Pack> packWithPart(const Army& army, const PackPart& part);
// Those of all its packs, part by part.
std::vector<Dial> sweepableDials(const Army& army);

// The army must have the dial. A few settings around its own.
KnobRange usualRange(const Army& army, const Dial& dial);
// Its own setting first, then the range's others.
std::vector<int> settingsOf(const Army& army, const Sweep& sweep);
std::vector<Army> versionsOf(const Army& army, const Sweep& sweep);

} // namespace hexwright
