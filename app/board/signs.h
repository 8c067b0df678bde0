#pragma once

#include "app/board/board_picture.h"

// What is drawn over the tiles. These lie on tiles of any colour, so they have their own and a dark outline.
namespace hexwright {

namespace ink {
constexpr QRgb dark = 0x14161a;
constexpr QRgb paper = 0xf7f4ec;
constexpr QRgb harm = 0xd92d20;
constexpr QRgb melee = 0xff6a4d;
constexpr QRgb shot = 0xffd84a;
constexpr QRgb armor = 0x8fd0ff;
constexpr QRgb help = 0x3fd17c;
constexpr QRgb net = 0xd9c6ff;
} // namespace ink

constexpr double tileShare = 0.93; // of its cell

// A rounded label, `height` high, with a glyph before its text if one is named.
void paintChip(QPainter& painter, const Sides& sides, QPointF centre, double height, const QString& text, QRgb ground,
               std::string_view glyph = {});
void strokeOutlined(QPainter& painter, const QPainterPath& path, QRgb color, double width,
                    Qt::PenStyle style = Qt::SolidLine);
QPainterPath segment(QPointF from, QPointF to);
QPainterPath hexOutline(QPointF centre, double radius);
QRectF squareAround(QPointF centre, double half);

// A team's letter on its colour.
void paintTeamChip(QPainter& painter, const Sides& sides, int team, QPointF centre, double height);
constexpr QRgb teamColor(int team) {
    return team == 0 ? 0xffe9a8 : 0x6fd3f5;
}

// In ground.cpp: all that lies under the tiles. It costs more than they do together, so the last few are kept.
QImage groundPicture(const BoardGeometry& geometry, bool dark, double pixelRatio);

// In pieces.cpp: the rim that each unit stands on, and the tiles, with all that lies on them.
void paintBases(QPainter& painter, const BoardGeometry& geometry, const BoardPicture& picture);
void paintPieces(QPainter& painter, const BoardGeometry& geometry, const BoardPicture& picture);

// In traces.cpp.
void paintTraces(QPainter& painter, const BoardGeometry& geometry, const BoardPicture& picture, Cell cell);
void paintLastTurns(QPainter& painter, const BoardGeometry& geometry, const BoardPicture& picture);
void paintForecast(QPainter& painter, const BoardGeometry& geometry, const BoardPicture& picture);

// In effects.cpp.
struct Pose {
    QPointF shift;
    double scale = 1;
    double opacity = 1;
};
Pose poseOf(const BoardGeometry& geometry, const BoardPicture& picture, Cell cell, TileId tile);
void paintEffects(QPainter& painter, const BoardGeometry& geometry, const BoardPicture& picture);

} // namespace hexwright
