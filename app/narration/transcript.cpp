#include "app/narration/transcript.h"

#include "app/narration/event_text.h"
#include "app/narration/result_text.h"
#include "editor/text/rules_text.h"
#include "engine/standing/standing.h"

namespace hexwright {
namespace {

QStringList logLines(const Names& names, const GameRecord& record) {
    QStringList lines;
    for (int number = 0; number <= record.last(); ++number) {
        for (const LogLine& line : EventText::linesOf(names, record, number)) {
            lines << (line.rank == LogLine::Rank::Plain ? "  " : "") + line.text;
        }
    }
    return lines;
}

} // namespace

QStringList Transcript::ofGame(const GameRecord& record) {
    const Names names(record);
    const State& state = record.state();
    QStringList lines = logLines(names, record);
    for (const Seat seat : record.rules->seats) {
        const QString score = record.rules->forPoints() ? tr("points %1").arg(state.points[seat])
                                                        : tr("HQ health %1").arg(healthOf(*record.rules, state, seat));
        lines << ""
              << names.name(seat) + ": " + score + ", " +
                     tr("%n tile(s) in the pile", nullptr, state[seat].pile.size());
        QStringList hand;
        for (const TileId tile : state[seat].hand) {
            hand << names.name(tile);
        }
        if (!hand.isEmpty()) {
            lines << "  " + tr("Hand: %1").arg(hand.join(", "));
        }
        for (const Cell cell : state.board.owned[seat] & state.board.occupied) {
            const Unit& unit = state.board.units[cell];
            lines << "  " + names.name(unit.tile, cell) + ", " + directionName(unit.facing) +
                         (unit.wounds > 0 ? ", " + tr("%n wound(s)", nullptr, unit.wounds) : QString());
        }
    }
    return lines << ""
                 << (state.over() ? ResultText::ending(names, record)
                                  : tr("To move: %1").arg(names.name(state.toMove())));
}

QStringList Transcript::ofBattle(const Position& position, const std::vector<Outcome>& outcomes) {
    const Names names(position.rules);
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
        lines << logLines(names, record);
    }
    return lines;
}

} // namespace hexwright
