#include "editor/widgets/theme.h"

#include "editor/pictures/fonts.h"
#include "editor/widgets/icons.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QPushButton>
#include <QStyleOption>
#include <QToolTip>

namespace hexwright {
namespace {

// Fusion with flat, roomier buttons. A default button takes the accent colour.
class FlatStyle final : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element != PE_PanelButtonCommand) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            // Fusion's own frames cannot be seen on a dark ground.
            if (const bool round = element == PE_IndicatorRadioButton; round || element == PE_IndicatorCheckBox) {
                painter->save();
                painter->setRenderHint(QPainter::Antialiasing, round);
                painter->setPen(mixed(option->palette.base().color(), option->palette.text().color(), 0.4));
                painter->setBrush(Qt::NoBrush);
                round ? painter->drawEllipse(QPointF(option->rect.center()) + QPointF(1, 1), 6.5, 6.5)
                      : painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
                painter->restore();
            }
            return;
        }
        const QPalette& palette = option->palette;
        QColor fill = isAccented(option) ? palette.highlight().color() : palette.button().color();
        if (option->state.testAnyFlags(State_Sunken | State_On)) {
            fill = mixed(fill, palette.highlight().color(), 0.3);
        } else if (option->state.testFlags(State_MouseOver | State_Enabled)) {
            fill = mixed(fill, palette.text().color(), 0.1);
        }
        const bool focused = option->state.testFlags(State_HasFocus | State_KeyboardFocusChange);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(focused                            ? palette.text().color()
                        : option->state.testFlag(State_On) ? palette.highlight().color()
                                                           : mixed(fill, palette.text().color(), 0.14));
        painter->setBrush(fill);
        painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        painter->restore();
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        if (element == CE_PushButtonLabel && isAccented(option)) {
            QStyleOptionButton label = *qstyleoption_cast<const QStyleOptionButton*>(option);
            label.palette.setBrush(QPalette::ButtonText, label.palette.highlightedText());
            QProxyStyle::drawControl(element, &label, painter, widget);
        } else {
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override {
        return QProxyStyle::sizeFromContents(type, option, size, widget) +
               (type == CT_PushButton ? QSize(12, 4) : QSize(0, 0));
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        const bool off =
            hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText || hint == SH_ComboBox_Popup;
        return off ? 0 : QProxyStyle::styleHint(hint, option, widget, result);
    }

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override {
        if (icon == SP_MessageBoxWarning || icon == SP_MessageBoxCritical) {
            return iconOf(Icon::Warning);
        }
        if (icon == SP_MessageBoxQuestion || icon == SP_MessageBoxInformation) {
            return iconOf(Icon::About);
        }
        return QProxyStyle::standardIcon(icon, option, widget);
    }

private:
    static bool isAccented(const QStyleOption* option) {
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        return button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton) &&
               button->state.testFlag(State_Enabled);
    }
};

QPalette paletteOf(Theme theme) {
    const bool dark = theme == Theme::Dark;
    const QColor window(dark ? 0x20242b : 0xeeebe5);
    const QColor base(dark ? 0x16191e : 0xfcfbf8);
    const QColor text(dark ? 0xe7e5df : 0x22252a);
    const QColor accent(dark ? 0xf0a93b : 0xb45f06);
    QPalette palette(QColor(dark ? 0x30363f : 0xf9f7f3), window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, mixed(base, text, 0.05));
    palette.setColor(QPalette::ToolTipBase, dark ? mixed(window, text, 0.1) : base);
    palette.setColor(QPalette::Mid, mixed(window, text, 0.2));
    palette.setColor(QPalette::Midlight, mixed(window, text, 0.1));
    palette.setColor(QPalette::PlaceholderText, mixed(window, text, 0.64));
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, dark ? QColor(0x1a1408) : Qt::white);
    palette.setColor(QPalette::Link, accent);
    palette.setColor(QPalette::LinkVisited, accent);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mixed(window, text, 0.38));
    }
    palette.setColor(QPalette::Disabled, QPalette::Button, window);
    return palette;
}

} // namespace

void applyTheme(Theme theme) {
    if (dynamic_cast<FlatStyle*>(QApplication::style()) == nullptr) {
        QApplication::setStyle(new FlatStyle);
        QFont font = textFont();
        font.setPointSize(std::max(10, QApplication::font().pointSize()));
        font.setHintingPreference(QFont::PreferVerticalHinting); // Windows would space small letters unevenly
        QApplication::setFont(font);
    }
    QApplication::setPalette(paletteOf(theme));
    QToolTip::setPalette(paletteOf(theme));
}

bool isDark(const QPalette& palette) {
    return palette.window().color().lightness() < 128;
}

QColor mixed(const QColor& a, const QColor& b, double share) {
    const auto part = [&](int from, int to) { return qRound(from + (to - from) * share); };
    return {part(a.red(), b.red()), part(a.green(), b.green()), part(a.blue(), b.blue())};
}

QColor withAlpha(QColor color, int alpha) {
    color.setAlpha(std::clamp(alpha, 0, 255));
    return color;
}

QColor dangerColor(const QPalette& palette) {
    return {isDark(palette) ? 0xff7468U : 0xb3261eU};
}

QColor safeColor(const QPalette& palette) {
    return {isDark(palette) ? 0x6fd695U : 0x1b7a43U};
}

} // namespace hexwright
