#include "engine/ai/playstyle.h"

namespace hexwright {

Playstyle Playstyle::of(Level level) {
    switch (level) {
    case Level::Random: return {level, Search::Random};
    case Level::Greedy: return {level, Search::Greedy};
    case Level::Easy: break;
    case Level::Normal: return {level, Search::Turn, {12, 15'000, 8, 1, 60'000}};
    case Level::Hard: return {level, Search::Turn, {48, 60'000, 24, 4, 1'750'000}};
    }
    return {};
}

} // namespace hexwright
