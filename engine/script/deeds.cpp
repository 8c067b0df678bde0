#include "engine/battle/hits.h"
#include "engine/changes/markers.h"
#include "engine/changes/pieces.h"
#include "engine/changes/triggers.h"
#include "engine/script/script.h"
#include "engine/standing/bearers.h"

#include <utility>

namespace hexwright {
namespace {

HitKinds hitKindOf(Word strike) {
    switch (as<AttackKind>(strike)) {
    case AttackKind::AsMelee: return Word::ByMelee;
    case AttackKind::AsRanged: return Word::ByShot;
    case AttackKind::AsSpecial: break;
    }
    return {};
}

// One handler for each deed of the vocabulary. A manual ability is no deed: people carry it out.
class Performance {
public:
    Performance(Table& table, Frame& frame, const Op& op)
        : table_(table), rules_(table.rules), state_(table.state), frame_(frame), bearer_(frame.bearer), op_(op),
          targets_(frame.waiting) {}

    bool perform() {
        switch (as<Deed>(op_.verb)) {
        case Deed::DoWound:
        case Deed::DoBlast:
        case Deed::DoDestroy: hurt(); break;
        case Deed::DoStrike: strike(); break;
        case Deed::DoAttack: attack(); break;
        case Deed::DoHeal: mend(); break;
        case Deed::DoMove:
        case Deed::DoTurn:
        case Deed::DoPush:
        case Deed::DoPull: return relocate();
        case Deed::DoSwap: return swap();
        case Deed::DoRearrange: return rearrange();
        case Deed::DoMark: mark(); break;
        case Deed::DoUnmark: unmark(); break;
        case Deed::DoPlace: place(); break;
        case Deed::DoReturn:
        case Deed::DoRemove: takeAway(); break;
        case Deed::DoDraw:
        case Deed::DoDiscard: changeHands(); break;
        case Deed::DoBattle:
            state_.turn.wantsBattle = true;
            state_.turn.sparedCell = op_.onCells ? frame_[Register::StepTarget].cells.first() : Cell::None;
            break;
        case Deed::DoEndTurn: state_.turn.wantsEnd = true; break;
        case Deed::DoOrder: state_.turn.orders = std::min(state_.turn.orders + 1, 99); break;
        case Deed::DoHoldFire:
        case Deed::DoConvert: changeAttack(); break;
        case Deed::DoCancel:
        case Deed::DoRedirect:
        case Deed::DoReflect: turnHitAside(); break;
        case Deed::DoAdjust: adjustHit(); break;
        case Deed::DoUse:
        case Deed::DoOneOf: break; // compiled into other ops
        }
        return true;
    }

private:
    [[nodiscard]] int times() const {
        return op_.per == SelectorId::None ? 1 : amountFound(scopeOf(rules_, state_, frame_), op_.per);
    }
    [[nodiscard]] std::uint8_t amount() const { return std::clamp(op_.number * times(), 0, 99); }
    [[nodiscard]] CellSet units() const { return targets_.cells & state_.board.occupied; }

    // A marker is not its carrier, so what it does has no unit as its source.
    [[nodiscard]] Cell source() const {
        return bearer_.place == Place::Unit && !bearer_.gone && bearer_.marker == MarkerId::None ? bearer_.cell
                                                                                                 : Cell::None;
    }

    [[nodiscard]] HitKinds ownKind() const { return rules_[frame_.rule].instant ? Word::ByInstant : Word::ByAbility; }

    void hurt() {
        const bool lethal = op_.verb == Word::DoDestroy;
        const std::uint8_t wounds = lethal ? 0 : amount();
        for (const Cell cell : lethal || wounds > 0 ? targets_.foundations & state_.board.grounded : CellSet()) {
            destroyFoundation(table_, cell);
        }
        for (const Cell cell : lethal || wounds > 0 ? units() : CellSet()) {
            if (lethal && cell == source() && !(rules_.forPoints() && state_.board.with(Feature::Hq).has(cell))) {
                state_.resolution.doomed |= cell; // R8.2: nothing saves it from itself.
                continue;
            }
            addHit(table_,
                   {.kinds = op_.verb == Word::DoBlast ? Word::ByBlast : ownKind(),
                    .target = cell,
                    .source = source(),
                    .seat = bearer_.seat,
                    .blow = wounds,
                    .lethal = lethal,
                    .unstoppable = op_.unstoppable},
                   0, frame_.rule);
        }
    }

    [[nodiscard]] int printedStrength(Word kind) const {
        if (source() == Cell::None || bearer_.sides.empty() || kind == Word::AsSpecial) {
            return 1;
        }
        const Face::Attack attack =
            faceAt(rules_, state_, source())
                .attack[indexOf(edgeTowards(*bearer_.sides.begin(), state_.board.units[source()].facing))];
        return std::max<int>(1, kind == Word::AsMelee ? attack.melee : attack.ranged);
    }

    void strike() {
        const Strike& how = op_.strike;
        const bool ranged = how.kind == Word::AsRanged;
        const bool takesBonus = !how.noBonus && how.kind != Word::AsSpecial && source() != Cell::None;
        const int bonus = takesBonus ? state_.standing.values[source()][ranged ? Value::Ranged : Value::Melee] : 0;
        const int strength = how.lethal ? 0 : (how.strength >= 0 ? how.strength : printedStrength(how.kind)) * times();
        for (const Cell cell : units()) {
            const bool hasPlace = bearer_.cell != Cell::None;
            const int fading = how.fades && hasPlace ? std::max(0, distanceBetween(bearer_.cell, cell) - 1) : 0;
            const auto dealt =
                static_cast<std::uint8_t>(strength > 0 ? std::clamp(strength + bonus - fading, 0, 99) : 0);
            // MI3.1: a blow that leaves by no edge arrives at none.
            const auto way = frame_.direction                                 ? frame_.direction
                             : hasPlace && (ranged || !bearer_.sides.empty()) ? directionBetween(bearer_.cell, cell)
                                                                              : std::nullopt;
            addHit(table_,
                   {.kinds = hitKindOf(how.kind) | Word::ByAttack,
                    .target = cell,
                    .source = source(),
                    .seat = bearer_.seat,
                    .blow = ranged ? std::uint8_t{0} : dealt,
                    .shot = ranged ? dealt : std::uint8_t{0},
                    .way = way ? *way : Directions(),
                    .marker = op_.marker,
                    .lethal = how.lethal,
                    .unstoppable = op_.unstoppable},
                   strength > 0 ? bonus : 0, frame_.rule);
        }
    }

    void change(Cell cell, Directions sides, Word how) {
        if (!state_.resolution.changes.full()) {
            state_.resolution.changes.push({cell, sides, how});
        }
    }

    // D3
    void attack() {
        const Directions sides = frame_.direction ? *frame_.direction : Directions::all();
        state_.resolution.firing |= frame_.current;
        change(frame_.current, Directions::all() - sides, Word::HoldAll);
        raise(table_, {.when = Word::WhenAttacking, .subject = frame_.current, .sides = sides});
        // Several attackers fire together.
        if (frame_.waiting.cells.empty() && state_.resolution.stage == Resolution::Stage::Idle) {
            state_.resolution.stage = Resolution::Stage::Fire;
        }
    }

    void changeAttack() {
        const Cell cell = frame_.subject;
        change(cell,
               frame_.direction                                ? *frame_.direction
               : bearer_.sides.empty() || bearer_.cell != cell ? Directions::all()
                                                               : bearer_.sides,
               op_.choice);
        if (op_.verb == Word::DoConvert) {
            table_.tell([&] {
                return Event{.kind = EventKind::Converted,
                             .seat = bearer_.seat,
                             .cell = cell,
                             .tile = table_.tileIdAt(cell),
                             .facing = *frame_.direction,
                             .word = op_.choice};
            });
        }
    }

    void mend() {
        for (const Cell cell : units()) {
            heal(table_, cell, amount());
        }
    }

    // D5: one hit for each net, dealt while the unit's medics are still linked. True if that has been set going.
    bool breakFree(CellSet movers) {
        if (!rules_.intricate || std::exchange(frame_.freed, true)) {
            return false;
        }
        const Standing::Rare& rare = state_.standing.rare;
        movers &= escapers(rules_, state_, frame_.rule, bearer_.seat, op_.verb);
        for (const Cell cell : movers) {
            const bool held = rare.controlled.has(cell);
            const int nets = held ? 1 : rare.netCount[cell];
            table_.tell(EventKind::BrokeFree, cell, nets);
            for (int net = 0; net < nets; ++net) {
                addHit(
                    table_,
                    {.target = cell, .seat = held ? state_.standing.controller[cell] : rare.netter[cell], .blow = 1});
            }
            takeBackMarkers(table_, [&](const Marker& marker) {
                return marker.cell == cell && marker.place == Place::Unit && netsItsCarrier(rules_[marker.kind]);
            });
        }
        if (movers.any()) {
            state_.resolution.stopsAtFall = true;
            state_.resolution.stage = Resolution::Stage::Fire;
        }
        return movers.any();
    }

    // The rule's targets are units, so they stay its targets where they go.
    void follow(Cell a, Cell b) {
        for (Selection& held : frame_.registers) {
            const bool hadA = held.cells.has(a);
            const bool hadB = held.cells.has(b) && state_.board.occupied.has(b);
            held.cells = (held.cells - (hadA ? a : CellSet()) - (hadB ? b : CellSet())) | (hadA ? b : CellSet()) |
                         (hadB ? a : CellSet());
        }
    }

    bool relocate() {
        const Cell from = frame_.current;
        const Cell to = frame_.destination;
        if (frame_.currentIsFoundation) {
            Unit& foundation = state_.board.foundations[from];
            foundation.facing = frame_.direction.value_or(foundation.facing);
            moveFoundation(table_, from, to);
            return true;
        }
        if (breakFree(from)) {
            return false;
        }
        follow(from, to);
        moveUnit(table_, from, to, frame_.direction.value_or(state_.board.units[from].facing), op_.verb);
        Turn& turn = state_.turn;
        // R4.3: an ordinary move in the player's own turn may go on.
        if (op_.verb == Word::DoMove && op_.selector == SelectorId::None && op_.mayTurn && bearer_.seat == turn.seat &&
            !state_.battle.active()) {
            const bool goesOn = frame_.rule == rules_.furtherStep;
            turn.walker = state_.board.units[to].id;
            turn.stepsTaken = goesOn ? turn.stepsTaken + 1 : 1;
            turn.stepsGiven = goesOn ? turn.stepsGiven : op_.number;
        }
        return true;
    }

    void tellSwapped(Cell a, Cell b) const {
        table_.tell([&] {
            return Event{.kind = EventKind::Swapped,
                         .seat = bearer_.seat,
                         .cell = a,
                         .tile = table_.tileIdAt(a),
                         .from = b,
                         .fromTile = table_.tileIdAt(b)};
        });
    }

    bool swap() {
        const Cell a = frame_[Register::StepOrigin].cells.first();
        const Cell b = targets_.cells.first();
        if (breakFree(CellSet(a) | b)) {
            return false;
        }
        frame_.freed = false;
        follow(a, b);
        exchangeCells(table_, a, b);
        arrived(table_, CellSet(a) | b);
        tellSwapped(a, b);
        return true;
    }

    // D4.3: the dancers take their cells one by one, but nets and effects are read again only at the end.
    bool rearrange() {
        if (op_.choice == Word::BreaksFree) {
            return !breakFree(targets_.cells);
        }
        const Cell cell = frame_.current;
        if (frame_.destination != cell) {
            exchangeCells(table_, cell, frame_.destination);
            frame_.chosen.cells |= CellSet(cell) | frame_.destination;
            tellSwapped(cell, frame_.destination);
        }
        const Direction facing = state_.board.units[cell].facing = *frame_.direction;
        if (frame_.waiting.cells.empty()) {
            arrived(table_, frame_.chosen.cells);
        }
        table_.tell([&] {
            return Event{.kind = EventKind::Moved,
                         .seat = bearer_.seat,
                         .cell = cell,
                         .tile = table_.tileIdAt(cell),
                         .from = cell,
                         .facing = facing,
                         .word = op_.verb};
        });
        return true;
    }

    void mark() {
        const bool lasting = rules_[op_.marker].lastingStep != nullptr;
        const int count = std::min(times(), cellCount);
        const UnitId giver =
            bearer_.marker != MarkerId::None || rules_[frame_.rule].implant ? bearer_.giverId : bearer_.id;
        const auto promise = [&](Place place, Cell cell, Seat carrier) {
            for (int i = 0; i < (lasting ? std::min(count, 1) : count); ++i) {
                promiseMarker(table_, {op_.marker, place, cell, carrier, bearer_.seat, giver,
                                       static_cast<std::uint8_t>(lasting ? count : 1)});
            }
        };
        for (const Cell cell : targets_.cells) {
            promise(!lasting && (op_.onCells || !state_.board.occupied.has(cell)) ? Place::Cell : Place::Unit, cell,
                    Seat::None);
        }
        for (const Cell cell : targets_.foundations) {
            promise(Place::Foundation, cell, Seat::None);
        }
        for (const Seat seat : targets_.seats) {
            promise(Place::Player, Cell::None, seat);
        }
    }

    void unmark() {
        takeBackMarkers(table_,
                        [&](const Marker& marker) { return marker.kind == op_.marker && liesOn(marker, targets_); });
    }

    void place() {
        const Cell cell = frame_.current;
        const TileId tile = op_.choice == Word::FromThis ? bearer_.tile : frame_.picked;
        PlayerState& player = state_[bearer_.seat];
        // A cost may have taken the tile that was picked.
        if (!(op_.choice == Word::FromHand
                  ? player.hand.remove(tile)
                  : (op_.choice == Word::FromPool ? player.pool : player.discards).remove(tile))) {
            return;
        }
        if (op_.choice == Word::FromHand && bearer_.seat == state_.turn.seat && rules_.setup.reinforcement &&
            state_.turn.tilesLeft > 0) {
            --state_.turn.tilesLeft;
        }
        if (enemiesOf(state_, bearer_.seat).has(cell)) {
            raise(table_, {.when = Word::WhenDestroyed, .subject = cell, .kinds = ownKind()});
            destroyUnit(table_, cell);
        } else if (state_.board.occupied.has(cell)) {
            removeUnit(table_, cell);
        }
        placeTile(table_, bearer_.seat, tile, cell, *frame_.direction);
    }

    void giveBack(TileId tile, Cell from) {
        PlayerState& owner = state_[rules_[tile].owner];
        const Word where = op_.choice == Word::ToHand && owner.hand.full() ? Word::ToPile : op_.choice;
        switch (as<ReturnPlace>(where)) {
        case ReturnPlace::ToHand: owner.hand.push(tile); break;
        case ReturnPlace::ToPile: owner.pile.push(tile); break;
        case ReturnPlace::ToPool: owner.pool.push(tile); break;
        }
        table_.tell([&] {
            return Event{
                .kind = EventKind::Returned, .seat = rules_[tile].owner, .cell = from, .tile = tile, .word = where};
        });
    }

    void takeAway() {
        if (op_.ofFallen) {
            const TileId tile = frame_.subjectTile;
            PlayerState& owner = state_[rules_[tile].owner];
            const bool pooled = hasTrait(state_, rules_[tile].owner, Word::KeepsPool) && isUnit(rules_[tile].type);
            if (rules_[tile].type != TileType::Hq && (pooled ? owner.pool : owner.discards).remove(tile)) {
                giveBack(tile, Cell::None);
            }
            return;
        }
        const bool returns = op_.verb == Word::DoReturn;
        for (const Cell cell : units()) {
            returns ? giveBack(liftUnit(table_, cell), cell) : removeUnit(table_, cell);
        }
        for (const Cell cell : targets_.foundations) {
            returns ? giveBack(liftFoundation(table_, cell), cell) : removeFoundation(table_, cell);
        }
        boardChanged(table_);
    }

    void changeHands() {
        for (const Seat seat : targets_.seats) {
            if (op_.verb == Word::DoDraw) {
                drawTiles(table_, seat, amount());
            } else {
                state_.discardsOwed[seat] = std::min<int>(amount(), capacity::hand);
            }
        }
    }

    [[nodiscard]] Hit& currentHit() const { return state_.resolution.hits[state_.resolution.intercepted - 1]; }

    void adjustHit() {
        Hit& hit = currentHit();
        const int wounds = std::clamp(hit.wounds + op_.number * times(), 0, 255);
        if (hit.wounds > 0 && !hit.cancelled) { // UR4.2
            table_.tell([&] {
                return Event{.kind = EventKind::Adjusted,
                             .seat = bearer_.seat,
                             .cell = hit.target,
                             .tile = table_.tileIdAt(hit.target),
                             .amount = wounds - hit.wounds,
                             .rule = frame_.rule};
            });
            hit.wounds = wounds;
        }
    }

    // SP2
    void turnHitAside() {
        const Hit hit = currentHit();
        currentHit().cancelled = true;
        table_.tell([&] {
            return Event{.kind = EventKind::Cancelled,
                         .seat = bearer_.seat,
                         .cell = hit.target,
                         .tile = table_.tileIdAt(hit.target),
                         .from = hit.source,
                         .fromTile = table_.tileIdAt(hit.source),
                         .rule = frame_.rule};
        });
        Cell next = op_.verb == Word::DoRedirect ? units().first() : Cell::None;
        if (op_.verb == Word::DoReflect && !hit.way.empty()) {
            const Direction way = *hit.way.begin();
            for (Hit& further : state_.resolution.hits) {
                further.cancelled =
                    further.cancelled || (further.source == hit.source && further.way == hit.way &&
                                          !further.redirected && lineFrom(hit.target, way).has(further.target));
            }
            next = (enemiesOf(state_, state_.standing.controller[hit.target]) & neighbour(hit.target, opposite(way)))
                       .first();
        }
        if (next != Cell::None && !hit.redirected) {
            const auto way = directionBetween(hit.target, next);
            Hit turned = hit;
            turned.target = next;
            turned.way = way && !hit.way.empty() ? *way : Directions();
            turned.redirected = true;
            turned.cancelled = false;
            addHit(table_, Hit(turned), 0, frame_.rule);
        }
    }

    Table& table_;
    const Rulebook& rules_;
    State& state_;
    Frame& frame_;
    const Bearer& bearer_;
    const Op& op_;
    Selection targets_;
};

} // namespace

bool perform(Table& table, Frame& frame, const Op& op) {
    if (op.code == OpCode::Again) {
        repeatLater(table, frame);
        return true;
    }
    return Performance(table, frame, op).perform();
}

} // namespace hexwright
