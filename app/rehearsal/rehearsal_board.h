#pragma once

#include "app/board/board_view.h"
#include "app/panels/log_view.h"
#include "app/table/playback.h"
#include "editor/forms/live_board.h"
#include "editor/trial/trial.h"

namespace hexwright {

// The composer's live board: the game's own board and log, showing a trial.
class RehearsalBoard final : public LiveBoard {
    Q_OBJECT
public:
    RehearsalBoard();

    void present(std::shared_ptr<const Trial> trial) override;
    void play() override;

private:
    struct Shot {
        Scene scene;
        int decision = 0; // in `told_`
    };

    void showOpening();
    void showNext();
    void showEnd();

    std::shared_ptr<const Trial> trial_;
    std::shared_ptr<const Sides> sides_;
    GameRecord told_; // the acts in a row, for the log
    std::vector<Shot> shots_;
    std::size_t next_ = 0;
    TableOptions options_;
    QVariantAnimation clock_;
    BoardView* board_;
    LogView* log_;
};

inline LiveBoard* makeRehearsalBoard() {
    return new RehearsalBoard;
}

} // namespace hexwright
