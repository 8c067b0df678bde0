#pragma once

#include "app/session/turn_plan.h"
#include "engine/game_io/game_record.h"

#include <QFuture>
#include <QObject>

namespace hexwright {

// Plans one turn at a time on another thread, and delivers the plan on this one, never before the call has returned.
class Thinker final : public QObject {
public:
    using Delivery = std::function<void(const TurnPlan&)>;

    ~Thinker() override { stop(); }

    void think(const GameRecord& record, Level level, const Delivery& deliver);
    // A hint for whoever decides after that decision, whose state must be known.
    void advise(const GameRecord& record, int decision, const Delivery& deliver);
    // Delivers a plan that was made earlier.
    void recall(const TurnPlan& plan, const Delivery& deliver);
    // The thought ends at once, with the best that it has found.
    void hurry();
    // The thought ends at once, and is never delivered.
    void stop();
    [[nodiscard]] bool busy() const { return stop_ != nullptr; }

private:
    void begin();
    void await(const QFuture<TurnPlan>& plan, const Delivery& deliver);

    std::shared_ptr<std::atomic<bool>> stop_; // of the thought under way
};

} // namespace hexwright
