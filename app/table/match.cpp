#include "app/table/match.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace hexwright {
namespace {

constexpr std::uint64_t firstComputerStream = 1000; // clear of the piles' streams

bool revealsSomething(const Event& event) {
    return event.kind == EventKind::Drew || event.kind == EventKind::TurnBegan ||
           event.kind == EventKind::BattleBegan || event.kind == EventKind::GameEnded;
}

} // namespace

Match::Match(GameRecord record, const PictureFolders& folders, QObject* parent)
    : QObject(parent), record_(std::move(record)), sides_(std::make_shared<Sides>(record_.rules, folders)) {}

Match::~Match() {
    stopThinking();
}

bool Match::finished() const {
    return state().over() || (record_.loneBattle && !state().asking());
}

void Match::take(const Action& action) {
    stopThinking();
    record_.take(action);
    planned_.follow(action);
    emit advanced();
}

void Match::setComputer(Seat seat, std::optional<Level> level) {
    stopThinking();
    record_.computers[seat] = level;
    planned_.steps.clear();
    emit advanced();
}

std::optional<int> Match::undoPoint() const {
    for (int i = record_.last(); i > 0; --i) {
        const Decision& decision = record_.decisions[i];
        const bool byPerson = !record_.computers[decision.seat];
        if (!record_.casual && (!byPerson || std::ranges::any_of(decision.events, revealsSomething))) {
            break;
        }
        if (byPerson) {
            return i - 1;
        }
    }
    return std::nullopt;
}

void Match::undo() {
    if (const auto point = undoPoint()) {
        stopThinking();
        record_.rewindTo(*point);
        planned_.steps.clear();
        emit rewound();
    }
}

void Match::wakeComputer() {
    if (!finished() && !waitsForPerson() && !stop_) {
        think(*record_.computers[state().toMove()], [this](const TurnPlan& plan) {
            planned_ = plan;
            take(plan.steps.front().action);
        });
    }
}

void Match::askForHint() {
    if (waitsForPerson() && !stop_) {
        think(Level::Hard, [this](const TurnPlan& plan) { emit hinted(plan); });
    }
}

void Match::hurry() {
    if (stop_) {
        *stop_ = true;
    }
}

void Match::stopThinking() {
    if (stop_) {
        *std::exchange(stop_, nullptr) = true;
    }
}

// The thread holds copies of all that it needs, so it may outlive the match.
void Match::think(Level level, const std::function<void(const TurnPlan&)>& deliver) {
    stop_ = std::make_shared<std::atomic<bool>>(false);
    auto* watcher = new QFutureWatcher<TurnPlan>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, deliver, stop = stop_] {
        watcher->deleteLater();
        if (stop == stop_) {
            stop_.reset();
            deliver(watcher->result());
        }
    });
    if (!planned_.steps.empty()) {
        watcher->setFuture(QtFuture::makeReadyFuture(planned_));
        return;
    }
    const Random random(rules().setup.seed, firstComputerStream + record_.decisions.size());
    watcher->setFuture(
        QtConcurrent::run([rules = record_.rules, state = record_.decisions.back().after, level, random, stop = stop_] {
            return TurnPlan::of(*rules, *state, level, random, stop.get());
        }));
}

std::vector<Action> refereeActions(const Rulebook& rules, const State& state) {
    std::vector<Action> actions;
    const auto offer = [&](ActionKind kind, Cell cell, std::initializer_list<Pick> picks = {},
                           TileId tile = TileId::None) {
        Action action{kind, tile, cell};
        for (const Pick pick : picks) {
            action.picks.push(pick);
        }
        if (!whyNot(rules, state, action)) {
            actions.push_back(action);
        }
    };
    for (const Cell cell : CellSet::all()) {
        offer(ActionKind::RefereeWound, cell);
        offer(ActionKind::RefereeHeal, cell);
        for (const Cell to : state.board.occupied.has(cell) ? state.board.vacant() | cell : CellSet()) {
            for (const Direction facing : allDirections) {
                offer(ActionKind::RefereeMove, cell, {Pick::of(to), Pick::of(facing)});
            }
        }
        offer(ActionKind::RefereeRemove, cell);
        for (const ActionKind kind : {ActionKind::RefereeMark, ActionKind::RefereeUnmark}) {
            for (std::size_t marker = 0; marker < rules.markers.size(); ++marker) {
                if (rules.markers[marker].lastingStep == nullptr) {
                    offer(kind, cell, {{PickKind::Number, static_cast<std::uint8_t>(marker)}});
                }
            }
        }
    }
    for (const TileId tile : rules.tilesOf(state.turn.seat)) {
        offer(ActionKind::RefereeDraw, Cell::None, {}, tile);
    }
    return actions;
}

} // namespace hexwright
