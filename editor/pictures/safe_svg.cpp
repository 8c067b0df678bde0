#include "editor/pictures/safe_svg.h"

#include "editor/pictures/picture_file.h"
#include "editor/pictures/svg_tree.h"

#include <QBuffer>
#include <QHash>

namespace hexwright {
namespace {

constexpr int embeddedSide = 2048;

using SvgIds = QMultiHash<QString, const SvgNode*>;

void collectIds(const SvgNode& node, SvgIds& ids) {
    if (node.attributes.contains("id")) {
        ids.insert('#' + node.attributes["id"], &node);
    }
    for (const SvgNode& child : node.children) {
        collectIds(child, ids);
    }
}

// Spends one of `budget` for each element that drawing this one visits.
bool affordable(const SvgNode& node, const SvgIds& ids, int uses, int& budget) {
    if (!node.name.isEmpty() && (--budget < 0 || uses > svgNesting)) {
        return false;
    }
    return std::ranges::all_of(ids.values(node.attributes["href"]),
                               [&](const SvgNode* used) { return affordable(*used, ids, uses + 1, budget); }) &&
           std::ranges::all_of(node.children,
                               [&](const SvgNode& child) { return affordable(child, ids, uses, budget); });
}

// Qt stretches a picture over its box, whatever `preserveAspectRatio` says.
PictureFault fitInBox(QMap<QString, QString>& attributes, QSizeF pixels) {
    const auto length = [&](const char* name) { return attributes.value(name).remove("px").toDouble(); };
    const QString rule = attributes.value("preserveAspectRatio");
    if (!attributes.contains("width") && !attributes.contains("height")) {
        attributes.insert({{"width", QString::number(pixels.width())}, {"height", QString::number(pixels.height())}});
    }
    if (!attributes.contains("width") || !attributes.contains("height")) {
        return {PictureFault::Kind::SvgUndrawable, "<image>"};
    }
    const QRectF box(length("x"), length("y"), length("width"), length("height"));
    const QSizeF size = pixels.scaled(box.size(), Qt::KeepAspectRatio);
    if (rule == "none" || box.isEmpty() || size.width() * size.height() > 0.99 * box.width() * box.height()) {
        return {};
    }
    if (rule.contains("slice")) {
        return {PictureFault::Kind::SvgUndrawable, "preserveAspectRatio: slice"};
    }
    const auto share = [&](const QString& axis) {
        return rule.contains(axis + "Min") ? 0 : rule.contains(axis + "Max") ? 1 : 0.5;
    };
    attributes.insert({{"x", QString::number(box.x() + share("x") * (box.width() - size.width()))},
                       {"y", QString::number(box.y() + share("Y") * (box.height() - size.height()))},
                       {"width", QString::number(size.width())},
                       {"height", QString::number(size.height())}});
    return {};
}

// An embedded picture is read like any other, and handed to Qt as a plain one.
PictureFault embedAgain(SvgNode& image, qint64& pixelBudget) {
    QString& target = image.attributes["href"];
    if (!target.startsWith("data:")) {
        return {PictureFault::Kind::SvgNamesFiles};
    }
    QBuffer source;
    source.setData(QByteArray::fromBase64(target.section("base64,", 1).toLatin1()));
    source.open(QIODevice::ReadOnly);
    const QByteArray format = rasterFormatOf(source.data()) == "jpeg" ? "jpeg" : "png";
    if (rasterFormatOf(source.data()).isEmpty()) {
        return {PictureFault::Kind::SvgUndrawable, target.section(';', 0, 0).section(',', 0, 0).left(30)};
    }
    const QSize size = readRasterHeader(source).size;
    if ((pixelBudget -= qint64{size.width()} * size.height()) < 0) {
        return {PictureFault::Kind::SvgTooComplex};
    }
    const LoadedPicture loaded = decodeRaster(source.data(), embeddedSide);
    QBuffer plain;
    if (loaded.fault || !loaded.image.save(&plain, format, format == "jpeg" ? 95 : 80)) {
        return loaded.fault ? loaded.fault : PictureFault{PictureFault::Kind::OutOfMemory};
    }
    target = "data:image/" + format + ";base64," + plain.data().toBase64();
    return fitInBox(image.attributes, size);
}

PictureFault keepReferencesInside(SvgNode& node, qint64& pixelBudget) {
    const QString target = node.attributes.value("href");
    if (node.name == "image" && !target.isEmpty()) {
        if (PictureFault fault = embedAgain(node, pixelBudget)) {
            return fault;
        }
    } else if (!target.isEmpty() && !target.startsWith('#')) {
        return {PictureFault::Kind::SvgNamesFiles};
    }
    for (SvgNode& child : node.children) {
        if (PictureFault fault = keepReferencesInside(child, pixelBudget)) {
            return fault;
        }
    }
    return {};
}

} // namespace

SafeSvg safeSvg(const QByteArray& source) {
    SvgNode root;
    qint64 pixelBudget = limits::jpegPixels;
    PictureFault fault = parseSvg(source, root);
    fault = fault ? fault : adaptToQt(root);
    fault = fault ? fault : keepReferencesInside(root, pixelBudget);
    if (fault) {
        return {{}, fault};
    }
    SvgIds ids;
    collectIds(root, ids);
    int budget = limits::svgElements;
    return affordable(root, ids, 0, budget) ? SafeSvg{svgBytes(root)}
                                            : SafeSvg{{}, {PictureFault::Kind::SvgTooComplex}};
}

} // namespace hexwright
