#pragma once

#include <QByteArray>

#include <optional>

namespace hexwright {

struct SafeSvg {
    QByteArray bytes;
    bool lostFiles = false;   // it referred to other files
    bool lostEffects = false; // it uses what Qt SVG does not draw
};

// QSvgRenderer opens any local file that a drawing names, and follows `use` without limit. This writes the drawing
// again with neither danger. Nothing if it is no SVG, or is past the limits.
std::optional<SafeSvg> safeSvg(const QByteArray& source);

// "png" or "jpeg" by a file's first bytes; otherwise empty.
QByteArray rasterFormatOf(const QByteArray& start);

} // namespace hexwright
