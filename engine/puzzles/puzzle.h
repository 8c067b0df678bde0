#pragma once

#include "engine/game_io/position.h"
#include "engine/puzzles/prover.h"

namespace hexwright {

enum class Grade : std::uint8_t { Easy, Medium, Hard };
inline constexpr std::array<std::string_view, 3> gradeSpellings{"easy", "medium", "hard"};

constexpr int fewSolutions = 3;
// The actions that the proof of any puzzle may try.
constexpr std::int64_t largestProof = 1'000'000;

struct Puzzle {
    std::shared_ptr<const Rulebook> rules;
    State state; // at the solver's first decision
    Goal goal{};
    Grade grade{};
    int solutions = 0;            // more than `fewSolutions` stands for any more
    std::vector<Action> solution; // the shortest, with the most stubborn answers

    [[nodiscard]] Seat solver() const { return state.turn.seat; }
    // The actions that the solver has to think of: discarding, ending the turn and answering come by themselves.
    [[nodiscard]] int ideas() const;
};

// What keeps a position from being a good puzzle. With the last two it is still a sound one.
enum class Flaw : std::uint8_t { None, NotATurn, NoThreat, TooLarge, NoSolution, ManySolutions, GreedySolves };

struct Examination {
    Flaw flaw = Flaw::None;
    std::optional<Puzzle> puzzle;
};

// `state` has been started. What is examined is the position as its file will read back.
Examination examine(const std::shared_ptr<const Rulebook>& rules, const State& state, Goal goal,
                    std::int64_t mostActions = largestProof, const std::atomic<bool>* stop = nullptr);

// Whether a battle on the board as it stands would fell an HQ of the side whose turn it is.
bool isThreatened(const Rulebook& rules, State state);
// In any of so many tries, since it breaks ties by lot.
bool greedySolves(const Rulebook& rules, const State& state, Goal goal, int tries = 12);

// A position with the solution as its `actions`. It holds the packs that are not `known` to every reader.
std::string puzzleText(const Puzzle& puzzle, const std::function<bool(const Pack&)>& known);
bool isPuzzle(const YamlNode& root);
// Nothing if it has errors. Its solution is legal, but is not proved again.
std::optional<Puzzle> readPuzzle(const YamlNode& root, const PackFinder& findPack, Problems& problems);

} // namespace hexwright
