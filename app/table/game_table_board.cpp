#include "app/board/board_view.h"
#include "app/narration/event_text.h"
#include "app/narration/prompt_text.h"
#include "app/table/game_table.h"
#include "app/table/player_panel.h"
#include "app/table/tile_card.h"
#include "engine/standing/standing.h"

namespace hexwright {

// Of the areas that hold the cell under the pointer, the one whose middle is nearest to it. Q and E go through the
// rest.
std::optional<Action> GameTable::pointedArea() const {
    std::vector<Action> areas = composer_.areaOptions();
    std::erase_if(
        areas, [this](const Action& area) { return !allAreas()[area.picks.back().value].has(board_->cursorCell()); });
    const BoardGeometry geometry = board_->cells();
    std::ranges::stable_sort(areas, {}, [&](const Action& area) {
        double nearest = 0;
        const CellSet cells = allAreas()[area.picks.back().value] & around(board_->cursorCell());
        for (const Cell cell : cells) {
            const double distance = QLineF(board_->spot(), geometry.centre(cell)).length();
            nearest = area.picks.back().value < triangleCount ? nearest + distance
                      : nearest == 0                          ? distance
                                                              : std::min(nearest, distance);
        }
        return nearest;
    });
    const int count = static_cast<int>(areas.size());
    return areas.empty() ? std::nullopt : std::optional(areas[(areaTurn_ % count + count) % count]);
}

// The board as the hinted turn would leave it, with each step's number on its cell.
void GameTable::previewHint(BoardPicture& picture) const {
    picture.state.board = hint_.board;
    hexwright::refresh(match_->rules(), picture.state);
    int number = 0;
    for (const TurnPlan::Step& step : hint_.steps) {
        const CellSet cells = cellsOf(step.before, step.action);
        const CellSet held = cells & hint_.board.occupied;
        picture.pointed |= cells;
        ++number;
        if (cells.any()) {
            QString& label = picture.labels[(held.any() ? held : cells).first()];
            label += (label.isEmpty() ? "" : ", ") + QString::number(number);
        }
    }
}

void GameTable::offerPicks(BoardPicture& picture) const {
    picture.options = composer_.cellOptions();
    picture.usable = composer_.usableCells();
    picture.selected = composer_.pickedCells();
    picture.pointed |= guide_.pointed;
    if (hasHint()) {
        picture.pointed |= cellsOf(picture.state, hint_.steps.front().action);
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
    if (const auto ghost = composer_.ghost(board_->cursorCell())) {
        picture.state = withTileAt(match_->rules(), picture.state, ghost->tile, ghost->from, ghost->to, ghost->facing);
        picture.ghost = ghost->to;
        picture.traced = ghost->to;
        picture.turning = composer_.turning();
    }
}

void GameTable::refreshBoard() {
    const Rulebook& rules = match_->rules();
    const Cell cursor = board_->cursorCell();
    BoardPicture picture{.sides = match_->sides(), .state = playback_.state(), .pointed = pointed_, .traced = cursor};
    if (const Scene* scene = playback_.scene()) {
        picture.events = scene->events;
        picture.earlierHits = scene->earlierHits;
        picture.progress = playback_.progress();
        picture.traced = playback_.paused() ? picture.traced : CellSet();
        if (scene->events.front().kind == EventKind::BattleBegan) {
            picture.banner = EventText::of(*picture.sides, scene->events.front());
        }
    } else if (hasHint() && hintOnBoard_) {
        previewHint(picture);
    } else if (acceptsActions()) {
        offerPicks(picture);
    } else if (picture.state.over() && cursor == Cell::None) {
        picture.banner = PromptText::outcome(*picture.sides, picture.state);
    }
    const State& state = picture.state;
    const bool calm = !state.battle.active() && state.resolution.stage == Resolution::Stage::Idle && !state.over();
    if (options_.forecast && calm && playback_.scene() == nullptr) {
        picture.forecast = forecastOf(rules, state);
    }
    const Cell atIssue = picture.turning                      ? picture.ghost
                         : acceptsActions() && state.asking() ? state.question.cell
                                                              : Cell::None;
    if (!card_->showCell(picture.sides, state, cursor, picture.forecast)) {
        card_->showCell(picture.sides, state, atIssue, picture.forecast);
    }
    for (int i = 0; i < maxSeats; ++i) {
        panels_[i]->setVisible(rules.seats.has(static_cast<Seat>(i)));
        if (rules.seats.has(static_cast<Seat>(i))) {
            panels_[i]->present(*match_, state, picture.forecast);
        }
    }
    picture.awaitsButton = choices_->hasMain();
    board_->setPicture(std::move(picture));
}

} // namespace hexwright
