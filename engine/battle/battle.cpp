#include "engine/battle/battle.h"

#include "engine/battle/hits.h"
#include "engine/battle/quick_phases.h"
#include "engine/battle/tempo.h"
#include "engine/changes/ending.h"
#include "engine/changes/markers.h"
#include "engine/changes/pieces.h"
#include "engine/changes/triggers.h"
#include "engine/standing/links.h"

#include <utility>

namespace hexwright {
namespace {

constexpr int phaseCount = 31;
constexpr int mostBattlesInARow = 100; // Z2.6

// Moves on to the next phase in which anything may happen, and gives its attackers. Nothing if none is left.
std::optional<CellSet> enterNextPhase(const Rulebook& rules, State& state) {
    Battle& battle = state.battle;
    Board& board = state.board;
    const CellSet fighters = (board.with(Feature::Fighter) | state.standing.rare.roused) - battle.idle;
    const CellSet tracked = trackRetimed(rules, state, fighters);
    std::uint32_t phases = rules.fixedPhases;
    std::array<Tempo, cellCount> tempos;
    std::array<std::uint32_t, cellCount> due;
    for (const Cell cell : tracked) {
        const Tempo& tempo = tempos[indexOf(cell)] = tempoAt(rules, state, cell);
        phases |= due[indexOf(cell)] = tempo.phasesOf(tempo.chances & ~board.units[cell].spentChances);
    }
    int phase = static_cast<int>(std::bit_width(phases & ((1U << battle.phase) - 1))) - 1;
    CellSet attackers;
    for (int printed = std::min(battle.phase - 1, rules.topInitiative); printed >= std::max(phase, 0); --printed) {
        attackers = board.with(featureOfInitiative(printed)) & (fighters - tracked);
        phase = attackers.any() ? printed : phase;
    }
    if (phase < 0) {
        return std::nullopt;
    }
    battle.phase = static_cast<std::int8_t>(phase);
    for (const Cell cell : tracked) {
        attackers |= CellSet::fromBits(((due[indexOf(cell)] >> phase) & 1U) << indexOf(cell));
        board.units[cell].spentChances |= tempos[indexOf(cell)].passedAt(phase);
    }
    return attackers;
}

// R7.1. False if no phase is left.
[[gnu::noinline]] bool openNextPhase(Table& table) {
    State& state = table.state;
    Battle& battle = state.battle;
    const std::optional<CellSet> due = enterNextPhase(table.rules, state);
    if (!due) {
        return false;
    }
    if (table.rules.limitsPhases) [[unlikely]] {
        forgetUses(table.rules, state, Word::WhenPhase);
    }
    const CellSet attackers = *due;
    const CellSet held = attackers & disarmed(table.rules, state);
    state.resolution.firing = attackers - held;
    raise(table, {.when = Word::WhenPhase});
    if (attackers.empty() && state.urgent.empty()) {
        return true;
    }
    battle.phaseOpen = true;
    table.tell(EventKind::PhaseBegan, Seat::None, battle.phase);
    for (const Cell cell : held) {
        table.tell(EventKind::Held, cell);
    }
    for (const Cell cell : (attackers - held) & heededCells(table, Word::WhenAttacking)) {
        raise(table, {.when = Word::WhenAttacking, .subject = cell, .sides = Directions::all()});
    }
    state.resolution.stage = Resolution::Stage::Fire;
    resolve(table);
    return true;
}

// Nothing waits that is more urgent than the battle's next step.
bool isQuiet(const State& state) {
    const Resolution& resolution = state.resolution;
    return resolution.stage == Resolution::Stage::Idle && state.agenda.empty() && state.urgent.empty() &&
           !resolution.pointsOwed.any();
}

// False if something must be seen to before the next phase.
bool fightPhases(Table& table) {
    State& state = table.state;
    do {
        if (std::exchange(state.battle.phaseOpen, false)) {
            table.tell(EventKind::PhaseEnded, Seat::None, state.battle.phase);
        }
        if (table.rules.quickPhases && table.observer == nullptr && state.battle.idle.empty()) {
            fightQuickPhases(table);
        }
        if (state.battle.phase == 0 || !openNextPhase(table)) {
            return true;
        }
    } while (isQuiet(state));
    return false;
}

void closeBattle(Table& table) {
    State& state = table.state;
    for (const Cell cell : state.battle.tracked) {
        state.board.units[cell].spentChances = 0;
    }
    forgetUses(table.rules, state, Word::WhenBattleEnd);
    state.battle.step = Battle::Step::Verdict;
    if (table.rules.qualities.has(Word::IsInBattle)) {
        state.resolution.unsettled = state.resolution.stale = true;
    }
    if (table.rules.intricate && !state.battle.skirmish) {
        expireMarkers(table, Word::WhenBattleEnd);
    }
}

void leaveBattle(Table& table) {
    State& state = table.state;
    const Battle ended = std::exchange(state.battle, {});
    if (state.board.with(featureOf(Layer::Turn)).any() ||
        (table.rules.intricate && (ended.spared != Cell::None || !followsFromLinks(table.rules, state)))) {
        refresh(table.rules, state);
    }
    if (ended.spared != Cell::None) { // SR3.7
        state.resolution.unsettled = true;
    }
    if (ended.cause == BattleCause::Alone || ended.skirmish || state.over() || state.board.vacant().any()) {
        return;
    }
    // R10.1, Z2.5
    if ((ended.cause == BattleCause::FullBoard && !ended.changed) || ended.inARow >= mostBattlesInARow) {
        endInStalemate(table);
        return;
    }
    const bool refilledByOther = ended.filledBy != Seat::None;
    // A player has placed a tile since the last one, which starts the budget anew.
    state.work = refilledByOther ? 0 : state.work;
    beginBattle(table, BattleCause::FullBoard, refilledByOther ? ended.filledBy : ended.starter);
    state.battle.inARow = ended.inARow + 1;
}

} // namespace

std::uint32_t phasesAt(const Rulebook& rules, const State& state, Cell cell) {
    const Tempo tempo = tempoAt(rules, state, cell);
    return tempo.phasesOf(tempo.chances);
}

void beginBattle(Table& table, BattleCause cause, Seat starter, Cell spared) {
    State& state = table.state;
    state.battle = {.step = Battle::Step::Phases,
                    .cause = cause,
                    .starter = starter,
                    .phase = phaseCount,
                    .inARow = 1,
                    .spared = spared,
                    .idle = spared};
    if (cause == BattleCause::Skirmish) {
        state.battle.skirmish = true;
        state.battle.idle = CellSet::all() - std::exchange(state.turn.skirmishers, {});
    }
    if (table.rules.qualities.has(Word::IsInBattle) || spared != Cell::None) {
        boardChanged(table);
        state.battle.changed = false;
    }
    table.tell(EventKind::BattleBegan, starter, static_cast<int>(cause));
    if (spared != Cell::None) { // SR3.4, SR4.4
        table.tell([&] {
            return Event{.kind = EventKind::Covered, .seat = starter, .cell = spared, .tile = table.tileIdAt(spared)};
        });
        state.battle.step = Battle::Step::Covering;
        raise(table, {.when = Word::WhenCovering, .player = starter});
    } else if (cause != BattleCause::Skirmish) {
        raise(table, {.when = Word::WhenBattleStart});
    }
}

void stepBattle(Table& table) {
    Battle& battle = table.state.battle;
    switch (battle.step) {
    case Battle::Step::Covering:
        noticeTakings(table); // so that control that resumes afterwards is a new taking
        battle.step = Battle::Step::Phases;
        raise(table, {.when = Word::WhenBattleStart});
        break;
    case Battle::Step::Phases:
        if (!fightPhases(table)) {
            break;
        }
        if (!battle.skirmish) {
            raise(table, {.when = Word::WhenBattleEnd});
        }
        battle.step = Battle::Step::Closing;
        if (!isQuiet(table.state)) {
            break;
        }
        [[fallthrough]];
    case Battle::Step::Closing:
        closeBattle(table);
        if (needsResolving(table.state.resolution)) {
            break;
        }
        [[fallthrough]];
    case Battle::Step::Verdict:
        table.tell(EventKind::BattleEnded);
        if (battle.cause != BattleCause::Alone) {
            judgeBattle(table);
        }
        if (battle.imagined || battle.skirmish || table.state.over() ||
            (battle.cause == BattleCause::Alone &&
             (!table.rules.moments.meets({Word::WhenAfterBattle, Word::WhenTaking}) ||
              isLost(table.rules, table.state)))) {
            leaveBattle(table);
            break;
        }
        noticeTakings(table); // VE2.3
        battle.step = Battle::Step::Aftermath;
        break;
    case Battle::Step::Aftermath:
        raise(table, {.when = Word::WhenAfterBattle});
        battle.step = Battle::Step::Done;
        break;
    default: leaveBattle(table);
    }
}

void noticeTakings(Table& table) {
    State& state = table.state;
    if (!table.rules.moments.has(Word::WhenTaking)) {
        return;
    }
    const Standing::Rare& rare = state.standing.rare;
    for (const Cell cell : state.board.occupied) {
        const UnitId holder = rare.controlled.has(cell) ? state.board.units[rare.holder[cell]].id : UnitId::None;
        if (holder != UnitId::None && holder != state.board.units[cell].holder) {
            // What a taking sets off can cause the next, so those of one turn count as one chain.
            state.depth = state.turn.takings;
            state.turn.takings = std::min(state.turn.takings + 1, capacity::chainDepth);
            raise(table, {.when = Word::WhenTaking, .subject = rare.holder[cell], .other = cell});
        }
        state.board.units[cell].holder = holder;
    }
}

} // namespace hexwright
