#pragma once

#include "app/board/sides.h"
#include "app/session/forecast.h"
#include "app/session/retrospect.h"

#include <QPalette>

namespace hexwright {

// Where the cells lie in an area.
class BoardGeometry {
public:
    // `margin` is kept free at the left, in radii.
    BoardGeometry(const QRectF& area, double margin);

    [[nodiscard]] const QRectF& area() const { return area_; }
    [[nodiscard]] double radius() const { return radius_; } // of a cell, to its corner
    [[nodiscard]] QPointF centre(Cell cell) const;          // of the whole board for None
    [[nodiscard]] Cell cellAt(QPointF point) const;         // None off the board
    // From a cell's centre to the middle of that side.
    [[nodiscard]] QPointF towards(Direction side) const;

private:
    QRectF area_;
    double radius_;
    QPointF middle_;
};

// Everything that one frame of the board shows.
struct BoardPicture {
    std::shared_ptr<const Sides> sides;
    State state;
    CellSet lit;      // within an ability's reach
    CellSet options;  // may be picked now
    CellSet usable;   // has something that can be used
    CellSet selected; // picked already
    CellSet pointed;  // by the log, a hint or a lesson
    Cell cursor = Cell::None;
    CellSet traced;            // its lines of fire, nets and links are drawn
    Cell ghost = Cell::None;   // its tile is not there yet
    bool turning = false;      // the ghost waits for its facing
    bool awaitsButton = false; // Enter is left for a button outside the board
    std::optional<Forecast> forecast;
    std::vector<Event> events;      // are happening
    std::vector<Event> earlierHits; // of this phase
    double progress = 1;            // of the events, from 0 to 1
    PerCell<QString> labels;        // the steps of a hint
    QString banner;
    LastTurns lastTurns;
};

void paintBoard(QPainter& painter, const BoardGeometry& geometry, const QPalette& palette, const BoardPicture& picture);

// The board alone, for saving and for diagrams.
QImage boardImage(const BoardPicture& picture, const QPalette& palette, int width);

} // namespace hexwright
