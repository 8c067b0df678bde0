#include "editor/art/picture_frame.h"

#include "editor/art/tile_shape.h"

namespace hexwright {

double printedDpi(QSize size, const Picture& picture, double tileSize) {
    constexpr double inch = 25.4;
    return size.width() / (pictureFrame(size, picture).width() * tileSize / 2 / inch);
}

QRectF pictureFrame(QSizeF size, const Picture& picture) {
    QRectF frame({}, size.scaled(2, 2 * apothem, Qt::KeepAspectRatioByExpanding) * picture.zoom);
    frame.moveCenter({});
    return frame;
}

} // namespace hexwright
