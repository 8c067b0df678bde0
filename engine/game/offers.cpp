#include "engine/game/offers.h"

#include "engine/battle/hits.h"
#include "engine/changes/triggers.h"
#include "engine/game/rule_offers.h"
#include "engine/game/setting_up.h"
#include "engine/game/turn.h"
#include "engine/standing/bearers.h"

namespace hexwright {
namespace {

// An ability with no limit and no cost must not make a turn endless.
constexpr int mostAbilitiesInATurn = 60;

Bearer handBearer(Seat seat, TileId tile) {
    return {.place = Place::Hand, .seat = seat, .tile = tile};
}

// Until its unit is picked, an implant's action is the player's, as an instant's is.
Bearer implantBearer(const State& state, Cell cell) {
    Bearer bearer = unitBearer(state, cell);
    bearer.place = Place::Player;
    bearer.cell = Cell::None;
    return bearer;
}

inline bool mayStart(const Rulebook& rules, const State& state, RuleId id, const Bearer& bearer) {
    const Rule& rule = rules[id];
    if (!rule.ops.empty() && rule.ops.front().code == OpCode::PickActor) {
        return rule.limit == Word::LimitNone || canUse(rules, state, id, bearer); // The rest is asked of each unit.
    }
    return canUse(rules, state, id, bearer) &&
           (rule.conditions.empty() || holdsAll({rules, state, bearer}, rule.conditions));
}

inline Moments openMoments(const State& state) {
    const Turn& turn = state.turn;
    if (turn.abilitiesUsed >= mostAbilitiesInATurn) {
        return {};
    }
    const Moments afterDraw = turn.fresh ? Word::WhenAfterDraw : Moments();
    return turn.mustDiscard ? afterDraw
                            : afterDraw | Word::WhenTurn | (ordersLeft(state) > 0 ? Word::WhenOrdered : Moments());
}

// R4.3
Cell walkerWithStepsLeft(const Rulebook& rules, const State& state) {
    const Turn& turn = state.turn;
    if (!rules.intricate && turn.stepsTaken >= turn.stepsGiven && state.board.with(featureOf(Layer::Turn)).empty()) {
        return Cell::None;
    }
    const Cell cell = state.board.cellOf(turn.walker);
    const bool free = cell != Cell::None &&
                      (((state.standing.units[turn.seat] | state.standing.rare.neutral) - state.standing.netted) |
                       escapers(rules, state, rules.furtherStep, turn.seat, Word::DoMove))
                          .has(cell);
    return free && turn.stepsTaken < turn.stepsGiven * (1 + state.standing.values[cell][Value::ExtraSteps])
               ? cell
               : Cell::None;
}

// M3.2
CellSet readyImplants(const Rulebook& rules, const State& state) {
    const Seat seat = state.turn.seat;
    CellSet cells = state.board.with(Feature::Implant) & state.standing.units[seat];
    if (cells.empty()) {
        return {};
    }
    // M3.5: a side with no implants of its own may activate one that it controls.
    const bool borrows = (cells & state.standing.rare.controlled).any() &&
                         std::ranges::count(rules.player(seat).faction->tiles, TileType::Implant, &Tile::type) == 0;
    if (std::ranges::count(state.uses, RuleId::None, &Use::rule) >=
        state.standing.rare.activations[seat] + (borrows ? 1 : 0)) {
        return {};
    }
    for (const Cell cell : cells) {
        const bool used = state.uses.has({.unit = state.board.units[cell].id});
        const std::vector<RuleId>& actions = tileAt(rules, state, cell).actions;
        cells -=
            used || actions.empty() || !works(rules, state, unitBearer(state, cell), rules[actions.front()].name, false)
                ? cell
                : CellSet();
    }
    return cells;
}

// Calls visit(action, rule, bearer) for each ability on the board that the player may start, each action once.
template <typename Visit>
void forEachAbility(const Rulebook& rules, const State& state, CellSet cells, const Visit& visit) {
    const Seat seat = state.turn.seat;
    CellSet moving;
    if (const Cell walker = state.turn.walker != UnitId::None ? walkerWithStepsLeft(rules, state) : Cell::None;
        cells.has(walker)) {
        moving |= walker;
        visit(Action{.kind = ActionKind::Move, .cell = walker}, rules.furtherStep, unitBearer(state, walker));
    }
    if (rules.plainSteps && state.standing.gifted.empty()) {
        const CellSet able = (cells & state.board.with(Feature::Active) & state.standing.units[seat]) - moving;
        for (const Cell cell : openMoments(state).has(Word::WhenTurn) ? able - state.standing.netted : CellSet()) {
            const Bearer bearer = unitBearer(state, cell);
            for (const Attachment& attached : tileAt(rules, state, cell).kit.rules) {
                if (rules[attached.rule].mereStep && canUse(rules, state, attached.rule, bearer)) {
                    visit(Action{.kind = ActionKind::Move, .cell = cell}, attached.rule, bearer);
                    break;
                }
            }
        }
        return;
    }
    GrowingList<int, 32> offered;
    forEachRule(rules, state, openMoments(state),
                cells & (rules.intricate ? CellSet::all() : state.standing.units[seat]),
                [&](RuleId id, const Bearer& bearer) {
                    const Rule& rule = rules[id];
                    const bool moves = rule.mobility && bearer.place == Place::Unit;
                    const int key = (rule.name * capacity::ops + rule.ordinal) * (cellCount + 1) + indexOf(bearer.cell);
                    if (bearer.seat != seat || (moves ? moving.has(bearer.cell) : offered.has(key)) ||
                        !mayStart(rules, state, id, bearer)) {
                        return;
                    }
                    if (moves) {
                        moving |= bearer.cell;
                    } else {
                        offered.push(key);
                    }
                    visit(Action{.kind = moves ? ActionKind::Move : ActionKind::Use,
                                 .cell = bearer.cell,
                                 .rule = moves ? RuleId::None : id},
                          id, bearer);
                });
}

class OfferList {
public:
    OfferList(const Rulebook& rules, const State& state, std::vector<Fan>& fans)
        : rules_(rules), state_(state), seat_(state.toMove()), fans_(fans) {}

    void listAnswers() {
        const Question& question = state_.question;
        if (question.ask == Ask::Medic) {
            listRescues(rules_, state_, fans_);
        } else if (question.ask == Ask::Confirm) {
            fans_.push_back({{.kind = ActionKind::Accept}});
        } else if (question.kind == PickKind::Facing) {
            const auto facings = Directions::fromBits(question.options);
            const Directions distinct = distinctAmong(rules_[question.tile], facings);
            fans_.push_back({.action = {.kind = ActionKind::Choose},
                             .facings = facings,
                             .distinct = distinct.empty() ? *facings.begin() : distinct});
        } else {
            fans_.push_back({{.kind = ActionKind::Choose}, question.options, pickOf(rules_, question, 0)});
        }
        if (question.mayDecline) {
            fans_.push_back({{.kind = ActionKind::Decline}});
        }
    }

    void listTurn() {
        const Turn& turn = state_.turn;
        const auto& hand = state_[seat_].hand;
        const bool placingHqs = turn.stage == TurnStage::PlacingHqs;
        std::uint64_t seen = 0; // A player's kinds of tile are fewer than 64, and numbered in a row.
        for (const TileId tile : hand) {
            const std::uint64_t bit = std::uint64_t{1} << (indexOf(tile) % 64);
            if ((seen & bit) == 0) {
                listTile(tile, placingHqs);
            }
            seen |= bit;
        }
        if (!state_[seat_].reserve.empty()) {
            listReserve(placingHqs);
        }
        if (placingHqs) {
            return;
        }
        if (mayRedraw(rules_, state_)) {
            fans_.push_back({{.kind = ActionKind::Redraw}});
        }
        const CellSet active = state_.board.with(Feature::Active) | state_.standing.gifted;
        if ((rules_.intricate ? active : active & state_.standing.units[seat_]).any() ||
            rules_.looseMoments.meets(openMoments(state_)) || turn.walker != UnitId::None) {
            forEachAbility(rules_, state_, CellSet::all(),
                           [&](const Action& action, RuleId rule, const Bearer& bearer) {
                               offerRule(rules_, state_, rule, bearer, action, fans_);
                           });
        }
        if (turn.mustDiscard) {
            return;
        }
        for (const Cell cell : state_.board.with(Feature::Implant).any() ? readyImplants(rules_, state_) : CellSet()) {
            for (const RuleId rule : tileAt(rules_, state_, cell).actions) {
                offerIfUsable({.kind = ActionKind::Activate, .cell = cell, .rule = rule}, implantBearer(state_, cell));
            }
        }
        fans_.push_back({{.kind = ActionKind::End}});
    }

private:
    [[gnu::flatten]] void listTile(TileId tile, bool placingHqs) {
        const TileRules& kind = rules_[tile];
        const Turn& turn = state_.turn;
        if (!placingHqs && (turn.mustDiscard || turn.tilesLeft > 0)) {
            fans_.push_back({{.kind = ActionKind::Discard, .tile = tile}});
        }
        if (!state_[seat_].reserve.empty() && turn.fresh && !placingHqs && maySubstitute(rules_, state_)) {
            listSubstitutions(tile);
        }
        if (turn.mustDiscard) {
            return;
        }
        listPlacings(tile);
        if (placingHqs || turn.tilesLeft == 0) {
            return;
        }
        for (const RuleId rule : kind.type == TileType::Instant && !hasTrait(state_, seat_, Word::NoInstants)
                                     ? std::span(kind.actions)
                                     : std::span<const RuleId>()) {
            offerIfUsable({.kind = ActionKind::Play, .tile = tile, .rule = rule}, handBearer(seat_, tile));
        }
        for (const Attachment& attached :
             kind.kit.moments.has(Word::WhenInHand) ? std::span(kind.kit.rules) : std::span<const Attachment>()) {
            if (rules_[attached.rule].when == Word::WhenInHand) {
                offerIfUsable({.kind = ActionKind::Play, .tile = tile, .rule = attached.rule}, handBearer(seat_, tile));
            }
        }
    }

    // SR1.1: with either face up.
    void listPlacings(TileId tile) {
        const CellSet cells = cellsToPlace(rules_, state_, tile);
        for (TileId face = cells.any() ? tile : TileId::None; face != TileId::None;
             face = face == tile ? rules_[tile].otherFace : TileId::None) {
            fans_.push_back({{.kind = ActionKind::Place, .tile = face},
                             cells.bits(),
                             {PickKind::Cell},
                             Directions::all(),
                             rules_[face].distinctFacings});
        }
    }

    // AD3.2, AD4, AD6.1
    [[gnu::noinline]] void listReserve(bool placingHqs) {
        for (const Action& swap : placingHqs ? swapsOf(rules_, state_) : std::vector<Action>()) {
            fans_.push_back({swap});
        }
        const auto& reserve = state_[seat_].reserve;
        for (const TileId* tile = reserve.begin(); tile != reserve.end() && !placingHqs && !state_.turn.mustDiscard;
             ++tile) {
            if (std::find(reserve.begin(), tile, *tile) != tile) {
                continue;
            }
            if (!state_[seat_].hand.empty() && isBesideTheBoard(rules_, state_, seat_, *tile)) {
                listPlacings(*tile);
            }
            for (const RuleId rule :
                 rules_[*tile].entry == Entry::Card ? std::span(rules_[*tile].actions) : std::span<const RuleId>()) {
                offerIfUsable({.kind = ActionKind::Play, .tile = *tile, .rule = rule}, handBearer(seat_, *tile));
            }
        }
    }

    [[gnu::noinline]] void listSubstitutions(TileId given) {
        const auto& reserve = state_[seat_].reserve;
        for (const TileId* taken = reserve.begin(); taken != reserve.end(); ++taken) {
            if (std::find(reserve.begin(), taken, *taken) == taken && rules_[*taken].entry == Entry::Substitution) {
                Action action{.kind = ActionKind::Substitute, .tile = given};
                action.picks.push(Pick::of(*taken));
                fans_.push_back({action});
            }
        }
    }

    [[gnu::noinline]] void offerIfUsable(const Action& action, const Bearer& bearer) {
        if (mayStart(rules_, state_, action.rule, bearer)) {
            offerRule(rules_, state_, action.rule, bearer, action, fans_);
        }
    }

    const Rulebook& rules_;
    const State& state_;
    Seat seat_;
    std::vector<Fan>& fans_;
};

} // namespace

CellSet cellsToPlace(const Rulebook& rules, const State& state, TileId tile) {
    const Turn& turn = state.turn;
    if (turn.stage == TurnStage::PlacingHqs) {
        return cellsToStartOn(rules, state, tile);
    }
    const bool barred = turn.mustDiscard || turn.tilesLeft == 0 || hasTrait(state, turn.seat, Word::NoPlacing);
    if (barred || rules[tile].type == TileType::Instant) {
        return {};
    }
    const CellSet allowed =
        state.standing.rare.exceptions.empty() ? CellSet::all() : unbarredCells(rules, state, turn.seat);
    return (state.board.vacant() & allowed) -
           (rules[tile].type == TileType::Foundation ? state.board.grounded : CellSet());
}

Start startOf(const Rulebook& rules, const State& state, const Action& action) {
    if (action.kind == ActionKind::Play || action.kind == ActionKind::Activate) {
        return {action.rule, action.kind == ActionKind::Play ? handBearer(state.turn.seat, action.tile)
                                                             : implantBearer(state, action.cell)};
    }
    Start start;
    forEachAbility(rules, state, action.cell, [&](const Action& offered, RuleId rule, const Bearer& bearer) {
        if (start.rule == RuleId::None && offered.kind == action.kind && offered.cell == action.cell &&
            offered.rule == action.rule) {
            start = {rule, bearer};
        }
    });
    return start;
}

Frame frameFor(const Rulebook& rules, const State& state, const Action& action) {
    const Start start = startOf(rules, state, action);
    return frameOf(start.rule, start.bearer);
}

bool replayPicks(const Rulebook& rules, const State& state, Frame& frame, const Action& action) {
    for (const Pick pick : action.picks) {
        Question question;
        if (glideToPick(rules, state, frame, question) != Halt::Asks || question.kind != pick.kind) {
            return false;
        }
        const int option = pick.value - pickOf(rules, question, 0).value;
        if (option < 0 || option >= 64 || ((question.options >> option) & 1U) == 0) {
            return false;
        }
        answer(rules, state, frame, pick);
    }
    return true;
}

void listFans(const Rulebook& rules, const State& state, std::vector<Fan>& fans) {
    fans.clear();
    if (state.over()) {
        return;
    }
    OfferList list(rules, state, fans);
    state.asking() ? list.listAnswers() : list.listTurn();
}

Question nextQuestion(const Rulebook& rules, const State& state, const Action& partial) {
    Question question;
    if (partial.kind == ActionKind::Place) {
        question = {.ask = partial.picks.empty() ? Ask::Destination : Ask::Facing,
                    .seat = state.turn.seat,
                    .kind = partial.picks.empty() ? PickKind::Cell : PickKind::Facing,
                    .tile = partial.tile,
                    .to = partial.picks.empty() ? Cell::None : partial.picks[0].cell()};
    } else if (Frame frame = frameFor(rules, state, partial);
               !frame.active() || !replayPicks(rules, state, frame, partial) ||
               glideToPick(rules, state, frame, question) != Halt::Asks) {
        return {};
    }
    question.options = 0;
    for (Action action : legalActions(rules, state)) {
        if (action.picks.size() <= partial.picks.size()) {
            continue;
        }
        const Pick next = action.picks[partial.picks.size()];
        while (action.picks.size() > partial.picks.size()) {
            action.picks.pop();
        }
        question.options |= action == partial ? std::uint64_t{1} << (next.value - pickOf(rules, question, 0).value) : 0;
    }
    return question.options != 0 ? question : Question();
}

} // namespace hexwright
