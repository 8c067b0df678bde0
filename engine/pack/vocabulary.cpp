#include "engine/pack/vocabulary.h"

#include <array>

namespace hexwright {
namespace {

constexpr std::array<WordInfo, static_cast<std::size_t>(Word::Item) + 1> wordTable{
#define HEXWRIGHT_WORD(name, group, spelling, shape, of, role, least, most)                                            \
    WordInfo{Word::name, Group::group, spelling, Shape::shape, Group::of, Role::role, least, most},
#include "engine/pack/words.def"
#undef HEXWRIGHT_WORD
    WordInfo{Word::Item, Group::None, "", Shape::Clause},
};

bool belongsTo(const WordInfo& info, Group group) {
    switch (group) {
    case Group::Marker: return info.group == group || belongsTo(info, Group::Ability);
    case Group::Ability: return info.group == group || info.group == Group::Rule;
    case Group::Quality: return info.group == group || info.group == Group::Kind;
    default: return info.group == group;
    }
}

} // namespace

std::span<const WordInfo> vocabulary() {
    return std::span(wordTable).first(wordTable.size() - 1);
}

const WordInfo& infoOf(Word word) {
    return wordTable[static_cast<std::size_t>(word)];
}

std::string_view spelling(Word word) {
    return infoOf(word).spelling;
}

std::vector<Word> wordsOf(Group group) {
    std::vector<Word> words;
    for (const WordInfo& info : vocabulary()) {
        if (belongsTo(info, group)) {
            words.push_back(info.word);
        }
    }
    return words;
}

std::optional<Word> wordNamed(Group group, std::string_view name) {
    for (const WordInfo& info : vocabulary()) {
        if (belongsTo(info, group) && info.spelling == name) {
            return info.word;
        }
    }
    return std::nullopt;
}

} // namespace hexwright
