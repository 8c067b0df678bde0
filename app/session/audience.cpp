#include "app/session/audience.h"

#include <set>

namespace hexwright {

Audience Audience::ofTable(const GameRecord& record, bool both) {
    std::set<Language> read;
    for (const Seat seat : record.rules->seats) {
        if (!record.computers[seat]) {
            read.insert(ofSeat(record, seat, false).first());
        }
    }
    return both || read.size() > 1 ? Audience(currentLanguage(), true)
                                   : Audience(read.empty() ? currentLanguage() : *read.begin());
}

Audience Audience::ofSeat(const GameRecord& record, Seat seat, bool both) {
    if (seat == Seat::None || record.computers[seat]) {
        return ofTable(record, both);
    }
    const auto own = languageWithCode(QString::fromStdString(record.people[seat].language));
    return own ? Audience(*own) : Audience(currentLanguage(), both);
}

std::optional<Language> Audience::second() const {
    return both_ ? std::optional(first() == Language::Polish ? Language::English : Language::Polish) : std::nullopt;
}

QStringList Audience::versionsOf(const Words& text) const {
    const std::vector<QString> made = inEach(text);
    QStringList versions(made.begin(), made.end());
    versions.removeDuplicates();
    return versions;
}

QString personAt(const TableTerms& terms, Seat seat) {
    return terms.computers[seat] ? QString()
                                 : QString::fromStdString(terms.people[seat].name).simplified().left(longestPersonName);
}

} // namespace hexwright
