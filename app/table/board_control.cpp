#include "app/table/board_control.h"

#include "app/board/plan_picture.h"
#include "app/narration/event_text.h"
#include "app/session/forecast.h"

namespace hexwright {

BoardControl::BoardControl(Sitting& sitting, BoardView& board) : sitting_(sitting), board_(board) {
    connect(&sitting, &Sitting::decisionBegan, this, [this] { pointed_ = {}; });
    connect(&sitting, &Sitting::acted, &board, qOverload<>(&QWidget::setFocus));
    connect(&sitting.playback(), &Playback::progressed, &board, &BoardView::setProgress);
    connect(&board, &BoardView::cursorMoved, this, &BoardControl::pictureChanged);
    connect(&board, &BoardView::cellClicked, this, &BoardControl::clickCell);
    connect(&board, &BoardView::cancelled, &sitting, &Sitting::cancel);
    connect(&board, &BoardView::confirmed, &sitting, &Sitting::confirm);
    connect(&board, &BoardView::faced, &sitting, &Sitting::face);
    connect(&board, &BoardView::turned, this, [this](int steps) {
        areaTurn_ += steps;
        sitting_.turn(steps);
    });
}

void BoardControl::point(CellSet cells) {
    if (std::exchange(pointed_, cells) != cells) {
        emit pictureChanged();
    }
}

// Of the areas that hold the cell under the pointer, the one whose middle is nearest to it. Q and E go through the
// rest.
std::optional<Action> BoardControl::pointedArea() const {
    std::vector<Action> areas = sitting_.composer().areaOptions();
    std::erase_if(areas,
                  [this](const Action& area) { return !allAreas()[area.picks.back().value].has(board_.cursorCell()); });
    const BoardGeometry geometry = board_.cells();
    std::ranges::stable_sort(areas, {}, [&](const Action& area) {
        double nearest = 0;
        const CellSet cells = allAreas()[area.picks.back().value] & around(board_.cursorCell());
        for (const Cell cell : cells) {
            const double distance = QLineF(board_.spot(), geometry.centre(cell)).length();
            nearest = area.picks.back().value < triangleCount ? nearest + distance
                      : nearest == 0                          ? distance
                                                              : std::min(nearest, distance);
        }
        return nearest;
    });
    const int count = static_cast<int>(areas.size());
    return areas.empty() ? std::nullopt : std::optional(areas[(areaTurn_ % count + count) % count]);
}

void BoardControl::offerPicks(BoardPicture& picture) const {
    const Composer& composer = sitting_.composer();
    picture.options = composer.cellOptions();
    picture.usable = composer.usableCells();
    picture.selected = composer.pickedCells();
    picture.pointed |= sitting_.guide().pointed;
    if (sitting_.hasHint()) {
        picture.pointed |= cellsOf(picture.state, sitting_.hint().steps.front().action);
    }
    if (const auto area = pointedArea()) {
        picture.selected |= cellsOf(picture.state, *area);
    }
    if (picture.state.question.ask == Ask::Medic) {
        for (const Hit& hit : picture.state.resolution.hits) {
            if (!hit.cancelled) {
                picture.earlierHits.push_back({.kind = EventKind::Hit,
                                               .cell = hit.target,
                                               .from = hit.source,
                                               .amount = hit.wounds,
                                               .kinds = hit.kinds});
            }
        }
    }
    if (const auto hit = hitAtIssue(sitting_.match()->rules(), picture.state)) {
        picture.earlierHits.push_back(*hit);
        picture.selected |= hit->cell;
    }
    if (const auto ghost = composer.ghost(board_.cursorCell())) {
        picture.state =
            withTileAt(sitting_.match()->rules(), picture.state, ghost->tile, ghost->from, ghost->to, ghost->facing);
        picture.ghost = ghost->to;
        picture.traced = ghost->to;
        picture.turning = composer.turning();
    }
}

BoardPicture BoardControl::picture() const {
    const Playback& playback = sitting_.playback();
    const Rulebook& rules = sitting_.match()->rules();
    const Cell cursor = board_.cursorCell();
    BoardPicture picture{.sides = sitting_.sides(), .state = playback.state(), .pointed = pointed_, .traced = cursor};
    if (const Scene* scene = playback.scene()) {
        picture.events = scene->events;
        picture.earlierHits = scene->earlierHits;
        picture.progress = playback.progress();
        picture.traced = playback.paused() ? picture.traced : CellSet();
        if (scene->events.front().kind == EventKind::BattleBegan) {
            picture.banner = picture.sides->audience().inOneLine(
                [&] { return EventText::of(*picture.sides, scene->events.front()); });
        }
    } else if (sitting_.previewsHint()) {
        showPlan(picture, sitting_.hint());
    } else if (sitting_.acceptsActions()) {
        offerPicks(picture);
    }
    if (sitting_.options().lastTurn && playback.scene() == nullptr && !sitting_.previewsHint() &&
        !picture.state.over() && !picture.state.battle.active()) {
        picture.lastTurns = lastTurnsOf(sitting_.match()->record(), playback.decision());
    }
    const State& state = picture.state;
    const bool calm = !state.battle.active() && state.resolution.stage == Resolution::Stage::Idle && !state.over();
    if (sitting_.options().forecast && calm && playback.scene() == nullptr) {
        picture.forecast = forecastOf(rules, state);
    }
    return picture;
}

void BoardControl::clickCell(Cell cell) {
    if (!sitting_.acceptsActions()) {
        return;
    }
    if (sitting_.previewsHint()) {
        sitting_.endPreview(); // what was clicked may not be there yet
    } else if (const auto area = pointedArea()) {
        sitting_.attempt(*area);
    } else {
        sitting_.pickCell(cell);
    }
}

// An instant that asks for nothing, such as a Battle, is played by dropping it anywhere on the board.
void BoardControl::dropTile() {
    const Composer& composer = sitting_.composer();
    const Cell cell = board_.cursorCell();
    if (sitting_.acceptsActions() && cell != Cell::None) {
        const std::vector<Action> offered = composer.choices();
        const bool plays = !composer.partial() && !offered.empty() && offered.front().kind == ActionKind::Play &&
                           composer.allows(offered.front());
        plays ? sitting_.attempt(offered.front()) : clickCell(cell);
    }
}

} // namespace hexwright
