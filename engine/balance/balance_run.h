#pragma once

#include "engine/balance/arena.h"

#include <future>
#include <mutex>

namespace hexwright {

// Balances a pack on threads of its own, from the moment that it is made. The request must be one that can be played.
class BalanceRun {
public:
    BalanceRun(BalanceRequest request, int threads);
    ~BalanceRun();

    // What has been found stays.
    void cancel() { stop_ = true; }
    // True once there is nothing more to do.
    bool waitFor(std::chrono::milliseconds time) const { return work_.wait_for(time) == std::future_status::ready; }
    [[nodiscard]] Balancing balancing() const;

private:
    void work();
    EntrantRecord measure();
    // A stage begins that, with the later ones, may play that many more.
    void begin(BalanceStage stage, std::int64_t gamesLeft);
    void publish(const std::function<void(Balancing&)>& change);

    alignas(64) std::atomic<bool> stop_ = false; // read at every action, so it shares its cache line with no writes
    alignas(64) mutable std::mutex mutex_;
    Balancing balancing_;
    Arena arena_;
    std::future<void> work_; // last, since it waits for the work when it goes
};

} // namespace hexwright
