#include "editor/export/pdf_scaling.h"

namespace hexwright {
namespace {

qsizetype numberAfter(const QByteArray& text, const QByteArray& key) {
    return text.mid(text.lastIndexOf(key) + key.size(), 24).simplified().split(' ').front().toLongLong();
}

} // namespace

// An incremental update (ISO 32000-1, 7.5.6): the catalogue once more, with a table and a trailer that point to it.
void askForTrueSize(QByteArray& pdf) {
    constexpr qsizetype tableRow = 20;
    constexpr qsizetype offsetDigits = 10;
    const QByteArray trailer = pdf.mid(pdf.lastIndexOf("trailer"));
    const qsizetype table = numberAfter(trailer, "startxref");
    const qsizetype root = numberAfter(trailer, "/Root");
    const qsizetype firstRow = pdf.indexOf("0000000000 65535 f", table);
    const qsizetype start = pdf.mid(firstRow + root * tableRow, offsetDigits).toLongLong();
    QByteArray catalogue = pdf.mid(start, pdf.indexOf("endobj", start) - start);
    catalogue.insert(catalogue.lastIndexOf(">>"), "/ViewerPreferences << /PrintScaling /None >>\n");

    const QByteArray offset = QByteArray::number(pdf.size()).rightJustified(offsetDigits, '0');
    pdf += catalogue + "endobj\n";
    const QByteArray newTable = QByteArray::number(pdf.size());
    pdf += "xref\n0 1\n0000000000 65535 f \n" + QByteArray::number(root) + " 1\n" + offset + " 00000 n \n" +
           trailer.left(trailer.lastIndexOf(">>")) + "/Prev " + QByteArray::number(table) + "\n>>\nstartxref\n" +
           newTable + "\n%%EOF\n";
}

} // namespace hexwright
