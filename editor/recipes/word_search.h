#pragma once

#include <QStringList>

#include <vector>

namespace hexwright {

// Finds things by plain words of either language, whatever their endings, and by words that mean the same.
class WordSearch {
public:
    // A word counts most in the name and least in the text.
    void add(const QString& name, const QString& keywords, const QString& text);
    [[nodiscard]] bool empty() const { return entries_.empty(); }

    // Numbered as they were added, the best first. A rare word counts for more than a common one.
    [[nodiscard]] std::vector<int> find(const QString& query) const;

private:
    std::vector<std::array<QStringList, 3>> entries_;
};

} // namespace hexwright
