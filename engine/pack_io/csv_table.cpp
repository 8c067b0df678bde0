#include "engine/pack_io/csv_table.h"

#include "engine/pack/limits.h"
#include "engine/pack_io/cell_guesses.h"
#include "engine/yaml/yaml_node.h"
#include "engine/yaml/yaml_text.h"

namespace hexwright {
namespace {

// A spreadsheet would run it, turn it into a date or a number, or trim it.
bool needsApostrophe(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of('\'')));
    return trimmed(text) != text || spreadsheetWouldChange(text);
}

class CsvScanner {
public:
    CsvScanner(std::string_view text, char separator) : text_(text), stops_{'\r', '\n', separator} {}

    [[nodiscard]] bool atEnd() const { return at_ >= text_.size(); }
    [[nodiscard]] SourcePosition position() const { return {line_, column_, at_}; }

    // Nothing if its quote is never closed.
    std::optional<std::string> cell() {
        std::string text;
        const std::size_t first = text_.find_first_not_of(' ', at_);
        if (first < text_.size() && text_[first] == '"') {
            at_ = first;
            do {
                const std::size_t close = text_.find('"', at_ + 1);
                if (close == std::string_view::npos) {
                    return std::nullopt;
                }
                text.append(at_ == first ? "" : "\"").append(text_.substr(at_ + 1, close - at_ - 1));
                at_ = close + 1;
            } while (!atEnd() && text_[at_] == '"');
            text = rejoinLines(text, "\n");
            line_ += static_cast<int>(std::ranges::count(text, '\n'));
        }
        const std::size_t end = std::min(text_.find_first_of(stops_, at_), text_.size());
        const std::string_view rest = text_.substr(at_, end - at_);
        // A quote that ran on to another line's opening quote has swallowed the rows between.
        if (text.find('\n') != std::string::npos && !trimmed(rest).empty()) {
            return std::nullopt;
        }
        at_ = end;
        return text.append(rest);
    }

    // Passes the separator or the line break. True if the row goes on.
    bool nextCell() {
        const bool more = !atEnd() && text_[at_] == stops_.back();
        at_ += text_.substr(at_).starts_with("\r\n") ? 2 : 1;
        at_ = std::min(at_, text_.size());
        column_ = more ? column_ + 1 : 1;
        line_ += more ? 0 : 1;
        return more;
    }

private:
    std::string_view text_;
    std::string stops_;
    std::size_t at_ = 0;
    int line_ = 1;
    int column_ = 1;
};

} // namespace

std::string_view trimmed(std::string_view text) {
    for (std::size_t size = 0; size != text.size();) {
        size = text.size();
        text.remove_prefix(std::min(size, text.find_first_not_of(" \t\r\n")));
        text.remove_prefix(text.starts_with(hardSpace) ? hardSpace.size() : 0);
        text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
        text.remove_suffix(text.ends_with(hardSpace) ? hardSpace.size() : 0);
    }
    return text;
}

std::string_view cellText(std::string_view written) {
    return written.starts_with('\'') && needsApostrophe(written) ? written.substr(1) : trimmed(written);
}

std::vector<CsvRow> parseCsv(std::string_view utf8, char separator, std::size_t mostRows, Problems& problems) {
    std::vector<CsvRow> rows;
    int cells = 0;
    for (CsvScanner scanner(utf8, separator); !scanner.atEnd() && rows.size() < mostRows;) {
        CsvRow row;
        do {
            const SourcePosition at = scanner.position();
            const auto cell = scanner.cell();
            if (!cell) {
                problems.push_back({Fault::UnclosedQuote, {}, at});
                return rows;
            }
            if (const std::string_view text = cellText(*cell); !text.empty()) {
                row.push_back({std::string(text), at});
                if (++cells > limits::nodes / 2) {
                    problems.push_back({Fault::TooManyNodes, {std::to_string(limits::nodes)}, at});
                    return rows;
                }
            }
        } while (scanner.nextCell());
        if (!row.empty()) {
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

std::string csvLine(const std::vector<std::string>& cells, char separator) {
    std::string line;
    for (const std::string& cell : cells) {
        // Every likely separator is quoted, since a spreadsheet may be told to split at several.
        const bool quoted = cell.find_first_of("\",;\t\r\n") != std::string::npos;
        line.append(quoted ? "\"" : "").append(needsApostrophe(cell) ? "'" : "");
        for (const char letter : cell) {
            line.append(letter == '"' ? 2 : 1, letter);
        }
        line.append(quoted ? "\"" : "") += separator;
    }
    line.pop_back();
    return line + "\r\n";
}

} // namespace hexwright
