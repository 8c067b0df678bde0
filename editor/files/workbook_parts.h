#pragma once

#include "editor/files/workbook.h"
#include "editor/files/zip_file.h"

#include <QXmlStreamReader>

namespace hexwright {

// Thrown by what follows, and caught by readWorkbook.
struct WorkbookRefused {
    Problem problem;
};

// One XML file of a workbook, walked without recursion. Elements and attributes go by their local names.
class WorkbookPart {
public:
    WorkbookPart(const ZipFile& zip, const QString& name);

    // To the next opening tag, closing tag or text. False at the end.
    bool next();
    // The same, but false at the closing tag of `element`.
    bool nextWithin(QStringView element) { return next() && !closes(element); }
    void skipElement();

    [[nodiscard]] bool opensAny() const { return xml_.isStartElement(); }
    [[nodiscard]] bool opens(QStringView element) const { return xml_.isStartElement() && xml_.name() == element; }
    [[nodiscard]] bool closes(QStringView element) const { return xml_.isEndElement() && xml_.name() == element; }
    [[nodiscard]] QStringView text() const { return xml_.isCharacters() ? xml_.text() : QStringView(); }
    // All the text of the element that has just opened.
    QString content();
    // The last of that name, since LibreOffice puts its own after the standard one.
    [[nodiscard]] QString attribute(QStringView name) const;

private:
    QXmlStreamReader xml_;
};

// The cells of a workbook as they are found. A small file can repeat a cell a billion times, so they are counted.
class WorkbookCells {
public:
    // Rows and columns count from 1. False if the text is blank, and so left out.
    bool put(qint64 row, qint64 column, const QString& text, CellKind kind);
    void repeatRow(qint64 row, qint64 lastRow);
    // A cell that is merged with those below it holds for each of their rows.
    void fillDown(qint64 row, qint64 column, qint64 lastRow);
    // Ends a sheet.
    Worksheet take(const QString& name);

private:
    void store(qint64 row, qint64 column, CsvCell cell);

    std::map<std::pair<qint64, qint64>, CsvCell> cells_;
    int count_ = 0;
    std::size_t bytes_ = 0;
};

// As a spreadsheet shows it, with no noise in the last digits.
QString shownNumber(const QString& stored);

std::vector<Worksheet> readXlsx(const ZipFile& zip);
std::vector<Worksheet> readOds(const ZipFile& zip);

} // namespace hexwright
