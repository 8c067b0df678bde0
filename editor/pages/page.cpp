#include "editor/pages/page.h"

#include "editor/pages/playing_cards.h"
#include "editor/pictures/emblems.h"
#include "editor/pictures/fonts.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace hexwright {
namespace {

// A PDF's pages are whole points, and backs are mirrored about the middle of what is really there.
double inWholePoints(double length) {
    return std::round(length / millimetresPerInch * 72) / 72 * millimetresPerInch;
}

// Returns its right end.
double paintRuler(QPainter& painter, const Press& press, const QRectF& strip) {
    const int length = strip.width() >= 250 ? 100 : strip.width() >= 120 ? 50 : 20;
    const QPointF zero(strip.left() + 1, strip.bottom() - 0.5);
    QList<QLineF> lines{{zero, zero + QPointF(length, 0)}};
    for (int mark = 0; mark <= length; ++mark) {
        const QPointF foot = zero + QPointF(mark, 0);
        lines << QLineF(foot, foot - QPointF(0, mark % 10 == 0 ? 2.6 : mark % 5 == 0 ? 1.8 : 1.1));
        if (mark % 10 == 0) {
            press.text.paintCentred(painter, QString::number(mark), foot - QPointF(0, 4), 2.2, Qt::black);
        }
    }
    paintLines(painter, lines, Qt::black, 0.12);
    press.text.paint(painter, "mm", zero + QPointF(length + 1, 0), 2.2, Qt::black);
    return zero.x() + length + 5;
}

} // namespace

Press::Press(InkStyle inkStyle, Medium paintedOn)
    : style(inkStyle), medium(paintedOn), tiles(inkStyle, medium), text(textFont(), medium),
      heading(displayFont(), medium) {}

PageFrame::PageFrame(const PrintOptions& options, bool landscape)
    : size(inWholePoints(options.paper.width()), inWholePoints(options.paper.height())) {
    if ((size.width() > size.height()) != landscape) {
        size.transpose();
    }
    const QSizeF margin = (landscape ? options.unprintable.transposed() : options.unprintable)
                              .expandedTo({options.margin, options.margin});
    area = QRectF({}, size).adjusted(margin.width(), margin.height(), -margin.width(), -margin.height() - footerHeight);
}

void paintFooter(QPainter& painter, const Press& press, const QRectF& strip, const QString& caption) {
    const double left = paintRuler(painter, press, strip) + 3;
    const double room = strip.right() - left;
    const auto line = [&](const Lettering& lettering, const QString& text, double y, const QColor& color) {
        const double size = std::clamp(room / lettering.width(text, 1.01), 1.3, 2.5);
        lettering.paint(painter, lettering.elided(text, size, room), {left, strip.top() + y}, size, color);
    };
    line(press.heading, caption, 3.7, Qt::black);
    QStringList notes{QCoreApplication::translate("Page", "Print at 100%, without fitting to the page.")};
    if (!emblemNames().isEmpty()) {
        notes << emblemCredit();
    }
    line(press.text, notes.join("   "), 6.7, QColor(0x40, 0x40, 0x40));
}

QString captionOf(const Pack& pack) {
    QStringList credits{QString::fromStdString(pack.author), QString::fromStdString(pack.license)};
    credits.removeAll(QString());
    return (nameOf(pack) + ' ' + QString::fromStdString(pack.version) +
            (credits.isEmpty() ? QString() : " (" + credits.join(", ") + ')'))
        .simplified();
}

double paintIntroduction(QPainter* painter, const Press& press, const QRectF& area, const QString& title,
                         const QString& text) {
    constexpr double indent = 3;
    double y = area.top() + 4;
    const auto set = [&](const Lettering& lettering, const QString& words, double size) {
        for (const QString& line : lettering.wrapped(words, size, area.width() - 2 * indent)) {
            y += size * 1.35;
            if (painter != nullptr) {
                lettering.paint(*painter, line, {area.left() + indent, y}, size, Qt::black);
            }
        }
        y += 2;
    };
    set(press.heading, title, 7);
    set(press.text, text, 3.5);
    return y + 2;
}

void paintLines(QPainter& painter, const QList<QLineF>& lines, const QColor& color, double width) {
    QPainterPath path;
    for (const QLineF& line : lines) {
        path.moveTo(line.p1());
        path.lineTo(line.p2());
    }
    painter.strokePath(path, QPen(color, width, Qt::SolidLine, Qt::FlatCap));
}

void paintOutline(QPainter& painter, const QPolygonF& corners, const QColor& color, double width) {
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    painter.strokePath(path, QPen(color, width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
}

namespace {

TileLook lookInPrint(const PrintJob& job) {
    const std::vector<Language> languages = job.textLanguages();
    return {.alsoIn = languages.size() > 1 ? std::optional(languages.back()) : std::nullopt};
}

} // namespace

void paintFront(QPainter& painter, const Press& press, const PrintJob& job, const PlacedPiece& placed) {
    const LanguageScope scope(job.textLanguages().front());
    const PackArt art(job.packs[placed.piece.pack].file);
    // The paper is turned, not the tile on it: its numbers turn too.
    const Placement at{{}, placed.at.radius};
    painter.save();
    painter.translate(placed.at.centre);
    painter.rotate(placed.at.turn);
    switch (placed.piece.kind) {
    case Piece::Kind::Tile:
    case Piece::Kind::OtherFace:
        press.tiles.paintTile(painter, art, tileOf(job, placed.piece), at, lookInPrint(job));
        break;
    case Piece::Kind::Card:
        painter.scale(2 * at.radius / playingCardSize.width(), 2 * at.radius / playingCardSize.width());
        paintPlayingCard(painter, press, job, placed.piece);
        break;
    case Piece::Kind::Blank: press.tiles.paintBlank(painter, art, at); break;
    case Piece::Kind::Wound: press.tiles.paintMarker(painter, art, StandardMarker::Wound, at); break;
    case Piece::Kind::Net: press.tiles.paintMarker(painter, art, StandardMarker::Net, at); break;
    case Piece::Kind::Owner: press.tiles.paintMarker(painter, art, StandardMarker::Owner, at); break;
    case Piece::Kind::OwnMarker:
        press.tiles.paintMarker(painter, art, art.pack.definitions.markers[placed.piece.item], at);
        break;
    }
    painter.restore();
}

void paintBack(QPainter& painter, const Press& press, const PrintJob& job, const PlacedPiece& placed) {
    if (placed.piece.round()) {
        paintFront(painter, press, job, placed);
    } else if (const auto other = otherFaceOf(job, placed.piece)) {
        paintFront(painter, press, job, {*other, placed.at});
    } else {
        const LanguageScope scope(job.textLanguages().front());
        press.tiles.paintBack(painter, backOf(job, placed.piece), placed.at, lookInPrint(job));
    }
}

const PackFile& backOf(const PrintJob& job, const Piece& piece) {
    return job.backsOf && !piece.round() ? *job.backsOf : job.packs[piece.pack].file;
}

} // namespace hexwright
