#pragma once

#include "app/session/audience.h"
#include "editor/widgets/basics.h"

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

    void present(int lastDecision, int pace, const Audience& readers);

signals:
    void paceStepped();

private:
    QToolButton* makeControl(const char* name, Icon icon, const Wording& tip);

    QHash<QToolButton*, Wording> tips_;
    Playback& playback_;
    QSlider* timeline_;
    QToolButton* run_;
    QToolButton* stepOn_;
    QToolButton* skip_;
    QToolButton* pace_;
};

} // namespace hexwright
