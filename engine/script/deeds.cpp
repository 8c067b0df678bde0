#include "engine/script/hit_deeds.h"
#include "engine/script/marker_deeds.h"
#include "engine/script/move_deeds.h"
#include "engine/script/tile_deeds.h"

namespace hexwright {

// A manual ability is no deed: people carry it out.
bool perform(Table& table, Frame& frame, const Op& op) {
    State& state = table.state;
    if (op.code == OpCode::Again) {
        repeatLater(table, frame);
        return true;
    }
    switch (as<Deed>(op.verb)) {
    case Deed::DoWound:
    case Deed::DoBlast:
    case Deed::DoDestroy: HitDeeds(table, frame, op).hurt(); break;
    case Deed::DoStrike: HitDeeds(table, frame, op).strike(); break;
    case Deed::DoAttack: HitDeeds(table, frame, op).attack(); break;
    case Deed::DoHeal: HitDeeds(table, frame, op).mend(); break;
    case Deed::DoMove:
    case Deed::DoTurn:
    case Deed::DoPush:
    case Deed::DoPull: return MoveDeeds(table, frame, op).relocate();
    case Deed::DoSwap: return MoveDeeds(table, frame, op).swap();
    case Deed::DoExchange: return MoveDeeds(table, frame, op).exchange();
    case Deed::DoCircle: MoveDeeds(table, frame, op).circle(); break;
    case Deed::DoFlip: MoveDeeds(table, frame, op).flip(); break;
    case Deed::DoAsIfPlaced: TileDeeds(table, frame, op).setOffPlacing(); break;
    case Deed::DoTake: TileDeeds(table, frame, op).take(); break;
    case Deed::DoSkirmish: state.turn.skirmishers |= frame.waiting.cells & state.board.occupied; break;
    case Deed::DoRearrange: return MoveDeeds(table, frame, op).rearrange();
    case Deed::DoMark: MarkerDeeds(table, frame, op).mark(); break;
    case Deed::DoUnmark: MarkerDeeds(table, frame, op).unmark(); break;
    case Deed::DoPlace: return TileDeeds(table, frame, op).place();
    case Deed::DoReturn:
    case Deed::DoRemove: TileDeeds(table, frame, op).takeAway(); break;
    case Deed::DoDraw:
    case Deed::DoDiscard: TileDeeds(table, frame, op).changeHands(); break;
    case Deed::DoBattle:
        state.turn.wantsBattle = true;
        state.turn.sparedCell = op.onCells ? frame[Register::StepTarget].cells.first() : Cell::None;
        break;
    case Deed::DoEndTurn: state.turn.wantsEnd = true; break;
    case Deed::DoOrder: state.turn.orders = std::min(state.turn.orders + 1, 99); break;
    case Deed::DoHoldFire:
    case Deed::DoConvert: HitDeeds(table, frame, op).changeAttack(); break;
    case Deed::DoCancel:
    case Deed::DoRedirect:
    case Deed::DoReflect: HitDeeds(table, frame, op).turnHitAside(); break;
    case Deed::DoAdjust: HitDeeds(table, frame, op).adjustHit(); break;
    case Deed::DoUse:
    case Deed::DoOneOf: break; // compiled into other ops
    }
    return true;
}

} // namespace hexwright
