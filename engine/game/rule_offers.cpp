#include "engine/game/rule_offers.h"

#include "engine/changes/markers.h"
#include "engine/standing/selection.h"

namespace hexwright {
namespace {

Action with(Action action, Pick pick) {
    action.picks.push(pick);
    return action;
}

class RuleOffers {
public:
    RuleOffers(const Rulebook& rules, const State& state, std::vector<Fan>& fans)
        : rules_(rules), state_(state), fans_(fans) {}

    // Of a unit that is free to move, where no trait has a say.
    [[gnu::flatten]] void listSteps(Cell cell, const Action& action) { addMoves(action, cell, Opening::Step); }

    [[gnu::flatten, gnu::noinline]] void list(RuleId id, const Bearer& bearer, const Action& action) {
        const Rule& rule = rules_[id];
        const bool picksActor = !rule.ops.empty() && rule.ops.front().code == OpCode::PickActor;
        if (rule.opening == Opening::Other || (!picksActor && bearer.place != Place::Unit)) {
            expand(frameOf(id, bearer), action);
            return;
        }
        const CellSet free = movable(rules_, state_, id, bearer.seat, rule.openingVerb);
        const bool aims = rule.opening >= Opening::Swap;
        const CellSet partners =
            aims ? unitsLike({rules_, state_, bearer}, rules_[rule.openingTarget], free) : CellSet();
        const CellSet able = (picksActor ? actors(rules_, state_, id, bearer) : bearer.cell) &
                             (rule.opening == Opening::Shove
                                  ? CellSet::all() - state_.standing.netted - state_.board.with(Feature::Common)
                                  : free);
        for (const Cell cell : aims&& partners.empty() ? CellSet() : able) {
            if (!aims) {
                addMoves(picksActor ? with(action, Pick::of(cell)) : action, cell, rule.opening);
            } else if (const CellSet targets = targetsFrom(cell, rule, partners); targets.any()) {
                addCells(picksActor ? with(action, Pick::of(cell)) : action, targets);
            }
        }
    }

private:
    void addCells(const Action& action, CellSet cells, Directions facings = {}, Directions distinct = {}) {
        if (cells.any()) {
            fans_.push_back({action, cells.bits(), {PickKind::Cell}, facings, distinct});
        }
    }

    void addFacings(const Action& action, TileId tile, Directions facings) {
        fans_.push_back({.action = action, .facings = facings, .distinct = distinctAmong(rules_[tile], facings)});
    }

    void addTurns(const Action& action, Cell cell, bool moves = false) {
        const Unit& unit = state_.board.units[cell];
        const bool sheds = moves && state_.standing.netted.has(cell) && carriesNet(rules_, state_, cell);
        addFacings(action, unit.tile, Directions::all() - (sheds ? Directions() : unit.facing));
    }

    // These two find what `expand` would, for a rule with a known opening.
    void addMoves(const Action& action, Cell cell, Opening opening) {
        if (opening == Opening::Turn) {
            addTurns(action, cell);
            return;
        }
        addCells(action, state_.board.vacant() & (opening == Opening::Step ? around(cell) : CellSet::all()),
                 Directions::all(), tileAt(rules_, state_, cell).distinctFacings);
        addTurns(with(action, Pick::of(cell)), cell, true);
    }

    [[nodiscard]] CellSet targetsFrom(Cell cell, const Rule& rule, CellSet partners) const {
        CellSet targets = (partners & plainReach(rules_[rule.openingTarget], cell)) - cell;
        for (const Cell target : rule.opening == Opening::Shove ? targets : CellSet()) {
            targets -= retreats(state_.board.vacant(), rule.openingVerb, cell, target).empty() ? target : CellSet();
        }
        return targets;
    }

    [[gnu::noinline]] void expand(Frame frame, const Action& action) {
        Question question;
        const Halt halt = glideToPick(rules_, state_, frame, question);
        if (halt != Halt::Asks || action.picks.full() || question.options == 0 ||
            !isOpeningPick(opOf(rules_, frame), question, state_.turn.seat)) {
            if (halt == Halt::Acts || (halt == Halt::Asks && leadsSomewhere(rules_, state_, frame, question))) {
                fans_.push_back({action});
            }
            return;
        }
        if (question.kind == PickKind::Facing) {
            addFacings(action, question.tile, Directions::fromBits(question.options));
            return;
        }
        const Outlook outlook = opOf(rules_, frame).outlook;
        const bool filtered = outlook >= Outlook::Filtered && question.kind == PickKind::Cell;
        const std::uint64_t options = filtered ? admittedOptions(rules_, state_, frame).bits() : question.options;
        if (options != 0 && (outlook == Outlook::Acts || (filtered && outlook == Outlook::ActsIfAdmitted))) {
            fans_.push_back({action, options, pickOf(rules_, question, 0)});
            return;
        }
        const bool turns = filtered && outlook == Outlook::TurnsIfAdmitted && action.picks.size() + 1 < maxPicks;
        for (std::uint64_t rest = options; rest != 0; rest &= rest - 1) {
            const Action longer = with(action, pickOf(rules_, question, std::countr_zero(rest)));
            if (turns) {
                addTurns(longer, longer.picks.back().cell());
                continue;
            }
            Frame next = frame;
            answer(rules_, state_, next, longer.picks.back());
            expand(next, longer);
        }
    }

    const Rulebook& rules_;
    const State& state_;
    std::vector<Fan>& fans_;
};

} // namespace

Halt glideToPick(const Rulebook& rules, const State& state, Frame& frame, Question& question) {
    while (true) {
        const Halt halt = glide(rules, state, frame);
        if (halt == Halt::Settles) {
            ++frame.op;
            continue;
        }
        if (halt != Halt::Asks) {
            return halt;
        }
        question = pose(rules, state, frame);
        if (!opOf(rules, frame).unasked || question.kind != PickKind::Cell || !std::has_single_bit(question.options)) {
            return halt;
        }
        answer(rules, state, frame, pickOf(rules, question, std::countr_zero(question.options)));
    }
}

void offerRule(const Rulebook& rules, const State& state, RuleId rule, const Bearer& bearer, const Action& action,
               std::vector<Fan>& fans) {
    RuleOffers offers(rules, state, fans);
    if (rules.plainSteps && bearer.place == Place::Unit && rules[rule].mereStep) {
        offers.listSteps(bearer.cell, action);
    } else {
        offers.list(rule, bearer, action);
    }
}

} // namespace hexwright
