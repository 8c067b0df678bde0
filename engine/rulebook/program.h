#pragma once

#include "engine/pack/pack.h"
#include "engine/rulebook/ids.h"

#include <bitset>
#include <limits>

// Abilities as they are compiled for play: nothing here is looked up by name.
namespace hexwright {

using AbilityNames = std::bitset<capacity::abilityNames>;
using MarkerKinds = std::bitset<capacity::markerKinds>;

struct Selector {
    Reaches reach;
    Word what = Word::WhatUnit;
    Word side = Word::SideAny;
    Qualities kinds; // any of them; empty for all
    Qualities is;
    Qualities isNot;
    SelectorId from = SelectorId::None;
    SelectorId standingTarget = SelectorId::None; // what `reach: target` means in a standing rule
    int distance = 0;
    int minDistance = 0;
    int atLeast = 1; // as a condition
    int atMost = std::numeric_limits<int>::max();
    Word measure = Word::Item; // what is counted of what it finds
    SelectorId moreThan = SelectorId::None;
    SelectorId stopsAt = SelectorId::None;
    Headings headings;
    bool onlySide = false; // it says no more than whose
    bool first = false;
    bool shoots = false;          // DM2.2: its lines are a shot's, which relays bend
    bool asPicked = false;        // the rule's target, whatever it is
    bool openHqs = false;         // D2.3
    bool foundationsToo = false;  // F3.3
    bool heldOwnUnitsToo = false; // VE3.5
    bool plain = false;           // of units that are adjacent, in a range or anywhere
    bool ownPlayer = false;
    bool itself = false; // of the bearer, if that is a unit
    bool hasQualities = false;
    bool hasDetails = false; // any of the rest
    bool asksForMarkers = false;
    bool asksForAbilities = false;
    Tags tags = 0;
    Tags noTags = 0;
    int minWounds = 0;
    int maxWounds = 255;
    SelectorId through = SelectorId::None;
    SelectorId having = SelectorId::None;
    SelectorId except = SelectorId::None;
    MarkerKinds markers;
    MarkerKinds noMarkers;
    AbilityNames abilities;
};

struct Conditions {
    std::vector<SelectorId> required;
    std::vector<SelectorId> forbidden;
    [[nodiscard]] bool empty() const { return required.empty() && forbidden.empty(); }
};

// The marks on a tile's six edges.
struct Face {
    struct Attack {
        std::uint8_t melee = 0;
        std::uint8_t ranged = 0;
        std::uint8_t piercing = 0;
        bool operator==(const Attack&) const = default;
    };
    std::array<Attack, sideCount> attack{};
    Edges attacking;
    Edges shooting;
    Edges armor;
    Edges net;
    Edges link;
};

// Standing effects settle in this order. Links has the values and medics that are printed on modules and HQs, and Turn
// what no battle needs.
enum class Layer : std::uint8_t { Nets, Control, Switches, Traits, Links, Values, Turn };
constexpr int layerCount = 7;
constexpr int indexOf(Layer layer) {
    return static_cast<int>(layer);
}
using Layers = std::bitset<layerCount>;

// What a unit can have more or less of.
enum class Value : std::uint8_t {
    Melee,
    Ranged,
    Initiative,
    Toughness,
    ExtraAttacks,
    ExtraSteps,
    Activations,
    FixedInitiative
};
constexpr int valueCount = 8;

struct Values {
    std::array<std::int8_t, valueCount> amounts{};

    std::int8_t& operator[](Value value) { return amounts[static_cast<int>(value)]; }
    int operator[](Value value) const { return amounts[static_cast<int>(value)]; }
    bool operator==(const Values&) const = default;
};

constexpr bool changesTempo(Value value) {
    return value == Value::Initiative || value == Value::ExtraAttacks || value == Value::FixedInitiative;
}

// One standing effect: a lasting verb and whom it reaches.
struct Aura {
    enum class Span : std::uint8_t { Self, LinkedFriends, LinkedEnemies, Selected };

    Word verb{};
    Span span = Span::Selected;
    bool plain = false; // printed under `grants` or `inflicts`, with no condition
    bool evenNetted = false;
    Value value{};
    int number = 0;
    Word choice = Word::Item;
    Traits traits;
    Tags tags = 0;
    int face = 0; // in Rulebook::addedFaces
    AbilityId granted = AbilityId::None;
    AbilityNames switchedOff;
    SelectorId target = SelectorId::None;
    SelectorId per = SelectorId::None;
    bool scales = false; // its step has a `per`
    SelectorId against = SelectorId::None;
    SelectorId original = SelectorId::None; // what it copies
    MarkerId marker = MarkerId::None;       // that a unit carries while its fall is put off
    Conditions conditions;
    int name = -1;  // of its ability
    int given = -1; // of the ability that it is part of and gives, if something switches that off
    Edges edges;    // that carry it; empty for the whole tile
    Word eachEdge = Word::Item;
    const Definition* definition = nullptr; // none for a plain value
};

using Auras = std::array<std::vector<Aura>, layerCount>;

enum class Register : std::uint8_t { Origin, Target, StepOrigin, StepTarget };

enum class OpCode : std::uint8_t {
    // These change only the running rule's registers.
    Select,
    AimAtSelf,
    AimAtTarget,
    Check,
    Admit, // drops the targets that the verb cannot act on
    Next,  // takes the next target, or leaves the loop
    Jump,
    Again, // a rule that repeats
    Settle,
    // These ask a player.
    Confirm,
    PickActor,
    PickTarget,
    PickArea,
    PickLayer,
    PickOption,
    PickDestination,
    PickDancer,
    PickFacing,
    PickEdge,
    PickArrival,
    PickTile,
    // This changes the game.
    Do,
};

struct Strike {
    Word kind = Word::AsMelee;
    int strength = -1; // the edge's own
    bool noBonus = false;
    bool fades = false;
    bool bounces = false; // it comes from where its target was measured from
    bool lethal = false;
    bool thrown = false; // TR3.4: it arrives at a corner
};

// Which tiles off the board a step is about. An HQ never is.
struct TileFilter {
    TileTypes types; // empty for all
    Tags tags = 0;
    bool itself = false;
};

// What is known beforehand about the answers to a pick, so that listing them need not try each.
enum class Outlook : std::uint8_t {
    Unknown,
    Acts,           // every one leads straight to a deed
    Filtered,       // the step that follows admits or refuses each target by itself
    ActsIfAdmitted, // and then does its deed
    TurnsIfAdmitted,
    PlacesIfAdmitted,
};

struct Op {
    OpCode code{};
    Word verb = Word::Item;
    Word choice = Word::Item;
    Word chooser = Word::ChooserYou;
    Register into = Register::StepTarget;
    Outlook outlook = Outlook::Unknown;
    int number = 0;
    int exit = 0;          // where to go on if it cannot be done
    bool required = false; // Select: the rule stops if it finds nothing. Admit: it goes on even so.
    bool upTo = false;     // fewer may be picked
    bool chooses = false;  // Select: a player then picks among what it finds
    bool ifAny = false;    // PickTarget: it is passed over if there is nothing to pick
    bool unasked = false;  // a lone option is no part of the action's text
    bool mayTurn = false;
    bool unstoppable = false;
    bool onCells = false;  // its target is a cell, not what stands there
    bool ofFallen = false; // its target has just left the board
    SelectorId selector = SelectorId::None;
    SelectorId per = SelectorId::None;
    MarkerId marker = MarkerId::None;
    Strike strike;
    Word zone = Word::Item; // that a tile is taken or placed from
    Word destination = Word::Item;
    TileFilter which;
    std::vector<int> branches;
    const Term* step = nullptr;    // as written, for prompts
    const Term* written = nullptr; // the verb's own term: for a `one-of`, its parts are the options
};

struct Cost {
    int health = 0;
    int wounds = 0;
    int discards = 0;
    bool hand = false;
    std::vector<MarkerId> markers;
    std::vector<int> instants; // one of which is discarded, by the names of their actions

    [[nodiscard]] bool any() const {
        return health + wounds + discards > 0 || hand || !markers.empty() || !instants.empty();
    }
};

// Rules that begin so are most of the actions in a game, and are listed without being run.
enum class Opening : std::uint8_t {
    Other,
    Step, // of the rule's own unit
    Leap, // to any vacant cell
    Turn,
    Swap,
    Shove, // it pushes or pulls
};

// An activated ability, a trigger or an interceptor.
struct Rule {
    Word when{};
    SelectorId who = SelectorId::None;
    Word whose = Word::SideOwn;
    Word zone = Word::Item; // where its tile must be, if not on the board
    HitKinds by;
    int phase = 0;
    Word eachEdge = Word::Item;
    Conditions conditions;
    Word limit = Word::LimitNone;
    int times = 1;
    RuleId ledger = RuleId::None; // the rule that its uses are counted under
    bool shared = false;
    bool stacks = false;
    bool evenNetted = false;
    bool strict = false;  // it cannot start unless its first step can be done
    bool instant = false; // played from the hand
    bool implant = false;
    bool card = false; // AD4: it spends its card
    bool betweenSteps = false;
    bool mobility = false;      // written `move FROM TO FACING`
    bool beforeTheFall = false; // Z5.2
    bool manual = false;
    bool hurts = false;
    bool free = false;     // it has no cost, and spends no card
    bool mereStep = false; // one step of its unit and nothing else, on no condition
    Opening opening = Opening::Other;
    Word openingVerb = Word::Item;
    SelectorId openingTarget = SelectorId::None;
    Cost cost;
    std::vector<Op> ops;
    Seat owner{}; // whose pack it comes from, whoever bears it
    int name = -1;
    int ordinal = 0; // among its ability's activated rules
    const Pack* pack = nullptr;
    const Definition* definition = nullptr;
};

struct Attachment {
    RuleId rule{};
    Edges edges; // empty for the whole tile
};

// Everything that a tile, a marker, a player or a granted ability brings.
struct Kit {
    Auras auras;
    std::vector<Attachment> rules;
    Moments moments;       // of its rules
    Layers layers;         // of its auras
    bool farseeing = true; // some aura may depend on more than who stands at its links
    AbilityNames names;
    std::vector<int> nameList;                    // the same
    std::vector<std::pair<int, Edges>> edgeMarks; // by name
};

} // namespace hexwright
