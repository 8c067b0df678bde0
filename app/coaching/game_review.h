#pragma once

#include "engine/review/review.h"

#include <QFutureWatcher>
#include <QThreadPool>

namespace hexwright {

// The review of one game, which fills in from the first turn on while other threads work on it.
class GameReview final : public QObject {
    Q_OBJECT
public:
    explicit GameReview(GameRecord record, const Thoroughness& thoroughness = {});
    ~GameReview() override;

    [[nodiscard]] const GameRecord& record() const { return record_; }
    [[nodiscard]] const std::vector<PlayedTurn>& turns() const { return turns_; }
    // Of the first so many turns.
    [[nodiscard]] const std::vector<TurnReview>& judged() const { return judged_; }
    [[nodiscard]] bool finished() const { return judged_.size() == turns_.size(); }
    // For a caller with no event loop. False if there is no turn left to wait for.
    bool waitForNext();

signals:
    void grew();

private:
    GameRecord record_;
    std::vector<PlayedTurn> turns_;
    std::vector<TurnReview> judged_;
    std::atomic<bool> stop_ = false;
    QThreadPool threads_; // its own, so that a game's computer players do not wait for it
    QFutureWatcher<TurnReview> watcher_;
};

} // namespace hexwright
