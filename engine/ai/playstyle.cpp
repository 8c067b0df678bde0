#include "engine/ai/playstyle.h"

namespace hexwright {

Playstyle Playstyle::of(Level level) {
    switch (level) {
    case Level::Random: return {level, Search::Random};
    case Level::Greedy: return {level, Search::Greedy};
    case Level::Easy: break;
    case Level::Normal: return {level, Search::Turn, {9, 15'000, 6, 2, 30'000}};
    case Level::Hard: return {level, Search::Turn, {42, 60'000, 32, 4, 300'000}};
    }
    return {};
}

} // namespace hexwright
