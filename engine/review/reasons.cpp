#include "engine/review/reasons.h"

#include "engine/game/forecast.h"

#include <cmath>

namespace hexwright {
namespace {

using Upshot = Consequence::Kind;

class ConsequenceWatcher final : public Observer {
public:
    ConsequenceWatcher(const Rulebook& rules, Seat seat) : rules_(rules), seat_(seat) {}

    void notice(const Event& event, const State& /*state*/) override {
        passed = passed || event.kind == EventKind::TurnBegan;
        if (passed || event.tile == TileId::None) {
            return;
        }
        const bool isHq = rules_[event.tile].type == TileType::Hq;
        if (event.kind == EventKind::Hit && isHq) {
            hits_.push_back(event);
        } else if (event.kind == EventKind::Wounded && isHq) {
            noteWounds(event);
        } else if (event.kind == EventKind::Destroyed && !isHq) {
            found.push_back(
                {isOurs(event.tile) ? Upshot::LosesUnit : Upshot::Destroys, event.tile, event.cell, 1, now});
        } else if (event.kind == EventKind::Placed && now && isOurs(event.tile) && !isHq) {
            found.push_back({Upshot::Fields, event.tile, event.cell});
        }
    }

    [[nodiscard]] bool isOurs(TileId tile) const { return rules_[seat_].allies.has(rules_[tile].owner); }

    Consequences found;
    bool now = true;
    bool passed = false;

private:
    // A medic may have taken a hit, so only wounds count, each for the hit that fits them.
    void noteWounds(const Event& wounds) {
        const auto hit = std::ranges::find_if(
            hits_, [&](const Event& one) { return one.cell == wounds.cell && one.amount == wounds.amount; });
        Consequence added{isOurs(wounds.tile) ? Upshot::HqIsHit : Upshot::HitsHq, TileId::None, Cell::None,
                          wounds.amount, now};
        if (hit != hits_.end()) {
            if (hit->from != hit->cell) { // an HQ whose attack is turned back is not its own attacker
                added.tile = hit->fromTile;
                added.cell = hit->from;
            }
            hits_.erase(hit);
        }
        const auto same = std::ranges::find_if(found, [&](const Consequence& one) {
            return one.kind == added.kind && one.tile == added.tile && one.cell == added.cell && one.now == now;
        });
        if (same == found.end()) {
            found.push_back(added);
        } else {
            same->amount += added.amount;
        }
    }

    const Rulebook& rules_;
    Seat seat_;
    std::vector<Event> hits_;
};

int weightOf(const Consequence& one) {
    const int each = [&] {
        switch (one.kind) {
        case Upshot::Wins:
        case Upshot::Loses: return 1000;
        case Upshot::HitsHq:
        case Upshot::HqIsHit: return 10;
        case Upshot::Destroys:
        case Upshot::LosesUnit: return 12;
        case Upshot::Nets:
        case Upshot::IsNetted: return 5;
        case Upshot::Fields: return 3;
        case Upshot::Keeps:
        case Upshot::Risks: break;
        }
        return 1;
    }();
    return each * one.amount * (one.now ? 3 : 2);
}

// Of those of its kind: all of them, or only those of its tile.
int weightAmong(const Consequences& all, const Consequence& like, bool sameTile) {
    int sum = 0;
    for (const Consequence& one : all) {
        sum += one.kind == like.kind && (!sameTile || one.tile == like.tile) ? weightOf(one) : 0;
    }
    return sum;
}

} // namespace

Consequences consequencesOf(const Rulebook& rules, const State& start, const Course& course, double risk) {
    const Seat seat = start.toMove();
    ConsequenceWatcher watcher(rules, seat);
    State state = start;
    for (const Action& action : std::span(course.actions).first(course.actions.size() - (course.draws ? 1 : 0))) {
        apply(rules, state, action, &watcher);
    }
    Consequences& found = watcher.found;
    state = course.state;
    if (state.over()) {
        if (!state.result.winners.empty()) {
            found.push_back({state.result.winners.has(seat) ? Upshot::Wins : Upshot::Loses});
        }
        return found;
    }
    if (const int percent = static_cast<int>(std::lround(100 * risk)); percent > 0) {
        found.push_back({.kind = Upshot::Risks, .amount = percent});
    }
    for (const TileId tile : course.draws || !isPaused(state) ? Tiles() : state[seat].hand) {
        found.push_back({Upshot::Keeps, tile});
    }
    for (const Cell cell : state.standing.netted& state.board.occupied) {
        const TileId tile = state.board.units[cell].tile;
        found.push_back({watcher.isOurs(tile) ? Upshot::IsNetted : Upshot::Nets, tile, cell});
    }
    if (!state.asking()) {
        watcher.now = watcher.passed = false;
        fightLoneBattle(rules, state, seat, &watcher);
    }
    return found;
}

Consequences reasonFor(const Consequences& better, const Consequences& other) {
    std::vector<std::pair<int, Consequence>> grounds;
    const auto consider = [&](const Consequences& own, const Consequences& rival, bool harmful) {
        for (const Consequence& one : own) {
            const int rivals = weightAmong(rival, one, true);
            int lead = std::min(weightOf(one), weightAmong(own, one, true) - rivals);
            // Wounds that only come from elsewhere are no reason.
            if (one.kind == Upshot::HitsHq || one.kind == Upshot::HqIsHit) {
                lead = std::min(lead, weightAmong(own, one, false) - weightAmong(rival, one, false));
            }
            constexpr int clearRisk = 30;
            const bool tells = one.kind == Upshot::Risks ? lead >= clearRisk : lead > 0 && (!harmful || rivals == 0);
            if (one.harmful() == harmful && tells) {
                grounds.emplace_back(lead, one);
            }
        }
    };
    consider(better, other, false);
    consider(other, better, true);
    std::ranges::stable_sort(grounds, std::greater(), &std::pair<int, Consequence>::first);
    Consequences reason;
    for (const auto& ground : grounds) {
        const Consequence& one = ground.second;
        const bool adds = reason.size() == 1 && (reason[0].kind != one.kind || reason[0].tile != one.tile) &&
                          one.kind != Upshot::Fields && one.kind != Upshot::Keeps;
        if (reason.empty() || adds) {
            reason.push_back(one);
        }
    }
    return reason;
}

} // namespace hexwright
