#include "app/panels/prompt_bar.h"

#include "editor/widgets/basics.h"
#include "editor/widgets/theme.h"

#include <QApplication>
#include <QLabel>
#include <QPainter>

namespace hexwright {
namespace {

constexpr QMargins promptMargins(44, 4, 10, 4);

} // namespace

PromptBar::PromptBar() : prompt_(makeLabel(Tone::Heading)), note_(makeLabel(Tone::Quiet)) {
    prompt_->setObjectName("prompt");
    note_->setObjectName("note");
    note_->setAlignment(Qt::AlignTop);
    prompt_->setParent(this);
    note_->setParent(this);
}

QFont PromptBar::promptFont(double scale) const {
    return scaledFont(font(), 1.2 * scale, QFont::DemiBold);
}

int PromptBar::heightOfLines(int extra) const {
    return QFontMetrics(promptFont(1)).height() * (1 + extra) + fontMetrics().height() + promptMargins.top() +
           promptMargins.bottom() + 6;
}

int PromptBar::fit(int width, int room) {
    const int span = std::max(40, width - promptMargins.left() - promptMargins.right());
    const auto heightOf = [span](const QLabel* label, const QFont& font) {
        return QFontMetrics(font).boundingRect(0, 0, span, 0, Qt::TextWordWrap, label->text()).height();
    };
    int upper = 0;
    int lower = 0;
    int needed = 0;
    for (const double scale : {1.0, 0.88, 0.78}) {
        const QFont noteFont = scaledFont(font(), (1 + scale) / 2);
        upper = heightOf(prompt_, promptFont(scale));
        lower = heightOf(note_, noteFont);
        needed = upper + lower + promptMargins.top() + promptMargins.bottom();
        if (needed <= room || scale < 0.8) {
            prompt_->setFont(promptFont(scale));
            note_->setFont(noteFont);
            break;
        }
    }
    // A note that can be done without gives up its lines before the bar covers the board.
    for (const int line = note_->fontMetrics().lineSpacing(); quiet_ && needed > room && lower > 0;) {
        const int given = std::min(line, lower);
        lower -= given;
        needed -= given;
    }
    const int top = promptMargins.top() + std::max(0, room - needed) / 2;
    prompt_->setGeometry(promptMargins.left(), top, span, upper);
    note_->setGeometry(promptMargins.left(), top + upper, span, lower);
    return std::max(room, needed);
}

void PromptBar::present(const std::shared_ptr<const Sides>& sides, Seat seat, const QString& prompt,
                        const QString& note, Mood mood) {
    sides_ = sides;
    seat_ = seat;
    quiet_ = mood == Mood::Quiet;
    prompt_->setText(prompt);
    note_->setText(note.isEmpty() ? " " : note);
    // After a change of theme this is called before the bar has its own new palette.
    const QPalette theme = QApplication::palette();
    QPalette colors;
    colors.setColor(QPalette::PlaceholderText, mood == Mood::Wrong     ? dangerColor(theme)
                                               : mood == Mood::Notable ? theme.link().color()
                                                                       : theme.placeholderText().color());
    note_->setPalette(colors);
    updateGeometry();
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
