#include "app/table/action_row.h"

#include "app/coaching/review_text.h"
#include "app/narration/prompt_text.h"

#include <QBoxLayout>
#include <QPushButton>

namespace hexwright {

ActionRow::ActionRow(Sitting& sitting) : sitting_(sitting), choices_(new ChoiceBar), endTurn_(new QPushButton) {
    endTurn_->setObjectName("endTurn");
    endTurn_->setFocusPolicy(Qt::TabFocus);
    endTurn_->setFixedHeight(fontMetrics().height() + 18);
    setAutoFillBackground(true);
    endTurn_->setToolTip(QKeySequence("Ctrl+Return").toString(QKeySequence::NativeText));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 5, 8, 5);
    layout->setSpacing(10);
    layout->addWidget(choices_, 1);
    layout->addWidget(endTurn_, 0, Qt::AlignBottom);
    connect(endTurn_, &QPushButton::clicked, &sitting, &Sitting::endTurn);
}

// The other ways are on offer until a step is taken.
ActionRow::Choices ActionRow::aboutTheHint() const {
    const std::vector<TurnPlan>& ways = sitting_.hintedWays();
    const bool whole = ways[sitting_.hintedWay()].steps.size() == sitting_.hint().steps.size();
    Choices list;
    for (int way = 0; whole && way < std::ssize(ways); ++way) {
        if (way != sitting_.hintedWay()) {
            list.push_back({ReviewText::way(way, *ways[way].chance),
                            [this, way] { sitting_.showHintedWay(way); },
                            false,
                            {},
                            PromptText::hint(*sitting_.sides(), ways[way])});
        }
    }
    list.push_back({tr("Hide the hint"), [this] { sitting_.cancel(); }});
    return list;
}

ActionRow::Choices ActionRow::inThePresent() const {
    const Composer& composer = sitting_.composer();
    Choices list;
    if (sitting_.paused() && !sitting_.match()->finished()) {
        list.push_back({tr("Go on with the game"), [this] { sitting_.setPaused(false); }, true});
    } else if (sitting_.previewsHint()) {
        const std::size_t steps = sitting_.hint().steps.size();
        list.push_back({tr("Follow the hint"), [this, steps] { sitting_.followHint(steps); }, true});
        if (steps > 1) {
            list.push_back({tr("Only the first step"), [this] { sitting_.followHint(1); }});
        }
        std::ranges::copy(aboutTheHint(), std::back_inserter(list));
    } else if (sitting_.acceptsActions()) {
        for (const Action& action : composer.choices()) {
            const bool main = list.empty() && !composer.partial() &&
                              (composer.tile() != TileId::None || action.kind == ActionKind::Accept);
            list.push_back({PromptText::choice(*sitting_.sides(), composer, action),
                            [this, action] { sitting_.attempt(action); }, main, cellsOf(composer.state(), action),
                            PromptText::help(*sitting_.sides(), composer, action)});
        }
    } else if (sitting_.match()->waitsFor(Driver::Computer)) {
        list.push_back({tr("Move now"), [this] { sitting_.match()->hurry(); }});
    }
    if (sitting_.acceptsActions() && composer.canGoBack()) {
        list.push_back({tr("Cancel"), [this] { sitting_.cancel(); }});
    }
    if (sitting_.guide().extras) {
        std::ranges::copy(sitting_.guide().extras(), std::back_inserter(list));
    }
    return list;
}

ActionRow::Choices ActionRow::inThePast() const {
    if (sitting_.previewsHint()) {
        return aboutTheHint();
    }
    Playback& playback = sitting_.playback();
    Choices list{{playback.paused() ? tr("Back to the present") : tr("Skip"), [&playback] { playback.skipToEnd(); },
                  playback.paused()}};
    if (playback.paused() && sitting_.guide().branch && sitting_.match()->mayPractise()) {
        const int decision = playback.lastWholeDecision();
        list.push_back({tr("Play on from here"), [this, decision] { sitting_.guide().branch(decision); }});
    }
    return list;
}

ActionRow::Choices ActionRow::now() const {
    if (const auto query = sitting_.query()) {
        return {{query->yes(), [this] { sitting_.answerQuery(true); }},
                {query->no(), [this] { sitting_.answerQuery(false); }}};
    }
    return sitting_.playback().live() ? inThePresent() : inThePast();
}

void ActionRow::present() {
    const Audience reader = sitting_.reader();
    std::vector<Choices> versions = reader.inEach([this] { return now(); });
    for (std::size_t i = 0; i < std::min(versions.front().size(), versions.back().size()); ++i) {
        for (const auto words : {&ChoiceBar::Choice::text, &ChoiceBar::Choice::help}) {
            QString& first = versions.front()[i].*words;
            first += first == versions.back()[i].*words ? QString() : '\n' + versions.back()[i].*words;
        }
    }
    choices_->present(std::move(versions.front()));
    const Composer& composer = sitting_.composer();
    const bool acting = sitting_.acceptsActions();
    const auto& hand = composer.state()[composer.state().turn.seat].hand;
    const bool confirms = acting && composer.turning() && composer.allows({ActionKind::End});
    endTurn_->setText(reader.inLines([confirms] { return confirms ? tr("Confirm and end turn") : tr("End turn"); }));
    endTurn_->setFont(reader.second() ? scaledFont(font(), 0.85) : font());
    endTurn_->setMinimumWidth(std::max(110, endTurn_->sizeHint().width()));
    endTurn_->setVisible(!sitting_.match()->finished());
    endTurn_->setEnabled(acting && composer.allows({ActionKind::End}));
    endTurn_->setDefault(acting && !sitting_.previewsHint() && composer.tile() == TileId::None &&
                         std::ranges::none_of(hand, [&](TileId tile) { return composer.canPlay(tile); }));
}

} // namespace hexwright
