#pragma once

#include <cstdint>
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
    // Choices
    When,
    HitKind,
    EdgeMark,
    Limit,
    Until,
    Reach,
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
    Lasting,    // a standing effect; under any `when` but `always` it lasts `until` something
    Deed,       // happens once
    HitDeed,    // changes the hit that is being dealt
    AttackDeed, // changes the attack that is being made
};

enum class Word : std::uint16_t {
#define HEXWRIGHT_WORD(name, ...) name,
#include "engine/pack/words.def"
#undef HEXWRIGHT_WORD
    Item, // an element of a list of clauses or names, or a whole definition
};

struct WordInfo {
    Word word{};
    Group group{};
    std::string_view spelling;
    Shape shape = Shape::Value;
    Group of = Group::None; // the group of its keys or values
    Role role = Role::Other;
    int least = 0;
    int most = 0;
};

// The one table that the reader, validation, the editor's forms, the schema, the reference and the rules text read.
std::span<const WordInfo> vocabulary();
const WordInfo& infoOf(Word word);
std::string_view spelling(Word word);
std::vector<Word> wordsOf(Group group);
std::optional<Word> wordNamed(Group group, std::string_view name);

} // namespace hexwright
