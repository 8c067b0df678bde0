#include "engine/review/advice.h"

namespace hexwright {

std::vector<Suggestion> adviceFor(const Rulebook& rules, const State& state, const Thoroughness& thoroughness,
                                  const std::atomic<bool>* stop) {
    constexpr int suggestions = 3;
    Scales scales(rules, state, thoroughness, stop);
    const std::vector<Course> courses = scales.best(suggestions);
    const auto consequences = [&](const Course& course) { return consequencesOf(rules, scales.start(), course); };
    const Consequences idle = consequences({.state = scales.start()});
    std::vector<Suggestion> advice;
    for (const Course& course : courses) {
        // A question must be answered, so an answer stands against another.
        const Course& rival = &course == &courses.front() ? courses.back() : courses.front();
        advice.push_back({course.actions, scales.prospectOf(course).chances[state.toMove()],
                          reasonFor(consequences(course), state.asking() ? consequences(rival) : idle)});
    }
    std::ranges::stable_sort(advice, std::greater(), &Suggestion::chance);
    return advice;
}

} // namespace hexwright
