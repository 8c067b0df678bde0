#pragma once

#include "engine/rulebook/rulebook.h"

#include <QString>

namespace hexwright {

// What the players of one game and their tiles are called in the current language.
class Names {
public:
    explicit Names(std::shared_ptr<const Rulebook> rules) : rules_(std::move(rules)) {}

    [[nodiscard]] const Rulebook& rules() const { return *rules_; }

    // The faction's name, with a number in a mirror match.
    [[nodiscard]] QString name(Seat seat) const;
    // "?" for None, which a damaged record may hold.
    [[nodiscard]] QString name(TileId tile) const;
    [[nodiscard]] QString name(MarkerId marker) const;
    [[nodiscard]] QString name(RuleId rule) const;
    // "Mutant (c3)"
    [[nodiscard]] QString name(TileId tile, Cell cell) const;

private:
    std::shared_ptr<const Rulebook> rules_;
};

inline QString cellName(Cell cell) {
    return cell == Cell::None ? QString("?") : QString::fromStdString(spelling(cell));
}

} // namespace hexwright
