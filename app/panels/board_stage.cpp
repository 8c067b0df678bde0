#include "app/panels/board_stage.h"

#include "app/panels/prompt_bar.h"

#include <QEvent>

namespace hexwright {

BoardStage::BoardStage(PromptBar* prompt, QWidget* board, QWidget* buttons)
    : prompt_(prompt), board_(board), buttons_(buttons) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    for (QWidget* part : std::initializer_list<QWidget*>{board, prompt, buttons}) {
        if (part != nullptr) {
            part->setParent(this);
        }
    }
}

void BoardStage::setWordiness(bool bilingual, bool guided) {
    bilingual_ = bilingual;
    guided_ = guided;
    place();
}

int BoardStage::buttonsRoom() const {
    return buttons_ != nullptr ? fontMetrics().height() + 28 : 0;
}

QSize BoardStage::minimumSizeHint() const {
    return board_->minimumSize() + QSize(0, prompt_->heightOfLines(0) + buttonsRoom());
}

void BoardStage::place() {
    const int extra = (height() >= 680 || (bilingual_ && height() >= 520) ? 1 : 0) + (guided_ ? 1 : 0);
    const int top = prompt_->heightOfLines(extra);
    prompt_->setGeometry(0, 0, width(), prompt_->fit(width(), top));
    board_->setGeometry(0, top, width(), height() - top - buttonsRoom());
    if (buttons_ != nullptr) {
        const int needed = std::max(buttonsRoom(), buttons_->sizeHint().height());
        buttons_->setGeometry(0, height() - needed, width(), needed);
    }
}

bool BoardStage::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show) {
        place();
    }
    return QWidget::event(event);
}

} // namespace hexwright
