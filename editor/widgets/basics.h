#pragma once

#include "editor/widgets/icons.h"

#include <QFont>

#include <functional>

class QLabel;
class QLayout;
class QPushButton;
class QToolButton;

// Small things that every screen is built from.
namespace hexwright {

// Gives a text in the current language.
using Wording = std::function<QString()>;

// Calls `retext` now and whenever the language changes, for as long as `widget` lives.
void onLanguage(QWidget* widget, const std::function<void()>& retext);

enum class Tone : std::uint8_t { Body, Quiet, Caption, Heading, Title };

// A wrapping label that never takes its text for markup.
QLabel* makeLabel(Tone tone, const Wording& text = {});
// `name` is the object name, by which tests find the button.
QPushButton* makeButton(const QString& name, const Wording& text);
QToolButton* makeToolButton(const QString& name, Icon icon, const Wording& text);

QFont scaledFont(QFont font, double scale, QFont::Weight weight = QFont::Normal);

// A user's text, made safe for a button or a menu, and for a tool tip.
QString withoutShortcut(QString text);
QString plainToolTip(const QString& text);

// Removes a layout's widgets; they are deleted once the current event is over.
void clearLayout(QLayout* layout);

} // namespace hexwright
