#include "app/table/prompter.h"

#include "app/narration/event_text.h"
#include "app/narration/prompt_text.h"
#include "app/session/forecast.h"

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
        return PromptText::outcome(sides, state) + ". " + PromptText::verdict(state);
    }
    if (!playback.live()) {
        return tr("An earlier moment of the game.");
    }
    if (match.finished()) {
        return tr("The battle is over.");
    }
    if (const auto hit = hitAtIssue(match.rules(), state);
        hit && match.waitsFor(Driver::PersonHere) && !sitting_.previewsHint()) {
        return EventText::of(sides, *hit) + ' ' + PromptText::expected(sides, sitting_.composer());
    }
    if (sitting_.previewsHint()) {
        return tr("This is how the computer would play it.");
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

void Prompter::present(PromptBar& bar) const {
    const Playback& playback = sitting_.playback();
    const TableOptions& options = sitting_.options();
    const State& state = playback.state();
    const bool guided = playback.live() && sitting_.guide().prompt;
    Wording note = [&] {
        const QString where = PromptText::whereabouts(*sitting_.sides(), state);
        if (!playback.live()) {
            return where + " · " +
                   (playback.paused() ? tr("Paused: Space runs on, End returns to the present.")
                                      : tr("Space pauses, End skips."));
        }
        return guided && sitting_.acceptsActions() && sitting_.composer().partial() ? promptNow()
               : sitting_.match()->record().loneBattle                              ? QString()
                                                                                    : where;
    };
    PromptBar::Mood mood = PromptBar::Mood::Quiet;
    if (playback.live() && sitting_.note().text) {
        note = sitting_.note().text;
        mood = sitting_.note().mood;
    } else if (sitting_.hasHint()) {
        note = [this] { return PromptText::hint(*sitting_.sides(), sitting_.hint()); };
        mood = PromptBar::Mood::Notable;
    } else if (playback.live() && !reminders().isEmpty()) {
        note = [this] { return reminders(); };
        mood = PromptBar::Mood::Notable;
    }
    const QString prompt =
        options.versionsOf(guided ? sitting_.guide().prompt : [this] { return promptNow(); }).join('\n');
    const Seat seat = state.result.winners.empty() ? state.toMove() : *state.result.winners.begin();
    bar.present(sitting_.sides(), seat, prompt,
                mood == PromptBar::Mood::Quiet ? note() : options.versionsOf(note).join('\n'), mood);
}

} // namespace hexwright
