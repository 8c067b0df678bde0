#pragma once

#include "editor/art/face_layout.h"
#include "editor/art/picture_store.h"
#include "editor/styles/dress.h"
#include "editor/styles/wear.h"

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
    // The letters of a pack's names. Numbers keep to `lettering` in every style.
    const Lettering& namesIn(const TileStyle& tileStyle, const QString& folder);

    InkStyle style;
    Medium medium;
    Lettering lettering;
    PictureStore pictures;
    std::map<std::string, Symbol, std::less<>> symbols;
    std::map<QString, Lettering> letterings;
    QCache<QByteArray, FaceLayout> layouts;
    QCache<QByteArray, QImage> faces;
};

// One pack's tile, back or marker in the making.
struct Easel {
    Easel(QPainter& target, Studio& tools, const Pack& painted, QString pictures, const Inks& colors)
        : painter(target), studio(tools), pack(painted), folder(std::move(pictures)), inks(colors),
          dress(dressOf(painted.style)) {}

    QPainter& painter;
    Studio& studio;
    const Pack& pack;
    QString folder;
    Inks inks;
    Dress dress;

    [[nodiscard]] const Lettering& names() const { return studio.namesIn(pack.style, folder); }
    // A colour that is not among the inks, as this ink gives it.
    [[nodiscard]] QColor inked(const QColor& color) const {
        return studio.style == InkStyle::Color ? color : greyOf(color);
    }
    // A shape from wear.h, filled or with a `width` stroked.
    void worn(const QPainterPath& shape, const QColor& color, double width = 0) const;
    void polygon(const QPolygonF& corners, const QBrush& fill, const QColor& line = {}, double width = 0) const;
    // The line lies inside the circle.
    void circle(const Circle& place, const QBrush& fill, const QColor& line = {}, double width = 0) const;
    void text(const QString& words, const Circle& place, const QColor& color) const;
    bool symbol(std::string_view name, const Circle& place, const QColor& color) const;
    // A glyph, an emblem or a picture's file; failing that, the initials of `name`.
    void icon(const std::string& icon, const QString& name, const Circle& place, const QColor& color) const;
    void abilityIcon(const std::string& id, const Circle& place, const QColor& color) const;
};

// textures.cpp. A tile's wear is one of a few, so that neighbours differ.
int wearVariant(const Tile& tile);
const Wear& tileWear(int variant);
void paintWear(const Easel& easel, const Wear& wear, const QColor& ground);
void paintTraces(const Easel& easel, const Traces& traces);
// The style's ground, as a hexagon of this size.
void paintField(const Easel& easel, double size, int variant, Direction facing);
// What the style has of wear, over a hexagon in another colour.
void paintAgeing(const Easel& easel, double size, int variant, const QColor& ground);

// frames.cpp
double fieldSizeOf(const TileStyle& style); // of the hexagon inside the frame
void paintFrame(const Easel& easel, int variant, Direction facing);
void paintRivets(const Easel& easel, const QPolygonF& centres, double radius);

// face_ground.cpp
void paintGround(const Easel& easel, const Tile& tile, Direction facing);
void paintTileBack(const Easel& easel, const QString& name);
// Two units high, about (0, 0).
void paintBand(const Easel& easel, double width);

// face_marks.cpp. Everything but the links, which belong to the hub.
void paintEdgeMarks(const Easel& easel, const FaceLayout& layout, Direction facing, double tilt);
void paintMesh(const Easel& easel, const QPolygonF& within, double pitch, const QColor& color);

// face.cpp. The painter is turned by `tilt`, which is what the tile is turned by beyond its facing.
void paintFace(const Easel& easel, const Tile& tile, const FaceLayout& layout, Direction facing, double tilt);

// An emblem as the style treats it, on a ground of that colour.
void paintStyledIcon(const Easel& easel, const std::string& icon, const QString& name, const Circle& place,
                     const QColor& color, const QColor& ground, int variant);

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

// Shrinks the painter while it lives.
class Shrunk {
public:
    Shrunk(QPainter& painter, double size, QPointF about = {});

private:
    Upright restorer_;
};

} // namespace hexwright
