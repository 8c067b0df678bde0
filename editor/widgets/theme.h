#pragma once

#include <QColor>
#include <QPalette>

namespace hexwright {

enum class Theme : std::uint8_t { Dark, Light };

// Sets the application's style, font and palette. Widgets take every colour from the palette.
void applyTheme(Theme theme);

bool isDark(const QPalette& palette);
// `share` of `b` in `a`, from 0 to 1.
QColor mixed(const QColor& a, const QColor& b, double share);
QColor withAlpha(QColor color, int alpha);

// Colours with a meaning, readable on the palette's ground.
QColor dangerColor(const QPalette& palette);
QColor safeColor(const QPalette& palette);

} // namespace hexwright
