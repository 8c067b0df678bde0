#include "editor/trial/reach_light.h"

#include "engine/rulebook/ability_compiler.h"
#include "engine/standing/selection.h"

namespace hexwright {
namespace {

// Only where it looks and for whom. Markers, wounds and the like come and go as the position is played.
Selector outlineOf(const Term& written) {
    Selector outline{.reach = setOf<Reaches>(written.partsOf(Word::Reach)),
                     .what = whatOf(written),
                     .side = written.choiceOf(Word::Side, Word::SideAny),
                     .kinds = setOf<Qualities>(written.partsOf(Word::Kind)),
                     .isNot = setOf<Qualities>(written.partsOf(Word::Not))};
    outline.distance = written.numberOf(Word::Distance);
    outline.minDistance = written.numberOf(Word::MinDistance);
    outline.headings = setOf<Headings>(written.partsOf(Word::Heading));
    outline.hasQualities = true;
    return outline;
}

class ReachLight {
public:
    explicit ReachLight(const Scope& scope) : scope_(scope) {}

    [[nodiscard]] CellSet of(const Term& written) const {
        const Selector outline = outlineOf(written);
        if (outline.what == Word::WhatPlayer || written.lists(Word::Reach, Word::ReachTarget)) {
            return {};
        }
        const Term* from = written.find(Word::From);
        const CellSet occupied = scope_.state.board.occupied;
        const CellSet origin = from != nullptr ? of(*from) & occupied : scope_.bearer.cell;
        const CellSet reached = reachedCells(scope_, outline, origin) &
                                (written.lists(Word::Is, Word::IsInner) ? innerCells() : CellSet::all());
        if (outline.what != Word::WhatUnit) {
            return outline.what == Word::WhatEmpty ? reached - occupied : reached;
        }
        const bool everywhere = outline.reach.meets({Word::ReachAnywhere, Word::ReachGroup});
        return unitsLike(scope_, outline, reached) | (everywhere ? CellSet() : reached - occupied);
    }

    [[nodiscard]] CellSet ofRule(const Term& rule) const {
        CellSet cells;
        for (const Term& key : rule.parts) {
            cells |= key.word == Word::Target || key.word == Word::Who ? of(key) : CellSet();
        }
        for (const Term& step : rule.partsOf(Word::Do)) {
            forEachTerm(step, [&](const Term& term) {
                if (term.word == Word::StepTarget || term.word == Word::MoveTo || term.word == Word::StepPer) {
                    cells |= of(term);
                } else if (term.word == Word::DoMove && !term.has(Word::MoveTo) && !rule.has(Word::Target)) {
                    cells |=
                        within(scope_.bearer.cell, term.numberOf(Word::MoveSteps, 1)) - scope_.state.board.occupied;
                }
            });
        }
        return cells;
    }

private:
    const Scope& scope_;
};

} // namespace

CellSet cellsReached(const Rulebook& rules, const State& state, const Definition& definition, const Bearer& bearer) {
    CellSet cells;
    for (const Term* rule : definition.rules()) {
        Bearer standing = bearer;
        standing.sides |= rule->has(Word::EachEdge) ? Direction::North : Directions();
        const Scope scope{rules, state, standing};
        cells |= ReachLight(scope).ofRule(*rule);
        // Later rules start from where the first has left things.
        if (cells.any()) {
            break;
        }
    }
    return cells;
}

} // namespace hexwright
