#include "engine/lab/sweep.h"

#include "engine/pack/limits.h"

namespace hexwright {
namespace {

int EdgeMarks::*strengthOf(Knob knob) {
    return knob == Knob::Melee ? &EdgeMarks::melee : knob == Knob::Ranged ? &EdgeMarks::ranged : &EdgeMarks::piercing;
}

} // namespace

std::vector<Knob> knobsOf(const Tile& tile) {
    std::vector knobs{tile.type == TileType::Hq ? Knob::Health : Knob::Count};
    if (!tile.initiative.empty()) {
        knobs.push_back(Knob::Initiative);
    }
    std::ranges::copy_if(std::array{Knob::Melee, Knob::Ranged, Knob::Piercing}, std::back_inserter(knobs),
                         [&](Knob knob) { return settingOf(tile, knob) > 0; });
    if (isUnit(tile.type) && tile.type != TileType::Hq) {
        knobs.push_back(Knob::Toughness);
    }
    return knobs;
}

KnobRange limitsOf(Knob knob) {
    switch (knob) {
    case Knob::Count: return {1, limits::copies};
    case Knob::Initiative: return {0, limits::initiative};
    case Knob::Toughness: return {0, limits::toughness};
    case Knob::Health: return {1, limits::health};
    default: return {1, limits::strength};
    }
}

KnobRange usualRange(const Tile& tile, Knob knob) {
    const int own = settingOf(tile, knob);
    const int reach = knob == Knob::Health ? 3 : 2;
    return {std::max(own - reach, limitsOf(knob).least), std::min(own + reach, limitsOf(knob).most)};
}

int settingOf(const Tile& tile, Knob knob) {
    switch (knob) {
    case Knob::Count: return tile.count;
    case Knob::Initiative: return tile.initiative.empty() ? 0 : tile.initiative.front();
    case Knob::Toughness: return tile.toughness;
    case Knob::Health: return tile.health;
    default: return std::ranges::max(tile.edges, {}, strengthOf(knob)).*strengthOf(knob);
    }
}

Tile withSetting(Tile tile, Knob knob, int setting) {
    const int change = setting - settingOf(tile, knob);
    switch (knob) {
    case Knob::Count: tile.count = setting; break;
    case Knob::Toughness: tile.toughness = setting; break;
    case Knob::Health: tile.health = setting; break;
    case Knob::Initiative:
        for (int& value : tile.initiative) {
            value += change;
        }
        std::erase_if(tile.initiative, [](int value) { return value < 0; });
        break;
    default:
        for (EdgeMarks& edge : tile.edges) {
            int& strength = edge.*strengthOf(knob);
            strength = strength > 0 ? std::max(strength + change, 1) : 0;
        }
    }
    return tile;
}

std::shared_ptr<const Pack> packWithTile(const Army& army, const std::string& tile) {
    const auto packs = army.packs();
    const auto found = std::ranges::find_if(packs, [&](const auto& pack) { return pack->tile(tile) != nullptr; });
    return found == packs.end() ? nullptr : *found;
}

std::vector<int> settingsOf(const Army& army, const Sweep& sweep) {
    std::vector settings{settingOf(*packWithTile(army, sweep.tile)->tile(sweep.tile), sweep.knob)};
    for (int setting = sweep.range.least; setting <= sweep.range.most; ++setting) {
        if (setting != settings.front()) {
            settings.push_back(setting);
        }
    }
    return settings;
}

std::vector<Army> versionsOf(const Army& army, const Sweep& sweep) {
    const auto original = packWithTile(army, sweep.tile);
    std::vector<Army> versions;
    for (const int setting : settingsOf(army, sweep)) {
        const auto changed = std::make_shared<Pack>(*original);
        Tile& tile = *std::ranges::find(changed->tiles, sweep.tile, &Tile::id);
        tile = withSetting(tile, sweep.knob, setting);
        Army version = army;
        (original == army.faction ? version.faction : *std::ranges::find(version.addOns, original)) = changed;
        versions.push_back(std::move(version));
    }
    return versions;
}

} // namespace hexwright
