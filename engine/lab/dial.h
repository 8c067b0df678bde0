#pragma once

#include "engine/pack/pack.h"

#include <memory>

// The values of a pack that the lab can try at other settings.
namespace hexwright {

enum class PartKind : std::uint8_t { Tile, Ability, Marker };
inline constexpr std::array<std::string_view, 3> partKindSpellings{"tile", "ability", "marker"};
constexpr std::string_view spelling(PartKind kind) {
    return partKindSpellings[static_cast<std::size_t>(kind)];
}

struct PackPart {
    PartKind kind = PartKind::Tile;
    std::string id;

    static PackPart of(const Pack& pack, const Definition& definition);
    // Null for a tile, and if the pack has no such.
    [[nodiscard]] const Definition* definitionIn(const Pack& pack) const;
    [[nodiscard]] bool isIn(const Pack& pack) const;
    bool operator==(const PackPart&) const = default;
};

// Its tiles, then its abilities and its markers, with the standard ones that it uses.
std::vector<PackPart> partsOf(const Pack& pack);

enum class Knob : std::uint8_t {
    // Of a tile. Of several initiatives or strengths the setting is the highest, and the others move along.
    Count,
    Initiative,
    Melee,
    Ranged,
    Piercing,
    Toughness,
    Health,
    Grant,      // the bonus that `word` names
    Infliction, // likewise
    EdgeLevel,  // the mark that `word` names, on the edge at `place`
    // Of an ability or a marker
    Number, // after `word`, where that stands for the time that `place` counts
    Supply,
    Cost,  // in HQ health, of the rule at `place`
    Times, // likewise
    Limit, // likewise; a RuleLimit
};

// A rule's limit as one setting.
struct RuleLimit {
    static constexpr std::array periods{Word::LimitNone, Word::LimitPhase, Word::LimitTurn, Word::LimitBattle,
                                        Word::LimitGame};

    Word period = Word::LimitNone;
    bool shared = false;

    static RuleLimit of(int setting) { return {periods[setting / 2], setting % 2 == 1}; }
    [[nodiscard]] int setting() const;
};

struct KnobRange {
    int least = 0;
    int most = 0;
};

struct Dial {
    PackPart part;
    std::string name; // no other of the part's has it: "count", "front-melee", "wound", "wound-2"
    Knob knob = Knob::Count;
    Word word = Word::Item;
    int place = 0;

    [[nodiscard]] KnobRange limits() const;
    // A sweep offers numbers: no single edges, and no limits.
    [[nodiscard]] bool sweepable() const { return knob != Knob::EdgeLevel && knob != Knob::Limit; }
    bool operator==(const Dial&) const = default;
};

// None if the pack lacks the part.
std::vector<Dial> dialsOf(const Pack& pack, const PackPart& part);
std::optional<Dial> dialNamed(const Pack& pack, const PackPart& part, std::string_view name);
bool hasDial(const Pack& pack, const Dial& dial);

// The dial must be one of the pack's.
int settingOf(const Pack& pack, const Dial& dial);

struct DialChange {
    Dial dial;
    int from = 0;
    int to = 0;
    bool operator==(const DialChange&) const = default;
};

// The pack may have been edited since: a dial that it no longer has is passed over. A standard ability or marker that
// changes becomes the pack's own.
void turnDials(Pack& pack, const std::vector<DialChange>& changes);
std::shared_ptr<const Pack> withChanges(const Pack& pack, const std::vector<DialChange>& changes);

} // namespace hexwright
