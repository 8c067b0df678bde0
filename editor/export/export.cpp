#include "editor/export/export.h"

#include "editor/export/canvases.h"
#include "editor/export/cut_files.h"
#include "editor/export/nhex.h"
#include "editor/export/pdf_scaling.h"
#include "editor/export/presentation.h"
#include "editor/export/tabletop.h"
#include "editor/files/staged_files.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>

#include <numeric>

namespace hexwright {
namespace {

QString titleOf(const PrintJob& job) {
    QStringList names;
    for (const PackOrder& order : job.packs) {
        names << nameOf(*order.file.pack);
    }
    return names.isEmpty() ? "Hexwright" : names.join(", ");
}

QPageLayout layoutOf(QSizeF size) {
    const bool landscape = size.width() > size.height();
    const QSizeF points = (landscape ? size.transposed() : size) / millimetresPerInch * 72;
    return {QPageSize(points.toSize(), {}, QPageSize::ExactMatch),
            landscape ? QPageLayout::Landscape : QPageLayout::Portrait,
            {}};
}

FileOutcome paintDocument(const PrintPlan& plan, QPagedPaintDevice& device, std::vector<std::size_t> pages,
                          bool upright, const Progress& progress) {
    if (pages.empty()) {
        pages.resize(plan.pages.size());
        std::iota(pages.begin(), pages.end(), 0);
    }
    QPainter painter; // it outlives the press, so that it has memory to end with
    const Press press(plan.job->options.style, Medium::Page);
    for (std::size_t i = 0; i < pages.size(); ++i) {
        if (!carriesOn(progress, i, pages.size())) {
            return {.cancelled = true};
        }
        const QSizeF size = plan.pages[pages[i]].size;
        if (!upright) {
            device.setPageLayout(layoutOf(size));
        }
        if (!(i == 0 ? painter.begin(&device) : device.newPage())) {
            return {QCoreApplication::translate("Export", "The printer or the file did not accept the pages.")};
        }
        painter.resetTransform();
        painter.scale(device.logicalDpiX() / millimetresPerInch, device.logicalDpiY() / millimetresPerInch);
        if (upright && size.width() > size.height()) {
            painter.setTransform(QTransform(0, 1, -1, 0, size.height(), 0), true);
        }
        plan.paint(painter, press, pages[i]);
    }
    return {.cancelled = !carriesOn(progress, pages.size() - 1, pages.size())};
}

FileOutcome paintPdf(const PrintPlan& plan, QByteArray& bytes, const std::vector<std::size_t>& pages, bool upright,
                     const Progress& progress) {
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setPdfVersion(QPdfWriter::PdfVersion_1_6);
    pdf.setTitle(titleOf(*plan.job));
    pdf.setCreator("Hexwright");
    pdf.setPageLayout(layoutOf(PageFrame(plan.job->options, false).size));
    FileOutcome painted = paintDocument(plan, pdf, pages, upright, progress);
    if (painted.ok()) {
        askForTrueSize(bytes);
    }
    return painted;
}

// In the job's language, and with what the user should know of its pictures and letters.
FileOutcome carryOut(const PrintJob& job, const std::function<FileOutcome()>& work) {
    const LanguageScope scope(job.language);
    try {
        FileOutcome outcome = work();
        if (outcome.ok()) {
            outcome.notes << artWarnings(job);
        }
        return outcome;
    } catch (const std::bad_alloc&) {
        return {QCoreApplication::translate(
            "Export",
            "There is not enough memory. Close other programs, or choose fewer tiles or a lower resolution.")};
    }
}

FileOutcome exportPdf(const PrintPlan& plan, const Destination& to, const Progress& progress) {
    QByteArray bytes;
    const FileOutcome painted = paintPdf(plan, bytes, {}, false, progress);
    return painted.ok() ? saveFile(to.path, bytes, to.replacing) : painted;
}

FileOutcome exportPages(const PrintPlan& plan, const Destination& to, const Progress& progress) {
    const bool svg = to.format == ExportFormat::Svg;
    if (const QString refusal = resolutionRefusal(plan.pages.front().size, to.dpi); !svg && !refusal.isEmpty()) {
        return {refusal};
    }
    const Press press(plan.job->options.style, svg ? Medium::Svg : Medium::Page);
    StagedFiles files(QFileInfo(to.path).path(), to.replacing);
    for (std::size_t i = 0; i < plan.pages.size(); ++i) {
        if (!carriesOn(progress, i, plan.pages.size())) {
            return {.cancelled = true};
        }
        const QSizeF size = plan.pages[i].size;
        const auto drawing = [&](QPainter& painter) {
            painter.fillRect(QRectF({}, size), Qt::white);
            plan.paint(painter, press, i);
        };
        if (!files.add(numberedName(to.path, i, plan.pages.size()),
                       svg ? svgOf(size, titleOf(*plan.job), drawing)
                           : pngOf(size, pixelsOf(size, to.dpi), Qt::white, drawing))) {
            break;
        }
    }
    return files.commit();
}

FileOutcome exportCutouts(const PrintJob& job, const Destination& to, const Progress& progress) {
    const bool svg = to.format == ExportFormat::TileSvg;
    const std::vector<Cutout> cutouts = cutoutsOf(job);
    if (cutouts.empty()) {
        return {nothingToExport()};
    }
    for (const Cutout& cutout : cutouts) {
        if (const QString refusal = resolutionRefusal(cutout.size(job.options.tileSize), to.dpi);
            !svg && !refusal.isEmpty()) {
            return {refusal};
        }
    }
    const Press press(job.options.style, svg ? Medium::Svg : Medium::Page);
    StagedFiles files(to.path, to.replacing);
    for (std::size_t i = 0; i < cutouts.size(); ++i) {
        if (!carriesOn(progress, i, cutouts.size())) {
            return {.cancelled = true};
        }
        const QSizeF size = cutouts[i].size(job.options.tileSize);
        const auto drawing = [&](QPainter& painter) { cutouts[i].paint(painter, press, job); };
        if (!files.add(cutouts[i].stem + (svg ? ".svg" : ".png"),
                       svg ? svgOf(size, cutouts[i].name, drawing)
                           : pngOf(size, pixelsOf(size, to.dpi), Qt::transparent, drawing))) {
            break;
        }
    }
    return files.commit();
}

FileOutcome exportAs(const PrintJob& job, const Destination& to, const Progress& progress) {
    switch (to.format) {
    case ExportFormat::TileSvg:
    case ExportFormat::TilePng: return exportCutouts(job, to, progress);
    case ExportFormat::CutSvg:
    case ExportFormat::CutDxf: return exportCutFiles(job, to, progress);
    case ExportFormat::Tabletop: return exportTabletop(job, to, progress);
    case ExportFormat::Nhex: return exportNhex(job, to.path, progress, to.replacing);
    case ExportFormat::Html:
    case ExportFormat::Markdown:
    case ExportFormat::Bbcode:
    case ExportFormat::Overview: return exportPresentation(job, to, progress);
    default: break;
    }
    const PrintPlan plan = planPrint(job);
    if (plan.pages.empty()) {
        return {plan.refusal};
    }
    return to.format == ExportFormat::Pdf ? exportPdf(plan, to, progress) : exportPages(plan, to, progress);
}

} // namespace

FileOutcome exportJob(const PrintJob& job, const Destination& destination, const Progress& progress) {
    Destination guarded = destination;
    for (const PackOrder& order : job.packs) {
        guarded.replacing.protect(order.file);
    }
    if (job.backsOf) {
        guarded.replacing.protect(*job.backsOf);
    }
    PrintJob shown = job;
    const ExportFormat format = destination.format;
    if (format == ExportFormat::TileSvg || format == ExportFormat::TilePng || format == ExportFormat::Tabletop ||
        format == ExportFormat::Nhex) {
        shown.options.backs = Backs::LongEdge; // these always hold the backs
    }
    return carryOut(shown, [&] { return exportAs(job, guarded, progress); });
}

FileOutcome presentJob(const PrintJob& job, const Destination& destination, QByteArray& bytes,
                       const Progress& progress) {
    return carryOut(job, [&] { return presentAlone(job, destination, bytes, progress); });
}

FileOutcome printPages(const PrintPlan& plan, QPagedPaintDevice& printer, const std::vector<std::size_t>& pages,
                       const Progress& progress) {
    return carryOut(*plan.job, [&] { return paintDocument(plan, printer, pages, true, progress); });
}

FileOutcome printPages(const PrintPlan& plan, QByteArray& pdf, const std::vector<std::size_t>& pages,
                       const Progress& progress) {
    return carryOut(*plan.job, [&] { return paintPdf(plan, pdf, pages, true, progress); });
}

QString numberedName(const QString& path, std::size_t index, std::size_t count, const QString& suffix) {
    const QFileInfo info(path);
    const QString number = QString::number(index + 1).rightJustified(QString::number(count).size(), '0');
    const QString ending = suffix.isEmpty() ? info.suffix() : suffix;
    return info.completeBaseName() + (count > 1 ? '-' + number : QString()) + (ending.isEmpty() ? "" : '.' + ending);
}

QString nothingToExport() {
    return QCoreApplication::translate("Export", "There are no tiles to export.");
}

} // namespace hexwright
