#include "editor/sketch/mending.h"

#include "editor/sketch/spot.h"
#include "editor/text/telling.h"

namespace hexwright {
namespace {

// What a file may say without a warning, and nobody would mean.
class Oddities {
public:
    Oddities(const Sketch& sketch, const Sheet& sheet, const Term& rule)
        : rule_(rule), host_(sheet.isMarker || &sheet != &sketch.main() ? AbilityHost::Granted : sketch.playedAs()) {
        for (const Term& key : rule.parts) {
            if (key.word != Word::Also) {
                forEachTerm(key, [&](const Term& term) { look(term, key.word != Word::Do); });
            }
        }
    }

    int count = 0;

private:
    void look(const Term& term, bool beforeTarget) {
        const Term* target = rule_.find(Word::Target);
        const Term* aim = term.has(Word::StepTarget) ? term.find(Word::StepTarget) : target;
        const auto note = [&](bool odd) { count += odd ? 1 : 0; };
        note(term.word == Word::ReachGiver && host_ != AbilityHost::Granted);
        note(term.word == Word::ReachTarget && (target == nullptr || beforeTarget));
        note(term.word == Word::ReachOrigin && (target == nullptr || !target->has(Word::From)));
        note(term.has(Word::DoExchange) && (aim == nullptr || aim->numberOf(Word::Choose) != 2));
        note(term.has(Word::DoPlace) && aim == nullptr && host_ == AbilityHost::Player);
        for (const Term& key : term.parts) {
            note(wordIs(key.word, Property::NeverSelf) && aim != nullptr && !rule_.has(Word::Who) &&
                 aim->lists(Word::Reach, Word::ReachSelf));
        }
        if (!term.has(Word::Reach)) {
            return;
        }
        const Word reach = term.choiceOf(Word::Reach, Word::ReachAnywhere);
        const bool alone = term.partsOf(Word::Reach).size() == 1;
        const bool single = alone && (reach == Word::ReachSelf || reach == Word::ReachGiver);
        note(single && (term.has(Word::Choose) || term.has(Word::First)));
        note(alone && term.has(Word::From) && (wordIs(reach, Property::Named) || wordIs(reach, Property::Chosen)));
        note(wordIs(reach, Property::Nearby) && !term.has(Word::From) && host_ == AbilityHost::Player);
        const bool asks = term.word == Word::Item && term.parts.size() == 1; // whether it is there at all
        note(asks && alone && namesTheFallen(rule_, reach));
        note(term.has(Word::AtMost) && term.numberOf(Word::AtLeast) > term.numberOf(Word::AtMost));
        for (const Term& value : term.partsOf(Word::Not)) {
            note(term.lists(Word::Is, value.word) || term.lists(Word::Kind, value.word));
        }
    }

    const Term& rule_;
    AbilityHost host_;
};

int odditiesOf(const Sketch& sketch) {
    int count = 0;
    for (const int index : sketch.sheetsInUse()) {
        for (const Term* rule : sketch.sheets[index].definition.rules()) {
            count += Oddities(sketch, sketch.sheets[index], *rule).count;
        }
    }
    return count;
}

// A problem has the place of the term that it is about, so each term gets a place of its own.
void stamp(Term& term, std::size_t& last) {
    term.at = {.offset = ++last};
    for (Term& part : term.parts) {
        stamp(part, last);
    }
}

bool dropDetail(Term& clause, const SourcePosition& at, Word kept) {
    const auto isDetail = [&](const Term& key) {
        constexpr std::array backbone{Word::When, Word::Target, Word::StepTarget, Word::Reach, Word::Do, Word::Item};
        return key.at == at && key.word != kept && !isVerb(key.word) && infoOf(key.word).shape != Shape::Value &&
               std::ranges::count(backbone, key.word) == 0;
    };
    return std::erase_if(clause.parts, isDetail) > 0 ||
           std::ranges::any_of(clause.parts, [&](Term& part) { return dropDetail(part, at, kept); });
}

} // namespace

Mender::Mender(const Sketch& before) : problems_(before.problems()), oddities_(odditiesOf(before)) {}

std::optional<Sketch> Mender::mended(Sketch changed, Word kept) const {
    changed.openNamedMarkers();
    std::size_t last = 0;
    for (Sheet& sheet : changed.sheets) {
        stamp(sheet.definition.body, last);
    }
    for (bool dropped = true; std::exchange(dropped, false);) {
        Problems added = changed.problems();
        std::erase_if(added, [&](const Problem& problem) {
            return std::ranges::any_of(problems_, [&](const Problem& old) {
                return old.fault == problem.fault && old.arguments == problem.arguments;
            });
        });
        if (added.empty() && odditiesOf(changed) <= oddities_) {
            return changed;
        }
        for (const Problem& problem : added) {
            for (Sheet& sheet : changed.sheets) {
                dropped |= dropDetail(sheet.definition.body, problem.at, kept);
            }
        }
    }
    return std::nullopt;
}

} // namespace hexwright
