#pragma once

#include "app/board/sides.h"
#include "app/session/turn_plan.h"
#include "engine/game_io/game_record.h"

#include <QObject>

namespace hexwright {

// A game that is being played: its record, taking actions back, and the computer players, who think on other threads.
class Match final : public QObject {
    Q_OBJECT
public:
    Match(GameRecord record, const PictureFolders& folders, QObject* parent = nullptr);
    ~Match() override;

    [[nodiscard]] const GameRecord& record() const { return record_; }
    [[nodiscard]] const Rulebook& rules() const { return *record_.rules; }
    [[nodiscard]] const State& state() const { return record_.state(); }
    [[nodiscard]] const std::shared_ptr<const Sides>& sides() const { return sides_; }
    [[nodiscard]] bool finished() const;
    [[nodiscard]] bool waitsForPerson() const { return !finished() && !record_.computers[state().toMove()]; }

    // The action must be legal.
    void take(const Action& action);
    void setComputer(Seat seat, std::optional<Level> level);

    // Undo goes back to just before a person's last action. Outside a casual game it stops at whatever was drawn,
    // fought or passed on.
    [[nodiscard]] bool canUndo() const { return undoPoint().has_value(); }
    void undo();

    // Lets the computer take the decision, if it is a computer's and it is not thinking yet.
    void wakeComputer();
    void askForHint();
    // The thought under way ends at once, with the best that it has found.
    void hurry();
    void stopThinking();

signals:
    void advanced();
    void rewound();
    void hinted(const hexwright::TurnPlan& plan);

private:
    [[nodiscard]] std::optional<int> undoPoint() const;
    void think(Level level, const std::function<void(const TurnPlan&)>& deliver);

    GameRecord record_;
    std::shared_ptr<const Sides> sides_;
    TurnPlan planned_;                        // what is left of the computer's turn
    std::shared_ptr<std::atomic<bool>> stop_; // of the thought under way, if there is one
};

// What the referee could do now. The engine never lists these.
std::vector<Action> refereeActions(const Rulebook& rules, const State& state);

} // namespace hexwright
