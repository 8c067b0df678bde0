#include "editor/pictures/picture_file.h"

#include "editor/pictures/safe_svg.h"

#include <QCoreApplication>
#include <QDir>
#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>

namespace hexwright {
namespace {

// The format is fixed, since QImageReader would otherwise take an SVG named .png, and follow its references.
void aimReader(QImageReader& reader, QFile& file) {
    reader.setAutoDetectImageFormat(false);
    reader.setFormat(rasterFormatOf(file.peek(8)));
    reader.setDevice(&file);
    reader.setAutoTransform(true);
}

PictureInfo refusedPicture(const QString& why) {
    return {.refusal = why};
}

PictureInfo inspectSvg(QFile& file) {
    const std::optional<SafeSvg> svg = safeSvg(file.read(limits::svgBytes + 1));
    const QSize size = svg ? QSvgRenderer(svg->bytes).defaultSize() : QSize();
    if (size.isEmpty()) {
        return refusedPicture(QCoreApplication::translate(
            "Picture", "This is not a PNG, JPEG or SVG picture, or it is an SVG that is too complex."));
    }
    QStringList warnings;
    if (svg->lostFiles) {
        warnings << QCoreApplication::translate("Picture", "The other files that this SVG refers to are left out.");
    }
    if (svg->lostEffects) {
        warnings << QCoreApplication::translate(
            "Picture", "Clips, masks, filters and patterns in an SVG are not drawn. Export it as a PNG to keep them.");
    }
    return {size, true, {}, warnings.join(' ')};
}

} // namespace

std::optional<QString> picturePath(const QString& folder, const std::string& relative) {
    if (folder.isEmpty() || !QDir::isRelativePath(QString::fromStdString(relative))) {
        return std::nullopt;
    }
    const QFileInfo file(QDir(folder).filePath(QString::fromStdString(relative)));
    const QString root = QFileInfo(folder).canonicalFilePath();
    const QString real = file.canonicalFilePath();
    const bool inside = !root.isEmpty() && real.startsWith(root.endsWith('/') ? root : root + '/');
    return inside && file.isFile() ? std::optional(real) : std::nullopt;
}

PictureInfo inspectPicture(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return refusedPicture(QCoreApplication::translate("Picture", "The picture is missing or cannot be read."));
    }
    if (file.size() > limits::pictureBytes) {
        return refusedPicture(
            QCoreApplication::translate("Picture", "A picture may take up to %1 MB.").arg(limits::pictureBytes >> 20U));
    }
    if (rasterFormatOf(file.peek(8)).isEmpty()) {
        return inspectSvg(file);
    }
    QImageReader reader;
    aimReader(reader, file);
    const QSize size = reader.size();
    if (size.isEmpty()) {
        return refusedPicture(QCoreApplication::translate("Picture", "The picture is damaged."));
    }
    const qint64 most = reader.format() == "png" ? limits::pngPixels : limits::jpegPixels;
    if (std::max(size.width(), size.height()) > limits::pictureSide || qint64{size.width()} * size.height() > most) {
        return refusedPicture(
            QCoreApplication::translate("Picture", "A picture may have up to %1 megapixels, and %2 pixels on a side.")
                .arg(most / 1'000'000)
                .arg(limits::pictureSide));
    }
    return {reader.transformation().testFlag(QImageIOHandler::TransformationRotate90) ? size.transposed() : size};
}

QImage readPicture(const QString& path, int longestSide) {
    const PictureInfo info = inspectPicture(path);
    QFile file(path);
    if (!info.refusal.isEmpty() || !file.open(QIODevice::ReadOnly)) {
        return {};
    }
    const auto fitted = [&](QSize size) {
        return size.scaled(longestSide, longestSide, Qt::KeepAspectRatio).expandedTo({1, 1});
    };
    if (info.vector) {
        QImage image(fitted(info.size), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        QSvgRenderer(readSafeSvg(path)).render(&painter);
        return image;
    }
    QImageReader reader;
    aimReader(reader, file);
    if (std::max(info.size.width(), info.size.height()) > longestSide) {
        reader.setScaledSize(fitted(reader.size()));
    }
    return reader.read();
}

QByteArray readSafeSvg(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly) || !rasterFormatOf(file.peek(8)).isEmpty()) {
        return {};
    }
    return safeSvg(file.read(limits::svgBytes + 1)).value_or(SafeSvg()).bytes;
}

} // namespace hexwright
