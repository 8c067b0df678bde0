#include "engine/game/game.h"

namespace hexwright {
namespace {

int countOptions(std::uint64_t options) {
    return options <= CellSet::all().bits() ? CellSet::fromBits(options).size() : std::popcount(options);
}

int nthBit(std::uint64_t bits, int n) {
    for (; n > 0; --n) {
        bits &= bits - 1;
    }
    return std::countr_zero(bits);
}

int facingsIn(const Fan& fan) {
    return fan.facings.empty() ? 1 : fan.distinct.size();
}

inline int distinctActionsIn(const Fan& fan) {
    return fan.options == 0 ? facingsIn(fan) : countOptions(fan.options) * facingsIn(fan);
}

} // namespace

void listOffers(const Rulebook& rules, const State& state, std::vector<Offer>& offers) {
    thread_local std::vector<Fan> fans;
    listFans(rules, state, fans);
    offers.clear();
    for (const Fan& fan : fans) {
        for (std::uint64_t rest = std::max<std::uint64_t>(fan.options, 1); rest != 0; rest &= rest - 1) {
            offers.push_back(fan.offer(std::countr_zero(rest)));
        }
    }
}

std::vector<Action> legalActions(const Rulebook& rules, const State& state) {
    std::vector<Offer> offers;
    listOffers(rules, state, offers);
    std::vector<Action> actions;
    for (const Offer& offer : offers) {
        if (offer.facings.empty()) {
            actions.push_back(offer.action);
        }
        for (const Direction facing : offer.facings) {
            actions.push_back(offer.facing(facing));
        }
    }
    return actions;
}

Action randomAction(std::span<const Fan> fans, Random& random) {
    int total = 0;
    for (const Fan& fan : fans) {
        total += distinctActionsIn(fan);
    }
    int index = total > 1 ? random.below(total) : 0;
    const Fan* fan = fans.data();
    for (int size = 0; index >= (size = distinctActionsIn(*fan)); ++fan) {
        index -= size;
    }
    const int facings = facingsIn(*fan);
    Action action = fan->action;
    if (fan->options != 0) {
        const int option = nthBit(fan->options, index / facings);
        action.picks.push({fan->first.kind, static_cast<std::uint8_t>(fan->first.value + option)});
    }
    if (!fan->facings.empty()) {
        action.picks.push(Pick::of(static_cast<Direction>(nthBit(fan->distinct.bits(), index % facings))));
    }
    return action;
}

} // namespace hexwright
