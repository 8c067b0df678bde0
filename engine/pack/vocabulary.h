#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace hexwright {

// A group is either the keys of one kind of clause or the values of one kind of choice.
enum class Group : std::uint8_t {
    None,
    // Clauses
    Marker,  // also has the keys of Ability
    Ability, // also has the keys of Rule
    Rule,
    Cost,
    Selector,
    Step,
    Strike,
    Move,
    Edges,
    EdgeMarks,
    Take,
    Which,
    // Choices
    When,
    HitKind,
    EdgeMark,
    Limit,
    Until,
    Reach,
    Heading,
    What,
    Side,
    Kind,
    Quality, // also has the values of Kind
    Chooser,
    Immunity,
    Ban,
    Trait,
    Relay,
    AttackKind,
    Volley,
    Held,
    Conversion,
    Source,
    Destination,
    Zone,
    TileType,
    Measure,
};

// What stands after a key's colon.
enum class Shape : std::uint8_t {
    Value, // no key: one of a choice's values
    Flag,
    Number,
    Choice,
    Choices,
    Clause,
    Clauses,
    AbilityNames,
    MarkerNames,
    TagNames,
};

// How a key of a step is used.
enum class Role : std::uint8_t {
    Other,
    Lasting, // a standing effect; under any `when` but `always` it lasts `until` something
    Deed,    // happens once
};

// What a word's row can say of it. Code asks for these, and never where the row stands.
enum class Property : std::uint8_t {
    // Of a moment
    Activated,  // a player chooses to use the rule
    OnceATurn,  // unless the rule gives a limit
    HasSubject, // it happens to a unit
    HasOther,   // a second unit takes part
    OfAHit,     // `by` can narrow it
    ByEdge,     // an ability on an edge hears only of what passes that edge
    StillBoard, // attacks are being declared or dealt, so its rules run at once and move nothing
    Intercepts, // its rules can change the hit
    Gathers,    // one rule hears of all the victims or attackers of a phase at once
    Routine,    // it comes round with turns and battles
    OfAPlayer,  // it happens to a player, and `whose` says to which
    // Of a lasting effect
    Bonus,  // a number that can be printed under `grants`
    Common, // the base game has it, so it needs nothing of Standing::Rare
    Sets,   // its number replaces, where others add up
    Copies,
    // Of a deed
    Hurts,
    MovesTiles,    // about the board, onto it or off it
    ChangesHit,    // the one that is being dealt
    ChangesAttack, // the one that is being made
    Aimless,       // it is done with no target too
    NeedsUnit,     // a player's own ability must give it a target
    NeverSelf,     // every ability must give it a target
    FromOrigin,    // it is done from where its target was measured from
    OnHands,       // it is done to the target's player, or else to its own
    AdmitsSingly,  // whether it can be done to one target does not hang on the others
    OneByOne,      // it asks about and acts on each target in turn
    AsksCell,
    AsksFacing,
    OwnerChooses, // the target's player answers, unless the step names a chooser
    // What a verb suits besides units. A ban or a trait that is OnPlayers or OnCellsOnly suits no unit.
    OnAnything,
    OnPlayers,
    OnEmptyCells,
    OnFoundations,
    OnCellsOnly,
    // Of a selector's key
    Detail, // it is checked cell by cell, which a selector without any is spared
    // Of a reach
    Named,    // something that the rule knows already
    Absolute, // it does not start at the ability's own unit
    Nearby,   // it says where a unit stands, seen from the origin
    Chosen,   // a player picks
    // Of an immunity, a ban or a trait
    Early,       // it changes how nets or control settle
    DespiteNets, // it says how nets work on the unit, so a net cannot switch it off
    Directed,    // `against` can narrow it
    // Of a measure
    OfTheEvent,
    OfTiles, // a player's
    Count,
};

enum class Word : std::uint16_t {
#define HEXWRIGHT_GROUP(...)
#define HEXWRIGHT_WORD(name, ...) name,
#define HEXWRIGHT_END
#include "engine/pack/words.def"
#undef HEXWRIGHT_GROUP
#undef HEXWRIGHT_WORD
#undef HEXWRIGHT_END
    Item, // an element of a list of clauses or names, or a whole definition
};

// Each group of rows is also an enum of its own, such as Deed, Reach or Moment.
#define HEXWRIGHT_GROUP(Enum, ...) enum class Enum : std::uint16_t { // NOLINT(bugprone-macro-parentheses)
#define HEXWRIGHT_WORD(name, ...) name = static_cast<std::uint16_t>(Word::name),
#define HEXWRIGHT_END                                                                                                  \
    }                                                                                                                  \
    ;
#include "engine/pack/words.def"
#undef HEXWRIGHT_GROUP
#undef HEXWRIGHT_WORD
#undef HEXWRIGHT_END

// For a switch with no default, which does not compile until it has a case for every word of the group.
// A word of another group matches no case.
template <typename Enum>
constexpr Enum as(Word word) {
    return static_cast<Enum>(word);
}

struct WordInfo {
    Word word = Word::Item;
    Group group = Group::None;
    std::string_view spelling;
    Shape shape = Shape::Clause;
    Group of = Group::None; // the group of its keys or values
    Role role = Role::Other;
    int least = 0;
    int most = 0;
    std::uint64_t properties = 0;
};
static_assert(static_cast<std::size_t>(Property::Count) <= 8 * sizeof(WordInfo::properties));

// The language of words.def.
namespace rows {

constexpr WordInfo value{.shape = Shape::Value};
constexpr WordInfo flag{.shape = Shape::Flag};
constexpr WordInfo abilityNames{.shape = Shape::AbilityNames};
constexpr WordInfo markerNames{.shape = Shape::MarkerNames};
constexpr WordInfo tagNames{.shape = Shape::TagNames};
constexpr WordInfo number(int least, int most) {
    return {.shape = Shape::Number, .least = least, .most = most};
}
constexpr WordInfo choice(Group of) {
    return {.shape = Shape::Choice, .of = of};
}
constexpr WordInfo choices(Group of) {
    return {.shape = Shape::Choices, .of = of};
}
constexpr WordInfo clause(Group of) {
    return {.shape = Shape::Clause, .of = of};
}
constexpr WordInfo clauses(Group of) {
    return {.shape = Shape::Clauses, .of = of};
}

constexpr std::size_t count = static_cast<std::size_t>(Word::Item) + 1;

constexpr std::array<WordInfo, count> read() {
    using enum Property;
    std::array<WordInfo, count> all{};
    Group group{};
    Role role{};
    const auto add = [&](Word word, std::string_view spelling, const WordInfo& form,
                         std::initializer_list<Property> properties) {
        WordInfo& row = all[static_cast<std::size_t>(word)];
        row = {word, group, spelling, form.shape, form.of, role, form.least, form.most};
        for (const Property property : properties) {
            row.properties |= std::uint64_t{1} << static_cast<unsigned>(property);
        }
    };
#define HEXWRIGHT_GROUP(Enum, itsGroup, itsRole) group = Group::itsGroup, role = Role::itsRole;
#define HEXWRIGHT_WORD(name, spelling, form, ...) add(Word::name, spelling, form, {__VA_ARGS__});
#define HEXWRIGHT_END
#include "engine/pack/words.def"
#undef HEXWRIGHT_GROUP
#undef HEXWRIGHT_WORD
#undef HEXWRIGHT_END
    return all;
}

inline constexpr std::array<WordInfo, count> table = read();

} // namespace rows

// The one table that the reader, validation, the editor's forms, the schema, the reference and the rules text read.
constexpr std::span<const WordInfo> vocabulary() {
    return std::span(rows::table).first(rows::count - 1);
}
constexpr const WordInfo& infoOf(Word word) {
    return rows::table[static_cast<std::size_t>(word)];
}
constexpr std::string_view spelling(Word word) {
    return infoOf(word).spelling;
}
constexpr bool wordIs(Word word, Property property) {
    return ((infoOf(word).properties >> static_cast<unsigned>(property)) & 1U) != 0;
}

std::vector<Word> wordsOf(Group group);
std::optional<Word> wordNamed(Group group, std::string_view name);

} // namespace hexwright
