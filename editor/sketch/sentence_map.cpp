#include "editor/sketch/sentence_map.h"

#include "editor/sketch/spot_values.h"
#include "editor/sketch/term_edits.h"

#include <QRegularExpression>

#include <map>
#include <numeric>

namespace hexwright {
namespace {

constexpr int longestSpan = 8;    // in words
constexpr int longestMapped = 80; // in spots: the work grows with their square

struct Token {
    QString text;
    QString plain;
    bool spaced = false;
    bool isWord = false;
};

// A quoted name is one word.
std::vector<Token> tokensOf(const QString& text) {
    static const QRegularExpression pattern(R"((\s*)(?:([“„][^”]{1,40}”|[+−]?\w[\w'-]*)|(\S)))",
                                            QRegularExpression::UseUnicodePropertiesOption);
    std::vector<Token> tokens;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        const QString word = match.captured(2) + match.captured(3);
        tokens.push_back({word, word.toLower(), match.capturedLength(1) > 0, match.capturedLength(2) > 0});
    }
    return tokens;
}

// An ending may change with the words around it.
bool isSameWord(const QString& a, const QString& b) {
    const auto shared = std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin();
    const auto shorter = std::min(a.size(), b.size());
    return a == b ||
           (a.front().isLetter() && shared >= 3 && shared >= shorter - 2 && std::abs(a.size() - b.size()) < 4);
}

// Between two sentences, by the numbers of their tokens.
struct Difference {
    std::vector<std::size_t> gone;
    std::map<std::size_t, std::size_t> come; // each with the token of ours that it stands before
};

Difference differenceOf(const std::vector<Token>& ours, const std::vector<Token>& theirs) {
    std::size_t begin = 0;
    std::size_t end = ours.size();
    std::size_t theirEnd = theirs.size();
    while (begin < end && begin < theirEnd && ours[begin].plain == theirs[begin].plain) {
        ++begin;
    }
    while (begin < end && begin < theirEnd && ours[end - 1].plain == theirs[theirEnd - 1].plain) {
        --end;
        --theirEnd;
    }
    const std::size_t rows = end - begin;
    const std::size_t columns = theirEnd - begin;
    const auto same = [&](std::size_t i, std::size_t j) {
        return isSameWord(ours[begin + i].plain, theirs[begin + j].plain);
    };
    std::vector common(rows + 1, std::vector<int>(columns + 1));
    for (std::size_t i = rows; i-- > 0;) {
        for (std::size_t j = columns; j-- > 0;) {
            common[i][j] = same(i, j) ? common[i + 1][j + 1] + 1 : std::max(common[i + 1][j], common[i][j + 1]);
        }
    }
    Difference difference;
    for (std::size_t i = 0, j = 0; i < rows || j < columns;) {
        if (i < rows && j < columns && same(i, j)) {
            ++i;
            ++j;
        } else if (j == columns || (i < rows && common[i + 1][j] >= common[i][j + 1])) {
            difference.gone.push_back(begin + i++);
        } else {
            difference.come[begin + j++] = begin + i;
        }
    }
    return difference;
}

// Which of the tokens the other sentence lacks. A word that has only moved is not among them.
std::vector<bool> lostTokens(const std::vector<Token>& ours, const std::vector<Token>& theirs) {
    Difference difference = differenceOf(ours, theirs);
    std::vector<bool> lost(ours.size());
    for (const std::size_t i : difference.gone) {
        const auto moved = std::ranges::find_if(
            difference.come, [&](const auto& come) { return isSameWord(ours[i].plain, theirs[come.first].plain); });
        lost[i] = moved == difference.come.end();
        if (!lost[i]) {
            difference.come.erase(moved);
        }
    }
    return lost;
}

std::vector<Token> tokensWithAim(Sketch sketch, const ClausePath& step, Whom whom) {
    Term aim{.word = Word::StepTarget, .parts = keysOf(whom)};
    // Nothing tells this key here. It ties the step to the rule's target, which spares a sentence on missing that.
    aim.parts.push_back({.word = Word::Through, .parts = {choiceTerm(Word::Reach, Word::ReachTarget)}});
    setKey(termAt(sketch, step), std::move(aim));
    // A choice that may be declined stays at the head of the sentence, however few steps are left to use it.
    for (Term& key : termAt(sketch, ruleAround(sketch, step)).parts) {
        if (key.word == Word::Target && key.has(Word::Choose)) {
            setKey(key, numberTerm(Word::UpTo, 1));
        }
    }
    return tokensOf(sketch.sentence(step.sheet));
}

// A target of its own changes how the other steps speak too. So a step's words for its aim, be they only "it", are
// those that go from beside the place where such a target appears.
std::vector<bool> aimTokens(const Sketch& sketch, const ClausePath& step, const std::vector<Token>& ours) {
    const std::vector<Token> theirs = tokensWithAim(sketch, step, Whom::OwnHq);
    const std::vector<Token> others = tokensWithAim(sketch, step, Whom::EnemyHq);
    const auto first = std::ranges::mismatch(theirs, others, {}, &Token::plain, &Token::plain).in1 - theirs.begin();
    const Difference difference = differenceOf(ours, theirs);
    std::vector<bool> wanted(ours.size());
    const auto come = difference.come.lower_bound(first);
    if (come == difference.come.end()) {
        return wanted;
    }
    const auto isWord = [&](int i) { return i >= 0 && i < std::ssize(ours) && ours[i].isWord; };
    const auto isGone = [&](int i) { return isWord(i) && std::ranges::binary_search(difference.gone, i); };
    const int place = static_cast<int>(come->second);
    int before = place - 1;
    int after = place;
    while (!isGone(before) && !isGone(after) && (isWord(before) || isWord(after))) {
        before -= isWord(before) ? 1 : 0;
        after += isWord(after) ? 1 : 0;
    }
    const int way = isGone(before) ? -1 : 1;
    for (int i = way < 0 ? before : after; isGone(i); i += way) {
        wanted[i] = true;
    }
    return wanted;
}

std::vector<Word> probeValues(Word key, Word now) {
    using enum Word;
    std::vector<Word> values = wordsOf(infoOf(key).of);
    if (key == When) {
        values = {WhenTurned, WhenTurnEnd, WhenAfterBattle};
    } else if (key == Reach) {
        values = wordIs(now, Property::Named) ? std::vector{now == ReachOther ? ReachSelf : ReachOther}
                                              : std::vector{ReachAdjacent, ReachLine, ReachAnywhere};
    }
    std::erase(values, now);
    values.resize(std::min<std::size_t>(values.size(), 4));
    return values;
}

std::vector<Sketch> valueProbes(const Sketch& sketch, const Spot& spot) {
    const Term* key = termAt(sketch, spot.clause).find(spot.key);
    const WordInfo& info = infoOf(spot.key);
    if (key == nullptr) {
        return spot.key == Word::Choose ? std::vector{withValue(sketch, spot, {.number = 1})} : std::vector<Sketch>();
    }
    std::vector<Sketch> probes;
    const bool phrase = (info.group == Group::Selector && info.shape == Shape::Choices && spot.key != Word::Reach &&
                         key->parts.size() == 1) ||
                        spot.key == Word::Choose || info.shape == Shape::Flag;
    if (phrase) {
        probes.push_back(sketch);
        eraseKey(termAt(probes.back(), spot.clause), spot.key);
    } else if (info.shape == Shape::Number) {
        probes.push_back(
            withValue(sketch, spot, {.number = key->number + (key->number < info.most && key->number != -1 ? 1 : -1)}));
    } else if (holdsNames(spot.key)) {
        probes.push_back(withValue(sketch, spot, {.name = "?"}));
    } else if (const Word now = key->parts[spot.item].word; now != Word::WhenAlways && now != Word::ReachAnywhere) {
        for (const Word value : probeValues(spot.key, now)) {
            probes.push_back(withValue(sketch, spot, {.word = value}));
        }
    }
    return probes;
}

// The sketch with the spot changed in a few ways, which need not be sound.
std::vector<Sketch> probesOf(const Sketch& sketch, const Spot& spot) {
    std::vector<Sketch> probes;
    const auto next = [&]() -> Term& { return termAt(probes.emplace_back(sketch), spot.clause); };
    const Term& clause = termAt(sketch, spot.clause);
    if (spot.kind == Spot::Kind::Verb) {
        const bool lasts = infoOf(spot.key).role == Role::Lasting;
        for (const Word verb : lasts ? std::array{Word::DoSilence, Word::DoNet, Word::DoPower}
                                     : std::array{Word::DoDestroy, Word::DoHeal, Word::DoRemove}) {
            if (verb != spot.key) {
                *std::ranges::find(next().parts, spot.key, &Term::word) = numberTerm(verb, 7);
            }
        }
    } else if (spot.kind == Spot::Kind::Noun) {
        if (whatOf(clause) == Word::WhatPlayer) {
            return {}; // its side names it
        }
        Term& selector = next();
        eraseKey(selector, Word::What);
        setKey(selector, choiceTerm(Word::Kind,
                                    clause.lists(Word::Kind, Word::KindModule) ? Word::KindImplant : Word::KindModule));
    } else {
        return valueProbes(sketch, spot);
    }
    return probes;
}

struct Claim {
    Spot spot;
    std::vector<bool> wanted;
    std::vector<bool> leading; // a run that has one of these is taken before any other
    int rank = 0;              // the lower chooses first
};

Claim claimOf(const Sketch& sketch, const Spot& spot, const std::vector<Token>& tokens) {
    if (spot.kind == Spot::Kind::Aim) {
        return {spot, aimTokens(sketch, spot.clause, tokens), std::vector<bool>(tokens.size()), 1500};
    }
    std::vector<int> votes(tokens.size());
    const std::vector<Sketch> probes = probesOf(sketch, spot);
    for (const Sketch& probe : probes) {
        const std::vector<bool> lost = lostTokens(tokens, tokensOf(probe.sentence(spot.clause.sheet)));
        std::transform(votes.begin(), votes.end(), lost.begin(), votes.begin(), std::plus());
    }
    Claim claim{spot};
    // A verb is known by the words that its step has by itself.
    const std::vector<Token> step = tokensOf(
        spot.kind == Spot::Kind::Verb ? stepRules(sketch.definitions(), termAt(sketch, spot.clause)) : QString());
    // Later steps speak of the rule's target again, but its controls are where it is first named.
    const bool takesFirst = spot.key == Word::When || (termAt(sketch, spot.clause).word == Word::Target &&
                                                       termAt(sketch, spot.clause.up()).partsOf(Word::Do).size() > 1);
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const auto beginsAlike = [&](const Token& other) { return other.plain.left(3) == tokens[i].plain.left(3); };
        claim.wanted.push_back(votes[i] > 0 && (spot.key == Word::When || votes[i] * 2 >= std::ssize(probes)));
        claim.leading.push_back(takesFirst || std::ranges::any_of(step, beginsAlike));
    }
    const bool isValue = spot.kind == Spot::Kind::Value;
    const bool exact =
        isValue && spot.key != Word::Choose && (holdsNames(spot.key) || infoOf(spot.key).shape == Shape::Number);
    const bool broad = spot.kind == Spot::Kind::Verb;
    claim.rank = (exact                    ? 0
                  : spot.key == Word::When ? 3000
                  : broad                  ? 2000
                                           : 1000) +
                 static_cast<int>(std::ranges::count(claim.wanted, true));
    return claim;
}

// Of the longest stretch that it wants, the first words that nothing else has taken.
std::pair<int, int> spanFor(const Claim& claim, const std::vector<Token>& tokens, const std::vector<bool>& taken) {
    std::pair<int, int> best;
    int bestWeight = 0;
    const int size = static_cast<int>(tokens.size());
    const auto isFree = [&](int i) { return i < size && claim.wanted[i] && tokens[i].isWord && !taken[i]; };
    for (int begin = 0; begin < size; ++begin) {
        if (!isFree(begin)) {
            continue;
        }
        int end = begin;
        bool tells = claim.spot.kind == Spot::Kind::Aim;
        for (; isFree(end) && end - begin < longestSpan; ++end) {
            tells = tells || tokens[end].text.size() > 2 || !tokens[end].text.back().isLower();
        }
        int stretch = begin;
        while (stretch < size && (claim.wanted[stretch] || taken[stretch]) && tokens[stretch].isWord) {
            ++stretch;
        }
        const auto weight =
            std::count(claim.leading.begin() + begin, claim.leading.begin() + end, true) > 0
                ? size
                : static_cast<int>(std::count(claim.wanted.begin() + begin, claim.wanted.begin() + stretch, true));
        if (tells && weight > bestWeight) {
            best = {begin, end};
            bestWeight = weight;
        }
    }
    return best;
}

} // namespace

SentenceMap mapSentence(const Sketch& sketch, int sheet) {
    const std::vector<Token> tokens = tokensOf(sketch.sentence(sheet));
    const std::vector<Spot> spots = spotsOf(sketch, sheet);
    std::vector<Claim> claims;
    for (const Spot& spot : spots.size() <= longestMapped ? std::span(spots) : std::span<const Spot>()) {
        claims.push_back(claimOf(sketch, spot, tokens));
    }
    std::vector<int> order(claims.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int index) { return claims[index].rank; });
    std::vector<bool> taken(tokens.size());
    std::vector<int> owners(tokens.size(), -1);
    for (const int index : order) {
        const auto span = spanFor(claims[index], tokens, taken);
        std::fill(taken.begin() + span.first, taken.begin() + span.second, true);
        std::fill(owners.begin() + span.first, owners.begin() + span.second, index);
    }
    SentenceMap map;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (i > 0 && owners[i] == owners[i - 1] && (owners[i] >= 0 || !tokens[i].spaced)) {
            map.pieces.back().text += (tokens[i].spaced ? " " : "") + tokens[i].text;
        } else {
            map.pieces.push_back(
                {tokens[i].text, tokens[i].spaced, owners[i] < 0 ? std::nullopt : std::optional(spots[owners[i]])});
        }
    }
    for (int index = 0; index < std::ssize(claims); ++index) {
        const Spot& spot = spots[index];
        const bool said =
            spot.key == Word::When || termAt(sketch, spot.clause).has(spot.key) || spot.kind == Spot::Kind::Aim;
        if (said && std::ranges::count(owners, index) == 0) {
            map.unspoken.push_back(spot);
        }
    }
    return map;
}

} // namespace hexwright
