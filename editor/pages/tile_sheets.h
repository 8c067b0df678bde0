#pragma once

#include "editor/pages/sheet_grid.h"

namespace hexwright {

// What takes one place of a grid: a tile, or up to three markers of one pack.
struct Slot {
    std::vector<Piece> pieces;
    Placement at;

    [[nodiscard]] std::vector<PlacedPiece> placed() const;
};

using Sheet = std::vector<Slot>;

std::vector<PlacedPiece> piecesOn(const Sheet& sheet);

// The job's pieces but for its cards, dealt onto sheets. The grid must have a place.
std::vector<Sheet> fillSheets(const PrintJob& job, const SheetGrid& grid);

// The fronts and their bleed, with no marks.
void paintSheet(QPainter& painter, const Press& press, const PrintJob& job, const Sheet& sheet);

// The pages of those sheets, each followed by its back if it has one.
std::vector<Page> tilePages(const SharedJob& job, const SheetGrid& grid);

// Where a point of an upright page's front lies on its back.
QPointF behind(QPointF point, QSizeF page, Backs flip);

} // namespace hexwright
