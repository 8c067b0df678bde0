#include "app/coaching/game_review.h"

#include <QtConcurrentMap>

namespace hexwright {

GameReview::GameReview(GameRecord record, const Thoroughness& thoroughness)
    : record_(std::move(record)), turns_(turnsOf(record_)) {
    connect(&watcher_, &QFutureWatcherBase::resultsReadyAt, this, [this] {
        while (!finished() && watcher_.future().isResultReadyAt(static_cast<int>(judged_.size()))) {
            waitForNext();
        }
    });
    watcher_.setFuture(QtConcurrent::mapped(&threads_, turns_, [this, thoroughness](const PlayedTurn& turn) {
        return reviewTurn(record_, turn, thoroughness, &stop_);
    }));
}

GameReview::~GameReview() {
    stop_ = true;
    watcher_.cancel();
    threads_.waitForDone();
}

bool GameReview::waitForNext() {
    if (finished()) {
        return false;
    }
    judged_.push_back(watcher_.resultAt(static_cast<int>(judged_.size())));
    emit grew();
    return true;
}

} // namespace hexwright
