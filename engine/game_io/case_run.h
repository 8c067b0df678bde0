#pragma once

#include "engine/game_io/game_record.h"

// A case is a position that says what must come of it: the `outcomes` of its battle, or what to `expect` after its
// actions. The command line, a pack's saved tests and the project's own tests all run them here.
namespace hexwright {

struct Difference {
    enum class Kind : std::uint8_t {
        Value,
        Refused,        // expected: the action
        NotRefused,     //
        NotLegal,       // expected: the action
        Legal,          // the same
        MissingOutcome, // expected
        ExtraOutcome,   // found
    };

    Kind kind = Kind::Value;
    std::string key;   // of `expect`
    std::string owner; // a cell or a player, if the key has a value for each
    std::string field; // of the tile on that cell; empty if it is another tile, or none
    YamlNode expected;
    YamlNode found;
    SourcePosition at;
};

struct CaseRun {
    Problems problems;                // errors keep it from running
    std::optional<GameRecord> record; // as far as its actions are legal; for `outcomes`, the way to the first
    YamlNode outcomes;                // that were found, if it lists any
    std::vector<Difference> differences;

    [[nodiscard]] bool holds() const { return !hasErrors(problems) && differences.empty(); }
};

// Whether an outcome's `moved` and `placed` are compared even if the case lists none.
enum class Outcomes : std::uint8_t { AsListed, Whole };

bool isCase(const YamlNode& root);
CaseRun runCase(const YamlNode& root, const PackFinder& findPack, Outcomes compared = Outcomes::AsListed);

} // namespace hexwright
