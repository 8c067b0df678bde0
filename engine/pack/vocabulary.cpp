#include "engine/pack/vocabulary.h"

namespace hexwright {
namespace {

bool belongsTo(const WordInfo& info, Group group) {
    switch (group) {
    case Group::Marker: return info.group == group || belongsTo(info, Group::Ability);
    case Group::Ability: return info.group == group || info.group == Group::Rule;
    case Group::Quality: return info.group == group || info.group == Group::Kind;
    default: return info.group == group;
    }
}

} // namespace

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
