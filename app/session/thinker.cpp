#include "app/session/thinker.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace hexwright {
namespace {

constexpr std::uint64_t firstComputerStream = 1000; // clear of the piles' streams

} // namespace

// The thread holds copies of all that it needs, so it may outlive the thinker and the record.
void Thinker::think(const GameRecord& record, Level level, const Delivery& deliver) {
    begin();
    const Random random(record.rules->setup.seed, firstComputerStream + record.decisions.size());
    await(QtConcurrent::run([rules = record.rules, state = record.decisions.back().after, level, random, stop = stop_] {
              return TurnPlan::of(*rules, *state, level, random, stop.get());
          }),
          deliver);
}

void Thinker::advise(const GameRecord& record, int decision, const Delivery& deliver) {
    begin();
    await(QtConcurrent::run([rules = record.rules, state = record.decisions[decision].after, stop = stop_] {
              return TurnPlan::hint(*rules, *state, stop.get());
          }),
          deliver);
}

void Thinker::recall(const TurnPlan& plan, const Delivery& deliver) {
    begin();
    await(QtFuture::makeReadyFuture(plan), deliver);
}

void Thinker::hurry() {
    if (stop_) {
        *stop_ = true;
    }
}

void Thinker::stop() {
    hurry();
    stop_.reset();
}

void Thinker::begin() {
    stop();
    stop_ = std::make_shared<std::atomic<bool>>(false);
}

void Thinker::await(const QFuture<TurnPlan>& plan, const Delivery& deliver) {
    auto* watcher = new QFutureWatcher<TurnPlan>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, deliver, stop = stop_] {
        watcher->deleteLater();
        if (stop == stop_) {
            stop_.reset();
            deliver(watcher->result());
        }
    });
    watcher->setFuture(plan);
}

} // namespace hexwright
