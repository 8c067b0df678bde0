#include "engine/ai/profile.h"

namespace hexwright {
namespace {

bool does(const Rule& rule, std::initializer_list<Word> verbs) {
    return std::ranges::any_of(
        rule.ops, [&](const Op& op) { return op.code == OpCode::Do && std::ranges::count(verbs, op.verb) > 0; });
}

bool movesAUnit(const Rule& rule) {
    using enum Word;
    return does(rule, {DoMove, DoTurn, DoPush, DoPull, DoSwap, DoExchange, DoCircle, DoRearrange});
}

Asset assetOf(const Rulebook& rules, const TileRules& tile) {
    const auto any = [&](const auto& test) {
        return std::ranges::any_of(tile.actions, [&](RuleId rule) { return test(rules[rule]); });
    };
    return any([](const Rule& rule) { return does(rule, {Word::DoBattle}); }) ? Asset::Battle
           : tile.type != TileType::Instant                                   ? Asset::Unit
           : any([](const Rule& rule) { return rule.hurts; })                 ? Asset::Hurt
           : any(movesAUnit)                                                  ? Asset::Move
                                                                              : Asset::Other;
}

} // namespace

bool hurts(const Rulebook& rules, const Kit& kit) {
    return std::ranges::any_of(kit.rules, [&](const Attachment& attached) { return rules[attached.rule].hurts; });
}

Profile Profile::of(const Rulebook& rules, const TileRules& tile) {
    Profile profile;
    const auto set = [](auto& list, auto name, int amount) {
        list[static_cast<std::size_t>(name)] = static_cast<std::int16_t>(amount);
    };
    int blows = 0;
    int shots = 0;
    for (const Face::Attack& attack : tile.face.attack) {
        blows += attack.melee;
        shots += attack.ranged + 2 * attack.piercing;
    }
    const int attacks = std::popcount(tile.initiative);
    int movers = 0;
    int hurters = 0;
    int others = 0;
    const auto count = [&](const Rule& rule) {
        (rule.hurts ? hurters : movesAUnit(rule) && activatedMoments.has(rule.when) ? movers : others) = 1;
    };
    std::ranges::for_each(tile.kit.rules, [&](const Attachment& attached) { count(rules[attached.rule]); });
    std::ranges::for_each(tile.actions, [&](RuleId rule) { count(rules[rule]); });
    const bool hasEffects = (tile.kit.layers & ~Layers().set(indexOf(Layer::Traits))).any();
    set(profile.onBoard, Factor::Units, 1);
    set(profile.onBoard, Factor::Blows, std::min(blows * attacks, 8));
    set(profile.onBoard, Factor::Shots, std::min(shots * attacks, 6));
    set(profile.onBoard, Factor::Speed, std::min(static_cast<int>(std::bit_width(tile.initiative)), 5));
    set(profile.onBoard, Factor::Toughness, std::min<int>(tile.endurance, 4));
    set(profile.onBoard, Factor::Armor, std::min(tile.face.armor.size(), 3));
    set(profile.onBoard, Factor::Nets, std::min(tile.face.net.size(), 3));
    set(profile.onBoard, Factor::Effects, hasEffects ? 1 : 0);
    set(profile.onBoard, Factor::Movers, movers);
    set(profile.onBoard, Factor::Hurters, hurters);
    set(profile.onBoard, Factor::Abilities, others);

    set(profile.offBoard, assetOf(rules, tile), 1);
    if (tile.type != TileType::Instant) {
        const int punch = std::min((blows + 2 * shots) * attacks, 6) + profile[Factor::Speed] / 2;
        set(profile.offBoard, Asset::Punch, punch + profile[Factor::Toughness] + 2 * profile[Factor::Nets]);
        set(profile.offBoard, Asset::Shooter, shots > 0 ? 1 : 0);
        set(profile.offBoard, Asset::Trick, movers + hurters + others);
    }
    const auto has = [&](Layer layer, Word verb) {
        return std::ranges::count(tile.kit.auras[indexOf(layer)], verb, &Aura::verb) > 0;
    };
    profile.powers = has(Layer::Nets, Word::DoPower);
    profile.controls = has(Layer::Control, Word::DoControl);
    profile.gives = tile.kit.layers[indexOf(Layer::Links)] || tile.kit.layers[indexOf(Layer::Values)] ||
                    tile.kit.layers[indexOf(Layer::Turn)] || tile.kit.layers[indexOf(Layer::Traits)];
    return profile;
}

} // namespace hexwright
