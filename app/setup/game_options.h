#pragma once

#include "app/session/game_plan.h"

#include <QWidget>

class QBoxLayout;
class QCheckBox;

namespace hexwright {

// What holds for the whole of a new game: the optional rules, the draw, the clock, the number of games and the seed.
class GameOptions final : public QWidget {
    Q_OBJECT
public:
    // It changes the plan, which must outlive it.
    explicit GameOptions(GamePlan& plan);

    // The plan's mode has changed.
    void present();
    // A game with people elsewhere is never casual.
    void setShared(bool shared);
    // One under another, in place of two rows.
    void setUpright(bool upright);

private:
    GamePlan& plan_;
    std::array<QBoxLayout*, 2> rows_;
    QCheckBox* casual_ = nullptr;
    QCheckBox* drawFirst_ = nullptr;
};

} // namespace hexwright
