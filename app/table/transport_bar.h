#pragma once

#include <QWidget>

class QSlider;
class QToolButton;

namespace hexwright {

class Playback;

// The timeline of a game, and the buttons that run, pause and step through it.
class TransportBar final : public QWidget {
    Q_OBJECT
public:
    explicit TransportBar(Playback& playback);

    void present(int lastDecision, int pace);

signals:
    void paceStepped();

private:
    Playback& playback_;
    QSlider* timeline_;
    QToolButton* run_;
    QToolButton* stepOn_;
    QToolButton* skip_;
    QToolButton* pace_;
};

} // namespace hexwright
