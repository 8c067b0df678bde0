#pragma once

#include "engine/ai/playstyle.h"
#include "engine/ai/turn_search.h"
#include "engine/review/chances.h"

namespace hexwright {

// One way to play on from a decision, as far as its player can foresee.
struct Course {
    std::vector<Action> actions; // with the answers that are expected of the others
    State state;                 // after them; if the last one draws, before that one
    bool draws = false;
};

// What is to be expected of a course, over the tiles that may be drawn next.
struct Prospect {
    Chances chances;
    double expected = 0;         // for the player, before calibration
    double risk = 0;             // the share of draws with which the next turn ends the game against them
    std::vector<double> samples; // of `expected`, one a draw
};

struct Thoroughness {
    Playstyle style = Playstyle::of(Level::Hard);
    int draws = 32; // that a prospect rests on
};

// Weighs the ways to play on from one decision. It forgets the order of the piles at once, and its lots go by the
// turn's number, so nothing that the player could not know has a say.
class Scales {
public:
    // `stop` makes it settle for what it has.
    Scales(const Rulebook& rules, const State& state, const Thoroughness& thoroughness, const std::atomic<bool>* stop);

    [[nodiscard]] const State& start() const { return start_; }
    // At least one, and the best first.
    std::vector<Course> best(int wanted);
    // The player's own actions, and then the best way on if they leave the turn open.
    Course courseOf(std::span<const Action> own);
    // Every course meets the same draws, and none of those that `best` chose by.
    Prospect prospectOf(const Course& course);
    // What the tiles that have just come into the hand are worth, over an average draw.
    double luckOf(std::span<const TileId> drawn);

private:
    bool extend(Course& course, const Action& action) const;
    void follow(Course& course, std::span<const Action> own);
    void close(Course& course) const;
    [[nodiscard]] bool isOpen(const State& state) const;
    [[nodiscard]] bool stopped() const { return stop_ != nullptr && *stop_; }
    std::vector<Course> candidates();
    State afterReply(const Course& course, std::uint64_t draw);
    Chances expectedIn(const State& state);
    [[nodiscard]] double calibrated(double expected) const;

    const Rulebook& rules_;
    Thoroughness thoroughness_;
    const std::atomic<bool>* stop_;
    Random random_;
    State start_;
    Seat seat_;
    bool ownTurn_; // and not the placing of HQs, a lone battle, or a question in another's turn
    std::vector<Seat> sides_;
    Evaluator evaluator_;
    TurnSearch search_;
};

// Equal for states at the end of a turn that leave the same board and the same hands.
std::uint64_t outcomeKey(const Rulebook& rules, const State& state);

} // namespace hexwright
