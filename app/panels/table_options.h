#pragma once

#include "editor/widgets/basics.h"

namespace hexwright {

enum class Pace : std::uint8_t { Slow, Normal, Fast, Instant };

// How the user likes a game shown. They are remembered between runs.
struct TableOptions {
    Pace pace = Pace::Normal;
    bool motion = true;
    bool forecast = true;
    bool bilingual = false;
    bool lastTurn = true;

    static TableOptions load();
    void save() const;
};

} // namespace hexwright
