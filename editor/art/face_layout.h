#pragma once

#include "editor/art/discs.h"
#include "editor/art/edge_shapes.h"
#include "editor/art/lettering.h"

namespace hexwright {

// One effect on the hub: an amount and a glyph, or an ability's icon.
struct Sign {
    std::string glyph;
    std::string ability;
    int amount = 0;
    bool inflicted = false;
    QRectF box;
};

struct NameBlock {
    static constexpr double leading = 1.05; // in ems

    QStringList lines;
    double size = 0;
    QRectF box;
};

// Where everything on a face goes, for one facing. No two parts overlap.
// All but the marks are in tile units as seen on the table, since they stay upright.
struct FaceLayout {
    std::vector<EdgeShape> marks;
    std::vector<Disc> discs;
    double hub = 0; // its radius, if there is one; it holds the signs, the name and the emblem
    std::vector<Sign> signs;
    NameBlock name;
    Circle emblem;
};

constexpr double plainField = 0.93; // the size of the hexagon inside most frames

// A line end in `name` parts two languages. The name and the emblem keep inside `field`.
FaceLayout layOutFace(const Tile& tile, const QString& name, bool provisional, Direction facing,
                      const Lettering& lettering, double field = plainField);

// A mark's outline as seen on the table.
QPolygonF outlineOnTable(const EdgeShape& mark, Direction facing);

} // namespace hexwright
