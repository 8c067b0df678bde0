#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace hexwright {

// Runs `rebuild`, which replaces controls inside `area`. If one of them had the focus, it goes to the control named
// `wanted`, or else to the one of the same name, or else to whichever now stands in its place.
void keepingFocus(QWidget& area, const std::function<void()>& rebuild, const QString& wanted = {});

// Makes Tab go through the window in the order in which its controls are nested, however late they were made.
void orderTabs(QWidget& window);

} // namespace hexwright
