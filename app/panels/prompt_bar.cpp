#include "app/panels/prompt_bar.h"

#include "editor/widgets/basics.h"
#include "editor/widgets/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace hexwright {

PromptBar::PromptBar() : prompt_(makeLabel(Tone::Heading)), note_(makeLabel(Tone::Quiet)) {
    prompt_->setObjectName("prompt");
    note_->setObjectName("note");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(44, 7, 10, 7);
    layout->setSpacing(1);
    layout->addWidget(prompt_);
    layout->addWidget(note_);
}

void PromptBar::present(const std::shared_ptr<const Sides>& sides, Seat seat, const QString& prompt,
                        const QString& note, Mood mood) {
    sides_ = sides;
    seat_ = seat;
    prompt_->setText(prompt);
    note_->setText(note.isEmpty() ? " " : note);
    // After a change of theme this is called before the bar has its own new palette.
    const QPalette theme = QApplication::palette();
    QPalette colors;
    colors.setColor(QPalette::PlaceholderText, mood == Mood::Wrong     ? dangerColor(theme)
                                               : mood == Mood::Notable ? theme.link().color()
                                                                       : theme.placeholderText().color());
    note_->setPalette(colors);
    update();
}

void PromptBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const bool someone = sides_ && seat_ != Seat::None;
    painter.fillRect(rect(),
                     someone ? mixed(palette().base().color(), sides_->color(seat_), 0.2) : palette().base().color());
    if (someone) {
        sides_->paintBadge(painter, seat_, {23, height() / 2.0}, 10);
    }
}

} // namespace hexwright
