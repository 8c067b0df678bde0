#include "app/coaching/review_text.h"

#include "app/narration/prompt_text.h"
#include "editor/text/rules_text.h"
#include "editor/text/value_names.h"

#include <cmath>

namespace hexwright {
namespace {

constexpr double notableLuck = 0.05;

int pointsIn(double chance) {
    return static_cast<int>(std::lround(100 * chance));
}

Blanks blanksOf(const Names& names, const Consequence& one) {
    return {{one.tile == TileId::None ? Phrase() : names.phrase(one.tile, one.cell)}, one.amount};
}

QString inTheNextBattle() {
    return ' ' + say("in the next battle", "w następnej Bitwie");
}

// What a turn does, with the turn as the subject.
QString clauseOf(const Consequence& one, const Blanks& blanks) {
    using Kind = Consequence::Kind;
    const auto in = [&](const char* english, const char* polish) { return fill(english, polish, blanks); };
    const QString later = one.now ? QString() : inTheNextBattle();
    switch (one.kind) {
    case Kind::Wins: return say("wins the game", "wygrywa grę");
    case Kind::HitsHq:
        return (one.tile == TileId::None
                    ? in("deals the enemy HQ {#wound|wounds}", "zadaje wrogiemu Sztabowi {#Ranę|Rany|Ran}")
                    : in("lets {0} hit the enemy HQ for {#}",
                         "pozwala {0:dat} zadać wrogiemu Sztabowi {#Ranę|Rany|Ran}")) +
               later;
    case Kind::Destroys:
        return (one.now ? in("destroys {0}", "niszczy {0:acc}")
                        : in("threatens to destroy {0}", "grozi zniszczeniem {0:gen}")) +
               later;
    case Kind::Nets: return in("holds {0} in a net", "trzyma {0:acc} w Sieci");
    case Kind::Fields: return in("brings {0} onto the board", "wprowadza {0:acc} na planszę");
    case Kind::Keeps: return in("keeps {0} in hand", "zachowuje {0:acc} na ręce");
    case Kind::Loses: return say("loses the game", "przegrywa grę");
    case Kind::Risks:
        return in("lets the opponent win at once with {#}% of the draws",
                  "daje przeciwnikowi natychmiastową wygraną przy {#}% dociągów");
    case Kind::HqIsHit:
        if (one.tile == TileId::None) {
            return in("costs the HQ {#wound|wounds}", "kosztuje Sztab {#Ranę|Rany|Ran}") + later;
        }
        return one.now ? in("lets {0} hit the HQ for {#}", "pozwala {0:dat} zadać Sztabowi {#Ranę|Rany|Ran}")
                       : in("leaves {0} to hit the HQ for {#}",
                            "pozwala {0:dat} zadać Sztabowi {#Ranę|Rany|Ran} w następnej Bitwie");
    case Kind::LosesUnit:
        return (one.now ? in("loses {0}", "traci {0:acc}")
                        : in("leaves {0} to fall", "naraża {0:acc} na zniszczenie")) +
               later;
    case Kind::IsNetted: return in("leaves {0} netted", "zostawia {0:acc} w Sieci");
    }
    return {};
}

// The same for harm that a turn wards off.
QString wardingOff(const Consequence& one, const Blanks& blanks) {
    using Kind = Consequence::Kind;
    const auto in = [&](const char* english, const char* polish) { return fill(english, polish, blanks); };
    switch (one.kind) {
    case Kind::HqIsHit:
        return one.tile == TileId::None
                   ? in("spares the HQ {#wound|wounds}", "oszczędza Sztabowi {#Ranę|Rany|Ran}")
                   : in("stops {0} from hitting the HQ for {#}", "nie pozwala {0:dat} zadać Sztabowi {#Rany|Ran|Ran}");
    case Kind::LosesUnit: return in("saves {0}", "ratuje {0:acc}");
    case Kind::IsNetted: return in("frees {0} from a net", "uwalnia {0:acc} z Sieci");
    default: return say("does not lose the game", "nie przegrywa gry");
    }
}

// What two things have in common is said once: "destroys Scout (c3) and Runner (a2)".
QString clausesOf(const Names& names, const Consequences& all, bool wardsOff) {
    using Kind = Consequence::Kind;
    const auto told = [wardsOff](const Consequence& one, const Blanks& blanks) {
        return (wardsOff && one.harmful() ? wardingOff : clauseOf)(one, blanks);
    };
    if (all.size() == 2 && all[0].kind == all[1].kind && all[0].now == all[1].now &&
        std::ranges::count(std::array{Kind::Destroys, Kind::Nets, Kind::LosesUnit, Kind::IsNetted}, all[0].kind) > 0) {
        Phrase both = names.phrase(all[0].tile, all[0].cell);
        const Phrase second = names.phrase(all[1].tile, all[1].cell);
        for (std::size_t form = 0; form < both.forms.size(); ++form) {
            both.forms[form] = allOf({both.forms[form], second.forms[form]});
        }
        return told(all[0], {{both}});
    }
    QStringList clauses;
    for (const Consequence& one : all) {
        clauses << told(one, blanksOf(names, one));
    }
    if (const QString later = inTheNextBattle();
        clauses.size() == 2 && clauses[0].endsWith(later) && clauses[1].endsWith(later)) {
        clauses[0].chop(later.size());
    }
    return allOf(clauses);
}

// Empty if the step's own words tell the facing, or it does not matter.
QString facingOf(const Rulebook& rules, const State& state, const Action& action, const QString& step) {
    if (action.picks.empty() || action.picks.back().kind != PickKind::Facing ||
        (action.kind == ActionKind::Place && rules[action.tile].distinctFacings.size() == 1) ||
        state.question.ask == Ask::Facing) {
        return {};
    }
    const QString direction = directionName(action.picks.back().direction());
    return step.endsWith(' ' + direction) ? QString() : fill(", facing {0}", ", przodem na {0}", {{direction}});
}

} // namespace

QString ReviewText::percent(double chance) {
    return QString::number(chance <= 0 || chance >= 1 ? pointsIn(chance) : std::clamp(pointsIn(chance), 1, 99)) + '%';
}

QString ReviewText::points(double change) {
    const int whole = pointsIn(change);
    return (whole > 0 ? "+" : whole < 0 ? "−" : "") + QString::number(std::abs(whole));
}

QString ReviewText::name(Mark mark) {
    switch (mark) {
    case Mark::Best: return tr("Best");
    case Mark::Good: return tr("Good");
    case Mark::Inaccuracy: return tr("Inaccuracy");
    case Mark::Mistake: return tr("Mistake");
    case Mark::Blunder: return tr("Blunder");
    }
    return {};
}

QString ReviewText::marked(const TurnReview& review) {
    return name(review.mark()) + (pointsIn(review.loss) == 0 ? QString() : ' ' + points(-review.loss));
}

QString ReviewText::side(const Names& names, Seat seat) {
    QStringList allies;
    for (const Seat ally : names.rules()[seat].allies) {
        allies << names.name(ally);
    }
    return allOf(allies);
}

QStringList ReviewText::steps(const Names& names, State state, std::span<const Action> actions) {
    const Seat player = state.toMove();
    QStringList lines;
    for (const Action& action : actions) {
        const QString step = PromptText::action(names, state, action);
        lines << (state.toMove() == player ? QString() : names.name(state.toMove()) + ": ") + step +
                     facingOf(names.rules(), state, action, step);
        apply(names.rules(), state, action);
    }
    return lines;
}

QStringList ReviewText::numbered(const Names& names, const State& state, std::span<const Action> actions) {
    QStringList lines = steps(names, state, actions);
    for (int i = 0; i < lines.size(); ++i) {
        lines[i].prepend(QString::number(i + 1) + ". ");
    }
    return lines;
}

QString ReviewText::verdict(const TurnReview& review) {
    if (review.better.empty()) {
        return tr("The computer finds no better turn.");
    }
    const double chance = review.chances[review.turn.seat];
    return tr("%1: the chance to win is %2, and could have been %3.")
        .arg(name(review.mark()), percent(chance), percent(std::min(1.0, chance + review.loss)));
}

QString ReviewText::luck(const TurnReview& review) {
    if (std::abs(review.luck) < notableLuck) {
        return {};
    }
    return review.luck > 0
               ? tr("Good luck: the draw was %n point(s) better than an average one.", nullptr, pointsIn(review.luck))
               : tr("Bad luck: the draw was %n point(s) worse than an average one.", nullptr, pointsIn(-review.luck));
}

QString ReviewText::whyBetter(const Names& names, const Consequences& reason) {
    Consequences faults;
    Consequences merits;
    for (const Consequence& one : reason) {
        (one.harmful() ? faults : merits).push_back(one);
    }
    QStringList sentences;
    if (!faults.empty()) {
        sentences << tr("The turn that was played %1.").arg(clausesOf(names, faults, false));
    }
    if (!merits.empty()) {
        sentences << tr("The better turn %1.").arg(clausesOf(names, merits, false));
    }
    return sentences.isEmpty() ? tr("The better turn holds up better against the opponent's replies.")
                               : sentences.join(' ');
}

QString ReviewText::way(int rank, double chance) {
    return (rank == 0 ? tr("Best: %1 to win") : rank == 1 ? tr("Second: %1") : tr("Third: %1")).arg(percent(chance));
}

QString ReviewText::purpose(const Names& names, const Consequences& reason) {
    return reason.empty() ? QString() : tr("This %1.").arg(clausesOf(names, reason, true));
}

QString ReviewText::whereLost(const Names& names, const GameRecord& record, const std::vector<TurnReview>& turns) {
    const Seats winners = record.state().result.winners;
    const TurnReview* costliest = nullptr;
    const TurnReview* unluckiest = nullptr;
    const auto misfortune = [&](const TurnReview* one) { return winners.has(one->turn.seat) ? one->luck : -one->luck; };
    for (const TurnReview& one : turns) {
        if (!winners.has(one.turn.seat) && (costliest == nullptr || one.loss > costliest->loss)) {
            costliest = &one;
        }
        unluckiest = unluckiest == nullptr || misfortune(&one) > misfortune(unluckiest) ? &one : unluckiest;
    }
    const auto told = [&](const QString& pattern, const TurnReview* one, double change) {
        return pattern.arg(QString::number(one->turn.number), names.name(one->turn.seat), points(change));
    };
    const bool erred = costliest != nullptr && costliest->mark() >= Mark::Mistake;
    if (winners.empty()) {
        return erred ? told(tr("The costliest choice was in turn %1 (%2, %3)."), costliest, -costliest->loss)
                     : tr("Nobody made a serious mistake.");
    }
    if (erred && costliest->loss >= misfortune(unluckiest)) {
        return told(tr("The game was lost above all by a choice, in turn %1 (%2, %3)."), costliest, -costliest->loss);
    }
    return unluckiest != nullptr && misfortune(unluckiest) >= 2 * notableLuck
               ? told(tr("The draw of turn %1 (%2, %3) weighed more than any one choice of the loser."), unluckiest,
                      unluckiest->luck)
               : tr("No single choice or draw lost this game: it slipped away little by little.");
}

QStringList ReviewText::summary(const Names& names, const GameRecord& record, const std::vector<TurnReview>& turns) {
    if (turns.empty()) {
        return {tr("No turn has been played that could be judged.")};
    }
    QStringList lines{whereLost(names, record, turns)};
    for (const Seat seat : record.rules->seats) {
        double loss = 0;
        double luck = 0;
        for (const TurnReview& one : turns) {
            loss += one.turn.seat == seat ? one.loss : 0;
            luck += one.turn.seat == seat ? one.luck : 0;
        }
        lines << tr("%1: choices %2, luck %3").arg(names.player(seat).in(Form::Nom), points(-loss), points(luck));
    }
    return lines;
}

QString ReviewText::caveat(const GameRecord& record, const std::vector<PlayedTurn>& turns) {
    const bool whole = std::all_of(record.decisions.begin() + 1, record.decisions.end(),
                                   [](const Decision& decision) { return decision.action || decision.forfeit; });
    return !whole ? tr("Turns that today's rules no longer play as they were recorded are left out.")
           : record.rules->seats.size() > 2 && !turns.empty()
               ? tr("The chances are calibrated on duels. With more players they are only a rough guide.")
               : QString();
}

QStringList ReviewText::report(const GameRecord& record, const std::vector<TurnReview>& turns) {
    const Names names(record);
    const std::vector<int> turning = turningPoints(*record.rules, turns);
    QStringList lines;
    for (const TurnReview& one : turns) {
        QStringList parts{tr("Turn %1: %2").arg(QString::number(one.turn.number), names.name(one.turn.seat)),
                          percent(one.chances[one.turn.seat]), marked(one)};
        if (one.turn.hasBattle) {
            parts << tr("battle");
        }
        if (std::ranges::count(turning, &one - turns.data()) > 0) {
            parts << tr("turning point");
        }
        lines << parts.join(" · ");
        if (const QString drawn = luck(one); !drawn.isEmpty()) {
            lines << "  " + drawn;
        }
        if (one.mark() > Mark::Good) {
            lines << "  " + whyBetter(names, one.reason)
                  << "  " + tr("Better: %1.")
                                .arg(steps(names, record.stateAfter(one.turn.first - 1), one.better).join("; "));
        }
    }
    lines << (lines.isEmpty() ? QStringList() : QStringList{QString()}) << summary(names, record, turns);
    if (const QString note = caveat(record, turnsOf(record)); !note.isEmpty()) {
        lines << note;
    }
    return lines;
}

} // namespace hexwright
