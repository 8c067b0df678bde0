#include "editor/forms/focus_keeping.h"

#include <QWidget>

namespace hexwright {
namespace {

QList<QWidget*> controlsIn(const QWidget& area) {
    QList<QWidget*> controls = area.findChildren<QWidget*>();
    controls.removeIf([&](const QWidget* widget) {
        return (widget->focusPolicy() & Qt::TabFocus) == 0 || widget->focusProxy() != nullptr ||
               widget->window() != area.window() || !widget->isVisibleTo(&area);
    });
    return controls;
}

} // namespace

void keepingFocus(QWidget& area, const std::function<void()>& rebuild, const QString& wanted) {
    QWidget* old = area.window()->focusWidget();
    const qsizetype place = controlsIn(area).indexOf(old);
    if (place < 0) {
        rebuild();
        return;
    }
    const QString name = old->objectName();
    area.setFocus(); // or Qt would pass it on as the old control goes
    rebuild();
    QList<QWidget*> controls = controlsIn(area);
    for (const QString& sought : {wanted, name}) {
        const auto found = std::ranges::find(controls, sought, &QObject::objectName);
        if (!sought.isEmpty() && found != controls.end() && (*found)->isEnabled()) {
            (*found)->setFocus();
            return;
        }
    }
    controls = controls.first(std::min(place + 1, controls.size()));
    controls.removeIf([](const QWidget* control) { return !control->isEnabled(); });
    if (!controls.isEmpty()) {
        controls.last()->setFocus();
    }
}

void orderTabs(QWidget& window) {
    // A row that passes the focus on to its first control would be a second stop, out of order.
    for (QWidget* row : window.findChildren<QWidget*>()) {
        if (row->metaObject() == &QWidget::staticMetaObject && row->isAncestorOf(row->focusProxy())) {
            row->setFocusProxy(nullptr);
        }
    }
    const QList<QWidget*> controls = controlsIn(window);
    for (qsizetype i = 1; i < controls.size(); ++i) {
        QWidget::setTabOrder(controls[i - 1], controls[i]);
    }
}

} // namespace hexwright
