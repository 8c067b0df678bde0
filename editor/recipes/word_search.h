#pragma once

#include <QStringList>

#include <array>
#include <vector>

namespace hexwright {

// Finds things by plain words of either language, whatever their endings, and by words that mean the same.
class WordSearch {
public:
    // A word counts most in a name, of which each language has one, and least in the text.
    void add(const QStringList& names, const QString& keywords, const QString& text);
    [[nodiscard]] bool empty() const { return entries_.empty(); }

    // Numbered as they were added, the best first. Those that the words name come before those that only mention them,
    // and a rare word counts for more than a common one.
    [[nodiscard]] std::vector<int> find(const QString& query) const;

private:
    struct Entry {
        std::vector<QStringList> names;
        std::array<QStringList, 3> words; // of the names, the keywords and the text
    };

    std::vector<Entry> entries_;
};

} // namespace hexwright
