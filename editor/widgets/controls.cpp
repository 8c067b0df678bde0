#include "editor/widgets/controls.h"

#include "editor/widgets/dialogs.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QToolButton>

namespace hexwright {

QLabel* plainLabel(Tone tone, const QString& text) {
    QLabel* label = makeLabel(tone);
    label->setText(text);
    return label;
}

QPushButton* pushButton(const QString& name, const QString& text, const std::function<void()>& clicked) {
    auto* button = new QPushButton(withoutShortcut(text));
    button->setObjectName(name);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, clicked);
    return button;
}

QToolButton* iconButton(const QString& name, Icon icon, const QString& tip, const std::function<void()>& clicked) {
    QToolButton* button = makeToolButton(name, icon, [tip] { return tip; });
    button->setIconSize({16, 16});
    QObject::connect(button, &QToolButton::clicked, button, clicked);
    return button;
}

QWidget* rowOf(std::initializer_list<QWidget*> widgets) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    for (QWidget* widget : widgets) {
        if (widget == nullptr) {
            layout->addStretch(1);
            continue;
        }
        layout->addWidget(widget);
        if (row->focusProxy() == nullptr && (widget->focusPolicy() != Qt::NoFocus || widget->focusProxy() != nullptr)) {
            row->setFocusProxy(widget);
        }
    }
    return row;
}

void accentuate(QToolButton& button, bool on) {
    QPalette colors;
    if (on) {
        colors.setColor(QPalette::Button, QApplication::palette().highlight().color());
        colors.setColor(QPalette::ButtonText, QApplication::palette().highlightedText().color());
    }
    button.setPalette(colors);
}

QString capitalized(const QString& text) {
    return text.left(1).toUpper() + text.mid(1);
}

QSize fittedToScreen(QSize wanted, const QWidget& window) {
    return wanted.boundedTo(window.screen()->availableSize() - QSize(16, 48));
}

void tell(QWidget* parent, const QString& message) {
    auto* box = new PlainBox(parent, QMessageBox::Warning, message, QMessageBox::Ok);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace hexwright
