#pragma once

#include <QFont>
#include <QPainterPath>

namespace hexwright {

constexpr int stencilEm = 250;

// A capital or a digit of displayFont(), with the bridges that would hold a stencil together. It starts at (0, 0) on
// the baseline, and its em is `stencilEm`. Any other letter comes back whole.
QPainterPath stencilLetter(QChar letter);

} // namespace hexwright
