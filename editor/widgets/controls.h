#pragma once

#include "editor/widgets/basics.h"

namespace hexwright {

// The editor is built afresh when the language changes, so these take finished words.
QLabel* plainLabel(Tone tone, const QString& text = {});
QPushButton* pushButton(const QString& name, const QString& text, const std::function<void()>& clicked);
QToolButton* iconButton(const QString& name, Icon icon, const QString& tip, const std::function<void()>& clicked);
// Widgets side by side, with no margin. A null one is a stretch.
QWidget* rowOf(std::initializer_list<QWidget*> widgets);

// Fills a checked tool button with the accent colour, since the style only dents it.
void accentuate(QToolButton& button, bool on);
QString capitalized(const QString& text);
// No larger than leaves room on the screen for a window's frame.
QSize fittedToScreen(QSize wanted, const QWidget& window);

// A message that waits for OK, without holding up the caller.
void tell(QWidget* parent, const QString& message);

} // namespace hexwright
