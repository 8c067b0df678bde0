#pragma once

#include "engine/battle/hits.h"
#include "engine/changes/markers.h"
#include "engine/changes/pieces.h"
#include "engine/changes/triggers.h"
#include "engine/script/doing.h"

#include <utility>

namespace hexwright {

// Deeds that move and turn what is on the board.
class MoveDeeds : Doing {
public:
    using Doing::Doing;

    // D5: one hit for each net, dealt while the unit's medics are still linked. True if that has been set going.
    bool breakFree(CellSet movers) {
        if (!rules_.intricate || std::exchange(frame_.freed, true)) {
            return false;
        }
        const Standing::Rare& rare = state_.standing.rare;
        movers &= escapers(rules_, state_, frame_.rule, bearer_.seat, op_.verb);
        for (const Cell cell : movers) {
            const bool held = rare.controlled.has(cell);
            const int nets = held ? 1 : rare.netCount[cell];
            table_.tell(EventKind::BrokeFree, cell, nets);
            for (int net = 0; net < nets; ++net) {
                addHit(
                    table_,
                    {.target = cell, .seat = held ? state_.standing.controller[cell] : rare.netter[cell], .blow = 1});
            }
            takeBackMarkers(table_, [&](const Marker& marker) {
                return marker.cell == cell && marker.place == Place::Unit && netsItsCarrier(rules_[marker.kind]);
            });
        }
        if (movers.any()) {
            state_.resolution.stopsAtFall = true;
            state_.resolution.stage = Resolution::Stage::Fire;
        }
        return movers.any();
    }

    // The rule's targets are units, so they stay its targets where they go.
    void follow(Cell a, Cell b) {
        for (Selection& held : frame_.registers) {
            const bool hadA = held.cells.has(a);
            const bool hadB = held.cells.has(b) && state_.board.occupied.has(b);
            held.cells = (held.cells - (hadA ? a : CellSet()) - (hadB ? b : CellSet())) | (hadA ? b : CellSet()) |
                         (hadB ? a : CellSet());
        }
    }

    bool relocate() {
        const Cell from = frame_.current;
        const Cell to = frame_.destination;
        if (frame_.currentIsFoundation) {
            Unit& foundation = state_.board.foundations[from];
            const Direction facing = frame_.direction.value_or(foundation.facing);
            const bool turned = std::exchange(foundation.facing, facing) != facing;
            moveFoundation(table_, from, to);
            if (turned) {
                raise(table_, {.when = Word::WhenTurned, .subject = to, .ofFoundation = true});
            }
            return true;
        }
        if (breakFree(from)) {
            return false;
        }
        follow(from, to);
        moveUnit(table_, from, to, frame_.direction.value_or(state_.board.units[from].facing), op_.verb);
        if (walks(state_, frame_, op_)) {
            noteStep(rules_, state_, frame_.rule, to, amount());
        }
        return true;
    }

    void tellSwapped(Cell a, Cell b) const {
        table_.tell([&] {
            return Event{.kind = EventKind::Swapped,
                         .seat = bearer_.seat,
                         .cell = a,
                         .tile = table_.tileIdAt(a),
                         .from = b,
                         .fromTile = table_.tileIdAt(b)};
        });
    }

    // With each target in turn, so the origin ends on the first one's cell.
    bool swap() {
        Cell origin = frame_[Register::StepOrigin].cells.first();
        if (breakFree(targets_.cells | origin)) {
            return false;
        }
        frame_.freed = false;
        for (CellSet rest = targets_.cells; rest.any(); rest -= origin) {
            const auto last = static_cast<Cell>(std::bit_width(rest.bits()) - 1);
            changePlaces(std::exchange(origin, last), last);
        }
        return true;
    }

    bool exchange() {
        const Cell first = targets_.cells.first();
        changePlaces(first, (targets_.cells - first).first());
        return true;
    }

    void changePlaces(Cell a, Cell b) {
        follow(a, b);
        exchangeCells(table_, a, b);
        arrived(table_, CellSet(a) | b);
        tellSwapped(a, b);
    }

    // All at once, so nets and effects are read again only at the end.
    void circle() {
        const Selection& origin = frame_[Register::StepOrigin];
        const Cell centre = (origin.cells | origin.foundations).first();
        const int steps = op_.number * times();
        const PerCell<Unit> before = state_.board.units;
        CellSet ends;
        for (const Cell cell : targets_.cells) {
            const Cell from = state_.board.cellOf(before[cell].id);
            const Cell to = circled(cell, centre, steps);
            ends |= to;
            if (from != to) {
                follow(from, to);
                exchangeCells(table_, from, to);
            }
        }
        arrived(table_, ends);
        for (const Cell cell : targets_.cells) {
            table_.tell([&] {
                return Event{.kind = EventKind::Moved,
                             .seat = bearer_.seat,
                             .cell = circled(cell, centre, steps),
                             .tile = before[cell].tile,
                             .from = cell,
                             .facing = before[cell].facing,
                             .word = op_.verb};
            });
        }
    }

    void flip() {
        for (const Cell cell : units()) {
            flipUnit(table_, cell);
        }
    }

    // D4.3: the dancers take their cells one by one, but nets and effects are read again only at the end.
    bool rearrange() {
        if (op_.choice == Word::BreaksFree) {
            return !breakFree(targets_.cells);
        }
        const Cell cell = frame_.current;
        if (frame_.destination != cell) {
            exchangeCells(table_, cell, frame_.destination);
            frame_.chosen.cells |= CellSet(cell) | frame_.destination;
            tellSwapped(cell, frame_.destination);
        }
        const Direction facing = *frame_.direction;
        frame_.turned |= std::exchange(state_.board.units[cell].facing, facing) != facing ? cell : CellSet();
        if (frame_.waiting.cells.empty()) {
            arrived(table_, frame_.chosen.cells, std::exchange(frame_.turned, {}));
        }
        table_.tell([&] {
            return Event{.kind = EventKind::Moved,
                         .seat = bearer_.seat,
                         .cell = cell,
                         .tile = table_.tileIdAt(cell),
                         .from = cell,
                         .facing = facing,
                         .word = op_.verb};
        });
        return true;
    }
};

} // namespace hexwright
