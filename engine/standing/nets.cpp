#include "engine/standing/auras.h"

namespace hexwright {
namespace {

struct Net {
    Cell from = Cell::None;
    Cell to{};
    bool onEdge = false;
    MarkerId marker = MarkerId::None;
    CellSet needs; // it works while all of these are free
    Seat seat{};
};

class NetSolver {
public:
    explicit NetSolver(Settling& settling) : settling_(settling), rules_(settling.rules), state_(settling.state) {}

    void solve() {
        for (const Cell cell : state_.board.with(Feature::Netter) - state_.battle.spared) {
            addEdgeNets(cell, tileAt(rules_, state_, cell).face.net, cell);
        }
        if (rules_.intricate) {
            addAbilityNets();
            needy_ = withTrait(rules_, state_, Word::NeedsPower);
            addHolders();
        }
        if (nets_.empty() && needy_.empty()) {
            return;
        }
        nets_.removeIf([&](const Net& net) { return isVoid(net); });
        const CellSet slowed = withTrait(rules_, state_, Word::SlowedByNets);
        const CellSet proof = slowed | withTrait(rules_, state_, Word::ImmuneNets);
        undecided_ = needy_;
        for (const Net& net : nets_) {
            undecided_ |= CellSet(net.to) - proof;
        }
        while (undecided_.any()) {
            if (!decideTheObvious(proof)) {
                undecided_ -= closedLoops();
            }
        }
        state_.standing.netted = netted_;
        if (rules_.intricate || settling_.influences != nullptr) {
            record(slowed, proof);
        }
    }

private:
    void add(const Net& net) {
        if (net.to != state_.battle.spared) {
            nets_.push(net);
        }
    }

    void addEdgeNets(Cell cell, Edges edges, CellSet needs) {
        const CellSet targets =
            around(cell, directionsOf(edges, state_.board.units[cell].facing)) &
            (hasTrait(rules_, state_, cell, Word::NetsFriends) ? state_.board.occupied : foesOf(state_, cell));
        for (const Cell target : targets) {
            add({cell, target, true, MarkerId::None, needs | cell, state_.standing.controller[cell]});
            pointsAt_[cell] |= target;
        }
    }

    // Nobody is netted yet, so a condition that asks for a free unit becomes something that the net needs.
    [[nodiscard]] CellSet needsOf(const Aura& aura, const Bearer& bearer) const {
        CellSet needs = bearer.place == Place::Unit && !aura.evenNetted ? bearer.cell : CellSet();
        for (const SelectorId condition : aura.conditions.required) {
            if (rules_[condition].isNot.has(Word::IsNetted)) {
                needs |= select({rules_, state_, bearer}, condition).cells.first();
            }
        }
        return needs;
    }

    void addAbilityNets() {
        forEachAura(settling_, Layer::Nets, [&](const Aura& aura, const Bearer& bearer, int /*times*/) {
            const CellSet needs = needsOf(aura, bearer);
            Cell from = bearer.marker == MarkerId::None ? bearer.cell : Cell::None;
            if (aura.target != SelectorId::None && rules_[aura.target].from != SelectorId::None) {
                from = select({rules_, state_, bearer}, rules_[aura.target].from).cells.first();
            }
            for (const Cell cell : targetsOf(rules_, state_, aura, bearer).cells& state_.board.occupied) {
                if (aura.verb == Word::DoEdges) {
                    addEdgeNets(cell, rules_.addedFaces[aura.face].net, needs);
                } else if (aura.verb == Word::DoNet) {
                    add({from, cell, false, bearer.marker, needs - cell, bearer.seat});
                } else {
                    supplies_.push({from, cell, false, bearer.marker, needs - cell});
                }
            }
        });
    }

    // UR1.6: control supplies what it holds. It is settled after the nets, so the first round guesses it: the unit
    // would net its old side's supplies, and that can close a loop (UR1.5).
    void addHolders() {
        const Standing::Rare& rare = state_.standing.rare;
        for (const Cell cell : needy_& rare.controlled) {
            supplies_.push({.from = rare.holder[cell], .to = cell, .needs = CellSet(rare.holder[cell]) - cell});
        }
        for (const Cell holder :
             settling_.firstRound&& needy_.any() ? state_.board.with(featureOf(Layer::Control)) : CellSet()) {
            const Seat seat = state_.standing.controller[holder];
            const CellSet enemies = enemiesOf(state_, seat);
            const CellSet held =
                tileAt(rules_, state_, holder).holder ? linkedFrom(rules_, state_, holder) & enemies : CellSet();
            for (const Cell cell : (held & needy_) - state_.board.with(Feature::Hq)) {
                settling_.guessed = true;
                supplies_.push({.from = holder, .to = cell, .needs = holder});
                const Directions sides =
                    directionsOf(tileAt(rules_, state_, cell).face.net, state_.board.units[cell].facing);
                for (const Cell target : around(cell, sides) & enemies & state_.board.with(featureOf(Layer::Nets))) {
                    add({.from = cell, .to = target, .needs = CellSet(cell) | holder, .seat = seat});
                }
            }
        }
    }

    // M2.6: the net's own unit lives only by toughness that its target's nets take away.
    [[nodiscard]] bool diesByItsTarget(const Net& net) const {
        const TileRules& tile = tileAt(rules_, state_, net.from);
        const int lacking = state_.board.units[net.from].wounds - tile.endurance;
        if (lacking <= 0 || tile.type == TileType::Hq) {
            return false;
        }
        int kept = 0;
        int lost = 0;
        for (const Cell giver : around(net.from) & state_.standing.friends[state_.standing.controller[net.from]]) {
            if (linkedCells(rules_, state_, unitBearer(state_, giver)).has(net.from)) {
                (pointsAt_[net.to].has(giver) ? lost : kept) += tileAt(rules_, state_, giver).tile->grants.toughness;
            }
        }
        return lost > 0 && kept < lacking;
    }

    [[nodiscard]] bool isVoid(const Net& net) const {
        if (net.onEdge && pointsAt_[net.to].has(net.from)) {
            return true; // R5.3
        }
        if (!rules_.intricate) {
            return false;
        }
        if (rules_.hasExceptions &&
            withTraitAgainst(rules_, state_, Word::ImmuneNets, net.seat, net.from).has(net.to)) {
            return true;
        }
        if ((pointsAt_[net.to] & (net.needs - net.from)).any()) {
            return true; // M5.5
        }
        const bool heldByIt = net.onEdge && tileAt(rules_, state_, net.to).holder &&
                              linkedCells(rules_, state_, unitBearer(state_, net.to)).has(net.from); // VE3.1
        return heldByIt || (net.onEdge && diesByItsTarget(net));
    }

    // Of the nets or supplies in `list`: whom one certainly reaches, and whom one still may.
    template <typename List>
    [[nodiscard]] std::pair<CellSet, CellSet> reachOf(const List& list) const {
        CellSet certain;
        CellSet possible;
        for (const Net& net : list) {
            if ((net.needs & netted_).empty()) {
                ((net.needs & undecided_).empty() ? certain : possible) |= net.to;
            }
        }
        return {certain, possible};
    }

    // R5.4
    bool decideTheObvious(CellSet proof) {
        const auto [held, threatened] = reachOf(nets_);
        const auto [powered, mayBePowered] = reachOf(supplies_);
        const CellSet stopped = undecided_ & ((held - proof) | (needy_ - powered - mayBePowered));
        const CellSet free = undecided_ - stopped - (threatened - proof) - (needy_ - powered);
        netted_ |= stopped;
        undecided_ -= stopped | free;
        return (stopped | free).any();
    }

    // The undecided units that depend only on each other.
    [[nodiscard]] CellSet closedLoops() const {
        PerCell<CellSet> dependsOn;
        const CellSet powered = reachOf(supplies_).first;
        for (const Net& net : nets_) {
            dependsOn[net.to] |= (net.needs & netted_).empty() ? net.needs & undecided_ : CellSet();
        }
        for (const Net& supply : supplies_) {
            dependsOn[supply.to] |= (supply.needs & netted_).empty() && (needy_ - powered).has(supply.to)
                                        ? supply.needs & undecided_
                                        : CellSet();
        }
        for (const Cell via : undecided_) {
            for (const Cell cell : undecided_) {
                dependsOn[cell] |= dependsOn[cell].has(via) ? dependsOn[via] : CellSet();
            }
        }
        CellSet loops = undecided_;
        for (const Cell cell : undecided_) {
            for (const Cell other : dependsOn[cell]) {
                loops -= dependsOn[other].has(cell) ? CellSet() : cell;
            }
        }
        return loops;
    }

    void record(CellSet slowed, CellSet proof) {
        Standing::Rare& rare = state_.standing.rare;
        PerCell<CellSet> counted;
        CellSet tight = needy_ - reachOf(supplies_).first;
        for (const Cell cell : settling_.influences != nullptr ? tight & netted_ : CellSet()) {
            settling_.influences->push_back({.to = cell, .from = cell, .verb = Word::DoNet});
        }
        for (const Net& net : nets_) {
            if ((net.needs & netted_).any() || !((netted_ - proof) | slowed).has(net.to) ||
                counted[net.to].has(net.from)) {
                continue;
            }
            counted[net.to] |= net.from;
            rare.netter[net.to] = net.seat;
            ++(slowed.has(net.to) ? settling_.slowingNets : rare.netCount)[net.to];
            tight |= net.onEdge && hasTrait(rules_, state_, net.from, Word::LooseNets) ? CellSet() : net.to;
            if (settling_.influences != nullptr) {
                settling_.influences->push_back({net.to, net.from, net.marker,
                                                 slowed.has(net.to) ? Word::DoInitiative : Word::DoNet,
                                                 slowed.has(net.to) ? -1 : 0});
            }
        }
        rare.loosely = netted_ - tight;
    }

    Settling& settling_;
    const Rulebook& rules_;
    State& state_;
    GrowingList<Net, 32> nets_;
    GrowingList<Net, 32> supplies_;
    PerCell<CellSet> pointsAt_;
    CellSet needy_;
    CellSet undecided_;
    CellSet netted_;
};

[[gnu::noinline]] void solveNets(Settling& settling) {
    NetSolver(settling).solve();
}

} // namespace

void settleNets(Settling& settling) {
    const Rulebook& rules = settling.rules;
    State& state = settling.state;
    CellSet netting;
    CellSet caught;
    for (const Cell cell : state.board.with(Feature::Netter)) {
        const CellSet targets =
            around(cell, stanceAt(rules, state, cell).net) & enemiesOf(state, state.standing.controller[cell]);
        netting |= targets.any() ? cell : CellSet();
        caught |= targets;
    }
    state.standing.netting = netting;
    // Mostly no net is itself caught, and there is nothing to solve.
    const bool plain = !rules.intricate && settling.influences == nullptr && (caught & netting).empty() &&
                       state.battle.spared == Cell::None;
    state.standing.netted = plain ? caught : CellSet();
    if (!plain && (netting.any() || rules.hasStrangers || withTrait(rules, state, Word::NetsFriends).any() ||
                   mayHave(settling, Layer::Nets) || withTrait(rules, state, Word::NeedsPower).any())) {
        solveNets(settling);
    }
}

} // namespace hexwright
