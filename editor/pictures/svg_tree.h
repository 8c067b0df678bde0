#pragma once

#include "editor/pictures/picture_fault.h"

#include <QMap>

#include <vector>

namespace hexwright {

// An element of an SVG, or with no name a run of text.
struct SvgNode {
    QString name;
    QMap<QString, QString> attributes; // without their prefixes
    QString text;
    std::vector<SvgNode> children;
};

constexpr int svgNesting = 64;

// Other namespaces hold only an editor's own notes, and are left out.
PictureFault parseSvg(const QByteArray& source, SvgNode& root);
QByteArray svgBytes(const SvgNode& root);

// svg_support.cpp. Rewrites what has an equal in the part of SVG that Qt draws, and names the first thing that has
// none.
PictureFault adaptToQt(SvgNode& root);

} // namespace hexwright
