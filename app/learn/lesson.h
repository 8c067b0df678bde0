#pragma once

#include "engine/game_io/game_record.h"

#include <QRegularExpression>

namespace hexwright {

// A position of resources/lessons, and the steps that a learner is led through in it.
struct Lesson {
    struct Step {
        Text say;
        std::optional<QRegularExpression> allow; // the actions that complete it; with none, it waits for Next
        CellSet point;
    };

    QString id;
    Text title;
    Text about;
    std::vector<Step> steps;
    GameRecord record;
};

// In order. A file with errors is left out, and they are added to `problems`.
std::vector<Lesson> readLessons(Problems& problems);

} // namespace hexwright
