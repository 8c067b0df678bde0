#include "editor/rule_sheet/sheet_page.h"

#include "editor/pictures/fonts.h"
#include "editor/styles/dress.h"

#include <QPainter>

namespace hexwright {
namespace {

QFont cutOf(QFont font, bool bold, bool italic = false) {
    font.setBold(bold);
    font.setItalic(italic);
    return font;
}

void paintSheetBanner(QPainter& painter, const SheetTools& tools, const PackArt& art, const RuleSheet& sheet,
                      const SheetItem& item, const Lettering& lettering) {
    const auto [start, color] = tools.tiles.paintBanner(painter, art, item.box, sheet.title);
    const double room = item.box.right() - item.box.height() / 4 - start.x();
    lettering.paint(painter, lettering.elided(sheet.facts, item.size, room), start, item.size, color);
}

} // namespace

SheetFaces::SheetFaces(Medium medium)
    : faces_{Lettering(textFont(), medium), Lettering(cutOf(textFont(), true), medium),
             Lettering(cutOf(textFont(), false, true), medium), Lettering(cutOf(displayFont(), false), medium),
             Lettering(displayFont(), medium)} {}

void paintSheetPicture(QPainter& painter, const SheetTools& tools, const PackArt& art, const SheetEntry& entry,
                       const QRectF& box) {
    const Circle round{box.center(), std::min(box.width(), box.height()) / 2};
    if (entry.tile != nullptr) {
        tools.tiles.paintTile(painter, art, *entry.tile, Placement::filling(box));
    } else if (entry.marker != nullptr) {
        tools.tiles.paintMarker(painter, art, *entry.marker, {round.centre, round.radius});
    } else if (entry.ability != nullptr) { // as its badge is on a tile
        const Inks inks = inksOf(art.pack, tools.ink);
        painter.setPen(QPen(inks.line, round.radius * 0.1));
        painter.setBrush(inks.paper);
        painter.drawEllipse(round.centre, round.radius * 0.95, round.radius * 0.95);
        tools.tiles.paintIcon(painter, art, *entry.ability, Circle{round.centre, round.radius * 0.76}.box(),
                              inks.onPaper);
    }
}

void paintSheetPage(QPainter& painter, const SheetTools& tools, const PackArt& art, const RuleSheet& sheet,
                    const SheetPage& page) {
    const LanguageScope scope(sheet.language);
    const SheetFaces faces(tools.medium);
    const Inks inks(QColor(art.pack.color.c_str()), tools.ink);
    const QColor text = tools.dark ? inks.paper : QColor(Qt::black);
    const QColor quiet = tools.dark ? QColor(0xa8, 0xa8, 0xa8) : QColor(0x48, 0x48, 0x48);
    const QColor accent = inks.outline ? text : tools.dark ? mixed(inks.ground, inks.paper, 0.55F) : inks.deep;
    for (const SheetItem& item : page.items) {
        const QRectF& box = item.box;
        const auto write = [&](const QColor& color) {
            faces[item.face].paint(painter, item.text, {box.left(), box.top() + item.size * 0.92}, item.size, color);
        };
        switch (item.kind) {
        case SheetItem::Kind::Banner: paintSheetBanner(painter, tools, art, sheet, item, faces[item.face]); break;
        case SheetItem::Kind::Text: write(text); break;
        case SheetItem::Kind::QuietText: write(quiet); break;
        case SheetItem::Kind::Heading: write(accent); break;
        case SheetItem::Kind::Line: painter.fillRect(box, inks.outline ? inks.armor : inks.ground); break;
        case SheetItem::Kind::Bullet:
            painter.setPen(Qt::NoPen);
            painter.setBrush(accent);
            painter.drawPolygon(hexagon(box.center(), box.width() / 2));
            break;
        case SheetItem::Kind::Picture: paintSheetPicture(painter, tools, art, item.shown, box); break;
        case SheetItem::Kind::Count:
            faces[item.face].paint(painter, item.text, box.bottomLeft(), item.size, accent);
            break;
        }
    }
}

} // namespace hexwright
