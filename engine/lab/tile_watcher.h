#pragma once

#include "engine/lab/roster.h"
#include "engine/lab/tally.h"
#include "engine/state/event.h"

namespace hexwright {

// Counts what one seat's tiles, abilities and markers do in one game.
class TileWatcher final : public Observer {
public:
    TileWatcher(const Rulebook& rules, Seat seat, const Roster& roster, const State& opening);

    void notice(const Event& event, const State& state) override;

    void addGame(Tally& tally, GameRef game) const;
    // Once for the games of a deal, which have the same pile.
    void addDeal(Tally& tally, int score) const;

private:
    struct Dealer {
        TileId tile = TileId::None;
        int ability = -1;
    };

    // One for both of its faces. Null for another seat's tile.
    TileTally* own(TileId tile);
    // -1 unless it is a rule of this seat's.
    [[nodiscard]] int abilityOf(RuleId rule) const;
    [[nodiscard]] bool isMarker(int ability) const;
    void fire(int ability);
    void noteUse(const Event& event);
    void noteHit(const Event& event, const State& state);
    void credit(const Event& event, const State& state, bool lethal);
    void noteStanding(const State& state);

    const Rulebook& rules_;
    Seat seat_;
    const Roster& roster_;
    std::vector<TileTally> tiles_;
    std::vector<int> earlyCopies_;
    std::vector<AbilityTally> abilities_;
    TileId lastPlayed_ = TileId::None;
    // For each of Resolution::hits, what dealt it, until it lands.
    std::vector<std::optional<Dealer>> dealers_;
};

} // namespace hexwright
