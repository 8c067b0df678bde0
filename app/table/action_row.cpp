#include "app/table/action_row.h"

#include "app/narration/prompt_text.h"

#include <QBoxLayout>
#include <QPushButton>

namespace hexwright {

ActionRow::ActionRow(Sitting& sitting) : sitting_(sitting), choices_(new ChoiceBar), endTurn_(new QPushButton) {
    endTurn_->setObjectName("endTurn");
    endTurn_->setFocusPolicy(Qt::TabFocus);
    endTurn_->setMinimumSize(120, fontMetrics().height() + 18);
    endTurn_->setToolTip(QKeySequence("Ctrl+Return").toString(QKeySequence::NativeText));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 7, 8, 7);
    layout->setSpacing(10);
    layout->addWidget(choices_, 1);
    layout->addWidget(endTurn_, 0, Qt::AlignBottom);
    connect(endTurn_, &QPushButton::clicked, &sitting, [&sitting] { sitting.attempt({ActionKind::End}); });
}

QString ActionRow::worded(const Wording& text) const {
    return sitting_.options().versionsOf(text).join(" / ");
}

ActionRow::Choices ActionRow::inThePresent() const {
    const Composer& composer = sitting_.composer();
    Choices list;
    if (sitting_.previewsHint()) {
        const std::size_t steps = sitting_.hint().steps.size();
        list.push_back(
            {worded([] { return tr("Follow the hint"); }), [this, steps] { sitting_.followHint(steps); }, true});
        if (steps > 1) {
            list.push_back({worded([] { return tr("Only the first step"); }), [this] { sitting_.followHint(1); }});
        }
        list.push_back({worded([] { return tr("Hide the hint"); }), [this] { sitting_.cancel(); }});
    } else if (sitting_.acceptsActions()) {
        for (const Action& action : composer.choices()) {
            const bool main = list.empty() && !composer.partial() &&
                              (composer.tile() != TileId::None || action.kind == ActionKind::Accept);
            list.push_back({worded([&] { return PromptText::choice(*sitting_.sides(), composer, action); }),
                            [this, action] { sitting_.attempt(action); }, main, cellsOf(composer.state(), action),
                            PromptText::help(*sitting_.sides(), composer, action)});
        }
    } else if (sitting_.match()->waitsFor(Driver::Computer)) {
        list.push_back({worded([] { return tr("Move now"); }), [this] { sitting_.match()->hurry(); }});
    }
    if (sitting_.acceptsActions() && composer.canGoBack()) {
        list.push_back({worded([] { return tr("Cancel"); }), [this] { sitting_.cancel(); }});
    }
    if (sitting_.guide().extras) {
        std::ranges::copy(sitting_.guide().extras(), std::back_inserter(list));
    }
    return list;
}

ActionRow::Choices ActionRow::inThePast() const {
    Playback& playback = sitting_.playback();
    Choices list{{worded([&] { return playback.paused() ? tr("Back to the present") : tr("Skip"); }),
                  [&playback] { playback.skipToEnd(); }, playback.paused()}};
    if (playback.paused() && sitting_.guide().branch) {
        const int decision = playback.decision() - (playback.scene() != nullptr ? 1 : 0);
        list.push_back({worded([] { return tr("Play on from here"); }),
                        [this, decision] { sitting_.guide().branch(std::max(0, decision)); }});
    }
    return list;
}

void ActionRow::present() {
    choices_->present(sitting_.playback().live() ? inThePresent() : inThePast());
    const Composer& composer = sitting_.composer();
    const bool acting = sitting_.acceptsActions();
    const auto& hand = composer.state()[composer.state().turn.seat].hand;
    endTurn_->setText(worded([] { return tr("End turn"); }));
    endTurn_->setVisible(!sitting_.match()->finished());
    endTurn_->setEnabled(acting && composer.allows({ActionKind::End}));
    endTurn_->setDefault(acting && !sitting_.previewsHint() && composer.tile() == TileId::None &&
                         std::ranges::none_of(hand, [&](TileId tile) { return composer.canPlay(tile); }));
}

} // namespace hexwright
