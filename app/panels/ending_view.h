#pragma once

#include "app/board/sides.h"
#include "app/session/retrospect.h"

#include <QScrollArea>

namespace hexwright {

// A finished game summed up: who won and why, how the score went from turn to turn, and each side's figures.
class EndingView final : public QScrollArea {
    Q_OBJECT
public:
    EndingView();

    void present(const std::shared_ptr<const Sides>& sides, const GameRecord& record);

private:
    [[nodiscard]] QLayout* figures(const GameRecord& record, const GameTally& tally) const;

    std::shared_ptr<const Sides> sides_;
    std::shared_ptr<const State> shown_;
};

} // namespace hexwright
