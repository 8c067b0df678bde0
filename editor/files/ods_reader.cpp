#include "editor/files/workbook_parts.h"
#include "engine/pack/limits.h"

#include <QSet>

namespace hexwright {
namespace {

class OdsReader {
public:
    explicit OdsReader(const ZipFile& zip) : part_(zip, "content.xml") {}

    std::vector<Worksheet> sheets() {
        std::vector<Worksheet> found;
        QSet<QString> hiddenStyles;
        for (QString style; part_.next();) {
            if (part_.opens(u"style")) {
                style = part_.attribute(u"name");
            } else if (part_.opens(u"table-properties") && part_.attribute(u"display") == "false") {
                hiddenStyles << style;
            } else if (part_.opens(u"table") && hiddenStyles.contains(part_.attribute(u"style-name"))) {
                part_.skipElement();
            } else if (part_.opens(u"table")) {
                found.push_back(sheet());
            }
        }
        return found;
    }

private:
    [[nodiscard]] qint64 times(QStringView attribute) const { return std::max(part_.attribute(attribute).toInt(), 1); }

    Worksheet sheet() {
        const QString name = part_.attribute(u"name");
        for (qint64 row = 1; part_.nextWithin(u"table");) {
            if (part_.opens(u"shapes")) {
                part_.skipElement();
            } else if (part_.opens(u"table-row")) {
                const qint64 rows = times(u"number-rows-repeated");
                readCells(row);
                cells_.repeatRow(row, row + rows - 1);
                row += rows;
            }
        }
        return cells_.take(name);
    }

    void readCells(qint64 row) {
        for (qint64 column = 1; part_.nextWithin(u"table-row");) {
            if (part_.opens(u"covered-table-cell")) {
                column += times(u"number-columns-repeated");
                part_.skipElement();
            } else if (part_.opens(u"table-cell")) {
                const qint64 end = column + times(u"number-columns-repeated");
                const qint64 lastRow = row + times(u"number-rows-spanned") - 1;
                const auto [text, kind] = cell();
                for (; column < end && cells_.put(row, column, text, kind); ++column) {
                    cells_.fillDown(row, column, lastRow);
                }
                column = end;
            }
        }
    }

    std::pair<QString, CellKind> cell() {
        const QString type = part_.attribute(u"value-type");
        const QString value = part_.attribute(type == "boolean" ? u"boolean-value" : u"value");
        const bool formula = !part_.attribute(u"formula").isEmpty();
        const std::optional<QString> shown = paragraphs();
        const QString text = shown.value_or(QString());
        if (type == "error" || (formula && type.isEmpty() && !shown)) {
            return {"#", CellKind::NoValue};
        }
        if (type == "date" || type == "time") {
            return {text.isEmpty() ? type : text, CellKind::Date};
        }
        if (type == "percentage" || type == "currency" || (type == "float" && text.contains('/'))) {
            return {text.isEmpty() ? value : text, CellKind::Amount};
        }
        return type == "float"     ? std::pair(shownNumber(value), CellKind::Number)
               : type == "boolean" ? std::pair(value, CellKind::Flag)
                                   : std::pair(text, CellKind::Text);
    }

    // Nothing if the cell has none.
    std::optional<QString> paragraphs() {
        QStringList lines;
        for (bool inside = false; part_.nextWithin(u"table-cell");) {
            if (part_.opens(u"p") || part_.opens(u"line-break")) {
                lines << QString();
                inside = true;
            } else if (part_.closes(u"p")) {
                inside = false;
            } else if (part_.opensAny() && !inside) {
                part_.skipElement(); // a comment or a drawing
            } else if (part_.opens(u"s")) {
                spaces_ += times(u"c");
                if (spaces_ > static_cast<qint64>(limits::fileBytes)) {
                    throw WorkbookRefused{{Fault::TooLarge, {std::to_string(limits::fileBytes / 1024)}}};
                }
                lines.back() += QString(times(u"c"), ' ');
            } else if (inside) {
                lines.back() += part_.opens(u"tab") ? QStringView(u"\t") : part_.text();
            }
        }
        return lines.isEmpty() ? std::nullopt : std::optional(lines.join('\n'));
    }

    WorkbookPart part_;
    WorkbookCells cells_;
    qint64 spaces_ = 0;
};

} // namespace

std::vector<Worksheet> readOds(const ZipFile& zip) {
    return OdsReader(zip).sheets();
}

} // namespace hexwright
