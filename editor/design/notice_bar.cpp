#include "editor/design/notice_bar.h"

#include "editor/forms/workbench.h"
#include "editor/widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace hexwright {

NoticeBar::NoticeBar(const QString& name) : message_(plainLabel(Tone::Body)) {
    setObjectName(name);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 5, 8, 5);
    layout->addWidget(message_, 1);
    hide();
}

QPushButton* NoticeBar::addChoice(const QString& name, const QString& text, const std::function<void()>& chosen) {
    QPushButton* button = pushButton(name, text, chosen);
    layout()->addWidget(button);
    return button;
}

void NoticeBar::say(const QString& message) {
    message_->setText(message);
    setVisible(!message.isEmpty());
}

void NoticeBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), mixed(palette().window().color(), palette().highlight().color(), 0.18));
    painter.fillRect(0, 0, 4, height(), palette().highlight());
}

} // namespace hexwright
