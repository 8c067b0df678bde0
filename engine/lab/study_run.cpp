#include "engine/lab/study_run.h"

namespace hexwright {

int dealsPerBatch(const std::array<Playstyle, 2>& players) {
    return std::ranges::count(players, Search::Random, &Playstyle::search) == 2 ? 64 : 1;
}

StudyRun::StudyRun(std::shared_ptr<const Study> study, int threads)
    : study_(std::move(study)), tallies_(study_->emptyTallies()), working_(threads) {
    for (int i = 0; i < threads; ++i) {
        threads_.emplace_back([this] { work(); });
    }
}

StudyRun::~StudyRun() {
    cancel();
}

bool StudyRun::waitFor(std::chrono::milliseconds time) {
    std::unique_lock lock(mutex_);
    return finished_.wait_for(lock, time, [this] { return working_ == 0; });
}

Findings StudyRun::findings() const {
    const std::scoped_lock lock(mutex_);
    return {study_, tallies_};
}

void StudyRun::work() {
    const Study& study = *study_;
    const std::int64_t pairings = std::ssize(study.pairings);
    const int perDeal = study.plan.format.scoring().games;
    const std::int64_t deals = (study.plan.games + perDeal - 1) / perDeal;
    const std::int64_t size = dealsPerBatch(study.plan.players);
    const std::int64_t batches = pairings * ((deals + size - 1) / size);
    for (std::int64_t batch = nextBatch_++; batch < batches; batch = nextBatch_++) {
        const int pairing = static_cast<int>(batch % pairings);
        const std::int64_t first = batch / pairings * size;
        std::vector<Tally> tallies(study.versionCount());
        for (std::int64_t deal = first; deal < std::min(first + size, deals) && !stop_; ++deal) {
            study.playDeal(pairing, static_cast<int>(deal), tallies, stop_);
        }
        if (stop_) {
            break;
        }
        const std::scoped_lock lock(mutex_);
        for (std::size_t version = 0; version < tallies.size(); ++version) {
            tallies_[pairing][version] += tallies[version];
        }
    }
    const std::scoped_lock lock(mutex_);
    --working_;
    finished_.notify_all();
}

} // namespace hexwright
