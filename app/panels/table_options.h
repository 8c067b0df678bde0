#pragma once

#include "editor/widgets/basics.h"

#include <QStringList>

namespace hexwright {

enum class Pace : std::uint8_t { Slow, Normal, Fast, Instant };

// How the user likes a game shown. They are remembered between runs.
struct TableOptions {
    Pace pace = Pace::Normal;
    bool motion = true;
    bool forecast = true;
    bool bilingual = false;

    static TableOptions load();
    void save() const;

    // In the current language, and for bilingual play in the other one too, where that differs.
    [[nodiscard]] QStringList versionsOf(const Wording& text) const;
};

} // namespace hexwright
