#include "editor/recipes/word_search.h"

#include "editor/files/file_access.h"
#include "editor/widgets/searching.h"
#include "engine/pack/limits.h"

#include <QRegularExpression>

#include <cmath>

namespace hexwright {
namespace {

constexpr qsizetype longestQuery = 12; // in words

QStringList wordsIn(const QString& text) {
    static const QRegularExpression gap(R"([^\w]+)", QRegularExpression::UseUnicodePropertiesOption);
    QStringList words = searchable(text).split(gap, Qt::SkipEmptyParts);
    words.removeDuplicates();
    return words;
}

const std::vector<QStringList>& synonyms() {
    static const std::vector<QStringList> lines = [] {
        Problems none;
        std::vector<QStringList> read;
        for (const QString& line :
             QString::fromStdString(readFile(":/recipes/synonyms.txt", none, limits::fileBytes).value()).split('\n')) {
            if (!line.startsWith('#')) {
                read.push_back(wordsIn(line));
            }
        }
        return read;
    }();
    return lines;
}

// "poisons" and "poisoned", or "trucizna" and "trucizny".
bool sharesStem(const QString& a, const QString& b) {
    const auto shared = std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin();
    return a == b || (shared >= 4 && shared >= std::min(a.size(), b.size()) - (shared > 4 ? 2 : 1) &&
                      shared >= std::max(a.size(), b.size()) - 4);
}

QStringList synonymsOf(const QString& word) {
    QStringList all;
    for (const QStringList& line : synonyms()) {
        if (std::ranges::any_of(line, [&](const QString& other) { return sharesStem(word, other); })) {
            all << line;
        }
    }
    return all;
}

double fitOf(const std::array<QStringList, 3>& entry, const QString& word, const QStringList& alike) {
    constexpr std::array weights{3.0, 2.2, 1.5};
    double best = 0;
    for (std::size_t i = 0; i < entry.size(); ++i) {
        for (const QString& own : entry[i]) {
            const auto isOwn = [&](const QString& other) { return own[0] == other[0] && sharesStem(own, other); };
            const double share = own.startsWith(word) || isOwn(word) ? 1 : std::ranges::any_of(alike, isOwn) ? 0.7 : 0;
            best = std::max(best, share * weights[i]);
        }
    }
    return best;
}

// How much of what was typed a name holds. Synonyms do not count here.
enum class Naming : std::uint8_t { None, RarestWord, EveryWord, Exact };

Naming namingOf(const QStringList& name, const QStringList& typed, const QStringList& words, const QString& rarest) {
    const auto holds = [&](const QString& word) {
        return std::ranges::any_of(name,
                                   [&](const QString& own) { return own.startsWith(word) || sharesStem(own, word); });
    };
    return name == typed                       ? Naming::Exact
           : std::ranges::all_of(words, holds) ? Naming::EveryWord
           : holds(rarest)                     ? Naming::RarestWord
                                               : Naming::None;
}

} // namespace

void WordSearch::add(const QStringList& names, const QString& keywords, const QString& text) {
    Entry entry{.words = {wordsIn(names.join(' ')), wordsIn(keywords), wordsIn(text)}};
    std::ranges::transform(names, std::back_inserter(entry.names), wordsIn);
    entries_.push_back(std::move(entry));
}

std::vector<int> WordSearch::find(const QString& query) const {
    const QStringList typed = wordsIn(query).mid(0, longestQuery);
    if (typed.isEmpty()) {
        return {};
    }
    QStringList words = typed;
    const auto isShort = [](const QString& word) { return word.size() < 3; };
    if (!std::ranges::all_of(words, isShort)) {
        words.removeIf(isShort);
    }
    std::vector<double> scores(entries_.size());
    std::pair<double, QString> rarest(0, words.front());
    for (const QString& word : words) {
        const QStringList alike = synonymsOf(word);
        std::vector<double> fits;
        std::ranges::transform(entries_, std::back_inserter(fits),
                               [&](const Entry& entry) { return fitOf(entry.words, word, alike); });
        const auto matches = static_cast<double>(std::ranges::count_if(fits, [](double fit) { return fit > 0; }));
        const double rarity = std::log(1 + static_cast<double>(entries_.size()) / (1 + matches));
        if (matches > 0 && rarity > rarest.first) {
            rarest = {rarity, word};
        }
        std::ranges::transform(scores, fits, scores.begin(),
                               [&](double sum, double fit) { return sum + fit * rarity; });
    }
    std::vector<int> found;
    std::vector<Naming> namings(entries_.size());
    const double least = scores.empty() ? 0 : std::ranges::max(scores) * (words.size() > 1 ? 0.45 : 0);
    for (int i = 0; i < std::ssize(scores); ++i) {
        for (const QStringList& name : entries_[i].names) {
            namings[i] = std::max(namings[i], namingOf(name, typed, words, rarest.second));
        }
        if (scores[i] > least || namings[i] != Naming::None) {
            found.push_back(i);
        }
    }
    std::ranges::stable_sort(found, std::greater(), [&](int i) { return std::pair(namings[i], scores[i]); });
    return found;
}

} // namespace hexwright
