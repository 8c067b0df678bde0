#include "app/panels/choice_bar.h"

#include "editor/widgets/basics.h"

#include <QEvent>
#include <QPushButton>

namespace hexwright {
namespace {

enum class Squeeze : std::uint8_t { None, Small, Broken, Tiny };

// At the space that is nearest to its middle, unless it has two lines already.
QString brokenInTwo(QString text) {
    const qsizetype middle = text.size() / 2;
    const qsizetype before = text.lastIndexOf(' ', middle);
    const qsizetype after = text.indexOf(' ', middle);
    const qsizetype space = after < 0 || (before >= 0 && middle - before <= after - middle) ? before : after;
    return space < 0 || text.contains('\n') ? text : text.replace(space, 1, '\n');
}

} // namespace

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
    const auto textOf = [&](const Choice& choice, Squeeze squeeze) {
        return squeeze >= Squeeze::Broken ? brokenInTwo(choice.text) : choice.text;
    };
    const auto fontOf = [&](const Choice& choice, Squeeze squeeze) {
        return squeeze == Squeeze::None && !choice.text.contains('\n')
                   ? font()
                   : scaledFont(font(), squeeze == Squeeze::Tiny ? 0.76 : 0.85);
    };
    const auto widthOf = [&](const Choice& choice, Squeeze squeeze) {
        const int words = QFontMetrics(fontOf(choice, squeeze)).size(0, textOf(choice, squeeze)).width();
        return squeeze == Squeeze::None ? std::max(92, words + 28)
                                        : std::max(44, words + (squeeze == Squeeze::Tiny ? 10 : 14));
    };
    Squeeze squeeze = Squeeze::Broken; // if it takes several rows anyway
    for (const Squeeze looser : {Squeeze::Tiny, Squeeze::Broken, Squeeze::Small, Squeeze::None}) {
        int all = -gap;
        for (const Choice& choice : choices_) {
            all += widthOf(choice, looser) + gap;
        }
        squeeze = all <= width() ? looser : squeeze;
    }
    QPoint at;
    for (int i = 0; i < std::ssize(choices_); ++i) {
        buttons_[i]->setText(withoutShortcut(textOf(choices_[i], squeeze)));
        buttons_[i]->setFont(fontOf(choices_[i], squeeze));
        const int wanted = std::min(widthOf(choices_[i], squeeze), width());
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
