#include "editor/files/file_access.h"
#include "editor/files/workbook.h"
#include "editor/files/zip_file.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <xlsxwriter.h>

namespace hexwright {
namespace {

// The library escapes control characters, but not text that already looks like such an escape.
QByteArray storedText(const std::string& text) {
    static const QRegularExpression escapeLike("_(?=x[0-9A-Fa-f]{4}_)");
    return QString::fromStdString(cellText(text) == text ? text : "'" + text).replace(escapeLike, "_x005F_").toUtf8();
}

lxw_error fillWorkbook(lxw_workbook* book, const TextTable& table, const std::vector<std::string>& numberColumns) {
    lxw_worksheet* sheet = workbook_add_worksheet(book, nullptr);
    lxw_format* text = workbook_add_format(book);
    lxw_format* header = workbook_add_format(book);
    if (sheet == nullptr || text == nullptr || header == nullptr) {
        return LXW_ERROR_MEMORY_MALLOC_FAILED;
    }
    format_set_num_format(text, "@");
    format_set_bold(header);
    worksheet_freeze_panes(sheet, 1, 1);
    lxw_error error = LXW_NO_ERROR;
    for (std::size_t column = 0; column < table.front().size() && error == LXW_NO_ERROR; ++column) {
        const bool numbers = std::ranges::count(numberColumns, table.front()[column]) > 0;
        lxw_format* format = numbers ? nullptr : text;
        const auto at = static_cast<lxw_col_t>(std::min<std::size_t>(column, LXW_COL_MAX));
        std::size_t widest = 0;
        for (lxw_row_t row = 0; row < table.size() && error == LXW_NO_ERROR; ++row) {
            const std::string& cell = table[row][column];
            widest = std::max(widest, cell.size());
            if (!cell.empty()) {
                error = numbers && row > 0
                            ? worksheet_write_number(sheet, row, at, QByteArrayView(cell).toInt(), format)
                            : worksheet_write_string(sheet, row, at, storedText(cell).constData(),
                                                     row == 0 ? header : format);
            }
        }
        worksheet_set_column(sheet, at, at, static_cast<double>(std::min<std::size_t>(widest + 2, 36)), format);
    }
    return error;
}

} // namespace

// The library writes only to a path of its own opening.
QByteArray xlsxOf(const TextTable& table, const std::vector<std::string>& numberColumns, QString& failure) {
    const QTemporaryDir scratch;
    if (!scratch.isValid()) {
        failure = scratch.errorString();
        return {};
    }
    const QString path = scratch.filePath("table.xlsx");
    lxw_workbook* book = workbook_new(path.toUtf8().constData());
    const lxw_error filled =
        book != nullptr ? fillWorkbook(book, table, numberColumns) : LXW_ERROR_MEMORY_MALLOC_FAILED;
    errno = 0;
    const lxw_error closed = book != nullptr ? workbook_close(book) : filled;
    // It does not notice that a part was cut short by a full disk, so the file is read back.
    const int cause = errno;
    Problems problems;
    if (filled == LXW_NO_ERROR && closed == LXW_NO_ERROR && readWorkbook(path, problems)) {
        return QByteArray::fromStdString(readFile(path, problems, limits::zipBytes).value_or(""));
    }
    failure = filled != LXW_NO_ERROR
                  ? lxw_strerror(filled)
                  : QString::fromStdString(std::generic_category().message(cause != 0 ? cause : EIO));
    return {};
}

} // namespace hexwright
