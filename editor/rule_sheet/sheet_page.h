#pragma once

#include "editor/art/lettering.h"
#include "editor/art/tile_painter.h"
#include "editor/rule_sheet/rule_sheet.h"

// A rule sheet once it is set. Lengths are in millimetres.
namespace hexwright {

constexpr double eightPoints = 8 * 25.4 / 72;

enum class SheetFace : std::uint8_t { Regular, Bold, Italic, Narrow, NarrowBold };

struct SheetItem {
    enum class Kind : std::uint8_t { Banner, Text, QuietText, Heading, Line, Bullet, Picture, Count };

    Kind kind = Kind::Text;
    QRectF box;
    QString text;
    double size = 0;
    SheetFace face = SheetFace::Regular;
    SheetEntry shown; // by a Picture
};

struct SheetPage {
    std::vector<SheetItem> items;
};

class SheetFaces {
public:
    explicit SheetFaces(Medium medium);
    [[nodiscard]] const Lettering& operator[](SheetFace face) const {
        return faces_.at(static_cast<std::size_t>(face));
    }

private:
    std::array<Lettering, 5> faces_;
};

struct SheetTools {
    const TilePainter& tiles;
    InkStyle ink;
    Medium medium;
    bool dark = false; // the paper
};

void paintSheetPage(QPainter& painter, const SheetTools& tools, const PackArt& art, const RuleSheet& sheet,
                    const SheetPage& page);

// An entry's tile, marker or icon, as large as fits in the box.
void paintSheetPicture(QPainter& painter, const SheetTools& tools, const PackArt& art, const SheetEntry& entry,
                       const QRectF& box);

} // namespace hexwright
