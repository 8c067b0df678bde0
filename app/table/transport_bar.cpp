#include "app/table/transport_bar.h"

#include "app/table/playback.h"

#include <QBoxLayout>
#include <QSlider>
#include <QToolButton>

namespace hexwright {

TransportBar::TransportBar(Playback& playback)
    : playback_(playback), timeline_(new QSlider(Qt::Horizontal)),
      run_(makeControl("pause", Icon::Pause, [] { return tr("Pause or run (Space)"); })),
      stepOn_(makeControl("stepOn", Icon::StepOn, [] { return tr("Step on (.)"); })),
      skip_(makeControl("skip", Icon::Skip, [] { return tr("Skip to the present (End)"); })), pace_(new QToolButton) {
    QToolButton* battle = makeControl("lastBattle", Icon::Rewind, [] { return tr("Back to the last battle (B)"); });
    QToolButton* stepBack = makeControl("stepBack", Icon::StepBack, [] { return tr("Step back (,)"); });
    auto* buttons = new QHBoxLayout;
    for (QToolButton* button : {battle, stepBack, run_, stepOn_, skip_}) {
        buttons->addWidget(button);
    }
    buttons->setSpacing(2);
    buttons->addStretch();
    buttons->addWidget(pace_);
    pace_->setObjectName("pace");
    pace_->setAutoRaise(true);
    pace_->setFixedHeight(run_->sizeHint().height());
    pace_->setFocusPolicy(Qt::TabFocus);
    timeline_->setObjectName("timeline");
    timeline_->setFocusPolicy(Qt::TabFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(timeline_);
    layout->addLayout(buttons);

    onLanguage(this, [this] {
        timeline_->setAccessibleName(tr("Timeline"));
        pace_->setToolTip(tr("Speed"));
        pace_->setAccessibleDescription(tr("Speed"));
    });
    connect(battle, &QToolButton::clicked, &playback, &Playback::seekBattle);
    connect(stepBack, &QToolButton::clicked, &playback, &Playback::stepBack);
    connect(run_, &QToolButton::clicked, this, [this] { playback_.setPaused(!playback_.paused()); });
    connect(stepOn_, &QToolButton::clicked, &playback, &Playback::stepOn);
    connect(skip_, &QToolButton::clicked, &playback, &Playback::skipToEnd);
    connect(pace_, &QToolButton::clicked, this, &TransportBar::paceStepped);
    connect(timeline_, &QSlider::valueChanged, &playback, qOverload<int>(&Playback::seek));
}

QToolButton* TransportBar::makeControl(const char* name, Icon icon, const Wording& tip) {
    QToolButton* button = makeToolButton(name, icon, tip);
    tips_[button] = tip;
    return button;
}

void TransportBar::present(int lastDecision, int pace, const Audience& readers) {
    for (auto tip = tips_.begin(); tip != tips_.end(); ++tip) {
        tip.key()->setToolTip(readers.inLines(tip.value()));
    }
    const QSignalBlocker quiet(timeline_);
    timeline_->setRange(0, lastDecision);
    timeline_->setValue(playback_.decision());
    if (const bool resting = playback_.paused() || playback_.live(); run_->property("resting") != resting) {
        run_->setProperty("resting", resting);
        run_->setIcon(iconOf(resting ? Icon::Run : Icon::Pause));
    }
    for (QToolButton* button : {run_, stepOn_, skip_}) {
        button->setEnabled(!playback_.live());
    }
    pace_->setText(readers.inLines([pace] {
        return QStringList{tr("Slow"), tr("Normal"), tr("Fast"), tr("Instant")}.value(pace);
    }));
    pace_->setFont(readers.second() ? scaledFont(font(), 0.8) : font());
}

} // namespace hexwright
