#include "editor/pages/tile_sheets.h"

#include "editor/pages/cut_marks.h"
#include "editor/styles/dress.h"

#include <QCoreApplication>
#include <QPainter>

namespace hexwright {
namespace {

constexpr double backBleed = 1.5; // home printers seldom line the two sides up better than this
constexpr double seamCover = 0.2; // bleeds that only touch may show a pale line between them

// A reflection of the paper. Pictures are never mirrored: they are turned so that top lies behind top.
struct Mirror {
    QTransform map;
    double turn = 0; // of the back of an upright front
};

std::vector<PlacedPiece> mapped(std::vector<PlacedPiece> pieces, const QTransform& map, double turn, int sense) {
    for (PlacedPiece& piece : pieces) {
        piece.at = {map.map(piece.at.centre), piece.at.radius, turn + sense * piece.at.turn};
    }
    return pieces;
}

std::vector<PlacedPiece> mirrored(const std::vector<PlacedPiece>& pieces, const Mirror& mirror) {
    return mapped(pieces, mirror.map, mirror.turn, -1);
}

QString sheetCaption(const PrintJob& job, const Sheet& sheet) {
    QStringList parts;
    for (std::size_t pack = sheet.front().pieces.front().pack; pack <= sheet.back().pieces.front().pack; ++pack) {
        if (std::ranges::any_of(sheet, [&](const Slot& slot) { return slot.pieces.front().pack == pack; })) {
            parts << captionOf(*job.packs[pack].file.pack);
        }
    }
    parts << QCoreApplication::translate("TileSheets", "%1 mm corner to corner").arg(millimetres(job.options.tileSize));
    return parts.join("  ·  ");
}

void paintMarkerBleed(QPainter& painter, const Press& press, const PackFile& file, const Placement& at, double width) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(press.tiles.rimColor(*file.pack));
    painter.drawEllipse(at.centre, at.radius + width, at.radius + width);
}

// Every bleed goes down before any face, since in the close layouts it runs under the neighbours.
void paintSide(QPainter& painter, const Press& press, const PrintJob& job, const std::vector<PlacedPiece>& pieces,
               double bleed, bool back) {
    for (const PlacedPiece& placed : bleed > 0 ? std::span(pieces) : std::span<const PlacedPiece>()) {
        const std::optional<Piece> other = back ? otherFaceOf(job, placed.piece) : std::nullopt;
        const Piece piece = other.value_or(placed.piece);
        const PackFile& file = back && !other ? backOf(job, piece) : job.packs[piece.pack].file;
        if (piece.round()) {
            paintMarkerBleed(painter, press, file, placed.at, bleed);
        } else {
            const Tile tile = tileOf(job, piece);
            press.tiles.paintBleed(painter, file, back && !other ? nullptr : &tile, placed.at,
                                   bleed / placed.at.radius);
        }
    }
    for (const PlacedPiece& placed : pieces) {
        (back ? paintBack : paintFront)(painter, press, job, placed);
    }
}

void paintBacks(QPainter& painter, const Press& press, const PrintJob& job, const std::vector<PlacedPiece>& backs,
                const QRectF& area) {
    painter.save();
    painter.setClipRect(area, Qt::IntersectClip);
    paintSide(painter, press, job, backs, std::max(job.options.bleed + seamCover, backBleed), true);
    painter.restore();
}

// Small emblems all over, so that no slip shows. The lattice fits no tile's, and so tells nothing of the fronts.
void paintPattern(QPainter& painter, const Press& press, const PackFile& file, const QRectF& area) {
    constexpr double pitch = 15;
    constexpr double radius = 5;
    const Inks inks = inksOf(*file.pack, press.style);
    const Definition sign{.id = file.pack->id,
                          .name = file.pack->name,
                          .icon = file.pack->back.emblem.empty() ? file.pack->emblem : file.pack->back.emblem};
    painter.fillRect(area, inks.rim);
    for (int row = 0; 2 * radius + 1 + row * pitch * apothem <= area.height(); ++row) {
        for (int column = row % 2; 2 * radius + 1 + column * pitch / 2 <= area.width(); column += 2) {
            const QPointF corner = area.topLeft() + QPointF(1 + column * pitch / 2, 1 + row * pitch * apothem);
            press.tiles.paintIcon(painter, file, sign, {corner, QSizeF(2 * radius, 2 * radius)},
                                  inks.outline ? inks.armor : inks.glow);
        }
    }
}

Page frontPage(const SharedJob& job, const SheetGrid& grid, const Sheet& sheet) {
    Page page{Page::Kind::Fronts, grid.frame.size, piecesOn(sheet)};
    const QRectF area = grid.frame.area;
    const double fold = area.center().y();
    const bool folds = job->options.backs == Backs::FoldOver;
    const Mirror mirror{{1, 0, 0, -1, 0, 2 * fold}, 180};
    if (folds) {
        page.backs = mirrored(page.fronts, mirror);
    }
    page.paint = [=, frame = grid.frame, half = grid.area, backs = page.backs](QPainter& painter, const Press& press) {
        paintSheet(painter, press, *job, sheet);
        paintCutMarks(painter, job->options, sheet, half);
        if (folds) {
            paintBacks(painter, press, *job, backs, mirror.map.mapRect(half));
            paintFold(painter, press, {area.left(), fold, area.right(), fold});
        }
        paintFooter(painter, press, frame.footer(), sheetCaption(*job, sheet));
    };
    return page;
}

// Printer drivers disagree on how to flip a landscape page, so a double-sided sheet is always an upright page.
void addBothSides(std::vector<Page>& pages, const SharedJob& job, const SheetGrid& grid, const Sheet& sheet) {
    const Page front = frontPage(job, grid, sheet);
    const bool turned = front.size.width() > front.size.height();
    const QSizeF size = turned ? front.size.transposed() : front.size;
    const QTransform toPage = turned ? QTransform(0, 1, -1, 0, size.width(), 0) : QTransform();
    const std::vector<PlacedPiece> fronts = mapped(front.fronts, toPage, turned ? 90 : 0, 1);
    pages.push_back({front.kind, size, fronts, {}, [=, paint = front.paint](QPainter& painter, const Press& press) {
                         painter.setTransform(toPage, true);
                         paint(painter, press);
                     }});

    const bool shortEdge = job->options.backs == Backs::ShortEdge;
    const QPointF origin = behind({}, size, job->options.backs) + job->options.backOffset;
    const Mirror mirror{{shortEdge ? 1.0 : -1.0, 0, 0, shortEdge ? -1.0 : 1.0, origin.x(), origin.y()},
                        shortEdge ? 180.0 : 0.0};
    const std::vector<PlacedPiece> backs = mirrored(fronts, mirror);
    const QTransform toBack = toPage * mirror.map;
    const auto paint = [=, frame = grid.frame](QPainter& painter, const Press& press) {
        if (job->options.backs == Backs::Pattern) {
            paintPattern(painter, press, backOf(*job, sheet.front().pieces.front()), toBack.mapRect(frame.area));
        } else {
            paintBacks(painter, press, *job, backs, toBack.mapRect(frame.area));
        }
        // Mirrored once more, about its own middle, the footer reads the right way behind the front's.
        painter.setTransform(QTransform(-1, 0, 0, 1, frame.size.width(), 0) * toBack, true);
        paintFooter(painter, press, frame.footer(), sheetCaption(*job, sheet));
    };
    pages.push_back({Page::Kind::Backs, size, {}, backs, paint});
}

} // namespace

std::vector<PlacedPiece> Slot::placed() const {
    std::vector<PlacedPiece> all;
    all.reserve(pieces.size());
    for (const Piece& piece : pieces) {
        all.push_back({piece, piece.round() ? markerPlacement(at, static_cast<int>(all.size())) : at});
    }
    return all;
}

std::vector<PlacedPiece> piecesOn(const Sheet& sheet) {
    std::vector<PlacedPiece> pieces;
    for (const Slot& slot : sheet) {
        std::ranges::copy(slot.placed(), std::back_inserter(pieces));
    }
    return pieces;
}

std::vector<Sheet> fillSheets(const PrintJob& job, const SheetGrid& grid) {
    const bool onePackASheet = job.options.backs == Backs::Pattern && !job.backsOf;
    std::vector<Sheet> sheets;
    for (const Piece& piece : piecesOf(job)) {
        if (piece.kind == Piece::Kind::Card) {
            continue;
        }
        std::vector<Piece>* last = sheets.empty() ? nullptr : &sheets.back().back().pieces;
        const bool samePack = last != nullptr && last->back().pack == piece.pack;
        if (samePack && piece.round() && last->back().round() && last->size() < markersInAPlace) {
            last->push_back(piece);
            continue;
        }
        if (last == nullptr || sheets.back().size() == grid.places.size() || (onePackASheet && !samePack)) {
            sheets.emplace_back();
        }
        sheets.back().push_back({{piece}, {grid.places[sheets.back().size()], job.options.tileSize / 2}});
    }
    return sheets;
}

void paintSheet(QPainter& painter, const Press& press, const PrintJob& job, const Sheet& sheet) {
    paintSide(painter, press, job, piecesOn(sheet), job.options.bleed, false);
}

std::vector<Page> tilePages(const SharedJob& job, const SheetGrid& grid) {
    std::vector<Page> pages;
    for (const Sheet& sheet : fillSheets(*job, grid)) {
        if (job->options.doubleSided()) {
            addBothSides(pages, job, grid, sheet);
        } else {
            pages.push_back(frontPage(job, grid, sheet));
        }
    }
    return pages;
}

QPointF behind(QPointF point, QSizeF page, Backs flip) {
    return flip == Backs::ShortEdge ? QPointF(point.x(), page.height() - point.y())
                                    : QPointF(page.width() - point.x(), point.y());
}

} // namespace hexwright
