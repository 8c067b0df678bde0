#include "app/play/transcript.h"

#include "app/play/event_text.h"
#include "app/play/prompt_text.h"
#include "editor/text/rules_text.h"
#include "engine/rules/standing.h"

namespace hexwright {
namespace {

QStringList logLines(const Sides& sides, const GameRecord& record) {
    QStringList lines;
    for (const Decision& decision : record.decisions) {
        for (int i = 0; i < std::ssize(decision.events); ++i) {
            if (EventText::hasLine(decision, i)) {
                lines << (EventText::isHeading(decision.events[i]) ? "" : "  ") + EventText::of(sides, decision, i);
            }
        }
    }
    return lines;
}

} // namespace

QStringList Transcript::ofGame(const GameRecord& record) {
    const Sides sides(record.rules);
    const State& state = record.state();
    QStringList lines = logLines(sides, record);
    for (const Seat seat : record.rules->seats) {
        const QString score = record.rules->forPoints() ? tr("points %1").arg(state.points[seat])
                                                        : tr("HQ health %1").arg(healthOf(*record.rules, state, seat));
        lines << ""
              << sides.name(seat) + ": " + score + ", " +
                     tr("%n tile(s) in the pile", nullptr, state[seat].pile.size());
        QStringList hand;
        for (const TileId tile : state[seat].hand) {
            hand << sides.name(tile);
        }
        if (!hand.isEmpty()) {
            lines << "  " + tr("Hand: %1").arg(hand.join(", "));
        }
        for (const Cell cell : state.board.owned[seat] & state.board.occupied) {
            const Unit& unit = state.board.units[cell];
            lines << "  " + sides.name(unit.tile, cell) + ", " + directionName(unit.facing) +
                         (unit.wounds > 0 ? ", " + tr("%n wound(s)", nullptr, unit.wounds) : QString());
        }
    }
    return lines << ""
                 << (state.over() ? PromptText::outcome(sides, state) + ". " + PromptText::verdict(state)
                                  : tr("To move: %1").arg(sides.name(state.toMove())));
}

QStringList Transcript::ofBattle(const Position& position, const std::vector<Outcome>& outcomes) {
    const Sides sides(position.rules);
    QStringList lines;
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
        GameRecord record = GameRecord::begin(position.rules, position.state, true);
        for (const Action& answer : outcomes[i].answers) {
            record.take(answer);
        }
        if (outcomes.size() > 1) {
            lines << (i == 0 ? "" : "\n") +
                         tr("Outcome %1 of %2, by the players' choices").arg(i + 1).arg(outcomes.size());
        }
        lines << logLines(sides, record);
    }
    return lines;
}

} // namespace hexwright
