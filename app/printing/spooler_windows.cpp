#include "app/printing/spooler.h"

#include <QCoreApplication>

namespace hexwright {

FileOutcome spool(QPrinter& printer, const PrintPlan& plan, const std::vector<std::size_t>& pages,
                  const Progress& progress) {
    const FileOutcome outcome = printPages(plan, printer, pages, [&](std::size_t done, std::size_t total) {
        const bool goesOn = carriesOn(progress, done, total);
        if (!goesOn) {
            printer.abort();
        }
        return goesOn;
    });
    return outcome.ok() && printer.printerState() == QPrinter::Error
               ? FileOutcome{QCoreApplication::translate("Printer", "The printer reported an error.")}
               : outcome;
}

} // namespace hexwright
