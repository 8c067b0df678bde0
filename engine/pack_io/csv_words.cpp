#include "engine/pack_io/csv_words.h"

#include "engine/hex/direction.h"
#include "engine/pack/spelling.h"

#include <algorithm>
#include <array>
#include <unordered_map>

namespace hexwright {
namespace {

// A word, and the others that mean it, as idFrom spells them.
struct Synonyms {
    std::string_view word;
    std::string_view others;
};

constexpr std::array<Synonyms, 26> headerWords{{
    {"id", "identyfikator identifier"},
    {"name", "tile-name nazwa nazwa-zetonu"},
    {"type", "tile-type typ typ-zetonu rodzaj rodzaj-zetonu"},
    {"count", "copies quantity qty amount pcs number-of-copies no-of-copies liczba liczba-sztuk liczba-kopii kopie szt "
              "sztuk sztuki ilosc ilosc-sztuk ilosc-kopii"},
    {"health", "hq-health wytrzymalosc-sztabu"},
    {"initiative", "init inicjatywa"},
    {"toughness", "wytrzymalosc"},
    {"all", "all-edges wszystkie wszystkie-scianki"},
    {"front", "przod"},
    {"front-right", "prawy-przod"},
    {"back-right", "prawy-tyl"},
    {"back", "tyl"},
    {"back-left", "lewy-tyl"},
    {"front-left", "lewy-przod"},
    {"grants", "daje"},
    {"inflicts", "naklada"},
    {"abilities", "cechy zdolnosci"},
    {"action", "akcja dzialanie"},
    {"tags", "etykiety tagi"},
    {"allegiance", "przynaleznosc"},
    {"replaces", "zastepuje"},
    {"provisional", "wartosci-zastepcze"},
    {"text", "rules-text tekst opis opis-dzialania"},
    {"emblem", "emblemat"},
    {"picture", "ilustracja obraz"},
    {"other", "inne"},
}};

constexpr std::array<Synonyms, 2> languageWords{{
    {"en", "english eng ang angielski angielska po-angielsku"},
    {"pl", "polish pol polski polska po-polsku"},
}};

constexpr std::array<Synonyms, 23> valueWords{{
    {"hq", "sztab"},
    {"warrior", "wojownik"},
    {"module", "modul"},
    {"implant", "wszczep"},
    {"foundation", "podloze zeton-podloza"},
    {"instant", "natychmiastowy zeton-natychmiastowy"},
    {"faction", "frakcja"},
    {"add-on", "dodatek"},
    {"ability", "cecha"},
    {"marker", "znacznik"},
    {"owner", "wlasciciel swojego-gracza"},
    {"common", "wspolna wspolny"},
    {"neutral", "niczyja niczyj neutralna neutralny"},
    {"melee", "cios"},
    {"ranged", "strzal"},
    {"piercing", "strzal-gaussa"},
    {"armor", "pancerz"},
    {"net", "siec"},
    {"link", "polaczenie"},
    {"initiative", "inicjatywa"},
    {"toughness", "wytrzymalosc"},
    {"true", "prawda 1 x"},
    {"false", "falsz 0"},
}};

// Every cell near the top of a table is looked up, under each separator that the table may have.
template <const auto& Table>
std::string meaningIn(std::string_view id) {
    static const auto meanings = [] {
        std::unordered_map<std::string_view, std::string_view> all;
        for (const Synonyms& entry : Table) {
            all.emplace(entry.word, entry.word);
            for (std::string_view rest = entry.others; !rest.empty();) {
                const std::string_view other = rest.substr(0, rest.find(' '));
                all.emplace(other, entry.word);
                rest.remove_prefix(std::min(other.size() + 1, rest.size()));
            }
        }
        return all;
    }();
    const auto found = meanings.find(id);
    return found == meanings.end() ? std::string() : std::string(found->second);
}

} // namespace

CsvColumn csvColumn(std::string_view header) {
    const std::string id = idFrom(header);
    if (std::string key = meaningIn<headerWords>(id); !key.empty()) {
        return {std::move(key)};
    }
    if (std::string own = standardSpelling(header); own.starts_with("x-")) {
        return {std::move(own)};
    }
    for (const std::string_view face : {"other-face-", "druga-strona-"}) {
        const std::string key = id.starts_with(face) ? meaningIn<headerWords>(id.substr(face.size())) : "";
        if (key == "initiative" || edgeNamed(key)) {
            return {std::string(otherFacePrefix) + key};
        }
    }
    // "name en", "Nazwa (polska)", "English name"
    for (std::size_t dash = id.find('-'); dash != std::string::npos; dash = id.find('-', dash + 1)) {
        const std::string_view head = std::string_view(id).substr(0, dash);
        const std::string_view tail = std::string_view(id).substr(dash + 1);
        for (const auto& [word, language] : {std::pair(head, tail), std::pair(tail, head)}) {
            const std::string key = meaningIn<headerWords>(word);
            if (key != "name" && key != "text") {
                continue;
            }
            const std::string known = meaningIn<languageWords>(language);
            const bool isCode = word == head && language.substr(0, language.find('-')).size() <= 3;
            if (isCode || !known.empty()) {
                return {key, known.empty() ? std::string(language) : known};
            }
        }
    }
    return {};
}

std::vector<std::string> csvColumnKeys() {
    std::vector<std::string> keys;
    keys.reserve(headerWords.size());
    for (const Synonyms& entry : headerWords) {
        keys.emplace_back(entry.word);
    }
    return keys;
}

std::string csvKeyword(std::string_view word) {
    const std::string known = meaningIn<valueWords>(idFrom(word));
    return known.empty() ? standardSpelling(word) : known;
}

} // namespace hexwright
