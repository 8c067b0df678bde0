#include "editor/files/workbook_parts.h"

#include "engine/pack/limits.h"

namespace hexwright {

WorkbookPart::WorkbookPart(const ZipFile& zip, const QString& name) {
    Problems problems{{Fault::NotAWorkbook}};
    const auto entry = zip.find(name.toStdString());
    const auto bytes = entry ? zip.read(*entry, problems) : std::nullopt;
    if (!bytes) {
        throw WorkbookRefused{problems.back()};
    }
    xml_.addData(QByteArray::fromStdString(*bytes));
}

bool WorkbookPart::next() {
    while (!xml_.atEnd() && xml_.readNext() != QXmlStreamReader::DTD) {
        if (xml_.isStartElement() || xml_.isEndElement() || xml_.isCharacters()) {
            return true;
        }
    }
    // No spreadsheet writes a DTD, whose entities could grow without end.
    if (xml_.hasError() || xml_.isDTD()) {
        throw WorkbookRefused{{Fault::NotAWorkbook}};
    }
    return false;
}

void WorkbookPart::skipElement() {
    content();
}

QString WorkbookPart::content() {
    QString all;
    for (int depth = 1; depth > 0 && next();) {
        depth += static_cast<int>(xml_.isStartElement()) - static_cast<int>(xml_.isEndElement());
        all += text();
    }
    return all;
}

QString WorkbookPart::attribute(QStringView name) const {
    QString value;
    for (const QXmlStreamAttribute& one : xml_.attributes()) {
        if (one.name() == name) {
            value = one.value().toString();
        }
    }
    return value;
}

void WorkbookCells::store(qint64 row, qint64 column, CsvCell cell) {
    constexpr qint64 farthest = 1 << 24;
    bytes_ += cell.text.size();
    if (row < 1 || column < 1 || row > farthest || column > farthest) {
        throw WorkbookRefused{{Fault::NotAWorkbook}};
    }
    cell.at = {static_cast<int>(row), static_cast<int>(column)};
    if (++count_ > limits::nodes / 2) {
        throw WorkbookRefused{{Fault::TooManyNodes, {std::to_string(limits::nodes)}, cell.at}};
    }
    if (bytes_ > limits::fileBytes) {
        throw WorkbookRefused{{Fault::TooLarge, {std::to_string(limits::fileBytes / 1024)}, cell.at}};
    }
    cells_[{row, column}] = std::move(cell);
}

bool WorkbookCells::put(qint64 row, qint64 column, const QString& text, CellKind kind) {
    const std::string written = rejoinLines(text.toStdString(), "\n");
    const std::string_view meant = cellText(written);
    bytes_ += written.size() - meant.size();
    if (!meant.empty() || bytes_ > limits::fileBytes) {
        store(row, column, {.text = std::string(meant), .kind = kind});
    }
    return !meant.empty();
}

void WorkbookCells::fillDown(qint64 row, qint64 column, qint64 lastRow) {
    const auto top = cells_.find({row, column});
    for (qint64 below = row + 1; top != cells_.end() && below <= lastRow; ++below) {
        store(below, column, top->second);
    }
}

void WorkbookCells::repeatRow(qint64 row, qint64 lastRow) {
    for (auto cell = cells_.lower_bound({row, 0}); cell != cells_.end() && cell->first.first == row; ++cell) {
        fillDown(row, cell->first.second, lastRow);
    }
}

Worksheet WorkbookCells::take(const QString& name) {
    Worksheet sheet{name.toStdString()};
    std::size_t order = 0;
    for (auto& [place, cell] : std::exchange(cells_, {})) {
        if (sheet.rows.empty() || sheet.rows.back().front().at.line != place.first) {
            sheet.rows.emplace_back();
        }
        cell.at.offset = order++;
        sheet.rows.back().push_back(std::move(cell));
    }
    return sheet;
}

QString shownNumber(const QString& stored) {
    bool isNumber = false;
    const double value = stored.toDouble(&isNumber);
    return isNumber ? QString::number(value, 'g', 15) : stored;
}

std::optional<std::vector<Worksheet>> readWorkbook(const QString& path, Problems& problems) {
    const auto zip = ZipFile::open(path, problems);
    try {
        return zip ? std::optional(zip->find("content.xml") ? readOds(*zip) : readXlsx(*zip)) : std::nullopt;
    } catch (const WorkbookRefused& refused) {
        problems.push_back(refused.problem);
        return std::nullopt;
    }
}

} // namespace hexwright
