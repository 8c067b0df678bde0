#pragma once

#include "editor/pictures/raster.h"
#include "engine/pack/pack.h"

// A pack may come from a stranger, so its pictures are read only through these functions.
namespace hexwright {

namespace limits {
constexpr qint64 pictureBytes = qint64{40} << 20U;
constexpr qint64 svgBytes = qint64{4} << 20U;
constexpr int pictureSide = 16'384;
constexpr qint64 jpegPixels = 100'000'000; // a JPEG shrinks while it is decoded
constexpr qint64 pngPixels = 30'000'000;   // and a WebP's
constexpr int svgElements = 100'000;       // after each `use` is expanded
} // namespace limits

// The file's real path. Nothing if it is missing, or if it or a link on the way leads out of the folder.
std::optional<QString> picturePath(const QString& folder, const std::string& relative);

struct PictureInfo {
    QSize size; // in pixels, after a photo's orientation is applied
    bool vector = false;
    QString refusal; // why it cannot be used and what to do, in the current language
};

// PNG, JPEG, WebP or SVG, told by content and not by name. It is quick, and so knows of damage past a file's header
// only once the picture has been read.
PictureInfo inspectPicture(const QString& path);
// The same after reading it to its end, which is done once for each version of a file.
PictureInfo verifyPicture(const QString& path);

// No larger than it is, or than `longestSide`. May run on any thread.
LoadedPicture loadPicture(const QString& path, int longestSide);

// Every picture of up to this size is made from one copy, which the whole program shares.
constexpr int smallPictureSide = 512;
// That copy, if it can be had without reading the file.
QImage smallPictureAtHand(const QString& path);

// Changes when the file does.
QString fileStamp(const QString& path);

// An SVG as Qt may draw it. Empty if it is refused, or is no SVG.
QByteArray readSafeSvg(const QString& path);

} // namespace hexwright
