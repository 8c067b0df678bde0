#include "editor/pages/sheet_grid.h"

#include <cmath>

namespace hexwright {
namespace {

constexpr double foldGap = 3;   // between the fold and the tiles on either side: room for the card's thickness
constexpr double guideRoom = 3; // kept above the first row where the paper allows, for the ends of the cut lines

int stepsIn(double room, double step) {
    return room < -1e-9 ? 0 : static_cast<int>(room / step + 1e-9) + 1;
}

std::optional<QLineF> lineAcross(const QRectF& area, QPointF through, QPointF along) {
    double from = -1e6;
    double to = 1e6;
    const auto limit = [&](double start, double speed, double least, double most) {
        if (std::abs(speed) > 1e-9) {
            from = std::max(from, std::min((least - start) / speed, (most - start) / speed));
            to = std::min(to, std::max((least - start) / speed, (most - start) / speed));
        }
    };
    limit(through.x(), along.x(), area.left(), area.right());
    limit(through.y(), along.y(), area.top(), area.bottom());
    return from < to ? std::optional(QLineF(through + along * from, through + along * to)) : std::nullopt;
}

} // namespace

std::vector<QPointF> gridIn(const QRectF& area, const PrintOptions& options) {
    const bool straight = options.layout == SheetLayout::Straight;
    const double size = options.tileSize;
    const double bled = size + 2 * options.bleed / apothem;
    const double pitch = options.layout == SheetLayout::Spaced ? bled : size;
    const QSizeF room = area.size() - QSizeF(bled, bled * apothem);

    // A rank is a row of tiles whose corners touch, or a column of tiles whose edges do. Odd ranks shift by half a
    // step.
    const double step = straight ? pitch : pitch * apothem;
    const double rankStep = straight ? pitch * apothem : pitch * 0.75;
    std::vector<QPointF> places;
    QPointF farthest;
    for (int rank = 0; rank < stepsIn(straight ? room.height() : room.width(), rankStep); ++rank) {
        const double shift = rank % 2 == 0 ? 0 : step / 2;
        for (int i = 0; i < stepsIn((straight ? room.width() : room.height()) - shift, step); ++i) {
            const QPointF place(shift + i * step, rank * rankStep);
            places.push_back(straight ? place : place.transposed());
            farthest = {std::max(farthest.x(), places.back().x()), std::max(farthest.y(), places.back().y())};
        }
    }
    // A honeycomb fills by zigzag rows, so that a few tiles stay together.
    std::ranges::stable_sort(places, {},
                             [&](QPointF place) { return std::floor(place.y() / (pitch * apothem) + 0.25); });
    const QPointF first = area.topLeft() + QPointF(bled + room.width() - farthest.x(), bled * apothem) / 2 +
                          QPointF(0, std::min(guideRoom, (room.height() - farthest.y()) / 2));
    for (QPointF& place : places) {
        place += first;
    }
    return places;
}

SheetGrid::SheetGrid(const PrintOptions& options, bool landscape) : frame(options, landscape), area(frame.area) {
    if (options.backs == Backs::FoldOver) {
        area.setTop(area.center().y() + foldGap);
    }
    places = gridIn(area, options);
}

SheetGrid bestGrid(const PrintOptions& options) {
    const SheetGrid portrait(options, false);
    const SheetGrid landscape(options, true);
    return landscape.places.size() > portrait.places.size() ? landscape : portrait;
}

double largestTileSize(PrintOptions options) {
    options.tileSize = tileSizeBounds.most;
    double largest = 0;
    for (const bool landscape : {false, true}) {
        const QRectF area = SheetGrid(options, landscape).area;
        largest = std::max(largest, std::min(area.width(), area.height() / apothem) - 2 * options.bleed / apothem);
    }
    return std::floor(largest * 10) / 10;
}

Placement markerPlacement(const Placement& tile, int index) {
    const double turn = 120.0 * index + 180;
    return {tile.transform().rotate(turn).map(QPointF(0.5, 0)), tile.radius * 0.42, tile.turn};
}

QList<QLineF> straightCuts(const std::vector<Placement>& tiles, const QRectF& area) {
    std::map<std::pair<int, long>, QLineF> edges;
    for (const Placement& tile : tiles) {
        const QPolygonF corners = tile.transform().map(hexagon());
        for (int i = 0; i < sideCount; ++i) {
            // Parallel lines are told apart by how many tiles lie between them and the first tile's.
            const double across = QPointF::dotProduct(corners[i] - tiles.front().centre, outwards(allEdges[i % 3]));
            edges.emplace(std::pair(i % 3, std::lround(across / (tile.radius * apothem))),
                          QLineF(corners[i], corners[(i + 1) % sideCount]));
        }
    }
    QList<QLineF> cuts;
    for (const auto& edge : edges) {
        if (const auto cut = lineAcross(area, edge.second.p1(), edge.second.p2() - edge.second.p1())) {
            cuts << *cut;
        }
    }
    return cuts;
}

} // namespace hexwright
