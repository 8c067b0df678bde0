#pragma once

#include "engine/lab/findings.h"

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace hexwright {

// Threads meet only between batches, and a batch takes some milliseconds at least.
int dealsPerBatch(const std::array<Playstyle, 2>& players);

// Plays a study's games on threads of its own, from the moment that it is made.
class StudyRun {
public:
    StudyRun(std::shared_ptr<const Study> study, int threads);
    ~StudyRun();

    // Games that are under way are dropped.
    void cancel() { stop_ = true; }
    // True once the threads have nothing more to do.
    bool waitFor(std::chrono::milliseconds time);
    // So far. All the pairings advance together.
    [[nodiscard]] Findings findings() const;

private:
    void work();

    std::shared_ptr<const Study> study_;
    alignas(64) std::atomic<bool> stop_ = false; // read at every action, so it shares its cache line with no writes
    alignas(64) std::atomic<std::int64_t> nextBatch_ = 0;
    mutable std::mutex mutex_;
    std::condition_variable finished_;
    Tallies tallies_;
    int working_;
    std::vector<std::jthread> threads_;
};

} // namespace hexwright
