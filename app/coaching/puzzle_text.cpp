#include "app/coaching/puzzle_text.h"

#include "engine/game/turn.h"

namespace hexwright {

QString PuzzleText::name(Goal goal) {
    return goal == Goal::Win ? tr("Win this turn") : tr("Survive the battle");
}

QString PuzzleText::name(Grade grade) {
    switch (grade) {
    case Grade::Easy: return tr("easy");
    case Grade::Medium: return tr("medium");
    case Grade::Hard: return tr("hard");
    }
    return {};
}

QString PuzzleText::army(const Puzzle& puzzle) {
    QStringList packs{Names(puzzle.rules).name(puzzle.solver())};
    for (const auto& addOn : puzzle.rules->player(puzzle.solver()).addOns) {
        packs << localized(addOn->name);
    }
    packs.removeDuplicates();
    return packs.join(" + ");
}

QString PuzzleText::task(const Puzzle& puzzle) {
    const Ending& ending = puzzle.state.ending;
    if (puzzle.goal == Goal::Survive) {
        return tr("A battle follows your turn. Keep your HQ standing.");
    }
    if (ending.stage == Ending::Stage::NotYet || !(ending.owed - puzzle.state.out - puzzle.solver()).empty()) {
        return tr("Win the game in this turn.");
    }
    return tr("The deciding battle follows your turn. Win the game.");
}

QString PuzzleText::circumstances(const Puzzle& puzzle) {
    QStringList notes;
    if (puzzle.state.turn.mustDiscard) {
        notes << tr("Discard one tile first.");
    }
    if (maySubstitute(*puzzle.rules, puzzle.state)) {
        notes << tr("A Player Substitution is allowed.");
    }
    if (puzzle.state.ending.stage != Ending::Stage::NotYet) {
        notes << tr("No Battle tile can be played any more.");
    }
    return notes.join(' ');
}

QString PuzzleText::solutions(const Puzzle& puzzle) {
    return puzzle.solutions > fewSolutions ? tr("many solutions") : tr("%n solution(s)", nullptr, puzzle.solutions);
}

QString PuzzleText::of(Flaw flaw) {
    switch (flaw) {
    case Flaw::None: break;
    case Flaw::NotATurn: return tr("A puzzle begins in a player's turn, with no question open.");
    case Flaw::NoThreat:
        return tr("The side to move cannot force a win in this turn, and a battle would not destroy its HQ. Give it "
                  "other tiles in hand, or wound an HQ.");
    case Flaw::TooLarge:
        return tr("There are too many ways to play this turn to try them all. Take a tile from the hand, or a mobile "
                  "unit from the board.");
    case Flaw::NoSolution:
        return tr("There is no solution that needs no draw and holds against every answer of the opponent.");
    case Flaw::ManySolutions: return tr("It is proved, but has many solutions.");
    case Flaw::GreedySolves: return tr("It is proved, but taking the best-looking action at each step solves it.");
    }
    return {};
}

QString PuzzleText::tooFew(int found, int wanted, int games) {
    return tr("Too few puzzles: %1 of %2 were found in %n game(s).", nullptr, games).arg(found).arg(wanted);
}

QString PuzzleText::key(const Names& names, const State& state, const Action& action) {
    const Phrase subject = action.kind == ActionKind::Substitute ? names.phrase(action.picks[0].tile())
                           : action.tile != TileId::None         ? names.phrase(action.tile)
                           : action.cell != Cell::None           ? names.phraseAt(state, action.cell)
                                                                 : names.phrase(action.rule);
    return fill("Think about {0}.", "Pomyśl o {0:loc}.", {{subject}});
}

} // namespace hexwright
