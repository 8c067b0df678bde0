#pragma once

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAction>
#include <QLabel>
#include <QTabBar>
#include <QTextDocument>

namespace hexwright::test {

// A name that Qt would take for markup, for a shortcut and for an argument.
inline const QString trickyName = "<b>R&D</b> %2";

// The first text in a window that would not show `trickyName` letter for letter; empty if there is none.
inline QString misreadText(const QWidget& window) {
    QStringList guessed; // Qt looks at these to see whether they are rich text
    QStringList withShortcuts;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        guessed << widget->toolTip();
        if (const auto* label = qobject_cast<const QLabel*>(widget);
            label != nullptr && label->textFormat() != Qt::PlainText) {
            guessed << label->text();
        } else if (const auto* button = qobject_cast<const QAbstractButton*>(widget)) {
            withShortcuts << button->text();
        } else if (const auto* tabs = qobject_cast<const QTabBar*>(widget)) {
            for (int tab = 0; tab < tabs->count(); ++tab) {
                withShortcuts << tabs->tabText(tab);
                guessed << tabs->tabToolTip(tab);
            }
        } else if (const auto* view = qobject_cast<const QAbstractItemView*>(widget)) {
            for (int row = 0; view->model() != nullptr && row < view->model()->rowCount(); ++row) {
                guessed << view->model()->index(row, 0).data(Qt::ToolTipRole).toString();
            }
        }
    }
    for (const QAction* action : window.findChildren<QAction*>()) {
        withShortcuts << action->text();
    }
    return (guessed.filter("<b>R") + withShortcuts.filter("R&D")).value(0);
}

} // namespace hexwright::test
