#pragma once

#include "editor/art/lettering.h"
#include "editor/art/tile_painter.h"
#include "editor/pages/print_job.h"

#include <functional>

namespace hexwright {

// The tools that pages are painted with. Keep one for all the pages of a file, so that pictures are stored once.
struct Press {
    Press(InkStyle inkStyle, Medium paintedOn);

    InkStyle style;
    Medium medium;
    TilePainter tiles;
    Lettering text;
    Lettering heading;
};

struct PlacedPiece {
    Piece piece;
    Placement at;
};

struct Page {
    enum class Kind : std::uint8_t { Fronts, Backs, PlayingCards, Card, Board, FitTest, Registration, TakeOut, Blank };

    Kind kind = Kind::Blank;
    QSizeF size;
    std::vector<PlacedPiece> fronts;
    std::vector<PlacedPiece> backs;
    // In millimetres from the top left corner of the paper, and in the job's language.
    std::function<void(QPainter&, const Press&)> paint = [](QPainter&, const Press&) {};
};

// Pages keep their job alive, so that they can be painted later and on another thread.
using SharedJob = std::shared_ptr<const PrintJob>;

// The strip at the foot of every page.
constexpr double footerHeight = 7.5;

// A page, and the part of it that is inside the margins and above the footer.
struct PageFrame {
    PageFrame(const PrintOptions& options, bool landscape);

    QSizeF size;
    QRectF area;

    [[nodiscard]] QRectF footer() const { return {area.left(), area.bottom(), area.width(), footerHeight}; }
};

// A ruler, the note to print at true size, `caption`, and the emblems' credit.
void paintFooter(QPainter& painter, const Press& press, const QRectF& strip, const QString& caption);

// "Rust Rats 1.2 (A. Author, CC BY 4.0)"
QString captionOf(const Pack& pack);

// Sets a heading and a paragraph at the top of `area`, or with no painter only measures them. Returns their bottom.
double paintIntroduction(QPainter* painter, const Press& press, const QRectF& area, const QString& title,
                         const QString& text);

void paintLines(QPainter& painter, const QList<QLineF>& lines, const QColor& color, double width);
void paintOutline(QPainter& painter, const QPolygonF& corners, const QColor& color, double width);

void paintFront(QPainter& painter, const Press& press, const PrintJob& job, const PlacedPiece& placed);
// A marker's back is the same as its front, and that of a tile with two faces is the other one.
void paintBack(QPainter& painter, const Press& press, const PrintJob& job, const PlacedPiece& placed);
const PackFile& backOf(const PrintJob& job, const Piece& piece);

} // namespace hexwright
