#pragma once

#include "editor/sketch/sketch.h"
#include "engine/state/state.h"

namespace hexwright {

constexpr Seat ownSeat{0};
constexpr Seat enemySeat{1};
constexpr Cell centreCell = cellAt({0, 0});

// A small game made for one ability, and the positions that it can be tried in.
class Stage {
public:
    // Nothing if the sketch has errors, or is more than a game can hold. Its first sheet is an ability.
    static std::optional<Stage> of(const Sketch& sketch);

    [[nodiscard]] int positionCount() const;
    [[nodiscard]] State position(int index) const;
    // The same moment in the game without the ability.
    [[nodiscard]] State withoutAbility(const State& state) const;

    std::shared_ptr<const Rulebook> rules;
    std::shared_ptr<const Rulebook> plainRules; // with the same ids for its tiles

private:
    void addPiece(State& state, const std::string& piece, int variant) const;
    void fillZones(State& state) const;
    void addMarkers(State& state) const;
    [[nodiscard]] int variantCount() const;

    AbilityHost host_ = AbilityHost::Unit;
    Word bearerZone_ = Word::Item; // if it starts off the board
    bool fillsPool_ = false;
    std::vector<std::string> soughtMarkers_;
};

// The same state at the start of that seat's actions, with nothing under way.
State inTurnOf(State state, Seat seat);

} // namespace hexwright
