#pragma once

#include "app/board/sides.h"
#include "engine/state/state.h"

#include <QScrollArea>

class QLabel;

namespace hexwright {

class PlayerDetails;
class TileStrip;

// The most that the seat can still hold when it next draws: its hand, less what it must discard.
int tilesKept(const State& state, Seat seat);
// That this draw brings a tile that starts a battle. From 0 to 1.
double battleChance(const Rulebook& rules, const State& state, Seat seat, int kept);

// What is left in each pile, and what has been discarded. It never shows a pile's order.
class TrackerView final : public QScrollArea {
    Q_OBJECT
public:
    TrackerView();

    // The details are those that the players' panels have no room for.
    void present(const std::shared_ptr<const Sides>& sides, const State& state, bool withDetails);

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
        PlayerDetails* details;
    };

    static QString chances(const Rulebook& rules, const State& state, Seat seat);

    std::array<Section, maxSeats> sections_{};
};

} // namespace hexwright
