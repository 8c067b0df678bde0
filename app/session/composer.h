#pragma once

#include "engine/game/game.h"

namespace hexwright {

// Puts an action together from clicks, pick by pick. All that it offers is read from the list of legal actions, which
// is why the board needs no code for any ability.
class Composer {
public:
    // Neither is set while the action is still being put together.
    struct Reply {
        std::optional<Action> done;
        std::optional<Refusal> refusal;
    };
    // A tile shown where it would stand.
    struct Ghost {
        TileId tile{};
        Cell from = Cell::None;
        Cell to{};
        Direction facing{};
    };

    // `rules` must outlive the next reset.
    void reset(const Rulebook& rules, const State& state, std::vector<Action> legal);

    Reply pickTile(TileId tile);
    Reply pickCell(Cell cell);
    // Goes on to the action, or the beginning of one, that `choices` gave.
    Reply advance(const Action& prefix);
    Reply confirm();
    // The action that is being put together, with the tile's other face up. Nothing if it places no such tile.
    [[nodiscard]] std::optional<Action> flipped() const;
    void turn(int steps);
    void face(Direction facing) { facing_ = facing; }
    // Takes back the last pick. False if there was none.
    bool back();
    [[nodiscard]] bool canGoBack() const { return !earlier_.empty(); }

    [[nodiscard]] const Rulebook& rules() const { return *rules_; }
    [[nodiscard]] const State& state() const { return state_; }
    [[nodiscard]] bool allows(const Action& action) const { return std::ranges::find(legal_, action) != legal_.end(); }
    [[nodiscard]] bool refereeing() const { return !legal_.empty() && legal_.front().byReferee(); }
    [[nodiscard]] const std::optional<Action>& partial() const { return now_.partial; }
    [[nodiscard]] TileId tile() const { return now_.tile; }
    [[nodiscard]] Cell unit() const { return now_.unit; }
    // What the next pick is for; its `kind` is None if no action has been begun.
    [[nodiscard]] Question question() const;
    [[nodiscard]] bool turning() const { return nextKind(now_.partial) == PickKind::Facing; }

    [[nodiscard]] CellSet cellOptions() const;
    [[nodiscard]] CellSet pickedCells() const;
    [[nodiscard]] CellSet usableCells() const;
    [[nodiscard]] std::vector<TileId> tileOptions() const;
    [[nodiscard]] std::vector<Action> areaOptions() const;
    // What is offered as buttons, the likeliest first.
    [[nodiscard]] std::vector<Action> choices() const;
    [[nodiscard]] bool canPlay(TileId tile) const;
    [[nodiscard]] std::optional<Ghost> ghost(Cell pointed) const;

private:
    struct Progress {
        TileId tile = TileId::None;
        Cell unit = Cell::None;
        std::optional<Action> partial;
    };

    [[nodiscard]] PickKind nextKind(const std::optional<Action>& prefix) const;
    [[nodiscard]] std::vector<Action> continuations(PickKind kind) const;
    [[nodiscard]] std::vector<Action> verbs(TileId tile, Cell unit) const;
    [[nodiscard]] Question questionAfter(const Action& prefix) const;
    [[nodiscard]] bool leadsOn(const Action& prefix) const;
    [[nodiscard]] Reply refuse(const Action& attempt) const;
    Reply select(TileId tile, Cell unit);
    void enter(const Progress& progress);

    const Rulebook* rules_ = nullptr;
    State state_;
    std::vector<Action> legal_;
    Progress now_;
    std::vector<Progress> earlier_;
    Direction facing_ = Direction::North;
};

Action extended(Action action, Pick pick);
// What the player whose turn it is has besides the hand: tiles that wait beside the board, and cards. Each kind once.
std::vector<TileId> sparesOf(const Rulebook& rules, const State& state);
// The cells that it concerns.
CellSet cellsOf(const State& state, const Action& action);

} // namespace hexwright
