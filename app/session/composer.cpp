#include "app/session/composer.h"

#include "engine/game/turn.h"

namespace hexwright {
namespace {

// These two are begun from a button, and their tile is picked afterwards.
bool lacksTile(const Action& action) {
    return action.tile == TileId::None &&
           (action.kind == ActionKind::Substitute || action.kind == ActionKind::RefereeDraw);
}

bool startsWith(const Action& action, const Action& prefix) {
    return action.kind == prefix.kind && (action.tile == prefix.tile || lacksTile(prefix)) &&
           action.cell == prefix.cell && action.rule == prefix.rule && action.picks.size() >= prefix.picks.size() &&
           std::equal(prefix.picks.begin(), prefix.picks.end(), action.picks.begin());
}

Action verbOf(Action action) {
    action.picks.clear();
    return action;
}

template <typename T>
void addOnce(std::vector<T>& list, const T& item) {
    if (std::ranges::find(list, item) == list.end()) {
        list.push_back(item);
    }
}

Action withoutLastPick(Action action) {
    action.picks.pop();
    return action;
}

// A card that is not played in the usual way is offered as an ability of its player.
bool spendsCard(const Rulebook& rules, const Action& action, TileId card) {
    return action.kind == ActionKind::Use && card != TileId::None && rules[action.rule].card &&
           rules[action.rule].pack == rules[card].pack &&
           rules[action.rule].definition->id == rules[card].tile->action.id;
}

} // namespace

std::vector<TileId> sparesOf(const Rulebook& rules, const State& state) {
    std::vector<TileId> spares;
    for (const TileId tile : state[state.turn.seat].reserve) {
        if (state.turn.number > 0 &&
            (rules[tile].entry == Entry::Card || isBesideTheBoard(rules, state, state.turn.seat, tile))) {
            addOnce(spares, tile);
        }
    }
    return spares;
}

Action extended(Action action, Pick pick) {
    action.picks.push(pick);
    return action;
}

CellSet cellsOf(const State& state, const Action& action) {
    CellSet cells = action.cell;
    for (const Pick pick : action.picks) {
        cells |= pick.kind == PickKind::Cell   ? CellSet(pick.cell())
                 : pick.kind == PickKind::Area ? allAreas()[pick.value]
                                               : CellSet();
    }
    return action.kind == ActionKind::Save ? cells | state.resolution.hits[action.savedHit()].source : cells;
}

void Composer::reset(const Rulebook& rules, const State& state, std::vector<Action> legal) {
    rules_ = &rules;
    state_ = state;
    legal_ = std::move(legal);
    earlier_.clear();
    const auto answer = std::ranges::find(legal_, ActionKind::Choose, &Action::kind);
    if (answer != legal_.end()) {
        enter({.partial = verbOf(*answer)});
    } else if (state.turn.stage == TurnStage::PlacingHqs && !legal_.empty() &&
               legal_.front().kind == ActionKind::Place) {
        enter({.tile = legal_.front().tile, .partial = verbOf(legal_.front())});
    } else {
        enter({});
    }
}

void Composer::enter(const Progress& progress) {
    now_ = progress;
    if (const auto shown = turning() ? ghost(Cell::None) : std::nullopt; shown && shown->from != Cell::None) {
        facing_ = state_.board.units[shown->from].facing;
    }
}

bool Composer::leadsOn(const Action& prefix) const {
    return std::ranges::any_of(legal_, [&](const Action& action) { return startsWith(action, prefix); });
}

PickKind Composer::nextKind(const std::optional<Action>& prefix) const {
    if (prefix && lacksTile(*prefix)) {
        return PickKind::Tile;
    }
    for (const Action& action : legal_) {
        if (prefix && startsWith(action, *prefix) && action.picks.size() > prefix->picks.size()) {
            return action.picks[prefix->picks.size()].kind;
        }
    }
    return PickKind::None;
}

std::vector<Action> Composer::continuations(PickKind kind) const {
    std::vector<Action> found;
    if (nextKind(now_.partial) != kind || kind == PickKind::None) {
        return found;
    }
    const Action& partial = *now_.partial;
    for (const Action& action : legal_) {
        if (startsWith(action, partial) && lacksTile(partial)) {
            addOnce(found, verbOf(action));
        } else if (startsWith(action, partial) && action.picks.size() > partial.picks.size()) {
            addOnce(found, extended(partial, action.picks[partial.picks.size()]));
        }
    }
    return found;
}

std::vector<Action> Composer::verbs(TileId tile, Cell unit) const {
    std::vector<Action> found;
    for (const Action& action : legal_) {
        const bool fromHand = action.kind == ActionKind::Place || action.kind == ActionKind::Play;
        const bool ofUnit = unit != Cell::None && action.cell == unit && action.kind != ActionKind::Save;
        if (fromHand ? action.tile == tile : ofUnit || spendsCard(*rules_, action, tile)) {
            addOnce(found, verbOf(action));
        }
    }
    return found;
}

Question Composer::questionAfter(const Action& prefix) const {
    Question asked;
    if (prefix.kind == ActionKind::Choose) {
        asked = state_.question;
    } else if (prefix.kind == ActionKind::RefereeMove) {
        asked = {.ask = prefix.picks.empty() ? Ask::Destination : Ask::Facing,
                 .cell = prefix.cell,
                 .tile = state_.board.units[prefix.cell].tile,
                 .to = prefix.picks.empty() ? Cell::None : prefix.picks[0].cell()};
    } else if (!prefix.byReferee() && prefix.kind != ActionKind::Substitute) {
        asked = nextQuestion(*rules_, state_, prefix);
    }
    asked.kind = nextKind(prefix);
    return asked;
}

Question Composer::question() const {
    return now_.partial ? questionAfter(*now_.partial) : state_.question;
}

Composer::Reply Composer::refuse(const Action& attempt) const {
    return {.refusal = whyNot(*rules_, state_, attempt).value_or(Refusal::NotAnOption)};
}

Composer::Reply Composer::advance(const Action& prefix) {
    const bool goesOn = nextKind(prefix) != PickKind::None;
    if (allows(prefix) && (!goesOn || prefix == now_.partial)) {
        return {.done = prefix};
    }
    if (!leadsOn(prefix)) {
        return refuse(prefix);
    }
    if (prefix == flipped()) {
        now_.partial = prefix;
        return {};
    }
    earlier_.push_back(now_);
    const bool fromHand =
        prefix.kind == ActionKind::Place || prefix.kind == ActionKind::Play || prefix.kind == ActionKind::Substitute;
    enter({fromHand && prefix.tile != TileId::None ? (*rules_)[prefix.tile].front : TileId::None, prefix.cell, prefix});
    return {};
}

std::optional<Action> Composer::flipped() const {
    if (!now_.partial || now_.partial->kind != ActionKind::Place) {
        return std::nullopt;
    }
    Action other = *now_.partial;
    other.tile = (*rules_)[other.tile].otherFace;
    return leadsOn(other) ? std::optional(other) : std::nullopt;
}

// With one thing to do that needs picks, they are asked for at once. Anything else waits for its button.
Composer::Reply Composer::select(TileId tile, Cell unit) {
    const std::vector<Action> found = verbs(tile, unit);
    const bool begins = found.size() == 1 && nextKind(found.front()) != PickKind::None;
    // Before the first turn there is nothing to do but place a tile, and so nothing to go back to.
    earlier_.assign(state_.turn.stage == TurnStage::PlacingHqs && tile != TileId::None ? 0 : 1, Progress());
    enter({tile, unit, begins ? std::optional(found.front()) : std::nullopt});
    return {};
}

Composer::Reply Composer::pickTile(TileId tile) {
    for (const Action& next : continuations(PickKind::Tile)) {
        if (next.picks.empty() ? next.tile == tile : next.picks.back().tile() == tile) {
            return advance(next);
        }
    }
    if (state_.asking()) {
        return {.refusal = Refusal::AnswerFirst};
    }
    const TileRules& kind = (*rules_)[tile];
    const bool inHand = state_[state_.turn.seat].hand.has(tile);
    if (canPlay(tile) || (inHand && state_.turn.stage != TurnStage::PlacingHqs)) {
        select(tile, Cell::None);
    }
    if (canPlay(tile) || (inHand && state_.turn.mustDiscard)) {
        return {};
    }
    if (state_.turn.stage == TurnStage::PlacingHqs && kind.type == TileType::Hq) {
        return {.refusal = Refusal::AnswerFirst};
    }
    if (kind.entry == Entry::Card && kind.actions.empty()) {
        return {.refusal = Refusal::CannotUseNow};
    }
    return refuse(kind.type == TileType::Instant && !kind.actions.empty()
                      ? Action{.kind = ActionKind::Play, .tile = tile, .rule = kind.actions.front()}
                      : Action{ActionKind::Place, tile});
}

Composer::Reply Composer::pickCell(Cell cell) {
    if (turning()) {
        const Action& partial = *now_.partial;
        const bool moves = !partial.picks.empty() && partial.picks.back().kind == PickKind::Cell;
        if (!moves) {
            return {};
        }
        const Action elsewhere = extended(withoutLastPick(partial), Pick::of(cell));
        if (!leadsOn(elsewhere)) {
            return refuse(elsewhere);
        }
        now_.partial = elsewhere;
        return {};
    }
    const bool wantsCell = nextKind(now_.partial) == PickKind::Cell;
    if (wantsCell && cellOptions().has(cell)) {
        return advance(extended(*now_.partial, Pick::of(cell)));
    }
    for (const Action& side : continuations(PickKind::Side)) {
        if (question().cell != Cell::None && neighbour(question().cell, side.picks.back().direction()) == cell) {
            return advance(side);
        }
    }
    const bool free = !now_.partial || (now_.partial->picks.empty() && now_.unit != Cell::None);
    if (free && !verbs(TileId::None, cell).empty()) {
        return select(TileId::None, cell);
    }
    if (wantsCell) {
        return refuse(extended(*now_.partial, Pick::of(cell)));
    }
    if (state_.asking() || now_.partial) {
        return {.refusal = Refusal::AnswerFirst};
    }
    if (state_.turn.mustDiscard && !refereeing()) {
        return {.refusal = Refusal::DiscardFirst};
    }
    if (state_.board.with(Feature::Neutral).has(cell) && now_.tile == TileId::None) {
        return {.refusal = Refusal::CannotUseNow};
    }
    if (state_.board.occupied.has(cell) && now_.tile == TileId::None) {
        return refuse({.kind = ActionKind::Move, .cell = cell});
    }
    return {};
}

Composer::Reply Composer::confirm() {
    return turning() ? advance(extended(*now_.partial, Pick::of(facing_))) : Reply();
}

void Composer::turn(int steps) {
    facing_ = turned(facing_, (steps + sideCount) % sideCount);
}

bool Composer::back() {
    if (earlier_.empty()) {
        return false;
    }
    now_ = earlier_.back();
    earlier_.pop_back();
    return true;
}

CellSet Composer::cellOptions() const {
    CellSet cells;
    for (const Action& next : continuations(PickKind::Cell)) {
        cells |= next.picks.back().cell();
    }
    for (const Action& next : continuations(PickKind::Side)) {
        cells |= question().cell == Cell::None ? Cell::None : neighbour(question().cell, next.picks.back().direction());
    }
    for (const Action& next : areaOptions()) {
        cells |= allAreas()[next.picks.back().value];
    }
    return cells;
}

CellSet Composer::pickedCells() const {
    CellSet cells = now_.unit;
    const Action partial = now_.partial.value_or(Action());
    for (const Pick pick : partial.picks) {
        cells |= pick.kind == PickKind::Cell ? pick.cell() : Cell::None;
    }
    return state_.asking() ? cells | state_.question.cell : cells;
}

CellSet Composer::usableCells() const {
    CellSet cells;
    if (!now_.partial && !state_.asking() && !refereeing()) {
        for (const Action& action : legal_) {
            cells |= action.cell;
        }
    }
    return cells - now_.unit;
}

std::vector<TileId> Composer::tileOptions() const {
    std::vector<TileId> tiles;
    for (const Action& next : continuations(PickKind::Tile)) {
        tiles.push_back(next.picks.empty() ? next.tile : next.picks.back().tile());
    }
    // Tiles of the hand keep their order on the screen.
    const Tiles& hand = state_[state_.turn.seat].hand;
    if (std::ranges::all_of(tiles, [&](TileId tile) { return hand.has(tile); })) {
        std::ranges::sort(tiles, {}, [&](TileId tile) { return std::ranges::find(hand, tile); });
    }
    return tiles;
}

std::vector<Action> Composer::areaOptions() const {
    return continuations(PickKind::Area);
}

bool Composer::canPlay(TileId tile) const {
    return !verbs(tile, Cell::None).empty();
}

std::vector<Action> Composer::choices() const {
    std::vector<Action> found;
    for (const PickKind kind : {PickKind::Option, PickKind::Side, PickKind::Seat, PickKind::Number}) {
        std::ranges::copy(continuations(kind), std::back_inserter(found));
    }
    if (now_.partial && allows(*now_.partial)) {
        found.push_back(*now_.partial);
    }
    if (!now_.partial) {
        found = verbs(now_.tile, now_.unit);
    }
    if (const auto other = flipped()) {
        found.push_back(*other);
    }
    const bool opening = state_.turn.stage == TurnStage::PlacingHqs && now_.partial &&
                         now_.partial->kind == ActionKind::Place && now_.partial->picks.empty();
    const bool idle = opening || (!now_.partial && now_.unit == Cell::None);
    const bool justSelected =
        !now_.partial || (now_.partial->picks.empty() && now_.partial->kind != ActionKind::Substitute);
    for (const Action& action : legal_) {
        switch (action.kind) {
        case ActionKind::Accept:
        case ActionKind::Decline:
        case ActionKind::Save: found.push_back(action); break;
        case ActionKind::Discard:
            if (action.tile == now_.tile && justSelected) {
                found.insert(state_.turn.mustDiscard ? found.begin() : found.end(), action);
            }
            break;
        case ActionKind::Redraw:
        case ActionKind::Use:
        case ActionKind::Substitute:
        case ActionKind::RefereeDraw:
            if (idle && action.cell == Cell::None) {
                addOnce(found, action.kind == ActionKind::Use ? verbOf(action) : Action{action.kind});
            }
            break;
        default: break;
        }
    }
    return found;
}

std::optional<Composer::Ghost> Composer::ghost(Cell pointed) const {
    if (!now_.partial) {
        return std::nullopt;
    }
    const bool hovers = nextKind(now_.partial) == PickKind::Cell && cellOptions().has(pointed);
    const Action shown = hovers ? extended(*now_.partial, Pick::of(pointed)) : *now_.partial;
    const auto& units = state_.board.units;
    if (nextKind(shown) == PickKind::Facing) {
        const Question asked = questionAfter(shown);
        const bool moves = shown.kind != ActionKind::Place && state_.board.occupied.has(asked.cell) &&
                           units[asked.cell].tile == asked.tile;
        const Cell to = asked.to == Cell::None ? asked.cell : asked.to;
        if (asked.tile != TileId::None && to != Cell::None) {
            return Ghost{asked.tile, moves ? asked.cell : Cell::None, to,
                         hovers && moves ? units[asked.cell].facing : facing_};
        }
    } else if (const Question asked = question(); hovers && state_.board.occupied.has(asked.cell) &&
                                                  (asked.ask == Ask::Destination || asked.ask == Ask::Retreat)) {
        return Ghost{units[asked.cell].tile, asked.cell, pointed, units[asked.cell].facing};
    }
    return std::nullopt;
}

} // namespace hexwright
