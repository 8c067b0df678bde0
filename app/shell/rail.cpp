#include "app/shell/rail.h"

#include "editor/text/language.h"
#include "editor/widgets/theme.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QPainter>

namespace hexwright {
namespace {

class RailButton final : public QAbstractButton {
public:
    RailButton(const QString& name, std::optional<Icon> icon, const Wording& label) : icon_(icon) {
        setObjectName(name);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Maximum);
        setFont(scaledFont(font(), 0.85));
        onLanguage(this, [this, label] { setText(label()); });
    }

    [[nodiscard]] QSize sizeHint() const override {
        return {std::max(68, fontMetrics().horizontalAdvance(text()) + 10), 42 + fontMetrics().height()};
    }

    // On a low screen the label gives way.
    [[nodiscard]] QSize minimumSizeHint() const override { return {sizeHint().width(), 32}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QColor ink = isChecked()    ? palette().highlight().color()
                           : underMouse() ? palette().text().color()
                                          : palette().placeholderText().color();
        if (isChecked() || underMouse() || hasFocus()) {
            painter.setPen(hasFocus() ? QPen(ink) : Qt::NoPen);
            painter.setBrush(withAlpha(ink, 30));
            painter.drawRoundedRect(QRectF(rect()).adjusted(3.5, 1.5, -3.5, -1.5), 8, 8);
        }
        const int room = height() - 24 - fontMetrics().height();
        const bool labelled = room >= 4;
        const QRectF sign(width() / 2.0 - 12, labelled ? room * 4 / 9 : (height() - 24) / 2, 24, 24);
        painter.setPen(ink);
        if (labelled) {
            painter.drawText(rect().adjusted(0, 0, 0, -room * 2 / 5), Qt::AlignHCenter | Qt::AlignBottom, text());
        }
        if (icon_) {
            paintIcon(painter, *icon_, sign, ink);
        } else {
            painter.setFont(scaledFont(font(), 1.5, QFont::Bold));
            painter.drawText(sign, Qt::AlignCenter | Qt::TextDontClip,
                             currentLanguage() == Language::Polish ? "EN" : "PL");
        }
    }

private:
    std::optional<Icon> icon_;
};

} // namespace

Rail::Rail() : pages_(new QVBoxLayout), tools_(new QVBoxLayout) {
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(2, 6, 2, 6);
    layout->setSpacing(2);
    layout->addLayout(pages_);
    layout->addStretch();
    layout->addLayout(tools_);
}

QAbstractButton* Rail::addPage(const QString& name, Icon icon, const Wording& label) {
    auto* button = new RailButton(name, icon, label);
    button->setCheckable(true);
    button->setAutoExclusive(true);
    pages_->addWidget(button);
    return button;
}

QAbstractButton* Rail::addTool(const QString& name, std::optional<Icon> icon, const Wording& label) {
    auto* button = new RailButton(name, icon, label);
    tools_->addWidget(button);
    return button;
}

} // namespace hexwright
