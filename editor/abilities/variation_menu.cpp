#include "editor/abilities/variation_menu.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/theme.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QScreen>
#include <QScrollArea>

namespace hexwright {
namespace {

constexpr int longestColumn = 17; // in rows, with its headings

class MenuEntry final : public QAbstractButton {
public:
    explicit MenuEntry(const Variation& variation) : label_(variation.label), sound_(variation.sound) {
        setObjectName(variation.name);
        setAccessibleName(variation.label);
        setAccessibleDescription(variation.help);
        setCheckable(variation.current);
        setChecked(variation.current);
        setFocusPolicy(Qt::StrongFocus);
        setMouseTracking(true);
    }

    [[nodiscard]] QSize sizeHint() const override {
        return {std::clamp(fontMetrics().horizontalAdvance(label_) + 28, 110, 260), fontMetrics().height() + 6};
    }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const bool pointed = parentWidget()->focusWidget() == this;
        painter.setPen(Qt::NoPen);
        painter.setBrush(pointed ? palette().highlight() : Qt::transparent);
        painter.drawRoundedRect(rect(), 4, 4);
        const QColor ink = (pointed  ? palette().highlightedText()
                            : sound_ ? palette().text()
                                     : palette().placeholderText())
                               .color();
        if (isCheckable()) {
            paintIcon(painter, Icon::Confirm, QRectF(3, height() / 2.0 - 5.5, 11, 11), ink);
        }
        painter.setPen(ink);
        painter.drawText(rect().adjusted(18, 0, 0, 0), Qt::AlignVCenter,
                         fontMetrics().elidedText(label_, Qt::ElideRight, width() - 20));
    }

private:
    QString label_;
    bool sound_;
};

} // namespace

VariationMenu::VariationMenu(std::vector<Variation> variations, int sheet, QWidget* parent)
    : QWidget(parent, Qt::Popup), variations_(std::move(variations)), sheet_(sheet), help_(plainLabel(Tone::Body)),
      outcome_(plainLabel(Tone::Quiet)) {
    setObjectName("menu");
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_NoMouseReplay);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    auto* scroll = new QScrollArea;
    scroll->setWidget(buildColumns());
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setBackgroundRole(QPalette::Base);
    auto* line = new QFrame;
    line->setFrameStyle(QFrame::HLine | QFrame::Plain);
    line->setForegroundRole(QPalette::Mid);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(4);
    layout->addWidget(scroll, 1);
    layout->addWidget(line);
    const QSize columns = scroll->widget()->size();
    const int lines = columns.width() > 700 ? 1 : 2;
    help_->setObjectName("help");
    outcome_->setObjectName("outcome");
    for (QLabel* label : {help_, outcome_}) {
        label->setAlignment(Qt::AlignTop);
        label->setFixedHeight(fontMetrics().lineSpacing() * (label == help_ ? lines : lines + 1) + 2);
        layout->addWidget(label);
    }
    resize(fittedToScreen(
        {std::max(columns.width(), 440) + 26, columns.height() + help_->height() + outcome_->height() + 44}, *parent));
}

QWidget* VariationMenu::buildColumns() {
    auto* page = new QWidget;
    auto* columns = new QHBoxLayout(page);
    columns->setContentsMargins({});
    columns->setSpacing(8);
    QVBoxLayout* column = nullptr;
    for (auto one = variations_.begin(); one != variations_.end(); ++one) {
        const bool opens = one == variations_.begin() || one->heading != std::prev(one)->heading;
        const auto size = std::ranges::count(variations_, one->heading, &Variation::heading);
        const int room = variations_.size() > 40 ? longestColumn : 12;
        if (column == nullptr || column->count() + (opens ? size : 0) >= (opens ? room : longestColumn)) {
            column = new QVBoxLayout;
            column->setSpacing(0);
            column->setAlignment(Qt::AlignTop);
            columns->addLayout(column);
        }
        if (opens || column->count() == 0) {
            QLabel* heading = plainLabel(Tone::Caption, opens ? one->heading : QString());
            heading->setWordWrap(false);
            heading->setContentsMargins(18, column->count() > 0 ? 8 : 0, 4, 2);
            column->addWidget(heading);
        }
        auto* entry = new MenuEntry(*one);
        entry->installEventFilter(this);
        connect(entry, &QAbstractButton::clicked, this, [this, one] {
            close();
            emit chosen(one->sketch);
        });
        column->addWidget(entry);
        entries_ << entry;
    }
    return page;
}

void VariationMenu::showAt(const QWidget& control) {
    const QRect room = control.screen()->availableGeometry();
    const QPoint top = control.mapToGlobal(QPoint(0, 0));
    const int below = top.y() + control.height() + 2;
    QPoint at(top.x() - 20, below);
    // It leaves the control in view if it can: below it, above it, or at its side.
    if (below + height() > room.bottom() && top.y() - height() > room.top()) {
        at.setY(top.y() - height() - 2);
    } else if (below + height() > room.bottom()) {
        const int right = top.x() + control.width() + 4;
        at.setX(room.right() - right > top.x() - room.left() ? right : top.x() - width() - 4);
    }
    move(std::max(room.left(), std::min(at.x(), room.right() - width())),
         std::max(room.top(), std::min(at.y(), room.bottom() - height())));
    show();
    if (!entries_.isEmpty()) {
        const auto current = std::ranges::find(variations_, true, &Variation::current);
        const auto first = current != variations_.end() ? current - variations_.begin() : 0;
        entries_[first]->setFocus();
        explain(variations_[first]);
    }
}

void VariationMenu::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(mixed(palette().base().color(), palette().text().color(), 0.4));
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

void VariationMenu::explain(const Variation& variation) {
    help_->setText(variation.help);
    outcome_->setText(variation.current ? QString() : "→ " + variation.sketch.sentence(sheet_));
}

// To the nearest entry in that direction.
void VariationMenu::step(const QWidget& from, int key) {
    QWidget* next = entries_.value(entries_.indexOf(&from) + (key == Qt::Key_Down ? 1 : key == Qt::Key_Up ? -1 : 0));
    int least = std::numeric_limits<int>::max();
    for (QWidget* entry : key == Qt::Key_Left || key == Qt::Key_Right ? entries_ : QList<QWidget*>()) {
        const QPoint way = entry->pos() - from.pos();
        const int far = std::abs(way.x()) * 100 + std::abs(way.y());
        if ((key == Qt::Key_Left ? way.x() < 0 : way.x() > 0) && far < least) {
            next = entry;
            least = far;
        }
    }
    if (next != nullptr) {
        next->setFocus();
        findChild<QScrollArea*>()->ensureWidgetVisible(next);
    }
}

bool VariationMenu::eventFilter(QObject* watched, QEvent* event) {
    auto* entry = qobject_cast<QAbstractButton*>(watched);
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (event->type() == QEvent::MouseMove) {
        entry->setFocus();
    } else if (event->type() == QEvent::FocusIn) {
        explain(variations_[entries_.indexOf(entry)]);
    } else if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
        step(*entry, key);
        return true;
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        entry->click();
        return true;
    }
    return false;
}

} // namespace hexwright
