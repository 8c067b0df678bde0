#include "app/table/playback.h"

#include "app/narration/event_text.h"

namespace hexwright {
namespace {

bool isHit(const Event& event) {
    return event.kind == EventKind::Hit || event.kind == EventKind::Immune;
}

bool isHarm(const Event& event) {
    return event.kind == EventKind::Wounded || event.kind == EventKind::Destroyed || event.kind == EventKind::Removed;
}

// At the normal pace; 0 for an event that gets no scene.
int lengthOf(const Event& event) {
    switch (event.kind) {
    case EventKind::Hit:
    case EventKind::Immune: return 750;
    case EventKind::Saved: return 1000;
    case EventKind::BattleBegan:
    case EventKind::Played:
    case EventKind::Substituted:
    case EventKind::Redrew:
    case EventKind::Wounded:
    case EventKind::Destroyed: return 800;
    case EventKind::PhaseBegan: return 350;
    case EventKind::Discarded: return 450;
    case EventKind::TurnBegan:
    case EventKind::Drew:
    case EventKind::Unmarked:
    case EventKind::Returned:
    case EventKind::Scored:
    case EventKind::PhaseEnded:
    case EventKind::BattleEnded:
    case EventKind::GameEnded: return 0;
    default: return 600;
    }
}

bool belongsWith(const Event& event, const Event& last) {
    if (isHit(event) && isHit(last)) {
        return event.from == last.from && event.fromTile == last.fromTile;
    }
    return isHarm(event) && isHarm(last) && (event.kind != EventKind::Wounded || last.kind == EventKind::Wounded);
}

} // namespace

int Scene::millisecondsAt(Pace pace) const {
    constexpr std::array factors{1.8, 1.0, 0.45, 0.1};
    return qRound(milliseconds * factors[static_cast<int>(pace)]);
}

std::vector<Scene> scenesOf(const GameRecord& record, int index) {
    const std::vector<Beat> beats = record.beatsOf(index);
    std::vector<Scene> scenes;
    std::vector<Event> hits;
    for (int i = 0; i < std::ssize(beats); ++i) {
        const Event event = EventText::told(record.decisions[index], i);
        if (event.kind == EventKind::Wounded && !scenes.empty() &&
            scenes.back().events.back().kind == EventKind::Wounded) {
            scenes.back().state = beats[i].state; // with all the wounds, but before anything leaves
        }
        if (event.kind == EventKind::PhaseEnded || isHarm(event)) {
            hits.clear();
        }
        if (lengthOf(event) == 0 || !EventText::hasLine(record.decisions[index], i)) {
            continue;
        }
        if (scenes.empty() || !belongsWith(event, scenes.back().events.back())) {
            scenes.push_back({beats[i].state, {}, hits, i, lengthOf(event)});
        }
        scenes.back().events.push_back(event);
        scenes.back().lastEvent = i;
        if (isHit(event)) {
            hits.push_back(event);
        }
    }
    return scenes;
}

Playback::Playback(QObject* parent) : QObject(parent) {
    clock_.setStartValue(0.0);
    clock_.setEndValue(1.0);
    connect(&clock_, &QVariantAnimation::valueChanged, this, [this] {
        if (options_.motion && clock_.state() == QAbstractAnimation::Running) {
            emit progressed(progress());
        }
    });
    connect(&clock_, &QAbstractAnimation::finished, this, [this] {
        forward();
        present();
    });
}

double Playback::progress() const {
    return paused_ || !options_.motion ? stillProgress : clock_.currentValue().toDouble();
}

void Playback::watch(const Match& match, bool fromStart) {
    match_ = &match;
    if (fromStart && options_.pace != Pace::Instant) {
        load(0);
        setPaused(false);
    } else {
        skipToEnd();
    }
}

void Playback::setOptions(const TableOptions& options) {
    options_ = options;
}

void Playback::load(int decision) {
    decision_ = decision;
    scenes_ = scenesOf(match_->record(), decision);
    scene_ = 0;
}

// To the next scene, or else to rest at the end.
void Playback::forward() {
    scene_ = std::min<int>(scene_ + 1, std::ssize(scenes_));
    while (scene() == nullptr && decision_ < match_->record().last()) {
        load(decision_ + 1);
    }
}

void Playback::present() {
    clock_.stop();
    paused_ &= !live();
    if (!paused_ && scene() != nullptr) {
        clock_.setDuration(scene()->millisecondsAt(options_.pace));
        clock_.start();
    }
    emit moved();
}

void Playback::catchUp() {
    if (paused_ || scene() != nullptr) {
        emit moved();
    } else if (options_.pace == Pace::Instant) {
        skipToEnd();
    } else {
        forward();
        // A person here needs no showing of what they have just done themselves.
        const auto isOwnDeed = [&] {
            const EventKind kind = scene()->events.front().kind;
            return decision_ > 0 && match_->driver(match_->record().decisions[decision_].seat) == Driver::PersonHere &&
                   scene_ < 2 &&
                   (kind == EventKind::Discarded || kind == EventKind::Played || kind == EventKind::Substituted ||
                    kind == EventKind::Placed ||
                    (kind == EventKind::Moved && scene()->events.front().word == Word::DoMove));
        };
        while (scene() != nullptr && isOwnDeed()) {
            forward();
        }
        present();
    }
}

void Playback::setPaused(bool paused) {
    paused_ = paused;
    if (!paused && scene() == nullptr) {
        forward();
    }
    present();
}

void Playback::stepOn() {
    paused_ = true;
    forward();
    present();
}

void Playback::stepBack() {
    paused_ = true;
    while (scene_ == 0 && decision_ > 0) {
        load(decision_ - 1);
        scene_ = static_cast<int>(scenes_.size());
    }
    scene_ = std::max(0, scene_ - 1);
    present();
}

void Playback::skipToEnd() {
    seek(match_->record().last());
}

void Playback::seek(int decision) {
    seek(decision, std::numeric_limits<int>::max());
}

void Playback::seek(int decision, int event) {
    paused_ = true;
    load(std::clamp(decision, 0, match_->record().last()));
    while (scene() != nullptr && scene()->lastEvent < event) {
        ++scene_;
    }
    present();
}

void Playback::seekBattle() {
    for (int i = decision_; i >= 0; --i) {
        const std::vector<Event>& events = match_->record().decisions[i].events;
        const int before = i == decision_ && scene() != nullptr ? scene()->lastEvent : static_cast<int>(events.size());
        for (int at = before - 1; at >= 0; --at) {
            if (events[at].kind == EventKind::BattleBegan) {
                seek(i, at);
                return;
            }
        }
    }
    seek(0);
}

} // namespace hexwright
