#include "editor/trial/acts.h"

#include "editor/trial/stage.h"
#include "engine/game/policy.h"

namespace hexwright {
namespace {

// What happens just in front of the middle of the board is easiest to follow.
int remoteness(const Action& action, Cell asked) {
    const Cell focus = neighbour(centreCell, Direction::North);
    int sum = action.kind == ActionKind::Decline ? 100 : 0;
    for (const Pick pick : action.picks) {
        if (pick.kind == PickKind::Cell) {
            sum += std::exchange(asked, pick.cell()) == pick.cell() ? 10 : distanceBetween(pick.cell(), focus);
        }
    }
    return sum;
}

Act answered(Act act) {
    constexpr int patience = 60;
    while (act.state().asking() && !act.state().over() && act.last() < 10 * patience) {
        act.take(act.last() < patience ? plainActions(*act.rules, act.state()).front()
                                       : firstAnswer(*act.rules, act.state()));
    }
    return act;
}

} // namespace

Act battleAct(std::shared_ptr<const Rulebook> rules, const State& state) {
    return answered(GameRecord::begin(std::move(rules), state, true));
}

Act actOf(std::shared_ptr<const Rulebook> rules, const State& state, const std::optional<Action>& action) {
    Act act = answered(GameRecord::begin(std::move(rules), state));
    if (action && !whyNot(*act.rules, act.state(), *action)) {
        act.take(*action);
    }
    return answered(std::move(act));
}

std::vector<Action> plainActions(const Rulebook& rules, const State& state) {
    std::vector<Offer> offers;
    listOffers(rules, state, offers);
    std::vector<Action> actions;
    actions.reserve(offers.size());
    for (const Offer& offer : offers) {
        actions.push_back(offer.facings.empty() ? offer.action : offer.facing(*offer.facings.begin()));
    }
    std::ranges::stable_sort(actions, {}, [&](const Action& action) {
        return remoteness(action, state.asking() ? state.question.cell : action.cell);
    });
    return actions;
}

std::vector<Event> eventsOf(const Act& act) {
    std::vector<Event> events;
    for (const Decision& decision : act.decisions) {
        events.insert(events.end(), decision.events.begin(), decision.events.end());
    }
    return events;
}

std::vector<Event> doingsIn(const std::vector<Act>& acts) {
    std::vector<Event> doings;
    for (const Act& act : acts) {
        bool working = false;
        for (const Event& event : eventsOf(act)) {
            working = event.rule != RuleId::None ||
                      (working && event.kind != EventKind::PhaseBegan && event.kind != EventKind::TurnBegan);
            if (working || event.kind == EventKind::Immune) {
                doings.push_back(event);
            }
        }
    }
    return doings;
}

bool goAlike(const Act& one, const Act& other) {
    const auto course = [](const Act& act) {
        using enum EventKind;
        constexpr std::array telling{Hit, Immune, Saved, Wounded, Healed, Destroyed, Removed, Moved, Swapped, Lingers};
        std::vector<std::tuple<int, EventKind, Cell, Cell, int>> steps;
        int phase = -1;
        for (const Event& event : eventsOf(act)) {
            phase = event.kind == PhaseBegan ? event.amount : phase;
            if (std::ranges::count(telling, event.kind) > 0) {
                steps.emplace_back(phase, event.kind, event.cell, event.from, event.amount);
            }
        }
        return steps;
    };
    return course(one) == course(other);
}

} // namespace hexwright
