#include "engine/lab/roster.h"

namespace hexwright {
namespace {

int placeOf(const Roster& roster, const Definition* definition) {
    const auto found = std::ranges::find_if(roster.abilities, [&](const Roster::Ability& ability) {
        return definition != nullptr && ability.definition->id == definition->id &&
               (ability.definition == definition || (ability.definition->standard && definition->standard));
    });
    return found == roster.abilities.end() ? -1 : static_cast<int>(found - roster.abilities.begin());
}

std::vector<int> enrol(Roster& roster, const Pack& pack, const std::vector<Mention>& mentions) {
    std::vector<int> places;
    for (const Mention& mention : mentions) {
        if (const Definition* definition = pack.definitions.ability(mention.id)) {
            if (placeOf(roster, definition) < 0) {
                roster.abilities.push_back({definition});
            }
            places.push_back(placeOf(roster, definition));
        }
    }
    return places;
}

int medicAbilityOf(const Roster& roster, const Kit& kit) {
    for (const auto& layer : kit.auras) {
        if (const auto found = std::ranges::find(layer, Word::DoMedic, &Aura::verb); found != layer.end()) {
            return placeOf(roster, found->definition);
        }
    }
    return -1;
}

} // namespace

Roster Roster::of(const Rulebook& rules, Seat seat) {
    Roster roster;
    const PlayerSetup& player = rules.player(seat);
    roster.playerStanding = enrol(roster, *player.faction, player.faction->playerAbilities);
    for (const auto& addOn : player.addOns) {
        std::ranges::copy(enrol(roster, *addOn, addOn->playerAbilities), std::back_inserter(roster.playerStanding));
    }
    for (const TileId id : rules.tilesOf(seat)) {
        const TileRules& tile = rules[id];
        roster.tiles.push_back({&tile, enrol(roster, *tile.pack, tile.tile->mentions())});
        roster.tiles.back().medic = medicAbilityOf(roster, tile.kit);
    }

    const auto fires = [&](int place) {
        if (place >= 0) {
            roster.abilities[place].working = Working::Fires;
        }
    };
    for (const Rule& rule : rules.rules) {
        roster.abilityOfRule.push_back(placeOf(roster, rule.definition));
        fires(roster.abilityOfRule.back());
    }
    for (const Member& member : roster.tiles) {
        fires(member.medic);
    }
    for (Ability& ability : roster.abilities) {
        ability.working = ability.definition->manual() ? Working::Manual : ability.working;
    }
    const auto doesNotStand = [&](int place) { return roster.abilities[place].working != Working::Stands; };
    std::erase_if(roster.playerStanding, doesNotStand);
    for (Member& member : roster.tiles) {
        std::erase_if(member.standing, doesNotStand);
    }
    return roster;
}

} // namespace hexwright
