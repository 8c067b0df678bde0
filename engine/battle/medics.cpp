#include "engine/battle/hits.h"

namespace hexwright {
namespace {

struct Rescue {
    int hit = 0;
    Cell goes{};
};
using Rescues = GrowingList<Rescue, 16>;

// After so many more rescues.
bool hasUsesLeft(const State& state, Cell medic, int more) {
    return static_cast<int>(state.board.units[medic].rescues) + more < state.standing.rare.medicUses[medic];
}

// The hits as they stand after some rescues.
class Ward {
public:
    Ward(const Rulebook& rules, const State& state) : rules_(&rules), state_(&state), spent_(state.resolution.doomed) {}

    void apply(Rescue rescue) {
        made_.push(rescue);
        spent_ |= hasUsesLeft(*state_, rescue.goes, usesOf(rescue.goes)) ? CellSet() : rescue.goes;
    }

    // Of the medics that work for `seats`. `compulsory` is set if one of them must act.
    Rescues rescues(Seats seats, bool& compulsory) const {
        const Standing& standing = state_->standing;
        const CellSet able = ableMedics();
        Rescues found;
        for (int i = 0; i < hits().size(); ++i) {
            const Hit& hit = hits()[i];
            if (!isOpen(i) || !standing.tended.has(hit.target) || repeatsAnEarlier(i)) {
                continue;
            }
            CellSet going;
            for (const Cell medic : standing.medics[hit.target] & able) {
                const bool optional = standing.rare.optionalMedics.has(medic);
                if (seats.has(sideOf(medic)) && !(optional && state_->resolution.declined.has(sideOf(medic)))) {
                    going |= chainEnds(medic, able - medic - standing.rare.optionalMedics);
                    compulsory = compulsory || !optional;
                }
            }
            for (const Cell medic : going) {
                found.push({i, medic});
            }
        }
        return found;
    }

    // Equal for two wards that end in the same board and the same triggers.
    [[nodiscard]] std::uint64_t signature() const {
        const PerCell<int> wounds = pendingWounds();
        std::uint64_t hash = spent_.bits();
        const auto mix = [&](std::uint64_t value) { hash = (hash ^ value) * 0x100000001B3U + (hash >> 29U); };
        for (const Cell cell : state_->standing.tended & state_->board.occupied) {
            mix(spent_.has(cell) || falls(cell, wounds) ? lethalWounds : wounds[cell]);
        }
        for (const Cell medic : state_->standing.rare.traited - spent_) {
            mix(usesOf(medic));
        }
        for (int i = 0; sourcesMatter() && i < hits().size(); ++i) {
            mix(isCancelled(i) ? i : 0);
        }
        return hash;
    }

private:
    static constexpr int lethalWounds = 1000;

    [[nodiscard]] const decltype(Resolution::hits)& hits() const { return state_->resolution.hits; }

    [[nodiscard]] bool isCancelled(int i) const {
        return hits()[i].cancelled || std::ranges::find(made_, i, &Rescue::hit) != made_.end();
    }

    [[nodiscard]] int usesOf(Cell medic) const {
        return static_cast<int>(std::ranges::count(made_, medic, &Rescue::goes));
    }

    [[nodiscard]] bool isOpen(int i) const {
        return i >= state_->resolution.landed && !isCancelled(i) && !hits()[i].unstoppable &&
               (hits()[i].wounds > 0 || hits()[i].lethal);
    }

    [[nodiscard]] Seat sideOf(Cell medic) const {
        return state_->standing.takenOver.has(medic) ? state_->standing.worksFor[medic]
                                                     : state_->standing.controller[medic];
    }

    [[nodiscard]] bool sourcesMatter() const { return rules_->forPoints() || rules_->moments.meets(gatheringMoments); }

    [[nodiscard]] bool repeatsAnEarlier(int i) const {
        const Hit& hit = hits()[i];
        for (int earlier = 0; earlier < i; ++earlier) {
            const Hit& other = hits()[earlier];
            if (isOpen(earlier) && other.target == hit.target && other.wounds == hit.wounds &&
                other.lethal == hit.lethal && (other.source == hit.source || !sourcesMatter())) {
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] PerCell<int> pendingWounds() const {
        PerCell<int> wounds;
        for (int i = state_->resolution.landed; i < hits().size(); ++i) {
            wounds[hits()[i].target] += isCancelled(i) ? 0 : hits()[i].lethal ? lethalWounds : hits()[i].wounds;
        }
        return wounds;
    }

    [[nodiscard]] bool falls(Cell cell, const PerCell<int>& wounds) const {
        return state_->board.units[cell].wounds + wounds[cell] > enduranceAt(*rules_, *state_, cell);
    }

    // R8.3
    [[nodiscard]] CellSet ableMedics() const {
        const PerCell<int> wounds = pendingWounds();
        CellSet able = state_->board.occupied - spent_;
        for (const Hit& hit : hits()) {
            able -= falls(hit.target, wounds) ? hit.target : CellSet();
        }
        return able;
    }

    [[nodiscard]] CellSet medicsOf(Cell cell) const {
        return state_->standing.tended.has(cell) ? state_->standing.medics[cell] : CellSet();
    }

    // R8.4: it must pass its fate on along a one-way link, and may along a mutual one.
    [[nodiscard]] CellSet chainEnds(Cell medic, CellSet able) const {
        CellSet ends;
        bool mustPass = false;
        for (const Cell next : medicsOf(medic) & able) {
            mustPass = mustPass || !medicsOf(next).has(medic);
            // A web of many medics is not walked along every path: its neighbours are enough of a choice.
            ends |= (medicsOf(medic) & able).size() > 3 || ++steps_ > 2000 ? next : chainEnds(next, able - next);
        }
        return mustPass ? ends : ends | medic;
    }

    const Rulebook* rules_;
    const State* state_;
    Rescues made_;
    CellSet spent_;
    mutable int steps_ = 0;
};

using Signatures = FixedList<std::uint64_t, 24>;

// False if there are too many to tell.
bool gatherEnds(const Ward& ward, Seats seats, Signatures& ends, int& budget) {
    bool compulsory = false;
    const Rescues rescues = ward.rescues(seats, compulsory);
    if (const std::uint64_t end = rescues.empty() ? ward.signature() : 0;
        rescues.empty() && !ends.has(end) && !ends.full()) {
        ends.push(end);
    }
    return --budget > 0 && !ends.full() && std::ranges::all_of(rescues, [&](Rescue rescue) {
        Ward next = ward;
        next.apply(rescue);
        return gatherEnds(next, seats, ends, budget);
    });
}

// A rescue that gives up nothing: every result is still open after it. Nobody need be asked about such a one.
std::optional<Rescue> rescueWithoutChoice(const Ward& ward, Seats seats, const Rescues& rescues) {
    if (rescues.size() == 1) {
        return rescues[0];
    }
    int budget = 200;
    Signatures all;
    if (!gatherEnds(ward, seats, all, budget)) {
        return std::nullopt;
    }
    for (const Rescue rescue : rescues) {
        Ward next = ward;
        next.apply(rescue);
        Signatures ends;
        if (budget = 200; gatherEnds(next, seats, ends, budget) && ends.size() == all.size()) {
            return rescue;
        }
    }
    return std::nullopt;
}

// R7.8: the seats of the first side that has a medic to use, as far as they have one.
Seats nextToRescue(const Table& table, const Ward& ward) {
    Seats able;
    Seat first = Seat::None;
    for (const Seat seat : table.rules.seats) {
        if (bool compulsory = false; !ward.rescues(seat, compulsory).empty()) {
            able |= seat;
            first =
                first == Seat::None || rankOf(table.rules, table.state, seat) < rankOf(table.rules, table.state, first)
                    ? seat
                    : first;
        }
    }
    return able & table.rules[first].allies;
}

} // namespace

bool useMedics(Table& table) {
    State& state = table.state;
    CellSet struck;
    for (const Hit& hit : state.resolution.hits) {
        struck |= hit.target;
    }
    while ((struck & state.standing.tended).any()) {
        const Ward ward(table.rules, state);
        const Seats seats =
            state.resolution.decider != Seat::None ? state.resolution.decider : nextToRescue(table, ward);
        if (seats.empty()) {
            break;
        }
        bool compulsory = false;
        const Rescues rescues = ward.rescues(seats, compulsory);
        if (const auto obvious = compulsory && state.standing.rare.optionalMedics.empty()
                                     ? rescueWithoutChoice(ward, seats, rescues)
                                     : std::nullopt) {
            rescue(table, obvious->hit, obvious->goes);
        } else if (seats.size() > 1) {
            // V4.4
            state.question = {.ask = Ask::Decider,
                              .seat = state.battle.active() ? state.battle.starter : state.turn.seat,
                              .kind = PickKind::Seat,
                              .options = seats.bits()};
            return false;
        } else if (compulsory && rescues.size() == 1) {
            rescue(table, rescues[0].hit, rescues[0].goes);
        } else {
            state.question = {.ask = Ask::Medic, .seat = *seats.begin(), .mayDecline = !compulsory};
            return false;
        }
    }
    return true;
}

void listRescues(const Rulebook& rules, const State& state, std::vector<Fan>& fans) {
    bool compulsory = false;
    for (const Rescue rescue : Ward(rules, state).rescues(state.question.seat, compulsory)) {
        Action action{.kind = ActionKind::Save, .cell = state.resolution.hits[rescue.hit].target};
        action.picks.push({PickKind::Number, static_cast<std::uint8_t>(rescue.hit)});
        action.picks.push(Pick::of(rescue.goes));
        if (const auto high = static_cast<std::uint8_t>(rescue.hit >> 8U); high != 0) {
            action.picks.push({PickKind::Number, high});
        }
        fans.push_back({action});
    }
}

void rescue(Table& table, int hit, Cell medic) {
    Resolution& resolution = table.state.resolution;
    Hit& cancelled = resolution.hits[hit];
    cancelled.cancelled = true;
    if (hasUsesLeft(table.state, medic, 1)) {
        ++table.state.board.units[medic].rescues;
        table.state.battle.changed = true;
    } else {
        resolution.doomed |= medic;
    }
    resolution.decider = Seat::None;
    table.tell([&] {
        return Event{.kind = EventKind::Saved,
                     .seat = table.state.standing.controller[cancelled.target],
                     .cell = cancelled.target,
                     .tile = table.tileIdAt(cancelled.target),
                     .from = medic,
                     .fromTile = table.tileIdAt(medic),
                     .amount = cancelled.wounds,
                     .lethal = cancelled.lethal};
    });
}

} // namespace hexwright
