#pragma once

#include "engine/pack/limits.h"
#include "engine/rulebook/program.h"
#include "engine/rulebook/setup.h"

namespace hexwright {

// Sets of tiles that the board keeps ready. The first four are in the order of TileType.
enum class Feature : std::uint8_t {
    Hq,
    Warrior,
    Module,
    Implant,
    Netter,
    Fighter,
    Active,   // has an ability that its player uses
    Reactive, // has a trigger or an interceptor
    Traited,
    Giver, // a warrior whose links work like a module's (SR2.1)
    Common,
    Neutral,
    Farseeing,
    FirstLayer,
    FirstInitiative = FirstLayer + layerCount,
};
constexpr int featureCount = static_cast<int>(Feature::FirstInitiative) + limits::initiative + 1;
static_assert(featureCount <= 32);
constexpr Feature featureOfInitiative(int value) {
    return static_cast<Feature>(static_cast<int>(Feature::FirstInitiative) + value);
}
constexpr Feature featureOf(Layer layer) {
    return static_cast<Feature>(static_cast<int>(Feature::FirstLayer) + static_cast<int>(layer));
}

// A tile's Layer::Links for one side, summed up.
struct Gift {
    Values values;
    bool any = false;
    bool medic = false;
    bool tempo = false; // it changes when a unit attacks
};

// A face as it lies on the board, by direction.
struct alignas(8) Stance {
    std::array<Face::Attack, sideCount> attack{};
    Directions striking; // with a blow and no shot
    Directions shooting;
    Directions armor;
    Directions net;
    Directions link;

    static Stance of(const Face& face, Direction facing);
};

struct TileRules {
    Face face;
    std::array<Stance, sideCount> stances; // by facing
    TileType type{};
    Seat owner{};
    std::uint8_t endurance = 0;   // the wounds it survives: its toughness, or an HQ's health less one
    std::uint16_t initiative = 0; // a bit for each value
    std::uint32_t features = 0;
    Gift toFriends;
    Gift toEnemies;
    bool scoper = false;  // R6.5
    bool holder = false;  // VE2
    bool freezer = false; // TR4
    Entry entry = Entry::Pile;
    bool shared = false; // it is the table's, and goes to no player when it leaves the board
    bool startsByHq = false;
    TileId front = TileId::None; // which stands for both faces off the board
    TileId otherFace = TileId::None;
    Traits traits;
    Tags tags = 0;
    Directions distinctFacings; // one of each group of facings that play alike
    Kit kit;
    AbilityId copiedAbilities = AbilityId::None; // its kit in two parts, if anything copies
    AbilityId copiedGrants = AbilityId::None;
    std::uint16_t copiedAttacks = 0; // in Rulebook::addedFaces
    std::vector<RuleId> actions;     // an instant's or an implant's
    std::string name;                // as positions and actions write it
    const Pack* pack = nullptr;
    const Tile* tile = nullptr;
};

struct MarkerRules {
    Kit kit;
    Seat owner{};
    int supply = 0;
    bool several = false;
    bool pooled = false;  // NJ2.2
    bool lent = false;    // M3.5: an implant places it, for whoever controls that
    bool onCells = false; // a lasting effect that stays on its cell
    bool sets = false;    // a lasting effect whose last number counts
    bool copies = false;  // a lasting effect whose giver is what it copies
    bool putsOffFall = false;
    Word expires = Word::UntilNever;
    std::vector<SelectorId> staysWhile;
    std::string name;
    const Pack* pack = nullptr;
    const Definition* definition = nullptr; // the marker's, or for a lasting effect its ability's
    const Term* lastingStep = nullptr;      // set if it is no token, but an effect that lasts `until` something
};

// What a tile does from a hand, a pile, discards or a pool. A card has no zone.
struct Absentee {
    TileId tile{};
    Word zone{};
    Kit kit;
};

struct SeatRules {
    Seats allies; // itself included
    int firstTile = 0;
    int tileKinds = 0;
    Kit kit;
    std::vector<TileId> hqs;
    std::vector<TileId> pile; // unshuffled
    std::vector<TileId> reserve;
    std::vector<TileId> aside;
    std::vector<TileId> starters; // placed before the first turn, as the HQs are
};

// A game's packs, compiled. It never changes during play, and any number of states and threads may share it.
struct Rulebook {
    Setup setup;
    Seats seats;
    PerSeat<SeatRules> players;
    std::vector<Seat> turnOrder; // one round; the Loner is in it twice
    std::vector<TileRules> tiles;
    std::vector<std::shared_ptr<const Tile>> otherFaces;
    std::vector<MarkerRules> markers;
    std::vector<Rule> rules;
    std::vector<Kit> granted;
    std::vector<Absentee> absentees;
    std::vector<Selector> selectors;
    std::vector<Face> addedFaces;
    RuleId furtherStep = RuleId::None; // R4.3
    Moments moments;                   // that any rule waits for
    Moments watched;                   // that a rule waits for on a unit other than its own
    std::uint32_t fixedPhases = 0;     // of `when: phase`
    int topInitiative = 0;             // that is printed
    Traits traits;                     // that anything has or gives
    Qualities qualities;               // that any selector asks about
    AbilityNames askedFor;             // by any selector
    Layers layers;                     // that any aura is in

    Moments looseMoments;       // of a marker, a foundation or a player
    bool giftsAreSummed = true; // TileRules::toFriends and toEnemies can stand for Layer::Links
    bool quickPhases = false;   // only a rule for `attacking` can make more of a phase than its printed attacks
    bool nearsighted = false;   // only a farseeing tile or marker makes the standing depend on more than links and nets
    bool quietTurns = false;    // nothing is set off between two turns
    bool plainSteps = false;    // all that units do by choice is a mere step, and no step sets anything off
    bool bendsLinks = false;    // something changes whom a link reaches

    bool bendsLines = false;    // something changes whom an attack reaches
    bool hasExceptions = false; // some trait holds only `against` some
    bool hasRelays = false;
    bool freezes = false;
    bool joins = false;
    bool hasStrangers = false; // common or neutral units
    bool hasStarters = false;
    bool notesAttacks = false;     // something asks who has attacked
    bool traitsFeedTraits = false; // a standing rule looks at tags, edges or traits that another gives
    bool copies = false;
    bool putsOffFalls = false;
    bool limitsPhases = false;
    bool readsZones = false; // something depends on the tiles off the board
    bool intricate = false;  // it needs more than the base game's standing effects

    const TileRules& operator[](TileId id) const { return tiles[indexOf(id)]; }
    const MarkerRules& operator[](MarkerId id) const { return markers[indexOf(id)]; }
    const Rule& operator[](RuleId id) const { return rules[static_cast<std::size_t>(id)]; }
    const Kit& operator[](AbilityId id) const { return granted[static_cast<std::size_t>(id)]; }
    const Selector& operator[](SelectorId id) const { return selectors[static_cast<std::size_t>(id)]; }
    const SeatRules& operator[](Seat seat) const { return players[seat]; }

    [[nodiscard]] const PlayerSetup& player(Seat seat) const { return setup.players[indexOf(seat)]; }
    [[nodiscard]] bool forPoints() const { return setup.mode == Mode::Points || setup.mode == Mode::TeamPoints; }
    [[nodiscard]] std::vector<TileId> tilesOf(Seat seat) const;
    // By TileRules::name, or always by "add-on-id/tile-id". None if there is no such.
    [[nodiscard]] TileId tileNamed(Seat seat, std::string_view name) const;
    [[nodiscard]] MarkerId markerNamed(Seat seat, std::string_view name) const;
    [[nodiscard]] Seat seatNamed(std::string_view id) const;
};

// Null, with problems, if the setup breaks a rule or a capacity. The packs must have no errors.
std::shared_ptr<const Rulebook> compile(Setup setup, Problems& problems);

} // namespace hexwright
