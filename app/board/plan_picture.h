#pragma once

#include "app/board/board_picture.h"
#include "app/session/turn_plan.h"

namespace hexwright {

// Gives the picture the board as the plan would leave it, with each step's number on its cell.
void showPlan(BoardPicture& picture, const TurnPlan& plan);

} // namespace hexwright
