#pragma once

#include "app/coaching/puzzle_shelf.h"
#include "app/panels/choice_bar.h"

#include <QObject>

namespace hexwright {

class GameTable;

// One puzzle at a table: it answers for the opponent as stubbornly as can be, gives hints by steps, and judges the try.
class PuzzlePlay final : public QObject {
    Q_OBJECT
public:
    explicit PuzzlePlay(GameTable& table);

    void begin(const ShelvedPuzzle& shelved, int number, const PictureFolders& folders);

signals:
    void left();
    void nextRequested();

private:
    // With the first so many of the actions that have been taken.
    void restart(std::size_t kept);
    void lay(GameRecord record, bool fromStart);
    void follow();
    void goOn();
    void guide(CellSet pointed = {});
    void hint();
    [[nodiscard]] bool solverDecides() const;
    [[nodiscard]] QString prompt() const;
    [[nodiscard]] std::vector<ChoiceBar::Choice> choices();

    GameTable& table_;
    ShelvedPuzzle shelved_;
    int number_ = 0; // in the list
    PictureFolders folders_;
    std::optional<Prover> prover_;
    State state_; // as the prover has it, which never comes to the next turn
    Trying trying_ = Trying::Open;
    std::vector<Action> taken_;
    std::vector<std::size_t> own_;      // where among those the solver acted, within the turn
    std::optional<State> beforeBattle_; // that follows the turn, until the table has been given it
    int hints_ = 0;
    bool helped_ = false;
    bool showing_ = false; // the solution
};

} // namespace hexwright
