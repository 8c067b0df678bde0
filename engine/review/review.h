#pragma once

#include "engine/game_io/game_record.h"
#include "engine/review/reasons.h"

namespace hexwright {

// A turn of a record: the decisions from `first` to `last`.
struct PlayedTurn {
    int number = 0;
    Seat seat{};
    int first = 0;
    int last = 0;
    bool hasBattle = false;
};

enum class Mark : std::uint8_t { Best, Good, Inaccuracy, Mistake, Blunder };
inline constexpr std::array<std::string_view, 5> markSpellings{"best", "good", "inaccuracy", "mistake", "blunder"};

struct TurnReview {
    PlayedTurn turn;
    Chances chances;            // as the turn leaves them
    double loss = 0;            // of its player's chance, against the best turn found
    double luck = 0;            // what the draw added to that chance, over an average one
    std::vector<Action> better; // from the turn's first decision; empty if none was found
    Consequences reason;

    [[nodiscard]] Mark mark() const;
};

// Without the placing of HQs, and without turns that today's rules no longer play as they were recorded.
std::vector<PlayedTurn> turnsOf(const GameRecord& record);

// Turns are independent of each other, so any number of threads may share a record.
TurnReview reviewTurn(const GameRecord& record, const PlayedTurn& turn, const Thoroughness& thoroughness = {},
                      const std::atomic<bool>* stop = nullptr);

// What is to be expected once the turn is over, as `reviewTurn` has it.
Prospect prospectAfter(const GameRecord& record, const PlayedTurn& turn, const Thoroughness& thoroughness = {},
                       const std::atomic<bool>* stop = nullptr);

// The few turns that moved the chances most, as indexes in rising order.
std::vector<int> turningPoints(const Rulebook& rules, const std::vector<TurnReview>& turns);

// What `review --json` prints.
YamlNode reviewReport(const GameRecord& record, const std::vector<TurnReview>& turns);

} // namespace hexwright
