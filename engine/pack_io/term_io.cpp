#include "engine/pack_io/term_io.h"

#include "engine/pack/spelling.h"

namespace hexwright {
namespace {

constexpr int longestList = 24;

std::vector<std::string> spellingsOf(Group group) {
    std::vector<std::string> spellings;
    for (const Word word : wordsOf(group)) {
        spellings.emplace_back(spelling(word));
    }
    return spellings;
}

// A condition speaks of the unit itself unless it says otherwise; a target may be anywhere.
Word defaultReach(Word key) {
    const bool isCondition =
        key == Word::If || key == Word::Unless || key == Word::StepIf || key == Word::MarkerStaysWhile;
    return isCondition ? Word::ReachSelf : Word::ReachAnywhere;
}

std::optional<Word> readChoice(const Field& field, Group group) {
    // A near miss among a few words may be another idea altogether, so they are listed.
    constexpr std::size_t few = 12;
    const std::vector<std::string> known = spellingsOf(group);
    if (known.size() <= few && field.node().isScalar() && !wordNamed(group, field.keyword())) {
        std::string all;
        for (const std::string& word : known) {
            all += (all.empty() ? "" : ", ") + word;
        }
        field.report(Fault::UnknownChoice, {field.key(), field.node().text, all});
        return std::nullopt;
    }
    const auto index = field.oneOf(known);
    return index ? std::optional(wordsOf(group)[*index]) : std::nullopt;
}

// One word for a whole clause: `target: self`, `do: push`, `move: true`.
Term readShortClause(const Field& field, Word key) {
    const Group group = infoOf(key).of;
    Term clause;
    if (group == Group::Selector) {
        clause.parts.push_back(*readTerm(field, Word::Reach));
    } else if (group != Group::Step) {
        if (!standsAlone(key) || !field.flag(true)) {
            field.report(Fault::ExpectedMap, {field.key()});
        }
    } else if (const auto verb = readChoice(field, group); verb && standsAlone(*verb)) {
        clause.parts.push_back({.word = *verb, .number = infoOf(*verb).shape == Shape::Flag ? 1 : 0, .at = field.at()});
    } else if (verb) {
        field.report(Fault::MissingValue, {field.keyword()});
    }
    return clause;
}

Term readClauseOf(const Field& field, Word key) {
    if (field.node().isNull()) {
        field.report(Fault::MissingValue, {field.key()});
    }
    Term clause = field.node().isScalar() ? readShortClause(field, key) : readClause(field.entries(), infoOf(key).of);
    clause.at = field.at();
    if (infoOf(key).of == Group::Selector && !clause.has(Word::Reach)) {
        clause.parts.insert(clause.parts.begin(),
                            {.word = Word::Reach, .parts = {{.word = defaultReach(key)}}, .at = clause.at});
    }
    return clause;
}

YamlNode clauseNode(const Term& clause, Word key) {
    YamlNode map = YamlNode::flowMap();
    const bool isSelector = infoOf(key).of == Group::Selector;
    if (clause.parts.size() == 1) {
        const Term& only = clause.parts.front();
        if (only.word == Word::Reach && only.parts.size() == 1) {
            return termNode(only);
        }
        if (infoOf(key).of == Group::Step && standsAlone(only.word) && only.parts.empty()) {
            return YamlNode::string(spelling(only.word));
        }
    }
    for (const Term& part : clause.parts) {
        const bool implied =
            isSelector && part.word == Word::Reach && part.parts.size() == 1 && part.has(defaultReach(key));
        if (!implied) {
            map.add(spelling(part.word), termNode(part));
        }
    }
    map.flow = key != Word::Also && key != Word::Item;
    return map;
}

} // namespace

bool standsAlone(Word key) {
    return infoOf(key).shape == Shape::Flag || key == Word::DoMove || key == Word::DoTake || key == Word::DoStrike;
}

Term readClause(const std::vector<Field>& keys, Group group, const std::vector<std::string>& otherKeys) {
    Term clause;
    for (const Field& field : keys) {
        if (const auto word = wordNamed(group, field.key()); !word) {
            std::vector<std::string> known = spellingsOf(group);
            known.insert(known.end(), otherKeys.begin(), otherKeys.end());
            field.reportUnknownKey(known);
        } else if (auto term = readTerm(field, *word)) {
            clause.parts.push_back(std::move(*term));
        }
    }
    return clause;
}

std::optional<Term> readTerm(const Field& field, Word word) {
    const WordInfo& info = infoOf(word);
    Term term{.word = word, .at = field.keyAt()};
    switch (info.shape) {
    case Shape::Value: break;
    case Shape::Flag: term.number = 1; return field.flag() ? std::optional(term) : std::nullopt;
    case Shape::Number: term.number = field.number(info.least, info.most, std::max(info.least, 0)); break;
    case Shape::Choice:
    case Shape::Choices:
        for (const Field& item :
             info.shape == Shape::Choice || field.node().isNull() ? std::vector{field} : field.list(longestList)) {
            if (const auto value = readChoice(item, info.of)) {
                term.parts.push_back({.word = *value, .at = item.at()});
            }
        }
        break;
    case Shape::Clause: term.parts = readClauseOf(field, word).parts; break;
    case Shape::Clauses:
        for (const Field& item : field.list(longestList)) {
            term.parts.push_back(readClauseOf(item, word));
        }
        break;
    case Shape::AbilityNames:
    case Shape::MarkerNames:
    case Shape::TagNames:
        for (const Field& item : field.node().isNull() ? std::vector{field} : field.list(longestList)) {
            if (std::string name = item.keyword(); !name.empty()) {
                term.parts.push_back({.name = std::move(name), .at = item.at()});
            }
        }
        break;
    }
    return term;
}

YamlNode termNode(const Term& term) {
    const Shape shape = infoOf(term.word).shape;
    if (shape == Shape::Flag) {
        return YamlNode::flag(true);
    }
    if (shape == Shape::Number) {
        return YamlNode::number(term.number);
    }
    if (shape == Shape::Clause) {
        return clauseNode(term, term.word);
    }
    YamlNode list = shape == Shape::Clauses ? YamlNode::blockList() : YamlNode::flowList();
    for (const Term& item : term.parts) {
        list.add(shape == Shape::Clauses
                     ? clauseNode(item, term.word)
                     : YamlNode::string(item.word == Word::Item ? std::string_view(item.name) : spelling(item.word)));
    }
    return list.items.size() == 1 && term.word != Word::Also ? list.items.front() : list;
}

} // namespace hexwright
