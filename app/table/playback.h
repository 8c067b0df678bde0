#pragma once

#include "app/panels/table_options.h"
#include "app/session/match.h"

#include <QVariantAnimation>

namespace hexwright {

// Events that are shown together, such as all the hits of one attacker.
struct Scene {
    State state;
    std::vector<Event> events;
    std::vector<Event> earlierHits;
    int lastEvent = 0; // in its decision
    int milliseconds = 0;

    [[nodiscard]] int millisecondsAt(Pace pace) const;
};

// Of one decision.
std::vector<Scene> scenesOf(const GameRecord& record, int index);

// Where a still picture is taken from: every hit has landed, and nothing has faded yet.
constexpr double stillProgress = 0.65;

// The moment of a game that is on show. A battle as it is fought and a replay of the whole game are the same thing:
// this cursor, running through the record towards its end.
class Playback final : public QObject {
    Q_OBJECT
public:
    explicit Playback(QObject* parent = nullptr);

    // At rest at the record's end, or running from its start. The match must outlive the next call.
    void watch(const Match& match, bool fromStart);
    void setOptions(const TableOptions& options);
    // The record has grown.
    void catchUp();

    void setPaused(bool paused);
    void stepBack();
    void stepOn();
    void skipToEnd();
    // These pause, unless they come to the end.
    void seek(int decision);
    void seek(int decision, int event);
    void seekBattle(); // the start of the latest one before the cursor

    [[nodiscard]] bool paused() const { return paused_; }
    [[nodiscard]] bool live() const { return scene() == nullptr && decision_ == match_->record().last(); }
    [[nodiscard]] int decision() const { return decision_; }
    // The one before, while a decision is still being shown.
    [[nodiscard]] int lastWholeDecision() const { return std::max(0, decision_ - (scene() != nullptr ? 1 : 0)); }
    [[nodiscard]] const Scene* scene() const { return scene_ < std::ssize(scenes_) ? &scenes_[scene_] : nullptr; }
    [[nodiscard]] const State& state() const {
        return scene_ < std::ssize(scenes_) ? scenes_[scene_].state : match_->record().stateAfter(decision_);
    }
    [[nodiscard]] double progress() const;

signals:
    void moved();
    void progressed(double progress);

private:
    void load(int decision);
    void forward();
    void present();

    const Match* match_ = nullptr;
    TableOptions options_;
    QVariantAnimation clock_;
    std::vector<Scene> scenes_;
    int decision_ = 0;
    int scene_ = 0; // past the last when at rest after the decision
    bool paused_ = false;
};

} // namespace hexwright
