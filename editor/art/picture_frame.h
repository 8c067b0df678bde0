#pragma once

#include "engine/pack/pack.h"

#include <QRectF>

namespace hexwright {

// How finely a picture of this size prints on a tile `tileSize` millimetres from corner to corner.
double printedDpi(QSize size, const Picture& picture, double tileSize = 37);
constexpr double coarseDpi = 200;

// The rectangle that a picture of this size covers before it is moved or turned, in tile units.
QRectF pictureFrame(QSizeF size, const Picture& picture);

} // namespace hexwright
