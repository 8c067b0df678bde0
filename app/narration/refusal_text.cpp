#include "app/narration/refusal_text.h"

#include <QCoreApplication>

namespace hexwright {
namespace {

class RefusalText {
    Q_DECLARE_TR_FUNCTIONS(RefusalText)
public:
    static QString of(Refusal refusal) {
        switch (refusal) {
        case Refusal::GameOver: return tr("The game is over.");
        case Refusal::AnswerFirst: return tr("There is a choice to make first.");
        case Refusal::NothingAsked: return tr("There is no choice to make now.");
        case Refusal::NotAnOption: return tr("That is not one of the options.");
        case Refusal::PlaceHqFirst: return tr("The HQs are placed before anything else is done.");
        case Refusal::DiscardFirst:
            return tr("A player with a full hand must discard one tile before doing anything else.");
        case Refusal::NotInHand: return tr("That tile is not in the hand.");
        case Refusal::NotAStartingCell: return tr("That tile cannot start on that cell.");
        case Refusal::NothingToDiscard: return tr("To place that tile, you need one in hand to discard.");
        case Refusal::NoTilesLeft: return tr("No more tiles may leave the hand this turn.");
        case Refusal::CellTaken: return tr("That cell is taken.");
        case Refusal::CellBarred: return tr("An effect forbids placing a tile on that cell.");
        case Refusal::InstantsForbidden: return tr("An effect forbids playing instants.");
        case Refusal::PlacingForbidden: return tr("An enemy's effect forbids placing units this turn.");
        case Refusal::NotABoardTile: return tr("An instant is played, not placed on the board.");
        case Refusal::NotAnInstant: return tr("That tile is placed on the board, not played.");
        case Refusal::NotAfterDrawing: return tr("That can be done only straight after drawing.");
        case Refusal::NotAllInstants: return tr("That needs a hand of nothing but instants.");
        case Refusal::PileEmpty: return tr("The pile is empty.");
        case Refusal::NoUnluckyDraw: return tr("This faction may not use Unlucky Draw.");
        case Refusal::NotThreeDrawn: return tr("Player Substitution needs a whole hand of instants, all just drawn.");
        case Refusal::NotInReserve: return tr("That tile is not in the reserve.");
        case Refusal::BattleTooLate: return tr("No Battle can be played once a player has drawn their last tile.");
        case Refusal::NoUnitThere: return tr("There is no unit on that cell.");
        case Refusal::NotYourUnit: return tr("That unit is another player's.");
        case Refusal::Netted: return tr("That unit is netted.");
        case Refusal::CannotMove: return tr("That unit has no mobility, or has used it this turn.");
        case Refusal::NothingChanges: return tr("That would change nothing: move the unit or turn it.");
        case Refusal::TooFar: return tr("That cell is too far away.");
        case Refusal::CannotUseNow: return tr("That cannot be used now.");
        case Refusal::NoTarget: return tr("There is nothing that it could be used on.");
        case Refusal::WrongTarget: return tr("It cannot be used on that.");
        }
        return {};
    }
};

} // namespace

QString describe(Refusal refusal) {
    return RefusalText::of(refusal);
}

} // namespace hexwright
