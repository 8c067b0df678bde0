#pragma once

#include "tests/support/tools.h"

// Poppler reads our PDFs with none of Qt's code, so it measures what a printer would get.
namespace hexwright::test {

inline QByteArray poppler(const QString& tool, const QStringList& arguments) {
    return runTool(tool, arguments).out;
}

// A PPM image. Pages count from 1.
inline QByteArray renderedPage(const QString& pdf, int page, int dpi) {
    const QString number = QString::number(page);
    return poppler("pdftoppm", {"-r", QString::number(dpi), "-f", number, "-l", number, pdf});
}

inline QString textOfPdf(const QString& pdf) {
    return QString::fromUtf8(poppler("pdftotext", {"-raw", pdf, "-"}));
}

inline qsizetype pagesOfPdf(const QString& pdf) {
    return textOfPdf(pdf).count('\f');
}

} // namespace hexwright::test
