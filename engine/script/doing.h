#pragma once

#include "engine/script/script.h"
#include "engine/standing/bearers.h"

namespace hexwright {

// One deed as it is being done: what all the handlers share.
class Doing {
public:
    Doing(Table& table, Frame& frame, const Op& op)
        : table_(table), rules_(table.rules), state_(table.state), frame_(frame), bearer_(frame.bearer), op_(op),
          targets_(frame.waiting) {}

protected:
    [[nodiscard]] int times() const { return timesOf(rules_, state_, frame_, op_); }
    [[nodiscard]] std::uint8_t amount() const { return std::clamp(op_.number * times(), 0, 99); }
    [[nodiscard]] CellSet units() const { return targets_.cells & state_.board.occupied; }

    // An attack is its unit's, also if a marker lets it make one.
    [[nodiscard]] Cell striker() const {
        return bearer_.place == Place::Unit && !bearer_.gone ? bearer_.cell : Cell::None;
    }
    // A marker is not its carrier, so the wounds that it deals have no unit as their source.
    [[nodiscard]] Cell source() const { return bearer_.marker == MarkerId::None ? striker() : Cell::None; }

    [[nodiscard]] HitKinds ownKind() const { return rules_[frame_.rule].instant ? Word::ByInstant : Word::ByAbility; }

    Table& table_;
    const Rulebook& rules_;
    State& state_;
    Frame& frame_;
    const Bearer& bearer_;
    const Op& op_;
    Selection targets_;
};

} // namespace hexwright
