#pragma once

#include "editor/pages/page.h"

namespace hexwright {

// The centres of as many upright tiles as fit in `area`, in reading order.
std::vector<QPointF> gridIn(const QRectF& area, const PrintOptions& options);

// One way to hold the paper, and the places for tiles on it.
struct SheetGrid {
    SheetGrid(const PrintOptions& options, bool landscape);

    PageFrame frame;
    QRectF area; // of the fronts: for fold-over pairs, the part below the fold
    std::vector<QPointF> places;
};

// Whichever way holds more. It has no places if the tile is too large.
SheetGrid bestGrid(const PrintOptions& options);

// Rounded down to a tenth of a millimetre.
double largestTileSize(PrintOptions options);

// Three markers share the place of one tile, so that every layout's cuts pass them by.
constexpr int markersInAPlace = 3;
Placement markerPlacement(const Placement& tile, int index);

// Each line that a knife follows to free these tiles of a straight layout, once, from side to side of `area`.
QList<QLineF> straightCuts(const std::vector<Placement>& tiles, const QRectF& area);

} // namespace hexwright
