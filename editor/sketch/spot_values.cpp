#include "editor/sketch/spot_values.h"

#include "editor/sketch/term_edits.h"
#include "editor/text/rules_text.h"

namespace hexwright {

QString nameIn(const Sketch& sketch, Word key, const std::string& id) {
    const bool isMarker = infoOf(key).shape == Shape::MarkerNames;
    for (const Sheet& sheet : sketch.sheets) {
        if (sheet.definition.id == id && sheet.isMarker == isMarker) {
            return nameOf(sheet.definition);
        }
    }
    const Definition* known = isMarker ? sketch.known->marker(id) : sketch.known->ability(id);
    return known != nullptr && infoOf(key).shape != Shape::TagNames ? nameOf(*known) : QString::fromStdString(id);
}

QString titleOf(const Spot& spot) {
    return wordLabel(spot.kind == Spot::Kind::Verb   ? Word::Do
                     : spot.kind == Spot::Kind::Noun ? Word::What
                     : spot.kind == Spot::Kind::Aim  ? Word::Target
                                                     : spot.key);
}

QString valueLabel(const Sketch& sketch, const Spot& spot) {
    const Term* key = termAt(sketch, spot.clause).find(spot.key);
    if (key == nullptr) {
        return spot.key == Word::When ? wordLabel(Word::WhenAlways) : QString();
    }
    if (spot.kind == Spot::Kind::Verb) {
        return wordLabel(spot.key);
    }
    if (spot.item >= std::ssize(key->parts)) {
        return infoOf(spot.key).shape == Shape::Number ? QString::number(key->number) : QString();
    }
    const Term& value = key->parts[spot.item];
    return holdsNames(spot.key) ? nameIn(sketch, spot.key, value.name) : wordLabel(value.word);
}

Sketch withValue(Sketch sketch, const Spot& spot, Term value) {
    Term& clause = termAt(sketch, spot.clause);
    Term key = clause.has(spot.key) ? *clause.find(spot.key) : Term{.word = spot.key};
    if (infoOf(spot.key).shape == Shape::Number) {
        key.number = value.number;
    } else if (spot.item < std::ssize(key.parts)) {
        key.parts[spot.item] = std::move(value);
    } else {
        key.parts.push_back(std::move(value));
    }
    setKey(clause, std::move(key));
    return sketch;
}

} // namespace hexwright
