#pragma once

#include <QIcon>

#include <functional>

namespace hexwright {

// An icon that is painted when shown, at any scale, in the text colour of the moment.
QIcon paintedIcon(const std::function<void(QPainter&, const QRectF&, const QColor&)>& paint);

} // namespace hexwright
