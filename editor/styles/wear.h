#pragma once

#include <QPainterPath>
#include <QPolygonF>

// The shapes of rust, scratches and circuits. They follow from a seed, so a tile looks the same at every printing.
namespace hexwright {

// Qt's path operations want large coordinates, so the shapes are this many times their size.
constexpr double wearScale = 300;

struct Wear {
    QPainterPath stains; // wide and faint
    QPainterPath runs;   // down from the top
    QPainterPath primer; // the light lip of lifted paint
    QPainterPath rust;   // within it
    QPainterPath flakes; // within that
    QPainterPath chips;  // small, near the edges
    QPainterPath scratches;
    QPainterPath flecks; // all over the middle, for what is sprayed or stamped
};

// Everything lies inside `field`, which is convex and clockwise, and about two units high.
Wear wearOf(const QPolygonF& field, std::uint64_t seed);

// Ragged patches along the line between two such shapes, and never outside them.
QPainterPath patchesBetween(const QPolygonF& inner, const QPolygonF& outer, std::uint64_t seed);

// A disc of paint, as a brush leaves it.
QPainterPath daubOf(QPointF centre, double radius);

struct Traces {
    QPainterPath lines; // to be stroked
    QPainterPath pads;
};

// Tracks that run in from the sides of `field`, to at most `depth`.
Traces tracesOf(const QPolygonF& field, double depth, std::uint64_t seed);

} // namespace hexwright
