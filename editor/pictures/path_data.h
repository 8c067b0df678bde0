#pragma once

#include <QPainterPath>

#include <string_view>

namespace hexwright {

// The `d` attribute of an SVG path, up to its first fault. Qt SVG can draw one but will not hand over the path,
// which the painter needs in order to colour, outline and measure it.
QPainterPath parsePathData(std::string_view data);

} // namespace hexwright
