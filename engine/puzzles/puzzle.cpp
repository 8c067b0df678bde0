#include "engine/puzzles/puzzle.h"

#include "engine/ai/greedy.h"
#include "engine/ai/look_ahead.h"
#include "engine/game/forecast.h"
#include "engine/game/policy.h"
#include "engine/game_io/saved_game.h"

namespace hexwright {
namespace {

bool isAtATurn(const State& state) {
    return !state.over() && !state.asking() && state.turn.stage == TurnStage::Acting;
}

// Each idea counts for as much as eight times the actions to look through for a solution.
Grade gradeOf(const Puzzle& puzzle, std::int64_t tried) {
    const int haystack = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(tried / puzzle.solutions)));
    const int difficulty = 3 * puzzle.ideas() + haystack;
    return difficulty <= 16 ? Grade::Easy : difficulty <= 20 ? Grade::Medium : Grade::Hard;
}

} // namespace

int Puzzle::ideas() const {
    return static_cast<int>(std::ranges::count_if(solution, [](const Action& action) {
        return action.kind > ActionKind::Discard && action.kind < ActionKind::End;
    }));
}

bool isThreatened(const Rulebook& rules, State state) {
    const Seat seat = state.turn.seat;
    fightLoneBattle(rules, state, seat);
    return !(state.fallen & rules[seat].allies).empty();
}

bool greedySolves(const Rulebook& rules, const State& state, Goal goal, int tries) {
    const Prover judge(rules, goal, state.turn.seat);
    for (int seed = 0; seed < tries; ++seed) {
        Random random(seed);
        State trial = imagined(rules, state, random);
        Trying trying = Trying::Open;
        while (trying == Trying::Open) {
            const bool alone = trial.battle.cause == BattleCause::Alone;
            trying = judge.play(trial, alone ? answerByPolicy(rules, trial) : greedyAction(rules, trial, random));
        }
        if (trying == Trying::Solved) {
            return true;
        }
    }
    return false;
}

Examination examine(const std::shared_ptr<const Rulebook>& rules, const State& state, Goal goal,
                    std::int64_t mostActions, const std::atomic<bool>* stop) {
    Problems problems;
    auto read = isAtATurn(state)
                    ? readState(*rules, positionNode(*rules, state, [](const Pack& pack) { return pack.id; }), problems)
                    : std::nullopt;
    if (read) {
        start(*rules, *read);
    }
    if (!read || !isAtATurn(*read)) {
        return {Flaw::NotATurn};
    }
    Puzzle puzzle{rules, *read, goal};
    if (goal == Goal::Survive && !isThreatened(*rules, puzzle.state)) {
        return {Flaw::NoThreat};
    }
    Prover prover(*rules, goal, puzzle.solver());
    prover.allow(mostActions, stop);
    if (!prover.solvable(puzzle.state)) {
        return {prover.exhausted() ? Flaw::TooLarge : Flaw::NoSolution};
    }
    const std::int64_t tried = prover.tried();
    prover.allow(2 * mostActions, stop);
    puzzle.solution = prover.solution(puzzle.state);
    puzzle.solutions = prover.countSolutions(puzzle.state, fewSolutions);
    if (prover.exhausted() || puzzle.solutions == 0) {
        return {Flaw::TooLarge};
    }
    const Flaw flaw = puzzle.solutions > fewSolutions            ? Flaw::ManySolutions
                      : greedySolves(*rules, puzzle.state, goal) ? Flaw::GreedySolves
                                                                 : Flaw::None;
    puzzle.grade = flaw == Flaw::None ? gradeOf(puzzle, tried) : Grade::Easy;
    return {flaw, std::move(puzzle)};
}

std::string puzzleText(const Puzzle& puzzle, const std::function<bool(const Pack&)>& known) {
    GameRecord record = GameRecord::begin(puzzle.rules, puzzle.state);
    YamlNode actions = YamlNode::blockList();
    for (const Action& action : puzzle.solution) {
        record.take(action);
        actions.add(YamlNode::string(record.decisions.back().text));
    }
    const YamlNode about = YamlNode::flowMap()
                               .add("goal", YamlNode::string(goalSpellings[static_cast<int>(puzzle.goal)]))
                               .add("grade", YamlNode::string(gradeSpellings[static_cast<int>(puzzle.grade)]))
                               .add("solutions", YamlNode::number(puzzle.solutions));
    return positionText(*puzzle.rules, puzzle.state, known) +
           emitYaml(YamlNode::blockMap().add("puzzle", about).add("actions", actions)) + "\n";
}

bool isPuzzle(const YamlNode& root) {
    return root.find("puzzle") != nullptr;
}

std::optional<Puzzle> readPuzzle(const YamlNode& root, const PackFinder& findPack, Problems& problems) {
    const auto position = readGamePosition(root, findPack, problems);
    if (!position) {
        return std::nullopt;
    }
    GameRecord record = GameRecord::begin(position->rules, position->state);
    Puzzle puzzle{position->rules, record.state()};
    const Field field("puzzle", root.find("puzzle"), root.at, problems);
    Record about(field);
    puzzle.goal = about.required("goal").choice(goalSpellings, Goal::Win);
    puzzle.grade = about["grade"].choice(gradeSpellings, Grade::Easy);
    puzzle.solutions = about["solutions"].number(1, std::numeric_limits<int>::max(), 1);
    about.finish();
    if (position->actions.empty()) {
        field.report(Fault::MissingValue, {"actions"});
    }
    for (const WrittenAction& written : position->actions) {
        if (!record.take(written, problems)) {
            break;
        }
        puzzle.solution.push_back(*record.decisions.back().action);
    }
    return hasErrors(problems) ? std::nullopt : std::optional(std::move(puzzle));
}

} // namespace hexwright
