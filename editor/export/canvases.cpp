#include "editor/export/canvases.h"

#include "editor/pages/sheet_grid.h"
#include "editor/pictures/emblems.h"
#include "editor/text/rules_text.h"
#include "engine/pack/spelling.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgGenerator>

#include <cmath>
#include <set>

namespace hexwright {
namespace {

constexpr double mostPixels = 150e6;
constexpr int longestPngSide = 32'000; // QPainter's coordinates end at 32,767

void drawSmoothly(QPainter& painter, const Drawing& drawing) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing | QPainter::SmoothPixmapTransform);
    drawing(painter);
}

Cutout cutoutOf(const Pack& pack, const Piece& piece) {
    Cutout cutout{piece};
    const auto call = [&](const std::string& id, const QString& name, const QString& rules = {}) {
        cutout.stem = QString::fromStdString(id);
        cutout.name = name;
        cutout.rules = rules;
    };
    switch (piece.kind) {
    case Piece::Kind::Tile:
    case Piece::Kind::OtherFace:
    case Piece::Kind::Card: {
        const Tile& tile = pack.tiles[piece.item];
        call(piece.kind == Piece::Kind::OtherFace ? tile.flipped()->id : tile.id, nameOf(tile),
             tileRules(pack, tile).join('\n'));
        break;
    }
    case Piece::Kind::Blank: call("blank", QCoreApplication::translate("Cutout", "Blank tile")); break;
    case Piece::Kind::Wound: call("marker-wound", QCoreApplication::translate("Cutout", "Wound")); break;
    case Piece::Kind::Net: call("marker-net", QCoreApplication::translate("Cutout", "Net")); break;
    case Piece::Kind::Owner: call("marker-owner", nameOf(pack)); break;
    case Piece::Kind::OwnMarker: {
        const Definition& marker = pack.definitions.markers[piece.item];
        call("marker-" + marker.id, nameOf(marker), markerRules(pack.definitions, marker));
        break;
    }
    }
    return cutout;
}

} // namespace

QByteArray svgOf(QSizeF size, const QString& title, const Drawing& drawing) {
    static const QRegularExpression unwritable("[\\p{Cc}\\x{fffe}\\x{ffff}]");
    constexpr int dotsPerMillimetre = 100;
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(qRound(dotsPerMillimetre * millimetresPerInch));
    svg.setSize((size * dotsPerMillimetre).toSize());
    svg.setViewBox(QRectF({}, size));
    // QSvgGenerator escaped neither of these before Qt 6.5.
    const QString plain = QString(title).replace(unwritable, " ");
    svg.setTitle(QT_VERSION < QT_VERSION_CHECK(6, 5, 0) ? plain.toHtmlEscaped() : plain);
    svg.setDescription(emblemCredit());
    QPainter painter(&svg);
    drawSmoothly(painter, drawing);
    painter.end();
    return buffer.data();
}

QByteArray pngOf(QSizeF size, QSize pixels, const QColor& ground, const Drawing& drawing) {
    QImage image(pixels, ground.alpha() == 255 ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    image.fill(ground);
    QPainter painter(&image);
    painter.scale(pixels.width() / size.width(), pixels.height() / size.height());
    drawSmoothly(painter, drawing);
    painter.end();
    image.setDotsPerMeterX(qRound(pixels.width() / size.width() * 1000));
    image.setDotsPerMeterY(qRound(pixels.height() / size.height() * 1000));
    QBuffer buffer;
    if (!image.save(&buffer, "png")) {
        throw std::bad_alloc();
    }
    return buffer.data();
}

QSize pixelsOf(QSizeF size, double dpi) {
    return (size * dpi / millimetresPerInch).toSize().expandedTo({1, 1});
}

QString resolutionRefusal(QSizeF size, double dpi) {
    const double most = millimetresPerInch * std::min(std::sqrt(mostPixels / (size.width() * size.height())),
                                                      longestPngSide / std::max(size.width(), size.height()));
    return dpi <= most ? QString()
                       : QCoreApplication::translate("Cutout", "A PNG of this size can have %1 dpi at most.")
                             .arg(static_cast<int>(most));
}

QSizeF Cutout::size(double tileSize) const {
    const double across = 2 * markerPlacement({{}, tileSize / 2}, 0).radius;
    return piece.kind == Piece::Kind::Card ? playingCardSize
           : piece.round()                 ? QSizeF(across, across)
                                           : QSizeF(tileSize, tileSize * apothem);
}

void Cutout::paint(QPainter& painter, const Press& press, const PrintJob& job) const {
    const QRectF box({}, size(job.options.tileSize));
    (back ? paintBack : paintFront)(painter, press, job, {piece, {box.center(), box.width() / 2}});
}

std::vector<Cutout> cutoutsOf(const PrintJob& job) {
    const LanguageScope scope(job.textLanguages().front());
    std::vector<Cutout> cutouts;
    std::set<QString> stems;
    const auto add = [&](Cutout cutout) {
        const std::string& packId = job.packs[cutout.piece.pack].file.pack->id;
        const QString stem = QString::fromStdString(idFrom(packId) + '-' + idFrom(cutout.stem.toStdString()));
        cutout.stem = stem;
        for (int number = 2; !stems.insert(cutout.stem).second; ++number) {
            cutout.stem = stem + '-' + QString::number(number);
        }
        cutouts.push_back(cutout);
    };
    std::vector<Piece> pieces = piecesOf(job);
    std::erase_if(pieces, [](const Piece& piece) { return piece.kind == Piece::Kind::OtherFace; });
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        const Pack& pack = *job.packs[pieces[i].pack].file.pack;
        if (i == 0 || pieces[i] != pieces[i - 1]) {
            add(cutoutOf(pack, pieces[i]));
        }
        ++cutouts.back().copies;
        if (const auto other = otherFaceOf(job, pieces[i]);
            other && (i + 1 == pieces.size() || pieces[i + 1] != pieces[i])) {
            add(cutoutOf(pack, *other));
        }
        if (i + 1 == pieces.size() || pieces[i + 1].pack != pieces[i].pack) {
            add({{Piece::Kind::Blank, pieces[i].pack}, true, 0, "back", nameOf(pack)});
        }
    }
    return cutouts;
}

const Cutout& reverseOf(std::span<const Cutout> pack, const Cutout& cutout) {
    const auto other =
        std::ranges::find(pack, Piece{Piece::Kind::OtherFace, cutout.piece.pack, cutout.piece.item}, &Cutout::piece);
    return cutout.piece.kind == Piece::Kind::Tile && other != pack.end() ? *other : pack.back();
}

bool startsApart(const Pack& pack, const Tile& tile) {
    return tile.type == TileType::Hq || pack.enters != Entry::Pile || pack.startsByHq(tile);
}

} // namespace hexwright
