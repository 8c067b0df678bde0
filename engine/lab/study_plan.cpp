#include "engine/lab/study_plan.h"

namespace hexwright {

std::vector<std::pair<int, int>> StudyRequest::meetings() const {
    const int count = static_cast<int>(opponents.size());
    const bool cross = kind == StudyKind::CrossTable;
    std::vector<std::pair<int, int>> all;
    for (int row = 0; row < (cross ? count : 1); ++row) {
        for (int opponent = 0; opponent < count; ++opponent) {
            if (!cross || opponent > row || (opponent < row && comparesPlayers())) {
                all.emplace_back(row, opponent);
            }
        }
    }
    return all;
}

std::int64_t StudyRequest::gameCount() const {
    const std::int64_t ofOneVersion = std::ssize(meetings()) * games;
    switch (kind) {
    case StudyKind::Balance:
    case StudyKind::CrossTable: break;
    case StudyKind::Comparison: return 2 * ofOneVersion;
    case StudyKind::Sweep:
        return packWithPart(subject, sweep.dial.part) ? std::ssize(settingsOf(subject, sweep)) * ofOneVersion : 0;
    }
    return ofOneVersion;
}

std::vector<Army> StudyPlan::armies() const {
    std::vector<Army> all = versions;
    all.insert(all.end(), opponents.begin(), opponents.end());
    return all;
}

StudyPlan StudyPlan::of(const StudyRequest& request) {
    StudyPlan plan{request};
    switch (plan.kind) {
    case StudyKind::Balance: plan.versions = {plan.subject}; break;
    case StudyKind::CrossTable: plan.watchTiles = false; break;
    case StudyKind::Comparison: plan.versions = {plan.subject, plan.alternative}; break;
    case StudyKind::Sweep:
        plan.settings = settingsOf(plan.subject, plan.sweep);
        plan.versions = versionsOf(plan.subject, plan.sweep);
        break;
    }
    return plan;
}

} // namespace hexwright
