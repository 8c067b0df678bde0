#pragma once

#include "editor/pictures/picture_fault.h"

#include <QImage>

// One call of each format's library. The size must have been checked against the limits.
namespace hexwright {

struct RawPixels {
    QImage image; // four bytes a pixel, as RGBA8888
    QByteArray profile;
    bool cmyk = false; // the four bytes are inks, with 255 for none
    bool opaque = true;
    PictureFault::Kind fault = PictureFault::Kind::None;
};

RawPixels decodePng(const QByteArray& bytes);
// It shrinks while it is decoded, though never below `longestSide`.
RawPixels decodeJpeg(const QByteArray& bytes, int longestSide);
// Of an animation, the first frame.
RawPixels decodeWebp(const QByteArray& bytes);

QSize webpSize(const QByteArray& start);

} // namespace hexwright
