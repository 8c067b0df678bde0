#pragma once

#include "editor/pictures/picture_fault.h"

#include <QImage>

// Pictures made of pixels. Qt's own readers garble some kinds of PNG, know only simple colour profiles and take half a
// JPEG for a whole one, so the formats' libraries are called directly.
namespace hexwright {

struct LoadedPicture {
    QImage image; // in sRGB, as RGB32 or ARGB32; null if there is a fault
    PictureFault fault;
};

// "png", "jpeg" or "webp" by a file's first `rasterMarkBytes`; otherwise empty.
QByteArray rasterFormatOf(const QByteArray& start);
constexpr int rasterMarkBytes = 12;

struct RasterHeader {
    QSize size; // after a photo's orientation is applied
    PictureFault fault;
};

// Reads no pixels.
RasterHeader readRasterHeader(QIODevice& file);

// No larger than it is, or than `longestSide`.
LoadedPicture decodeRaster(const QByteArray& bytes, int longestSide);

// Scaled down until it fits. Null if memory runs out.
QImage shrunk(const QImage& image, int longestSide);

} // namespace hexwright
