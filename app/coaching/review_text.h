#pragma once

#include "app/narration/names.h"
#include "engine/review/review.h"

#include <QCoreApplication>

namespace hexwright {

// A review, and the reasons of a hint, in words.
class ReviewText {
    Q_DECLARE_TR_FUNCTIONS(ReviewText)
public:
    // Only a game that is decided gets 0% or 100%.
    static QString percent(double chance);
    // "+8", "−12": in points of a chance.
    static QString points(double change);
    static QString name(Mark mark);
    // "Mistake −12"
    static QString marked(const TurnReview& review);
    // A faction, or the factions of a team.
    static QString side(const Names& names, Seat seat);

    // Actions from that state, with their facings. Another player's answer begins with their name.
    static QStringList steps(const Names& names, State state, std::span<const Action> actions);
    static QStringList numbered(const Names& names, const State& state, std::span<const Action> actions);
    // "Mistake: the chance to win is 40%, and could have been 52%."
    static QString verdict(const TurnReview& review);
    // Empty for a draw that is about average.
    static QString luck(const TurnReview& review);
    static QString whyBetter(const Names& names, const Consequences& reason);
    // Of a hint's ways, from 0: "Second best: 58%"
    static QString way(int rank, double chance);
    // Of a hint. Empty if there is nothing to tell.
    static QString purpose(const Names& names, const Consequences& reason);
    // Where the game was lost, and what each player owes to choices and to draws. A line each.
    static QStringList summary(const Names& names, const GameRecord& record, const std::vector<TurnReview>& turns);
    // Empty unless some turns cannot be judged, or the chances are rougher than a duel's.
    static QString caveat(const GameRecord& record, const std::vector<PlayedTurn>& turns);
    // All of it, for the command line.
    static QStringList report(const GameRecord& record, const std::vector<TurnReview>& turns);

private:
    static QString whereLost(const Names& names, const GameRecord& record, const std::vector<TurnReview>& turns);
};

} // namespace hexwright
