#include "engine/lab/sweep.h"

namespace hexwright {

std::shared_ptr<const Pack> packWithPart(const Army& army, const PackPart& part) {
    const auto packs = army.packs();
    const auto found = std::ranges::find_if(packs, [&](const auto& pack) { return part.isIn(*pack); });
    return found == packs.end() ? nullptr : *found;
}

std::vector<Dial> sweepableDials(const Army& army) {
    std::vector<Dial> dials;
    for (const auto& pack : army.packs()) {
        for (const PackPart& part : partsOf(*pack)) {
            if (packWithPart(army, part) == pack) {
                std::ranges::copy_if(dialsOf(*pack, part), std::back_inserter(dials), &Dial::sweepable);
            }
        }
    }
    return dials;
}

KnobRange usualRange(const Army& army, const Dial& dial) {
    const int own = settingOf(*packWithPart(army, dial.part), dial);
    // A supply matters only once it runs out.
    constexpr int mostScarce = 5;
    if (dial.knob == Knob::Supply) {
        return {1, std::min(own + 1, mostScarce)};
    }
    const int reach = dial.knob == Knob::Health ? 3 : 2;
    return {std::max(own - reach, dial.limits().least), std::min(own + reach, dial.limits().most)};
}

std::vector<int> settingsOf(const Army& army, const Sweep& sweep) {
    std::vector settings{settingOf(*packWithPart(army, sweep.dial.part), sweep.dial)};
    for (int setting = sweep.range.least; setting <= sweep.range.most; ++setting) {
        if (setting != settings.front()) {
            settings.push_back(setting);
        }
    }
    return settings;
}

std::vector<Army> versionsOf(const Army& army, const Sweep& sweep) {
    const auto original = packWithPart(army, sweep.dial.part);
    std::vector<Army> versions;
    for (const int setting : settingsOf(army, sweep)) {
        versions.push_back(army.with(original, withChanges(*original, {{.dial = sweep.dial, .to = setting}})));
    }
    return versions;
}

} // namespace hexwright
