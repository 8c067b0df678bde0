#include "app/board/live_tile.h"

#include "engine/standing/standing.h"

namespace hexwright {

LiveTile liveTileAt(const Rulebook& rules, const State& state, Cell cell) {
    constexpr std::size_t mostPhases = 6; // that a face has room for
    const TileRules& kind = tileAt(rules, state, cell);
    const Values& values = state.standing.values[cell];
    const Face face = faceAt(rules, state, cell);
    LiveTile live{*kind.tile};
    Tile& tile = live.tile;
    for (const Edge edge : allEdges) {
        const Face::Attack attack = face.attack[indexOf(edge)];
        const auto now = [&](int strength, Value bonus) {
            return strength > 0 ? std::max(0, strength + values[bonus]) : 0;
        }; // R6.2
        EdgeMarks& marks = tile.edges[indexOf(edge)];
        const int printed = marks.melee + marks.ranged + marks.piercing;
        marks = {now(attack.melee, Value::Melee),
                 now(attack.ranged, Value::Ranged),
                 attack.piercing,
                 face.armor.has(edge),
                 face.net.has(edge),
                 face.link.has(edge),
                 marks.abilities};
        live.attacks[indexOf(edge)] = marks.melee + marks.ranged + marks.piercing - printed;
    }
    if (const std::uint32_t phases = phasesAt(rules, state, cell); phases != kind.initiative) {
        live.initiative = phases > kind.initiative ? 1 : -1;
        tile.initiative.clear();
        for (std::uint32_t rest = phases; rest != 0 && tile.initiative.size() < mostPhases;
             rest -= std::bit_floor(rest)) {
            tile.initiative.push_back(static_cast<int>(std::bit_width(rest)) - 1);
        }
    }
    if (kind.type != TileType::Hq) {
        live.toughness = enduranceAt(rules, state, cell) - kind.endurance;
        tile.toughness += live.toughness;
    } else {
        tile.health = usualHealth; // which a face does not print: the board shows what is left of it
    }
    return live;
}

} // namespace hexwright
