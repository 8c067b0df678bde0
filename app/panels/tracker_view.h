#pragma once

#include "app/board/sides.h"
#include "engine/state/state.h"

#include <QScrollArea>

class QLabel;

namespace hexwright {

class TileStrip;

// That the seat's next draw brings a tile that starts a battle, with the hand as it is now. From 0 to 1.
double battleChance(const Rulebook& rules, const State& state, Seat seat);

// What is left in each pile, and what has been discarded. It never shows a pile's order.
class TrackerView final : public QScrollArea {
    Q_OBJECT
public:
    TrackerView();

    void present(const std::shared_ptr<const Sides>& sides, const State& state);

signals:
    void pointed(hexwright::TileId tile);

private:
    struct Section {
        QWidget* whole;
        QLabel* name;
        QLabel* chance;
        TileStrip* pile;
        QLabel* discarded;
        TileStrip* discards;
    };

    std::array<Section, maxSeats> sections_{};
};

} // namespace hexwright
