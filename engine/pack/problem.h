#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

namespace hexwright {

struct SourcePosition {
    int line = 0; // from 1; 0 if the problem has no place in a file
    int column = 0;
    std::size_t offset = 0; // in bytes of the decoded text

    bool operator==(const SourcePosition&) const = default;
};

enum class Severity : std::uint8_t { Error, Warning };

// The comments list each code's arguments.
enum class Fault : std::uint8_t {
    // Files
    NoSuchFile,
    NotAFile,
    CannotRead, // the system's reason
    TooLarge,   // limit in kilobytes
    NotText,
    NotUtf8,
    NotInEncoding, // encoding
    EmptyFile,
    NotAMapFile,
    Syntax, // the parser's own words
    TabIndent,
    HardSpace,
    UnclosedQuote,
    UnclosedBracket,
    BadIndent,
    StrayColon,
    SecondDocument,
    TooDeep,      // limit
    TooManyNodes, // limit
    UnknownAlias, // name
    DuplicateKey, // key, line of the first
    ComplexKey,
    NewerFormat, // found, newest known

    // Zips
    NotAZip,
    ZipDamaged, // entry
    ZipPassword,
    ZipMethod,
    ZipTooManyFiles, // limit
    ZipTooLarge,     // limits in megabytes for one file and for all
    ZipLeavesFolder, // entry
    CannotUnpack,    // entry, the system's reason
    NoPackInZip,
    SeveralPacksInZip, // two entries
    PictureNotInZip,   // path

    // Spreadsheets
    NoHeaderRow,
    UnknownColumn,     // header, nearest
    DuplicateColumn,   // header
    CellWithoutHeader, // text
    NotAWorkbook,
    SeveralTables,  // two sheets
    CellIsDate,     // column, found
    CellIsNotText,  // column, found
    CellHasNoValue, // column

    // Values
    ExpectedMap,     // key
    ExpectedList,    // key
    ExpectedText,    // key
    ExpectedNumber,  // key, found
    ExpectedDecimal, // key, found
    ExpectedFlag,    // key, found
    OutOfRange,      // key, found, least, most
    MissingKey,      // key
    MissingValue,    // key
    MissingSpace,    // text
    UnquotedComma,   // text
    UnknownKey,      // key, nearest
    UnknownValue,    // key, found, nearest
    UnknownChoice,   // key, found, those that it can be
    TextTooLong,     // key, limit
    TooMany,         // key, limit
    BadId,           // found, suggestion
    DuplicateId,     // id, line of the first
    UnquotedColor,
    BadColor,       // found
    PathLeavesPack, // path
    BadNameForms,   // the number found

    // Packs
    NoHq,
    AddOnHasHq,           // tile
    TileCount,            // found
    KeyNotForType,        // tile, key, type
    KeyNotForFaction,     // key
    ReplacesNotHere,      // tile
    NoAction,             // tile
    DoesNothing,          // tile
    LinkWithoutEffect,    // tile
    EffectWithoutLink,    // tile
    AttackNoInitiative,   // tile
    InitiativeNoAttack,   // tile
    UnknownAbility,       // name, nearest
    UnknownMarker,        // name, nearest
    DefinedThroughItself, // name
    NotAnAction,          // tile, ability
    NothingToDo,          // ability
    ManualWithoutText,    // ability
    WordingIsOld,         // ability, the digest of its rule
    WordNotHere,          // ability, word, when
    WordNeedsWord,        // ability, word, the word it needs
    ChoiceNotHere,        // ability, word, the word it stands under
    UntilNotHere,         // ability
    CannotUse,            // ability, the used ability
    WrongTarget,          // ability, verb, what
    StepWithoutVerb,      // ability
    NoRoomToPull,         // ability
    NeverReaches,         // ability, word, the `what` that it needs
    NeverHappens,         // ability, word
    GoneByThen,           // ability, verb
    IdleFilter,           // ability, word, what
    TooLate,              // ability, verb, when
    NoActivations,        // tile
    NoOtherFace,          // tile
    NotACard,             // tile
    NotAUnit,             // tile, the way of entering

    // Setting up a game
    UnknownPack,      // name, nearest
    BrokenPack,       // name
    NotAFaction,      // pack
    NotAnAddOn,       // pack
    AddOnTwice,       // pack
    AddOnBanned,      // add-on, faction
    AddOnPlayers,     // add-on, limit
    TakenByAnother,   // tile
    PlayerCount,      // least, most
    SeveralHqsInTeam, // faction
    TooManyToPlay,    // key, limit
    TooFewToReplace,  // tile, the replaced tile, copies needed, copies there
    TooManyPicked,    // add-on, limit
    NotInReserve,     // tile, copies allowed
    StaysInReserve,   // tile
    UnknownPlayer,    // name, nearest
    UnknownTile,      // name, player, nearest
    MarkerNotInGame,  // name, nearest
    CellTaken,        // cell
    NotABoardTile,    // tile
    AlreadyDestroyed, // tile, wounds
    BadAction,        // text, nearest
    IllegalAction,    // text, the reason as a sentence
    TooManyOutcomes,  // limit
};

// editor/text turns a problem into a sentence.
struct Problem {
    Fault fault{};
    std::vector<std::string> arguments;
    SourcePosition at;
    Severity severity = Severity::Error;
    std::string file; // empty for the file that was asked for
};

using Problems = std::vector<Problem>;

inline bool hasErrors(const Problems& problems) {
    return std::ranges::any_of(problems, [](const Problem& problem) { return problem.severity == Severity::Error; });
}

} // namespace hexwright
