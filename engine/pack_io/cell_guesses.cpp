#include "engine/pack_io/cell_guesses.h"

#include "engine/pack/spelling.h"

#include <algorithm>

namespace hexwright {
namespace {

// As idFrom spells them. The first three letters or more stand for the whole.
constexpr std::string_view calendarWords =
    " january february march april may june july august september october november december"
    " monday tuesday wednesday thursday friday saturday sunday"
    " styczen stycznia luty lutego marzec marca kwiecien kwietnia maja czerwiec czerwca lipiec lipca sierpien sierpnia"
    " wrzesien wrzesnia pazdziernika listopada grudzien grudnia"
    " poniedzialek wtorek sroda czwartek piatek sobota niedziela";
constexpr std::string_view numberWords = " e t am pm r zl pln usd eur gbp i ii iii iv v vi vii viii ix x xi xii ";

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

// The runs of digits and the runs of letters.
std::vector<std::string> runsOf(std::string_view text) {
    std::vector<std::string> runs;
    char before = '-';
    for (const char letter : idFrom(text)) {
        if (letter != '-') {
            if (before == '-' || isDigit(before) != isDigit(letter)) {
                runs.emplace_back();
            }
            runs.back() += letter;
        }
        before = letter;
    }
    return runs;
}

bool isFigure(const std::string& run) {
    return isDigit(run.front());
}

bool isCalendarWord(const std::string& run) {
    return run.size() >= 3 && calendarWords.find(" " + run) != std::string_view::npos;
}

// "7", "12", and initiatives such as "2 1".
bool isPlainCount(std::string_view text) {
    if (text.size() == 2) {
        return text[0] != '0' && isDigit(text[0]) && isDigit(text[1]);
    }
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (i % 2 == 0 ? !isDigit(text[i]) : text[i] != ' ') {
            return false;
        }
    }
    return true;
}

} // namespace

bool spreadsheetWouldChange(std::string_view text) {
    if (text.find_first_of("=+-@#") == 0) {
        return true;
    }
    const std::vector<std::string> runs = runsOf(text);
    if (runs.size() == 1 && !isFigure(runs[0])) {
        return runs[0] == "true" || runs[0] == "false" || runs[0] == "prawda" || runs[0] == "falsz";
    }
    return !isPlainCount(text) && std::ranges::any_of(runs, isFigure) &&
           std::ranges::all_of(runs, [](const std::string& run) {
               return isFigure(run) || isCalendarWord(run) ||
                      numberWords.find(" " + run + " ") != std::string_view::npos;
           });
}

bool looksLikeDate(std::string_view text) {
    const std::vector<std::string> runs = runsOf(text);
    const auto figures = std::ranges::count_if(runs, isFigure);
    if (figures < std::ssize(runs)) {
        return figures > 0 && figures + std::ranges::count_if(runs, isCalendarWord) == std::ssize(runs);
    }
    const bool joined = text.find_first_of("/-", 1) != std::string_view::npos || std::ranges::count(text, '.') > 1;
    return figures > 1 && joined && std::ranges::any_of(runs, [](const std::string& run) { return run.size() > 1; });
}

} // namespace hexwright
