#pragma once

#include "engine/changes/markers.h"
#include "engine/script/doing.h"

#include <utility>

namespace hexwright {

// Deeds that put markers down and take them off. A lasting effect is such a marker.
class MarkerDeeds : Doing {
public:
    using Doing::Doing;

    void mark() {
        const MarkerRules& kind = rules_[op_.marker];
        if (!kind.copies) {
            markFrom(bearer_.marker != MarkerId::None || rules_[frame_.rule].implant ? bearer_.giverId : bearer_.id);
            return;
        }
        for (const Cell cell : select(scopeOf(rules_, state_, frame_), op_.selector).cells& state_.board.occupied) {
            markFrom(state_.board.units[cell].id);
        }
    }

    void markFrom(UnitId giver) {
        const MarkerRules& kind = rules_[op_.marker];
        const bool lasting = kind.lastingStep != nullptr;
        const int count = std::min(times(), lasting ? 99 : maxSeats * capacity::usualSupply);
        const auto promise = [&](Place place, Cell cell, Seat carrier) {
            for (int i = 0; i < (kind.sets ? 1 : lasting ? std::min(count, 1) : count); ++i) {
                promiseMarker(table_, {op_.marker, place, cell, carrier, bearer_.seat, giver,
                                       static_cast<std::uint8_t>(lasting ? count : 1)});
            }
        };
        for (const Cell cell : targets_.cells) {
            const bool onCell = lasting ? kind.onCells : op_.onCells || !state_.board.occupied.has(cell);
            promise(onCell ? Place::Cell : Place::Unit, cell, Seat::None);
        }
        for (const Cell cell : targets_.foundations) {
            promise(Place::Foundation, cell, Seat::None);
        }
        for (const Seat seat : targets_.seats) {
            promise(Place::Player, Cell::None, seat);
        }
    }

    void unmark() {
        takeBackMarkers(table_,
                        [&](const Marker& marker) { return marker.kind == op_.marker && liesOn(marker, targets_); });
    }
};

} // namespace hexwright
