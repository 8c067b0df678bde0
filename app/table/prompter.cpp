#include "app/table/prompter.h"

#include "app/coaching/review_text.h"
#include "app/narration/event_text.h"
#include "app/narration/prompt_text.h"
#include "app/narration/result_text.h"
#include "app/narration/why_text.h"
#include "app/session/forecast.h"
#include "engine/game/turn.h"

namespace hexwright {

QString Prompter::promptNow() const {
    const Match& match = *sitting_.match();
    const Playback& playback = sitting_.playback();
    const Sides& sides = *sitting_.sides();
    const State& state = playback.state();
    if (const Scene* scene = playback.scene()) {
        const auto first = scene->lastEvent + 1 - static_cast<int>(scene->events.size());
        return scene->events.front().kind == EventKind::Hit ? EventText::of(sides, scene->events.front())
               : scene->events.size() == 1 ? EventText::of(sides, match.record(), playback.decision(), first)
                                           : EventText::of(sides, scene->events.back());
    }
    if (state.over()) {
        return ResultText::ending(sides, match.record());
    }
    if (sitting_.previewsHint()) {
        const TurnPlan& hint = sitting_.hint();
        return hint.chance ? (ReviewText::way(sitting_.hintedWay(), *hint.chance) + ". " +
                              ReviewText::purpose(sides, hint.reason))
                                 .trimmed()
                           : tr("This is how the computer would play it.");
    }
    if (!playback.live()) {
        return tr("An earlier moment of the game.");
    }
    if (match.finished()) {
        return tr("The battle is over.");
    }
    if (sitting_.paused()) {
        return tr("The game is paused.");
    }
    if (const auto hit = hitAtIssue(match.rules(), state); hit && match.waitsFor(Driver::PersonHere)) {
        return EventText::of(sides, *hit) + ' ' + PromptText::expected(sides, sitting_.composer());
    }
    if (match.waitsFor(Driver::Elsewhere) && !match.record().computers[state.toMove()]) {
        return tr("To move: %1.").arg(sides.player(state.toMove()).in(Form::Nom));
    }
    return match.waitsFor(Driver::PersonHere) ? PromptText::expected(sides, sitting_.composer())
                                              : tr("%1 is thinking…").arg(sides.name(state.toMove()));
}

// The manual abilities that have come up since a person here last acted, and any chain of triggers that was stopped.
QString Prompter::reminders() const {
    const GameRecord& record = sitting_.match()->record();
    QStringList lines;
    for (int i = record.last(); i >= 0; --i) {
        const Decision& decision = record.decisions[i];
        for (const Event& event : decision.events) {
            if (event.kind == EventKind::Reminder || event.kind == EventKind::ChainStopped ||
                event.kind == EventKind::LeftOut) {
                lines << EventText::of(*sitting_.sides(), event);
            }
        }
        if (sitting_.match()->driver(decision.seat) == Driver::PersonHere &&
            !(decision.action && decision.action->byReferee())) {
            break;
        }
    }
    lines.removeDuplicates();
    return lines.mid(0, 3).join('\n');
}

// Three instants in the hand look like a Player Substitution, whenever they were drawn.
QString Prompter::missedSubstitution() const {
    const State& state = sitting_.match()->state();
    const bool looksDue = sitting_.acceptsActions() && !state.asking() && state.turn.fresh && state.turn.mustDiscard &&
                          holdsOnlyInstants(sitting_.match()->rules(), state);
    return looksDue ? WhyText::substitution(*sitting_.sides(), state) : QString();
}

QString Prompter::whereabouts() const {
    const Playback& playback = sitting_.playback();
    const GameRecord& record = sitting_.match()->record();
    const State& state = playback.state();
    QStringList parts{PromptText::whereabouts(*sitting_.sides(), state)};
    if (!playback.live()) {
        parts << (playback.paused() ? tr("Paused: Space runs on, End returns to the present.")
                                    : tr("Space pauses, End skips."));
    } else if (record.loneBattle) {
        return {};
    } else if (state.over() || state.turn.number == 0) {
        const bool drawn = record.drawn && record.series.number == 1 && !state.over();
        const Seat first = record.rules->turnOrder.front();
        parts << (drawn ? tr("After the draw, %1 begins").arg(sitting_.sides()->player(first).in(Form::Nom))
                        : QString())
              << ResultText::series(record);
    } else if (sitting_.options().lastTurn) {
        parts << ResultText::played(*sitting_.sides(), lastTurnsOf(record, playback.decision()));
    }
    parts.removeAll(QString());
    return parts.join(" · ");
}

void Prompter::present(PromptBar& bar) const {
    const Playback& playback = sitting_.playback();
    const Audience reader = sitting_.reader();
    const State& state = playback.state();
    if (const auto query = sitting_.query()) {
        bar.present(sitting_.sides(), query->seat, reader.inLines(query->text), {}, PromptBar::Mood::Quiet);
        return;
    }
    const bool guided = playback.live() && sitting_.guide().prompt;
    Wording note = [&] {
        return guided && sitting_.acceptsActions() && sitting_.composer().partial() ? promptNow() : whereabouts();
    };
    PromptBar::Mood mood = PromptBar::Mood::Notable;
    if ((playback.live() || sitting_.hintIsOfThePast()) && sitting_.note().text) {
        note = sitting_.note().text;
        mood = sitting_.note().mood;
    } else if (sitting_.hasHint()) {
        note = [this] { return PromptText::hint(*sitting_.sides(), sitting_.hint()); };
    } else if (playback.live() && sitting_.guide().notice && !sitting_.guide().notice().isEmpty()) {
        note = sitting_.guide().notice;
    } else if (playback.live() && !reminders().isEmpty()) {
        note = [this] { return reminders(); };
    } else if (!missedSubstitution().isEmpty()) {
        note = [this] { return missedSubstitution(); };
    } else {
        mood = PromptBar::Mood::Quiet;
    }
    const Seat seat = state.result.winners.empty() ? state.toMove() : *state.result.winners.begin();
    bar.present(sitting_.sides(), seat,
                reader.inLines(guided ? sitting_.guide().prompt : [this] { return promptNow(); }),
                mood == PromptBar::Mood::Quiet ? reader.inOneLine(note) : reader.inLines(note), mood);
}

} // namespace hexwright
