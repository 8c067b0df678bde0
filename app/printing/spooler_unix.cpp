#include "app/printing/spooler.h"

#include <QCoreApplication>
#include <QPrintEngine>

#include <cups/cups.h>

namespace hexwright {

namespace {

// What Qt would send with the job.
class CupsOptions {
public:
    explicit CupsOptions(const QPrinter& printer) {
        // The print dialog leaves its further choices under this key, as names and values in turn.
        const auto dialogKey = static_cast<QPrintEngine::PrintEnginePropertyKey>(0xfe00);
        const QStringList chosen = printer.printEngine()->property(dialogKey).toStringList();
        set("media", printer.pageLayout().pageSize().key());
        set("print-scaling", "none");
        set("copies", QString::number(printer.copyCount()));
        set("Collate", printer.collateCopies() ? "True" : "False");
        set("sides", printer.duplex() == QPrinter::DuplexNone        ? "one-sided"
                     : printer.duplex() == QPrinter::DuplexShortSide ? "two-sided-short-edge"
                                                                     : "two-sided-long-edge");
        if (printer.colorMode() == QPrinter::GrayScale) {
            set("print-color-mode", "monochrome");
        }
        for (qsizetype i = 0; i + 1 < chosen.size(); i += 2) {
            if (chosen[i] != "page-ranges") { // the PDF holds only those pages
                set(chosen[i], chosen[i + 1]);
            }
        }
    }
    CupsOptions(const CupsOptions&) = delete;
    CupsOptions& operator=(const CupsOptions&) = delete;
    ~CupsOptions() { cupsFreeOptions(count, list); }

    int count = 0;
    cups_option_t* list = nullptr;

private:
    void set(const QString& name, const QString& value) {
        count = cupsAddOption(qUtf8Printable(name), qUtf8Printable(value), count, &list);
    }
};

// Returns the server's reason if it does not take the job.
std::optional<QString> submit(const QPrinter& printer, const QByteArray& pdf) {
    const QByteArray queue = printer.printerName().section('/', 0, 0).toUtf8(); // without the instance
    const QByteArray title = printer.docName().left(60).toUtf8();               // IPP allows 255 bytes
    const CupsOptions options(printer);
    const int job = cupsCreateJob(CUPS_HTTP_DEFAULT, queue, title, options.count, options.list);
    if (job == 0) {
        return QString::fromUtf8(cupsLastErrorString());
    }
    const bool written =
        cupsStartDocument(CUPS_HTTP_DEFAULT, queue, job, title, "application/pdf", 1) == HTTP_STATUS_CONTINUE &&
        cupsWriteRequestData(CUPS_HTTP_DEFAULT, pdf.constData(), pdf.size()) == HTTP_STATUS_CONTINUE;
    if (cupsFinishDocument(CUPS_HTTP_DEFAULT, queue) <= IPP_STATUS_OK_CONFLICTING && written) {
        return std::nullopt;
    }
    QString reason = QString::fromUtf8(cupsLastErrorString());
    cupsCancelJob2(CUPS_HTTP_DEFAULT, queue, job, 0);
    return reason;
}

} // namespace

// With CUPS, QPrinter sends a job that was aborted, and never says that one was refused.
FileOutcome spool(QPrinter& printer, const PrintPlan& plan, const std::vector<std::size_t>& pages,
                  const Progress& progress) {
    QByteArray pdf;
    const FileOutcome outcome = printPages(plan, pdf, pages, progress);
    const std::optional<QString> refusal = outcome.ok() ? submit(printer, pdf) : std::nullopt;
    return refusal ? FileOutcome{QCoreApplication::translate("Printer", "The printer did not take the job: %1")
                                     .arg(*refusal)}
                   : outcome;
}

} // namespace hexwright
