#pragma once

#include "engine/game_io/position.h"
#include "engine/game_io/table_terms.h"

namespace hexwright {

// A way to leave a game that the rules do not know.
enum class Forfeit : std::uint8_t { Resigned, OutOfTime };

// An action and all that followed from it, up to the next decision.
struct Decision {
    Seat seat = Seat::None;
    std::string text; // empty for the opening, which nobody decides
    std::vector<Event> events;
    // In a loaded game these two are missing where today's rules no longer give the recorded events.
    std::optional<Action> action;
    std::shared_ptr<const State> after;
    std::optional<Forfeit> forfeit; // in place of an action
};

// An event, and the game as it stood then.
struct Beat {
    Event event;
    State state;
};

// A game from its opening to now. Copies share their states, so they are cheap.
struct GameRecord : TableTerms {
    std::shared_ptr<const Rulebook> rules;
    std::shared_ptr<const State> origin; // not started yet
    std::vector<Decision> decisions;     // never empty, and the last one's state is always known
    bool loneBattle = false;             // see beginLoneBattle

    static GameRecord begin(std::shared_ptr<const Rulebook> rules, const State& origin, bool loneBattle = false);

    [[nodiscard]] const State& state() const { return *decisions.back().after; }
    [[nodiscard]] int last() const { return static_cast<int>(decisions.size()) - 1; }
    // The latest state that is known, up to the end of that decision.
    [[nodiscard]] const State& stateAfter(int index) const;
    // The decision played again, event by event. Empty if it cannot be.
    [[nodiscard]] std::vector<Beat> beatsOf(int index) const;

    // The action must be legal.
    void take(const Action& action);
    // False, with a problem, if it is no action or is not legal.
    bool take(const WrittenAction& written, Problems& problems);
    // At any moment if that ends the game. Others play on only from a turn with no question open.
    [[nodiscard]] bool mayForfeit(Seat seat) const;
    // The seat's side has lost, as if its HQ had fallen. It is written `resign red` or `out-of-time red`.
    void forfeit(Seat seat, Forfeit how);
    // Forgets what came after that decision, or after the nearest earlier one whose state is known.
    void rewindTo(int index);
};

} // namespace hexwright
