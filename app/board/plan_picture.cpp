#include "app/board/plan_picture.h"

#include "app/session/composer.h"
#include "engine/standing/standing.h"

namespace hexwright {

void showPlan(BoardPicture& picture, const TurnPlan& plan) {
    picture.state.board = plan.board;
    refresh(picture.sides->rules(), picture.state);
    int number = 0;
    for (const TurnPlan::Step& step : plan.steps) {
        const CellSet cells = cellsOf(step.before, step.action);
        const CellSet held = cells & plan.board.occupied;
        // A unit that moves has its number where it arrives.
        const auto last = std::find_if(std::make_reverse_iterator(step.action.picks.end()),
                                       std::make_reverse_iterator(step.action.picks.begin()),
                                       [&](Pick pick) { return pick.kind == PickKind::Cell && held.has(pick.cell()); });
        picture.pointed |= cells;
        ++number;
        if (cells.any()) {
            QString& label =
                picture.labels[last.base() != step.action.picks.begin() ? last->cell()
                                                                        : (held.any() ? held : cells).first()];
            label += (label.isEmpty() ? "" : ", ") + QString::number(number);
        }
    }
}

} // namespace hexwright
