#include "engine/lab/roster.h"

namespace hexwright {
namespace {

// A standard marker may have the id of a standard ability.
int placeOf(const Roster& roster, const Definition* definition, bool marker = false) {
    const auto found = std::ranges::find_if(roster.abilities, [&](const Roster::Ability& ability) {
        return definition != nullptr && ability.definition->id == definition->id &&
               (ability.working == Roster::Working::Marker) == marker &&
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

bool isMarkerOf(const Pack& pack, const Definition& definition) {
    return pack.definitions.marker(definition.id) == &definition;
}

// The markers, and the abilities that only another ability gives.
void enrolTheRest(Roster& roster, const Rulebook& rules, Seat seat) {
    for (const Rule& rule : rules.rules) {
        if (rule.owner == seat && rule.definition != nullptr && !isMarkerOf(*rule.pack, *rule.definition)) {
            enrol(roster, *rule.pack, {{rule.definition->id}});
        }
    }
    for (const MarkerRules& marker : rules.markers) {
        const bool listed = marker.owner == seat && marker.lastingStep == nullptr;
        roster.abilityOfMarker.push_back(listed ? static_cast<int>(roster.abilities.size()) : -1);
        if (listed) {
            roster.abilities.push_back({marker.definition, Roster::Working::Marker});
        }
    }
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
    enrolTheRest(roster, rules, seat);

    const auto fires = [&](int place) {
        if (place >= 0 && roster.abilities[place].working != Working::Marker) {
            roster.abilities[place].working = Working::Fires;
        }
    };
    for (const Rule& rule : rules.rules) {
        const bool ofMarker = rule.definition != nullptr && isMarkerOf(*rule.pack, *rule.definition);
        roster.abilityOfRule.push_back(placeOf(roster, rule.definition, ofMarker));
        fires(roster.abilityOfRule.back());
    }
    for (const Member& member : roster.tiles) {
        fires(member.medic);
    }
    for (Ability& ability : roster.abilities) {
        const bool manual = ability.definition->manual() && ability.working != Working::Marker;
        ability.working = manual ? Working::Manual : ability.working;
    }
    const auto doesNotStand = [&](int place) { return roster.abilities[place].working != Working::Stands; };
    std::erase_if(roster.playerStanding, doesNotStand);
    for (Member& member : roster.tiles) {
        std::erase_if(member.standing, doesNotStand);
    }
    return roster;
}

} // namespace hexwright
