#include "editor/document/make_up.h"

namespace hexwright {
namespace {

bool startsBattle(const Definition* action) {
    bool found = false;
    if (action != nullptr) {
        forEachTerm(action->body, [&](const Term& term) { found = found || term.word == Word::DoBattle; });
    }
    return found;
}

} // namespace

MakeUp makeUpOf(const Pack& pack) {
    MakeUp makeUp;
    for (const Tile& tile : pack.tiles) {
        if (tile.type == TileType::Warrior) {
            makeUp.warriors += tile.count;
            for (const int phase : tile.initiative) {
                makeUp.initiative.at(phase) += tile.count;
            }
        } else if (tile.type == TileType::Module) {
            makeUp.modules += tile.count;
        } else if (tile.type == TileType::Instant) {
            makeUp.instants += tile.count;
            makeUp.battles += startsBattle(pack.definitions.ability(tile.action.id)) ? tile.count : 0;
        } else if (tile.type != TileType::Hq) {
            makeUp.others += tile.count;
        }
    }
    if (constexpr int hand = 3; makeUp.instants >= hand) {
        const int pile = makeUp.warriors + makeUp.modules + makeUp.instants + makeUp.others;
        makeUp.allInstantDraw = 100;
        for (int drawn = 0; drawn < hand; ++drawn) {
            makeUp.allInstantDraw *= static_cast<double>(makeUp.instants - drawn) / (pile - drawn);
        }
    }
    return makeUp;
}

} // namespace hexwright
