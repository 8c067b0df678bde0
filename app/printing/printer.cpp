#include "app/printing/printer.h"

#include "app/printing/spooler.h"
#include "editor/files/staged_files.h"

#include <QCoreApplication>
#include <QPrinterInfo>

namespace hexwright {
namespace {

bool holdsPaper(const QPrinterInfo& printer, const QPageSize& paper) {
    const QList<QPageSize> known = printer.supportedPageSizes();
    const QSize size = paper.sizePoints();
    return known.isEmpty() ||
           std::ranges::any_of(known, [&](const QPageSize& one) { return one.isEquivalentTo(paper); }) ||
           (printer.supportsCustomPageSizes() &&
            size.boundedTo(printer.maximumPhysicalPageSize().sizePoints()) == size &&
            size.expandedTo(printer.minimumPhysicalPageSize().sizePoints()) == size);
}

// Makes the job suit the printer as it is now set. Returns what the user should know of that.
QStringList adaptJob(PrintJob& job, QPrinter& printer) {
    QStringList notes;
    const QPrinterInfo info = QPrinterInfo::printerInfo(printer.printerName());
    if (const QPageSize asked = printer.pageLayout().pageSize(); !holdsPaper(info, asked)) {
        printer.setPageSize(info.defaultPageSize());
        notes << QCoreApplication::translate("Printer",
                                             "This printer does not take %1 paper, so the pages were laid out for %2.")
                     .arg(asked.name(), printer.pageLayout().pageSize().name());
    }
    // Backs are mirrored about the paper's middle, so opposite margins must be equal.
    QPageLayout layout = printer.pageLayout();
    layout.setUnits(QPageLayout::Millimeter);
    const QMarginsF least = layout.minimumMargins();
    job.options.unprintable = {std::max(least.left(), least.right()), std::max(least.top(), least.bottom())};

    const Backs backs = job.options.backs;
    if (printsBothSides(job) && printer.duplex() == QPrinter::DuplexNone) {
        notes << QCoreApplication::translate(
            "Printer", "The printer prints on one side only, so faces and backs are on separate sheets. Glue them "
                       "together, or print the odd pages, turn the stack over and print the even ones.");
    } else if (printsBothSides(job) && (backs == Backs::LongEdge || backs == Backs::ShortEdge)) {
        job.options.backs = printer.duplex() == QPrinter::DuplexShortSide ? Backs::ShortEdge : Backs::LongEdge;
    }
    if (info.state() == QPrinter::Error) {
        notes << QCoreApplication::translate("Printer",
                                             "The printer is stopped. The job waits until it is started again.");
    }
    return notes;
}

FileOutcome printToFile(const QString& path, const PrintPlan& plan, const std::vector<std::size_t>& pages,
                        const Progress& progress) {
    Replacing replacing{.named = path};
    for (const PackOrder& order : plan.job->packs) {
        replacing.protect(order.file);
    }
    QByteArray pdf;
    const FileOutcome painted = printPages(plan, pdf, pages, progress);
    FileOutcome saved = painted.ok() ? saveFile(path, pdf, replacing) : painted;
    saved.notes = painted.notes;
    return saved;
}

} // namespace

void setSides(QPrinter& printer, const PrintJob& job) {
    printer.setDuplex(!printsBothSides(job)                   ? QPrinter::DuplexNone
                      : job.options.backs == Backs::ShortEdge ? QPrinter::DuplexShortSide
                                                              : QPrinter::DuplexLongSide);
}

void preparePrinter(QPrinter& printer, const PrintJob& job) {
    printer.setDocName(job.packs.empty() ? "Hexwright" : nameOf(*job.packs.front().file.pack));
    const QPageSize own = QPrinterInfo::printerInfo(printer.printerName()).defaultPageSize();
    printer.setPageSize(
        job.anyPaper && own.isValid() ? own : QPageSize(PageFrame(job.options, false).size, QPageSize::Millimeter));
    printer.setPageOrientation(QPageLayout::Portrait);
    printer.setColorMode(job.options.style == InkStyle::Color ? QPrinter::Color : QPrinter::GrayScale);
    setSides(printer, job);
}

FileOutcome printOn(QPrinter& printer, PrintJob job, const Progress& progress) {
    const LanguageScope scope(job.language);
    const bool toFile = printer.outputFormat() == QPrinter::PdfFormat;
    printer.setPageOrientation(QPageLayout::Portrait);
    const QStringList notes = toFile ? QStringList() : adaptJob(job, printer);
    printer.setFullPage(true); // the origin is then the paper's corner, about which backs are mirrored
    job.options.paper = printer.pageLayout().pageSize().size(QPageSize::Millimeter);
    if (toFile && printer.pageRanges().isEmpty()) {
        return exportJob(job, {.path = printer.outputFileName()}, progress);
    }
    const PrintPlan plan = planPrint(job);
    std::vector<std::size_t> pages;
    for (std::size_t page = 0; page < plan.pages.size(); ++page) {
        if (printer.pageRanges().isEmpty() || printer.pageRanges().contains(static_cast<int>(page) + 1)) {
            pages.push_back(page);
        }
    }
    if (pages.empty()) {
        return {plan.refusal.isEmpty() ? QCoreApplication::translate("Printer", "None of the chosen pages exists.")
                                       : plan.refusal};
    }
    FileOutcome outcome =
        toFile ? printToFile(printer.outputFileName(), plan, pages, progress) : spool(printer, plan, pages, progress);
    outcome.notes = notes + outcome.notes;
    return outcome;
}

FileOutcome printOnNamed(const QString& name, const PrintJob& job, const Progress& progress) {
    const QPrinterInfo info = name == "default" ? QPrinterInfo::defaultPrinter() : QPrinterInfo::printerInfo(name);
    if (info.isNull()) {
        const QStringList names = QPrinterInfo::availablePrinterNames();
        return {
            names.isEmpty()
                ? QCoreApplication::translate("Printer", "No printer is installed.")
                : QCoreApplication::translate("Printer", "There is no such printer. Try: %1").arg(names.join(", "))};
    }
    QPrinter printer(info, QPrinter::HighResolution);
    preparePrinter(printer, job);
    return printOn(printer, job, progress);
}

} // namespace hexwright
