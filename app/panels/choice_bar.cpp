#include "app/panels/choice_bar.h"

#include "editor/widgets/basics.h"

#include <QEvent>
#include <QPushButton>

namespace hexwright {

ChoiceBar::ChoiceBar() {
    setObjectName("choices");
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

// The buttons are kept and reworded, since a choice is made from inside its own button's click.
void ChoiceBar::present(std::vector<Choice> choices) {
    choices_ = std::move(choices);
    while (buttons_.size() < std::ssize(choices_)) {
        const int index = static_cast<int>(buttons_.size());
        buttons_ << new QPushButton(this);
        buttons_.last()->setObjectName("choice" + QString::number(index));
        buttons_.last()->setFocusPolicy(Qt::TabFocus);
        buttons_.last()->installEventFilter(this);
        setTabOrder(std::exchange(lastTabbed_, buttons_.last()), buttons_.last());
        connect(buttons_.last(), &QPushButton::clicked, this, [this, index] { choose(index); });
    }
    for (int i = 0; i < buttons_.size(); ++i) {
        if (i < std::ssize(choices_)) {
            buttons_[i]->setText(withoutShortcut(choices_[i].text));
            buttons_[i]->setDefault(choices_[i].main);
        }
        buttons_[i]->setVisible(i < std::ssize(choices_));
    }
    arrange();
}

bool ChoiceBar::choose(int index) {
    if (index < 0 || index >= std::ssize(choices_)) {
        return false;
    }
    const std::function<void()> chosen = choices_[index].choose;
    emit pointed({});
    chosen();
    return true;
}

bool ChoiceBar::chooseMain() {
    return choose(static_cast<int>(std::ranges::find(choices_, true, &Choice::main) - choices_.begin()));
}

void ChoiceBar::arrange() {
    constexpr int gap = 6;
    const int rowHeight = fontMetrics().height() + 18;
    QPoint at;
    for (int i = 0; i < std::ssize(choices_); ++i) {
        const int wanted = std::min(buttons_[i]->sizeHint().width(), width());
        if (at.x() > 0 && at.x() + wanted > width()) {
            at = {0, at.y() + rowHeight + gap};
        }
        buttons_[i]->setGeometry(at.x(), at.y(), wanted, rowHeight);
        const QString tip = ((wanted == width() ? choices_[i].text : QString()) + '\n' + choices_[i].help).trimmed();
        buttons_[i]->setToolTip(tip.isEmpty() ? tip : plainToolTip(tip));
        at.rx() += wanted + gap;
    }
    setFixedHeight(at.y() + rowHeight);
}

void ChoiceBar::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

bool ChoiceBar::eventFilter(QObject* watched, QEvent* event) {
    const qsizetype index = buttons_.indexOf(watched);
    const bool arrives = event->type() == QEvent::Enter || event->type() == QEvent::FocusIn;
    if ((arrives || event->type() == QEvent::Leave) && index < std::ssize(choices_)) {
        emit pointed(arrives ? choices_[index].about : CellSet());
    }
    return false;
}

} // namespace hexwright
