#pragma once

#include "engine/changes/ending.h"
#include "engine/changes/pieces.h"
#include "engine/changes/triggers.h"
#include "engine/script/doing.h"

#include <utility>

namespace hexwright {

// Deeds that bring tiles onto the board, take them off it, or move them off the board.
class TileDeeds : Doing {
public:
    using Doing::Doing;

    // False if the enemy there has something to do as it falls (BE3.5).
    bool place() {
        const Cell cell = frame_.current;
        if ((enemiesOf(state_, bearer_.seat) & heededCells(table_, Word::WhenFalling)).has(cell) &&
            !std::exchange(frame_.freed, true)) {
            state_.resolution.doomed |= cell;
            state_.resolution.overdue |= cell;
            state_.resolution.stage = Resolution::Stage::Fire;
            return false;
        }
        const TileId tile = op_.choice == Word::FromThis ? bearer_.tile : frame_.picked;
        // A cost may have taken the tile that was picked.
        if (!takeOut(tile, op_.zone)) {
            return true;
        }
        if (op_.zone == Word::InHand && bearer_.seat == state_.turn.seat && rules_.setup.reinforcement &&
            state_.turn.tilesLeft > 0) {
            --state_.turn.tilesLeft;
        }
        if (enemiesOf(state_, bearer_.seat).has(cell)) {
            raise(table_, {.when = Word::WhenDestroyed, .subject = cell, .kinds = ownKind() | Word::ByLethal});
            destroyUnit(table_, cell);
        } else if (state_.board.occupied.has(cell)) {
            removeUnit(table_, cell);
        }
        placeTile(table_, bearer_.seat, tile, cell, *frame_.direction);
        return true;
    }

    void setOffPlacing() {
        for (const Cell cell : units()) {
            raise(table_, {.when = Word::WhenPlaced, .subject = cell, .ownOnly = true});
        }
        for (const Cell cell : targets_.foundations) {
            raise(table_, {.when = Word::WhenPlaced, .subject = cell, .ofFoundation = true, .ownOnly = true});
        }
    }

    // False if it is not there. A pile that runs out so begins the ending, as by a draw.
    bool takeOut(TileId tile, Word zone, bool comesBack = false) {
        const Seat owner = rules_[tile].owner;
        const bool found = state_[owner].in(zone).remove(tile);
        if (found && zone == Word::InPile && !comesBack && state_[owner].pile.empty()) {
            beginEnding(table_, owner);
        }
        return found;
    }

    void take() {
        TileId tile = frame_.picked;
        if (op_.unasked) {
            const std::uint64_t fitting = tilesFor(rules_, state_, frame_, op_, frame_.owner);
            tile = op_.which.itself ? frame_.bearer.tile : TileId::None;
            for (const TileId one : tilesAtHand(rules_, state_, frame_, op_.zone, frame_.owner)) {
                tile = ((fitting >> (indexOf(one) - rules_[frame_.owner].firstTile)) & 1U) != 0 ? one : tile;
            }
        }
        const bool toPile = op_.destination == Word::ToPile || op_.destination == Word::ToBottom;
        if (tile != TileId::None && takeOut(tile, op_.zone, toPile)) {
            giveBack(tile, Cell::None, op_.destination);
            // AD4.2: that was the forced discard.
            if (op_.zone == Word::InHand && op_.destination == Word::ToAside && frame_.owner == state_.turn.seat) {
                state_.turn.mustDiscard = false;
            }
        }
    }

    void giveBack(TileId tile, Cell from, Word where) {
        PlayerState& owner = state_[rules_[tile].owner];
        if (waitsElsewhere(rules_[tile])) {
            table_.tell([&] { return Event{.kind = EventKind::Removed, .cell = from, .tile = tile}; });
            return;
        }
        where = where == Word::ToAside && owner.aside.full() ? Word::ToDiscards : where;
        switch (as<ReturnPlace>(where)) {
        case ReturnPlace::ToAside: owner.aside.push(tile); break;
        case ReturnPlace::ToHand: owner.hand.push(tile); break;
        case ReturnPlace::ToPile: owner.pile.push(tile); break;
        case ReturnPlace::ToBottom: owner.pile.insert(0, tile); break;
        case ReturnPlace::ToDiscards: owner.discards.push(tile); break;
        case ReturnPlace::ToPool: owner.pool.push(tile); break;
        }
        zonesChanged(table_);
        table_.tell([&] {
            return Event{
                .kind = EventKind::Returned, .seat = rules_[tile].owner, .cell = from, .tile = tile, .word = where};
        });
    }

    void takeAway() {
        if (op_.ofFallen) {
            const TileId tile = rules_[frame_.subjectTile].front;
            PlayerState& owner = state_[rules_[tile].owner];
            const bool pooled = hasTrait(state_, rules_[tile].owner, Word::KeepsPool) && isUnit(rules_[tile].type);
            if (rules_[tile].type != TileType::Hq && (pooled ? owner.pool : owner.discards).remove(tile)) {
                giveBack(tile, Cell::None, op_.choice);
            }
            return;
        }
        const bool returns = op_.verb == Word::DoReturn;
        for (const Cell cell : units()) {
            returns ? giveBack(liftUnit(table_, cell), cell, op_.choice) : removeUnit(table_, cell);
        }
        for (const Cell cell : targets_.foundations) {
            returns ? giveBack(liftFoundation(table_, cell), cell, op_.choice) : removeFoundation(table_, cell);
        }
        boardChanged(table_);
    }

    void changeHands() {
        for (const Seat seat : targets_.seats) {
            if (op_.verb == Word::DoDraw) {
                drawTiles(table_, seat, amount());
            } else {
                state_.discardsOwed[seat] = amount();
            }
        }
    }
};

} // namespace hexwright
