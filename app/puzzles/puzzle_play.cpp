#include "app/puzzles/puzzle_play.h"

#include "app/coaching/puzzle_text.h"
#include "app/coaching/review_text.h"
#include "app/table/game_table.h"

namespace hexwright {

PuzzlePlay::PuzzlePlay(GameTable& table) : QObject(&table), table_(table) {
    table_.addCommand([] { return tr("All puzzles"); }, {}, [this] { emit left(); });
    table_.addCommand([] { return tr("Start again"); }, {}, [this] { restart(0); });
    table_
        .addCommand([] { return tr("Show the solution"); }, {},
                    [this] {
                        restart(0);
                        showing_ = helped_ = true;
                    })
        ->setObjectName("showSolution");
    // Queued, since it may replace the match that is telling of the change.
    connect(&table_.sitting(), &Sitting::changed, this, &PuzzlePlay::goOn, Qt::QueuedConnection);
}

void PuzzlePlay::begin(const ShelvedPuzzle& shelved, int number, const PictureFolders& folders) {
    prover_.reset();
    shelved_ = shelved;
    number_ = number;
    folders_ = folders;
    prover_.emplace(*shelved_.puzzle.rules, shelved_.puzzle.goal, shelved_.puzzle.solver());
    helped_ = false;
    hints_ = 0;
    restart(0);
}

void PuzzlePlay::restart(std::size_t kept) {
    GameRecord record = GameRecord::begin(shelved_.puzzle.rules, shelved_.puzzle.state);
    taken_.resize(kept);
    std::erase_if(own_, [kept](std::size_t at) { return at >= kept; });
    for (const Action& action : taken_) {
        record.take(action);
    }
    state_ = record.state();
    trying_ = Trying::Open;
    beforeBattle_.reset();
    showing_ = false;
    lay(std::move(record), false);
}

void PuzzlePlay::lay(GameRecord record, bool fromStart) {
    table_.setGame(std::move(record), folders_, fromStart);
    table_.match()->setScript([this](const Action&) { return trying_ == Trying::Open && !beforeBattle_; });
    connect(table_.match(), &Match::advanced, this, &PuzzlePlay::follow);
    guide();
}

void PuzzlePlay::guide(CellSet pointed) {
    const bool open = trying_ == Trying::Open;
    table_.sitting().setGuide({.extras = [this] { return choices(); },
                               .prompt = open && state_.asking() ? Wording() : [this] { return prompt(); },
                               .offScript = [] { return tr("This try is over. Undo, or start again."); },
                               .pointed = pointed,
                               .hint = open ? [this] { hint(); } : std::function<void()>(),
                               .undo = own_.empty() ? std::function<void()>() : [this] { restart(own_.back()); }});
}

bool PuzzlePlay::solverDecides() const {
    return (*shelved_.puzzle.rules)[shelved_.puzzle.solver()].allies.has(state_.toMove());
}

void PuzzlePlay::follow() {
    const GameRecord& record = table_.match()->record();
    const Action action = *record.decisions.back().action;
    State within = state_;
    if (!record.loneBattle) {
        if (solverDecides()) {
            own_.push_back(taken_.size());
        }
        taken_.push_back(action);
        applyWithinTurn(*record.rules, within, action);
    }
    trying_ = prover_->play(state_, action);
    if (shelved_.puzzle.goal == Goal::Survive && !record.loneBattle && trying_ != Trying::Gambled && !within.over() &&
        isPaused(within)) {
        beforeBattle_ = within;
    }
    if (trying_ == Trying::Solved && !showing_) {
        shelved_.remember(helped_ ? Solved::WithHints : Solved::Unaided);
    }
    guide();
}

void PuzzlePlay::goOn() {
    if (!prover_) {
        return;
    }
    Match& match = *table_.match();
    const bool seen = table_.sitting().playback().live();
    if (beforeBattle_) {
        // The game itself would go on to the opponent's draw, which is no part of the puzzle.
        if (seen ||
            std::ranges::count(match.record().decisions.back().events, EventKind::PhaseBegan, &Event::kind) == 0) {
            lay(GameRecord::begin(shelved_.puzzle.rules, *std::exchange(beforeBattle_, std::nullopt), true), true);
        }
    } else if (seen && trying_ == Trying::Open && (showing_ || !solverDecides())) {
        prover_->allow(largestProof);
        match.submit(state_.toMove(), match.decisionNumber(), prover_->next(state_));
    }
}

// First the tile to think of, then where it acts, and from then on each step in full.
void PuzzlePlay::hint() {
    Sitting& sitting = table_.sitting();
    const Rulebook& rules = *shelved_.puzzle.rules;
    helped_ = true;
    prover_->allow(largestProof);
    if (!prover_->solvable(state_)) {
        sitting.setNote([] { return tr("There is no solution from here. Undo, or start again."); },
                        PromptBar::Mood::Wrong);
        return;
    }
    State at = state_;
    std::optional<Action> key;
    for (const Action& action : prover_->solution(state_)) {
        if (action.kind > ActionKind::Discard && action.kind < ActionKind::End && !action.picks.empty()) {
            key = action;
            break;
        }
        applyWithinTurn(rules, at, action);
    }
    const Action next = prover_->next(state_);
    const CellSet cells = key ? cellsOf(at, *key) : CellSet();
    hints_ = !key || (hints_ == 1 && cells.empty()) ? std::max(hints_, 2) : hints_;
    const int level = hints_++;
    guide(level == 0 ? CellSet() : level == 1 ? cells : cellsOf(state_, next));
    sitting.setNote(
        [sides = sitting.sides(), level, key, at, next, now = state_] {
            return level > 1 ? tr("Next step: %1.").arg(ReviewText::steps(*sides, now, {&next, 1}).front())
                             : PuzzleText::key(*sides, at, *key) +
                                   (level == 1 ? ' ' + tr("The board shows where.") : QString());
        },
        PromptBar::Mood::Notable);
}

QString PuzzlePlay::prompt() const {
    const Puzzle& puzzle = shelved_.puzzle;
    switch (beforeBattle_ ? Trying::Open : trying_) {
    case Trying::Open: break;
    case Trying::Solved:
        return showing_ ? tr("That is the solution.") : helped_ ? tr("Solved, with help.") : tr("Solved!");
    case Trying::Failed:
        return puzzle.goal == Goal::Win ? tr("Not solved: the turn is over, and the game is not won.")
                                        : tr("Not solved: your HQ has fallen.");
    case Trying::Gambled: return tr("Not solved: that rests on a draw, and the solution needs no luck.");
    }
    return tr("Puzzle %1.").arg(number_) + ' ' + PuzzleText::task(puzzle) +
           (state_.turn.mustDiscard ? ' ' + PuzzleText::circumstances(puzzle) : QString());
}

std::vector<ChoiceBar::Choice> PuzzlePlay::choices() {
    if ((trying_ == Trying::Open && table_.sitting().composer().canGoBack()) || beforeBattle_) {
        return {};
    }
    const ChoiceBar::Choice all{tr("All puzzles"), [this] { emit left(); }};
    const ChoiceBar::Choice again{tr("Start again"), [this] { restart(0); }, trying_ > Trying::Solved};
    if (trying_ == Trying::Solved) {
        return {{tr("Next puzzle"), [this] { emit nextRequested(); }, true}, again, all};
    }
    if (trying_ != Trying::Open) {
        return {again, all};
    }
    return {{hints_ == 0 ? tr("Hint") : tr("Another hint"), [this] { hint(); }}, taken_.empty() ? all : again};
}

} // namespace hexwright
