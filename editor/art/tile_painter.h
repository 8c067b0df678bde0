#pragma once

#include "editor/art/free_space.h"
#include "editor/art/tile_shape.h"
#include "editor/library/pack_files.h"
#include "editor/pictures/ink.h"
#include "editor/text/language.h"

#include <QImage>

class QPainter;

namespace hexwright {

struct Studio;

// A pack, and the folder that its pictures are in. It refers to the pack and does not keep it alive.
struct PackArt {
    PackArt(const PackFile& file) : pack(*file.pack), folder(file.folder()) {}
    PackArt(const Pack& shown, QString pictures = {}) : pack(shown), folder(std::move(pictures)) {}

    const Pack& pack;
    QString folder;
};

// How one tile differs from its pack's usual look.
struct TileLook {
    QColor color;                   // in place of the pack's: a player's, for an add-on or a mirror match
    std::optional<Language> alsoIn; // a second name, under the first
};

// A part of a face that the designer may drag.
struct TileHandle {
    std::string key; // in Tile::layout
    QRectF area;     // in tile units; its centre is the value of that key
};

enum class StandardMarker : std::uint8_t { Wound, Net, Owner };

// The one painter of tiles, for the board, the editor and the page. It remembers layouts, emblems and pictures by their
// content, so keep one for as long as a view lives and never tell it of edits. One thread at a time.
class TilePainter {
public:
    explicit TilePainter(InkStyle style = InkStyle::Color, Medium medium = Medium::Screen);
    TilePainter(const TilePainter&) = delete;
    TilePainter& operator=(const TilePainter&) = delete;
    ~TilePainter();

    // A widget never waits for a photo: it gets a stand-in, and is painted again. This does the same for any device,
    // whose owner then follows PhotoLoader::arrived if the count of stand-ins has grown.
    void neverWait();
    [[nodiscard]] unsigned standIns() const;

    // Names are in the current language.
    void paintTile(QPainter& painter, const PackArt& art, const Tile& tile, const Placement& at,
                   const TileLook& look = {}) const;
    void paintBack(QPainter& painter, const PackArt& art, const Placement& at, const TileLook& look = {}) const;
    // A face to draw on by hand.
    void paintBlank(QPainter& painter, const PackArt& art, const Placement& at) const;
    // What a tile, or with no tile its back, runs on into for `width` tile units past its edges. Paint it first.
    void paintBleed(QPainter& painter, const PackArt& art, const Tile* tile, const Placement& at, double width) const;
    // The colour at the edges of the pack's tiles and markers.
    [[nodiscard]] QColor rimColor(const Pack& pack) const;

    // A heading in the pack's style: a band with its emblem at the left, `title`, and unless that is alone, room for a
    // line under it. Returns where that line starts, and its colour.
    std::pair<QPointF, QColor> paintBanner(QPainter& painter, const PackArt& art, const QRectF& area,
                                           const QString& title, bool titleAlone = false) const;

    // Round markers of radius `at.radius`. A wound marker shows `number` if it is above 1.
    void paintMarker(QPainter& painter, const PackArt& art, StandardMarker kind, const Placement& at, int number = 1,
                     const TileLook& look = {}) const;
    void paintMarker(QPainter& painter, const PackArt& art, const Definition& marker, const Placement& at,
                     const TileLook& look = {}) const;

    // An ability's or a marker's icon in one colour: its glyph, emblem or picture, or else its initials.
    void paintIcon(QPainter& painter, const PackArt& art, const Definition& definition, const QRectF& area,
                   const QColor& color) const;
    // A glyph or an emblem by name (see emblems.h). Returns false, and paints nothing, if there is none.
    bool paintSymbol(QPainter& painter, std::string_view name, const QRectF& area, const QColor& color) const;

    // An upright tile on a clear ground, `width` pixels from corner to corner.
    [[nodiscard]] QImage tileImage(const PackArt& art, const Tile& tile, int width, const TileLook& look = {}) const;

    // Later ones lie on top.
    [[nodiscard]] std::vector<TileHandle> handles(const PackArt& art, const Tile& tile) const;
    // Where its numbers and badges are, in tile units as seen on the table.
    [[nodiscard]] std::vector<Circle> discs(const PackArt& art, const Tile& tile, Direction facing) const;

private:
    std::unique_ptr<Studio> studio_;
};

} // namespace hexwright
