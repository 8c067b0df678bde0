#include "app/narration/result_text.h"

#include "app/narration/formats.h"
#include "app/session/audience.h"
#include "app/session/series.h"
#include "editor/text/grammar.h"

namespace hexwright {

QString ResultText::ending(const Names& names, const GameRecord& record) {
    return outcome(names, record.state()) + ". " + reason(names, record);
}

QString ResultText::outcome(const Names& names, const State& state) {
    QStringList winners;
    for (const Seat seat : state.result.winners) {
        winners << names.player(seat).in(Form::Nom);
    }
    const bool several =
        winners.size() > 1 || (!winners.isEmpty() && names.player(*state.result.winners.begin()).plural);
    return winners.isEmpty() ? tr("A draw") : (several ? tr("%1 win") : tr("%1 wins")).arg(allOf(winners));
}

QString ResultText::verdict(const State& state) {
    switch (state.result.verdict) {
    case Verdict::Undecided: break;
    case Verdict::HqFell: return tr("An HQ has fallen.");
    case Verdict::Health: return tr("The health of the HQs decides.");
    case Verdict::Points: return tr("The points decide.");
    case Verdict::Stalemate: return tr("Nothing can change any more, so the game is scored as it stands.");
    }
    return {};
}

QString ResultText::reason(const Names& names, const GameRecord& record) {
    const Decision& last = record.decisions.back();
    return last.forfeit ? forfeit(names, last) : verdict(record.state());
}

QString ResultText::forfeit(const Names& names, const Decision& decision) {
    const Blanks who{{names.player(decision.seat)}};
    return decision.forfeit == Forfeit::Resigned
               ? fill("{0} {0?resigns|resign}.", "{0} {0?poddaje|poddają} grę.", who)
               : fill("{0} {0?runs|run} out of time.", "{0} {0?przekracza|przekraczają} czas.", who);
}

QString ResultText::series(const GameRecord& record) {
    if (record.series.games == 1) {
        return {};
    }
    const PerSeat<int> wins = winsInSeries(record);
    QStringList scores;
    QStringList leaders;
    for (const Seat seat : record.rules->seats) {
        const QString name =
            personAt(record, seat).isEmpty() ? controllerName(record.computers[seat]) : personAt(record, seat);
        scores << name + QChar::Nbsp + QString::number(wins[seat]);
        if (seriesLeaders(record).has(seat)) {
            leaders << name;
        }
    }
    QString score = tr("Game %1 of %2").arg(record.series.number).arg(record.series.games) + ": " + scores.join(" · ");
    if (!record.state().over() || hasNextGame(record)) {
        return score;
    }
    return score + ". " +
           (leaders.isEmpty() ? tr("The match is drawn.") : tr("The match goes to %1.").arg(allOf(leaders)));
}

QStringList ResultText::highlights(const Names& names, const GameTally& tally) {
    const Rulebook& rules = names.rules();
    QStringList lines{tr("%n turn(s)", nullptr, tally.course.empty() ? 0 : tally.course.back().turn) + ", " +
                      tr("%n battle(s)", nullptr, tally.battles) + '.'};
    int worst = 0;
    QString blow;
    for (std::size_t i = 1; i < tally.course.size(); ++i) {
        for (const Seat seat : tally.course[i].battle ? rules.seats : Seats()) {
            const int change = tally.course[i].scores[seat] - tally.course[i - 1].scores[seat];
            if (const int swing = rules.forPoints() ? change : -change; swing > worst) {
                const Blanks blanks{{names.phrase(seat), QString::number(tally.course[i].turn)}, worst = swing};
                blow = rules.forPoints()
                           ? fill("The biggest battle: in turn {1}, {0} {0?scores|score} {#point|points}.",
                                  "Największa Bitwa: w turze {1} {0} {0?zdobywa|zdobywają} {#punkt|punkty|punktów}.",
                                  blanks)
                           : fill("The biggest battle: in turn {1}, {0} {0?loses|lose} {#} health.",
                                  "Największa Bitwa: w turze {1} {0} {0?traci|tracą} {#punkt|punkty|punktów} "
                                  "Wytrzymałości Sztabu.",
                                  blanks);
            }
        }
    }
    lines << blow;
    for (const Seat seat : rules.seats) {
        std::map<TileId, int> wounds = tally.sides[seat].hqWounds;
        wounds.erase(TileId::None);
        if (const auto best = std::ranges::max_element(wounds, {}, [](const auto& each) { return each.second; });
            best != wounds.end()) {
            lines << fill("The hardest hitter of {0}: {1}, with {#wound|wounds} to an HQ.",
                          "Najgroźniejsza jednostka {0:gen}: {1}, {#Rana|Rany|Ran} w Sztab.",
                          {{names.phrase(seat), names.name(best->first)}, best->second});
        }
    }
    lines.removeAll(QString());
    return lines;
}

QString ResultText::played(const Names& names, const LastTurns& last) {
    QStringList parts;
    for (const Seat seat : names.rules().seats) {
        QStringList tiles;
        for (const TileId tile : last.played[seat]) {
            tiles << names.name(tile);
        }
        if (!tiles.isEmpty()) {
            parts << fill("{0} played {1}", "zagrania {0:gen}: {1}", {{names.phrase(seat), allOf(tiles)}});
        }
    }
    return parts.join(" · ");
}

QString ResultText::time(int milliseconds) {
    const int seconds = (milliseconds + 999) / 1000;
    return QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
}

} // namespace hexwright
