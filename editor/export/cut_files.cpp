#include "editor/export/cut_files.h"

#include "editor/export/canvases.h"
#include "editor/files/staged_files.h"
#include "editor/pages/tile_sheets.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QPainter>

namespace hexwright {
namespace {

QByteArray figure(double value) {
    return QByteArray::number(value, 'f', 4);
}

// Some importers read `width`, and some take every unit for a point. In this file the two agree.
QByteArray cutSvg(const std::vector<PlacedPiece>& pieces, QSizeF size) {
    constexpr double scale = 72 / millimetresPerInch;
    const auto pair = [](QPointF point) {
        return QByteArray(figure(point.x() * scale) + ' ' + figure(point.y() * scale));
    };
    QByteArray svg = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"" +
                     figure(size.width()) + "mm\" height=\"" + figure(size.height()) + "mm\" viewBox=\"0 0 " +
                     pair({size.width(), size.height()}) + "\">\n";
    for (const PlacedPiece& placed : pieces) {
        const Placement& at = placed.at;
        const QPointF across(at.radius, 0);
        QByteArray path;
        if (placed.piece.round()) {
            const QByteArray arc = 'A' + pair({at.radius, at.radius}) + " 0 0 1 ";
            path = 'M' + pair(at.centre - across) + arc + pair(at.centre + across) + arc + pair(at.centre - across);
        } else {
            for (const QPointF corner : hexagon(at.centre, at.radius)) {
                path += (path.isEmpty() ? 'M' : 'L') + pair(corner);
            }
        }
        svg += "<path d=\"" + path + "Z\" fill=\"none\" stroke=\"#ff0000\" stroke-width=\"0.1\"/>\n";
    }
    return svg + "</svg>\n";
}

// Release 12, the oldest DXF and the most widely read. Its y runs up.
QByteArray cutDxf(const std::vector<PlacedPiece>& pieces, QSizeF size) {
    const auto point = [&](QPointF at) {
        return QByteArray("8\n0\n10\n" + figure(at.x()) + "\n20\n" + figure(size.height() - at.y()) + "\n30\n0\n");
    };
    QByteArray dxf = "0\nSECTION\n2\nHEADER\n9\n$ACADVER\n1\nAC1009\n9\n$INSUNITS\n70\n4\n0\nENDSEC\n"
                     "0\nSECTION\n2\nENTITIES\n";
    for (const PlacedPiece& placed : pieces) {
        if (placed.piece.round()) {
            dxf += "0\nCIRCLE\n" + point(placed.at.centre) + "40\n" + figure(placed.at.radius) + '\n';
            continue;
        }
        dxf += "0\nPOLYLINE\n8\n0\n66\n1\n10\n0\n20\n0\n30\n0\n70\n1\n";
        for (const QPointF corner : hexagon(placed.at.centre, placed.at.radius)) {
            dxf += "0\nVERTEX\n" + point(corner);
        }
        dxf += "0\nSEQEND\n8\n0\n";
    }
    return dxf + "0\nENDSEC\n0\nEOF\n";
}

// Of the cut lines, which is the size that a machine's program shows.
QRectF extentOf(const std::vector<PlacedPiece>& pieces) {
    QRectF extent;
    for (const PlacedPiece& placed : pieces) {
        const QPointF reach(placed.at.radius, placed.at.radius * (placed.piece.round() ? 1 : apothem));
        extent |= QRectF(placed.at.centre - reach, placed.at.centre + reach);
    }
    return extent;
}

} // namespace

FileOutcome exportCutFiles(PrintJob job, const Destination& destination, const Progress& progress) {
    PrintOptions& options = job.options;
    options.layout = SheetLayout::Spaced;
    options.bleed = options.bleed > 0 ? options.bleed : usualBleed(options.layout);
    options.backs = Backs::None;
    if (const QString refusal = paperRefusal(options); !refusal.isEmpty()) {
        return {refusal};
    }
    if (const QString refusal = resolutionRefusal(options.paper, destination.dpi); !refusal.isEmpty()) {
        return {refusal};
    }
    std::vector<Sheet> sheets = fillSheets(job, bestGrid(options));
    if (sheets.empty()) {
        return {nothingToExport()};
    }
    const Press press(options.style, Medium::Page);
    StagedFiles files(QFileInfo(destination.path).path(), destination.replacing);
    QStringList notes;
    for (std::size_t i = 0; i < sheets.size(); ++i) {
        if (!carriesOn(progress, i, sheets.size())) {
            return {.cancelled = true};
        }
        const QRectF cuts = extentOf(piecesOn(sheets[i]));
        const double bleed = options.bleed / apothem;
        const QRectF whole = cuts.adjusted(-bleed, -bleed, bleed, bleed);
        for (Slot& slot : sheets[i]) {
            slot.at.centre -= whole.topLeft();
        }
        const QString name = numberedName(destination.path, i, sheets.size());
        const auto write = destination.format == ExportFormat::CutSvg ? cutSvg : cutDxf;
        if (!files.add(name, write(piecesOn(sheets[i]), whole.size())) ||
            !files.add(numberedName(destination.path, i, sheets.size(), "print.png"),
                       pngOf(whole.size(), pixelsOf(whole.size(), destination.dpi), Qt::transparent,
                             [&](QPainter& painter) { paintSheet(painter, press, job, sheets[i]); }))) {
            break;
        }
        notes << QCoreApplication::translate("CutFiles", "%1: check that the cut lines measure %2 × %3 mm, and centre "
                                                         "them on the picture, which measures %4 × %5 mm.")
                     .arg(name, millimetres(cuts.width()), millimetres(cuts.height()), millimetres(whole.width()),
                          millimetres(whole.height()));
    }
    FileOutcome outcome = files.commit();
    outcome.notes = outcome.ok() ? notes : QStringList();
    return outcome;
}

} // namespace hexwright
