#pragma once

#include "editor/text/language.h"
#include "engine/game_io/game_record.h"

#include <QStringList>

namespace hexwright {

// Whom a text is for: readers of one language, or of both.
class Audience {
public:
    using Words = std::function<QString()>;

    Audience() = default; // of whichever language is current
    explicit Audience(Language first, bool both = false) : first_(first), both_(both) {}

    // All the people of a game. One who has named no language reads the current one, or with `both`, both.
    static Audience ofTable(const GameRecord& record, bool both);
    // The person at that seat; for a computer's, or for none, the whole table.
    static Audience ofSeat(const GameRecord& record, Seat seat, bool both);

    [[nodiscard]] Language first() const { return first_.value_or(currentLanguage()); }
    [[nodiscard]] std::optional<Language> second() const;

    // What `make` gives in each of its languages.
    template <typename Make>
    [[nodiscard]] auto inEach(const Make& make) const {
        std::vector<decltype(make())> made;
        for (const std::optional<Language> language : {std::optional(first()), second()}) {
            if (language) {
                const LanguageScope scope(*language);
                made.push_back(make());
            }
        }
        return made;
    }
    // The same for a text, once if it reads alike in both.
    [[nodiscard]] QStringList versionsOf(const Words& text) const;
    [[nodiscard]] QString inLines(const Words& text) const { return versionsOf(text).join('\n'); }
    [[nodiscard]] QString inOneLine(const Words& text) const { return versionsOf(text).join(" / "); }

    bool operator==(const Audience&) const = default;

private:
    std::optional<Language> first_;
    bool both_ = false;
};

// Fit to be shown. Empty for a computer, and for a person who has given none.
QString personAt(const TableTerms& terms, Seat seat);

} // namespace hexwright
