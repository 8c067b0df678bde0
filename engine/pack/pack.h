#pragma once

#include "engine/hex/direction.h"
#include "engine/pack/term.h"
#include "engine/pack/tile_style.h"

#include <map>

namespace hexwright {

// A user's words, by language code. The key "" holds one string for every language.
struct Text {
    std::map<std::string, std::string, std::less<>> versions;

    // Falls back to a language that is there.
    [[nodiscard]] const std::string& in(std::string_view language) const;
    [[nodiscard]] bool empty() const { return versions.empty(); }
    bool operator==(const Text&) const = default;
};

enum class PackKind : std::uint8_t { Faction, AddOn };
enum class TileType : std::uint8_t { Hq, Warrior, Module, Implant, Foundation, Instant };
// How an add-on's tiles come into play.
enum class Entry : std::uint8_t {
    Pile,
    Substitution, // R9
    Draw,         // AD1: in place of a tile that would be drawn
    Swap,         // AD6: in place of a tile of the pile, before the game
    Board,        // AD2
    Beside,       // AD3.2
    Card,         // AD4
};
enum class Allegiance : std::uint8_t { Owner, Common, Neutral }; // AD2.1, AD3.1
enum class Difficulty : std::uint8_t { Unrated, Easy, Medium, Hard };

constexpr std::array<std::string_view, 2> packKindSpellings{"faction", "add-on"};
constexpr std::array<std::string_view, 6> tileTypeSpellings{"hq",      "warrior",    "module",
                                                            "implant", "foundation", "instant"};
constexpr std::array<std::string_view, 7> entrySpellings{"pile",  "substitution", "draw", "swap",
                                                         "board", "beside",       "card"};
constexpr std::array<std::string_view, 3> allegianceSpellings{"owner", "common", "neutral"};
constexpr std::array<std::string_view, 2> belongingSpellings{"player", "table"};
constexpr std::array<std::string_view, 4> difficultySpellings{"unrated", "easy", "medium", "hard"};

constexpr std::string_view spelling(PackKind kind) {
    return packKindSpellings[static_cast<std::size_t>(kind)];
}
constexpr std::string_view spelling(TileType type) {
    return tileTypeSpellings[static_cast<std::size_t>(type)];
}
constexpr std::string_view spelling(Entry entry) {
    return entrySpellings[static_cast<std::size_t>(entry)];
}
constexpr bool isUnit(TileType type) {
    return type < TileType::Foundation;
}

// A definition's id, and where it was written.
struct Mention {
    std::string id;
    SourcePosition at;
    bool operator==(const Mention& other) const { return id == other.id; }
};

struct EdgeMarks {
    int melee = 0;
    int ranged = 0;
    int piercing = 0;
    bool armor = false;
    bool net = false;
    bool link = false;
    std::vector<Mention> abilities; // written `name: true` on the edge

    [[nodiscard]] bool attacks() const { return melee > 0 || ranged > 0 || piercing > 0; }
    bool operator==(const EdgeMarks&) const = default;
};

// What `grants` or `inflicts` gives along the links.
struct Effects {
    int melee = 0;
    int ranged = 0;
    int initiative = 0;
    int toughness = 0;
    std::vector<Mention> abilities; // written `name: true`

    [[nodiscard]] bool empty() const { return *this == Effects{}; }
    // The numbers, as a step of lasting effects.
    [[nodiscard]] Term bonuses() const;
    bool operator==(const Effects&) const = default;
};

// A place on a tile: its centre is (0, 0), its right corner (1, 0), and y runs down.
struct TilePoint {
    double x = 0;
    double y = 0;
    bool operator==(const TilePoint&) const = default;
};

struct Picture {
    std::string file; // relative to the pack's folder, and inside it; empty for no picture
    TilePoint offset;
    double zoom = 1;
    double turn = 0;        // degrees clockwise
    bool wholeFace = false; // a finished face: nothing is drawn over it

    bool operator==(const Picture&) const = default;
};

// SR1.1: what a tile has in place of its own once it is flipped.
struct OtherFace {
    std::vector<int> initiative;
    std::array<EdgeMarks, sideCount> edges;
    bool operator==(const OtherFace&) const = default;
};

struct Tile {
    std::string id;
    Text name;
    Text text;
    TileType type = TileType::Warrior;
    int count = 1;
    int health = 0; // HQs only
    int toughness = 0;
    std::vector<int> initiative; // highest first
    std::array<EdgeMarks, sideCount> edges;
    std::optional<OtherFace> otherFace;
    Allegiance allegiance = Allegiance::Owner;
    Effects grants;
    Effects inflicts;
    std::vector<Mention> abilities;
    Mention action; // of an instant or an implant
    std::vector<std::string> tags;
    std::string replaces;
    bool provisional = false;
    std::string emblem;
    Picture picture;
    // Where the designer has dragged a disc or a badge: "initiative", "toughness", "emblem", "name" or an ability's id.
    std::map<std::string, TilePoint> layout;
    SourcePosition at;

    [[nodiscard]] const EdgeMarks& edge(Edge which) const { return edges[indexOf(which)]; }
    // The other face as a tile of its own, of which there are no copies. Nothing if it has one face.
    [[nodiscard]] std::optional<Tile> flipped() const;
    // The same tile, with its faces changed over if it has two.
    [[nodiscard]] Tile turnedOver() const;
    // Every ability that the tile names, anywhere on it, each once.
    [[nodiscard]] std::vector<Mention> mentions() const;
    bool operator==(const Tile&) const = default; // `at` too
};

// A named ability or marker.
struct Definition {
    std::string id;
    Text name;
    Text text;             // follows the rules text
    Text wording;          // stands in place of the generated text
    std::string wordedFor; // the `ruleDigest` when that was written; empty if it is not known
    std::string icon;      // a built-in glyph, an emblem, or a picture's file
    Term body;             // a clause of Group::Ability or Group::Marker
    bool standard = false; // taken from the shared library, not written in this pack

    [[nodiscard]] bool manual() const { return body.has(Word::Manual); }
    // The body, if it says anything, and those under `also`.
    [[nodiscard]] std::vector<const Term*> rules() const;
    // Differs whenever the body says something else.
    [[nodiscard]] std::string ruleDigest() const;
    [[nodiscard]] bool wordingIsOld() const {
        return !wording.empty() && !wordedFor.empty() && wordedFor != ruleDigest();
    }
};

// Abilities and markers by name: the shared library, or what one pack can use.
struct Definitions {
    std::vector<Definition> abilities;
    std::vector<Definition> markers;

    [[nodiscard]] const Definition* ability(std::string_view id) const;
    [[nodiscard]] const Definition* marker(std::string_view id) const;
};

// A marker does not say what it lies on; the steps that place it do.
Word carrierOf(const Definitions& definitions, const Definition& marker);

struct TileBack {
    std::string emblem;
    Picture picture;
    bool operator==(const TileBack&) const = default;
};

// How a name is declined in Polish.
struct NameForms {
    // The last is for men, who take other endings in the plural than everything else.
    enum class Gender : std::uint8_t { Masculine, Feminine, Neuter, Plural, PersonalPlural };
    static constexpr std::array<std::string_view, 5> genderSpellings{"m", "f", "n", "pl", "m-pl"};

    std::array<std::string, 6> cases; // nominative, genitive, dative, accusative, instrumental, locative
    Gender gender = Gender::Masculine;

    bool operator==(const NameForms&) const = default;
};

// A faction or an add-on. It is whole: `definitions` has its own, and then the standard ones that it uses.
struct Pack {
    std::string id;
    PackKind kind = PackKind::Faction;
    Text name;
    Text text;
    Text idea; // in a line, for whoever is choosing a faction
    Difficulty difficulty = Difficulty::Unrated;
    std::string color = "#6b7280";
    std::string emblem;
    TileBack back;
    TileStyle style;
    // For the rule sheet. Each line of `advice` and `rulings` is one point.
    Text story;
    Text advice;
    Text rulings;
    Text credits;
    // They go by the name itself, so a tile that is renamed never keeps the old one's.
    std::vector<NameForms> nameForms;
    std::string version;
    std::string author;
    std::string license;
    bool provisional = false;
    Entry enters = Entry::Pile;
    int pick = 0;         // how many of an add-on's tiles a player may take; 0 for all
    bool ofTable = false; // one player brings it, and it is everybody's
    int mostPlayers = 0;  // 0 for any number
    std::vector<std::string> bannedWith;
    std::vector<Mention> playerAbilities;
    Definitions definitions;
    std::vector<Tile> tiles;
    SourcePosition at;

    [[nodiscard]] const Tile* tile(std::string_view tileId) const;
    // Without those that start beside the HQ (BE1.1).
    [[nodiscard]] int tileCount() const;
    [[nodiscard]] bool startsByHq(const Tile& which) const;
    [[nodiscard]] bool isProvisional(const Tile& which) const { return provisional || which.provisional; }
    [[nodiscard]] bool bans(const Pack& faction) const {
        return std::ranges::find(bannedWith, faction.id) != bannedWith.end();
    }
};

constexpr int usualTileCount = 35; // R1.1
constexpr int usualHealth = 20;

// The edges that a key of `edges` names.
inline Edges edgesOf(Word key) {
    switch (as<EdgeKey>(key)) {
    case EdgeKey::EdgeFront: return Edge::Front;
    case EdgeKey::EdgeFrontRight: return Edge::FrontRight;
    case EdgeKey::EdgeBackRight: return Edge::BackRight;
    case EdgeKey::EdgeBack: return Edge::Back;
    case EdgeKey::EdgeBackLeft: return Edge::BackLeft;
    case EdgeKey::EdgeFrontLeft: return Edge::FrontLeft;
    case EdgeKey::EdgeAll: return Edges::all();
    }
    return {};
}

// What that key adds to each of them.
inline EdgeMarks marksOf(const Term& key) {
    EdgeMarks marks;
    for (const Term& mark : key.parts) {
        switch (as<AddedMark>(mark.word)) {
        case AddedMark::AddMelee: marks.melee = mark.number; break;
        case AddedMark::AddRanged: marks.ranged = mark.number; break;
        case AddedMark::AddPiercing: marks.piercing = mark.number; break;
        case AddedMark::AddArmor: marks.armor = true; break;
        case AddedMark::AddNet: marks.net = true; break;
        case AddedMark::AddLink: marks.link = true; break;
        }
    }
    return marks;
}

inline Word whenOf(const Term& rule) {
    return rule.choiceOf(Word::When, Word::WhenAlways);
}

// Adds the library's definitions that the pack names and does not define itself.
void borrowDefinitions(Pack& pack, const Definitions& library);

} // namespace hexwright
