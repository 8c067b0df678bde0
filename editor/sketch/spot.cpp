#include "editor/sketch/spot.h"

namespace hexwright {
namespace {

void addKeySpots(const Term& key, const ClausePath& clause, std::vector<Spot>& spots) {
    const Shape shape = infoOf(key.word).shape;
    if (isVerb(key.word)) {
        spots.push_back({clause, Spot::Kind::Verb, key.word});
    }
    if (shape == Shape::Number || (shape == Shape::Flag && !isVerb(key.word))) {
        spots.push_back({clause, Spot::Kind::Value, key.word});
    } else if (!holdsClauses(key.word)) {
        for (int item = 0; item < std::ssize(key.parts); ++item) {
            spots.push_back({clause, Spot::Kind::Value, key.word, item});
        }
    }
}

bool lacksAim(const Term& step) {
    return !step.has(Word::StepTarget) && std::ranges::any_of(step.parts, [](const Term& key) {
        return isVerb(key.word) && !wordIs(key.word, Property::Aimless);
    });
}

// The first step to act on the rule's target has that target's own words, unless it is chosen ahead for several steps.
bool hasTargetsOwnWords(const Sketch& sketch, const ClausePath& step) {
    const ClausePath around = ruleAround(sketch, step);
    const Term& rule = termAt(sketch, around);
    const auto earlier = std::span(termAt(sketch, step.up()).parts).first(step.parts.back());
    if (!rule.has(Word::Target) || std::ranges::any_of(earlier, lacksAim)) {
        return false;
    }
    int sharers = 0;
    forEachTerm(*rule.find(Word::Do), [&](const Term& term) { sharers += lacksAim(term) ? 1 : 0; });
    return sharers == 1 || !rule.find(Word::Target)->has(Word::Choose);
}

// Those for what the clause leaves unsaid.
void addImpliedSpots(const Sketch& sketch, const ClausePath& path, std::vector<Spot>& spots) {
    const Term& clause = termAt(sketch, path);
    const Group group = groupAt(sketch, path);
    if (group == Group::Selector) {
        spots.push_back({path, Spot::Kind::Noun});
        const Word reach = clause.choiceOf(Word::Reach, Word::ReachAnywhere);
        const bool several = !wordIs(reach, Property::Named) || reach == Word::ReachTarget;
        if (isTarget(clause) && several && !clause.has(Word::Choose)) {
            spots.push_back({path, Spot::Kind::Value, Word::Choose});
        }
    } else if (group == Group::Step) {
        if (lacksAim(clause) && !hasTargetsOwnWords(sketch, path)) {
            spots.push_back({path, Spot::Kind::Aim});
        }
    } else if (clause.has(Word::Do) && !clause.has(Word::When)) {
        spots.push_back({path, Spot::Kind::Value, Word::When});
    }
}

void addSpots(const Sketch& sketch, const ClausePath& path, std::vector<Spot>& spots) {
    const Term& clause = termAt(sketch, path);
    for (int i = 0; i < std::ssize(clause.parts); ++i) {
        const Term& key = clause.parts[i];
        if (key.word != Word::What && key.word != Word::Kind && key.word != Word::Manual) {
            addKeySpots(key, path, spots);
        }
        if (infoOf(key.word).shape == Shape::Clause) {
            addSpots(sketch, path.down(i), spots);
        }
        for (int item = 0; infoOf(key.word).shape == Shape::Clauses && item < std::ssize(key.parts); ++item) {
            addSpots(sketch, path.down(i).down(item), spots);
        }
    }
    addImpliedSpots(sketch, path, spots);
}

} // namespace

ClausePath ClausePath::down(std::ptrdiff_t index) const {
    ClausePath path = *this;
    path.parts.push_back(static_cast<int>(index));
    return path;
}

ClausePath ClausePath::up() const {
    return {sheet, {parts.begin(), parts.end() - 1}};
}

const Term& termAt(const Sketch& sketch, const ClausePath& path) {
    const Term* term = &sketch.sheets[path.sheet].definition.body;
    for (const int index : path.parts) {
        term = &term->parts[index];
    }
    return *term;
}

Term& termAt(Sketch& sketch, const ClausePath& path) {
    return const_cast<Term&>(termAt(std::as_const(sketch), path));
}

Word keyAbove(const Sketch& sketch, const ClausePath& path) {
    const Word own = termAt(sketch, path).word;
    return own != Word::Item || path.parts.empty() ? own : termAt(sketch, path.up()).word;
}

Group groupAt(const Sketch& sketch, const ClausePath& path) {
    return !path.parts.empty()                  ? infoOf(keyAbove(sketch, path)).of
           : sketch.sheets[path.sheet].isMarker ? Group::Marker
                                                : Group::Ability;
}

ClausePath ruleAround(const Sketch& sketch, const ClausePath& path) {
    const ClausePath body{path.sheet};
    const bool further = path.parts.size() > 1 && termAt(sketch, body.down(path.parts[0])).word == Word::Also;
    return further ? body.down(path.parts[0]).down(path.parts[1]) : body;
}

bool underTarget(const Sketch& sketch, const ClausePath& path) {
    return termAt(sketch, ruleAround(sketch, path)).has(Word::Target);
}

QString addressOf(const Sketch& sketch, const ClausePath& path) {
    QStringList names;
    const Term* term = &sketch.sheets[path.sheet].definition.body;
    for (const int index : path.parts) {
        term = &term->parts[index];
        names << (term->word == Word::Item ? QString::number(index) : QString::fromUtf8(spelling(term->word)));
    }
    return names.join('.');
}

QString addressOf(const Sketch& sketch, const Spot& spot) {
    QString own;
    switch (spot.kind) {
    case Spot::Kind::Value:
        own = QString::fromUtf8(spelling(spot.key)) + (spot.item > 0 ? "." + QString::number(spot.item) : "");
        break;
    case Spot::Kind::Verb: {
        const auto& keys = termAt(sketch, spot.clause).parts;
        const auto earlier = std::count_if(keys.begin(), std::ranges::find(keys, spot.key, &Term::word),
                                           [](const Term& key) { return isVerb(key.word); });
        own = "verb" + (earlier > 0 ? "." + QString::number(earlier) : "");
        break;
    }
    case Spot::Kind::Noun: own = "noun"; break;
    case Spot::Kind::Aim: own = "aim"; break;
    case Spot::Kind::NewKey: own = "new"; break;
    case Spot::Kind::NewItem: own = QString::fromUtf8(spelling(spot.key)) + ".more"; break;
    case Spot::Kind::Addition: own = "add"; break;
    }
    return spot.clause.parts.empty() ? own : addressOf(sketch, spot.clause) + "." + own;
}

std::vector<Spot> spotsOf(const Sketch& sketch, int sheet) {
    std::vector<Spot> spots;
    if (!sketch.sheets[sheet].definition.manual()) {
        addSpots(sketch, {sheet}, spots);
    }
    return spots;
}

} // namespace hexwright
