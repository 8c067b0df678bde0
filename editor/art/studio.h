#pragma once

#include "editor/art/face_layout.h"
#include "editor/art/picture_store.h"

#include <QPainterPath>

// The inside of TilePainter: its materials, and the parts that it paints in tile units.
namespace hexwright {

// A glyph or an emblem.
struct Symbol {
    QPainterPath path;
    double reach = 1; // of its farthest point from the middle
};

struct Studio {
    Studio(InkStyle inkStyle, Medium paintedOn);

    const Symbol& symbol(std::string_view name);

    InkStyle style;
    Medium medium;
    Lettering lettering;
    PictureStore pictures;
    std::map<std::string, Symbol, std::less<>> symbols;
    QCache<QByteArray, FaceLayout> layouts;
    QCache<QByteArray, QImage> faces;
};

// One pack's tile, back or marker in the making.
struct Easel {
    Easel(QPainter& target, Studio& tools, const Pack& painted, QString pictures, const Inks& colors)
        : painter(target), studio(tools), pack(painted), folder(std::move(pictures)), inks(colors) {}

    QPainter& painter;
    Studio& studio;
    const Pack& pack;
    QString folder;
    Inks inks;

    void polygon(const QPolygonF& corners, const QBrush& fill, const QColor& line = {}, double width = 0) const;
    // The line lies inside the circle.
    void circle(const Circle& place, const QBrush& fill, const QColor& line = {}, double width = 0) const;
    void text(const QString& words, const Circle& place, const QColor& color) const;
    bool symbol(std::string_view name, const Circle& place, const QColor& color) const;
    // A glyph, an emblem or a picture's file; failing that, the initials of `name`.
    void icon(const std::string& icon, const QString& name, const Circle& place, const QColor& color) const;
    void abilityIcon(const std::string& id, const Circle& place, const QColor& color) const;
};

// face_ground.cpp
void paintGround(const Easel& easel, TileType type);
void paintTileBack(const Easel& easel);

// face_marks.cpp. Everything but the links, which belong to the hub.
void paintEdgeMarks(const Easel& easel, const FaceLayout& layout, Direction facing, double tilt);
void paintMesh(const Easel& easel, const QPolygonF& within, double pitch, const QColor& color);

// face.cpp. The painter is turned by `tilt`, which is what the tile is turned by beyond its facing.
void paintFace(const Easel& easel, const Tile& tile, const FaceLayout& layout, Direction facing, double tilt);

// What stands in the middle of a face, as Easel::icon takes it.
std::string emblemOf(const Pack& pack, const Tile& tile);

// A faction's several HQs are told apart by their hubs: blue, red, yellow, green. Any other tile has no such colour.
QColor hubColorOf(const Pack& pack, const Tile& tile);

// Turns the painter back about a point while it lives, so that a number there stands upright.
class Upright {
public:
    Upright(QPainter& painter, QPointF about, double tilt);
    Upright(const Upright&) = delete;
    Upright& operator=(const Upright&) = delete;
    ~Upright();

private:
    QPainter& painter_;
    QTransform before_;
};

} // namespace hexwright
