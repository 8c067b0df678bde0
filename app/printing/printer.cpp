#include "app/printing/printer.h"

#include <QCoreApplication>
#include <QPrinterInfo>

namespace hexwright {

void preparePrinter(QPrinter& printer, const PrintJob& job) {
    printer.setDocName(job.packs.empty() ? "Hexwright" : nameOf(*job.packs.front().file.pack));
    printer.setPageSize(QPageSize(PageFrame(job.options, false).size, QPageSize::Millimeter));
    printer.setPageOrientation(QPageLayout::Portrait);
    printer.setColorMode(job.options.style == InkStyle::Color ? QPrinter::Color : QPrinter::GrayScale);
    printer.setDuplex(!printsBothSides(job)                   ? QPrinter::DuplexNone
                      : job.options.backs == Backs::ShortEdge ? QPrinter::DuplexShortSide
                                                              : QPrinter::DuplexLongSide);
}

FileOutcome printOn(QPrinter& printer, PrintJob job, const Progress& progress) {
    printer.setPageOrientation(QPageLayout::Portrait);
    printer.setFullPage(true); // the origin is then the paper's corner, about which backs are mirrored
    job.options.paper = printer.pageLayout().pageSize().size(QPageSize::Millimeter);
    if (printer.outputFormat() == QPrinter::PdfFormat && printer.pageRanges().isEmpty()) {
        // "Print to file": QPrinter would leave half of one on a failure.
        return exportJob(job, {.path = printer.outputFileName()}, progress);
    }
    const PrintPlan plan = planPrint(job);
    std::vector<std::size_t> pages;
    for (std::size_t page = 0; page < plan.pages.size(); ++page) {
        if (printer.pageRanges().isEmpty() || printer.pageRanges().contains(static_cast<int>(page) + 1)) {
            pages.push_back(page);
        }
    }
    if (pages.empty() && plan.refusal.isEmpty()) {
        return {QCoreApplication::translate("Printer", "None of the chosen pages exists.")};
    }
    FileOutcome outcome = printPages(plan, printer, pages, [&](std::size_t done, std::size_t total) {
        const bool goesOn = carriesOn(progress, done, total);
        if (!goesOn) {
            printer.abort();
        }
        return goesOn;
    });
    if (outcome.ok() && printer.printerState() == QPrinter::Error) {
        return {QCoreApplication::translate("Printer", "The printer reported an error.")};
    }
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
