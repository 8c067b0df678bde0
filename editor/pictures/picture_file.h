#pragma once

#include "engine/pack/pack.h"

#include <QImage>

// A pack may come from a stranger, so its pictures are read only through these functions.
namespace hexwright {

namespace limits {
constexpr qint64 pictureBytes = qint64{40} << 20U;
constexpr qint64 svgBytes = qint64{4} << 20U;
constexpr int pictureSide = 16'384;
constexpr qint64 jpegPixels = 100'000'000; // a JPEG shrinks while it is decoded
constexpr qint64 pngPixels = 30'000'000;
constexpr int svgElements = 100'000; // after each `use` is expanded
} // namespace limits

// The file's real path. Nothing if it is missing, or if it or a link on the way leads out of the folder.
std::optional<QString> picturePath(const QString& folder, const std::string& relative);

struct PictureInfo {
    QSize size; // in pixels, after a photo's orientation is applied
    bool vector = false;
    QString refusal; // why it cannot be used, in the current language
    QString warning; // what of it will not show
};

// PNG, JPEG or SVG, told by content and not by name.
PictureInfo inspectPicture(const QString& path);

// No larger than it is, or than `longestSide`. Null if it is refused.
QImage readPicture(const QString& path, int longestSide);

// An SVG without its references to other files. Empty if it is refused, or is no SVG.
QByteArray readSafeSvg(const QString& path);

} // namespace hexwright
