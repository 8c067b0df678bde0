#include "tests/proof/spoilt_factions.h"

#include "engine/pack/editing.h"
#include "tests/support/games.h"

namespace hexwright::test {
namespace {

struct Setting {
    std::string value;
    int to = 0;
};

SpoiltFaction turned(const std::shared_ptr<const Pack>& pack, const PackPart& part,
                     const std::vector<Setting>& settings) {
    SpoiltFaction spoilt{pack, part.id, part};
    for (const auto& [value, to] : settings) {
        const Dial dial = dialNamed(*pack, part, value).value();
        spoilt.how += ", " + value + ' ' + std::to_string(settingOf(*pack, dial)) + " to " + std::to_string(to);
        spoilt.pack = withChanges(*spoilt.pack, {{.dial = dial, .to = to}});
    }
    return spoilt;
}

SpoiltFaction withTile(const std::string& faction, const std::string& tile, const std::vector<Setting>& settings) {
    return turned(builtIn(faction), {PartKind::Tile, tile}, settings);
}

SpoiltFaction withAbility(const std::string& faction, const std::string& tile, const std::string& how,
                          const std::string& rule) {
    const auto pack = std::make_shared<Pack>(*builtIn(faction));
    const auto source = packFrom("format: 1\nid: a\nkind: add-on\ntiles: []\nabilities: {spoiler: " + rule + "}\n");
    std::ranges::find(pack->tiles, tile, &Tile::id)
        ->abilities.push_back({adoptAbility(*pack, source->definitions, "spoiler")});
    return {pack, tile + ' ' + how, {PartKind::Ability, "spoiler"}};
}

// Copies of other tiles give way to it.
SpoiltFaction withMore(const std::string& faction, const std::string& tile, const std::vector<std::string>& others) {
    const auto pack = std::make_shared<Pack>(*builtIn(faction));
    for (const std::string& other : others) {
        --std::ranges::find(pack->tiles, other, &Tile::id)->count;
    }
    return turned(pack, {PartKind::Tile, tile}, {{"count", pack->tile(tile)->count + static_cast<int>(others.size())}});
}

} // namespace

std::vector<SpoiltFaction> spoiltFactions() {
    return {
        withTile("outpost", "commando", {{"ranged", 2}}),
        withTile("hegemony", "ganger", {{"melee", 3}, {"toughness", 1}}),
        withMore("borgo", "super-mutant", {"move", "move", "medic"}),
        withAbility("new-york", "cop", "wounds the enemy HQ by 2 when placed",
                    "{when: placed, target: {side: enemy, kind: hq}, do: {wound: 2}}"),
        turned(builtIn("mississippi"), {PartKind::Marker, "venom"}, {{"wound", 3}}),
        withTile("moloch", "hq", {{"health", 17}}),
        withAbility("sharrash", "rats", "wound their own HQ by 2 when placed",
                    "{when: placed, target: {side: own, kind: hq}, do: {wound: 2}}"),
        withMore("steel-police", "push-back", {"judge", "judge", "wardog", "riot-policeman", "pacifier"}),
        withTile("smart", "gauss-cannon", {{"initiative", 0}}),
        withMore("sand-runners", "move", {"hammer", "hammer", "vulture", "secateur", "optimist"}),
    };
}

} // namespace hexwright::test
