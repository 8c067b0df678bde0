#include "editor/art/picture_store.h"

#include "editor/pictures/picture_file.h"

#include <QDateTime>
#include <QFileInfo>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QSvgRenderer>

#include "editor/art/picture_frame.h"
#include <cmath>

namespace hexwright {
namespace {

constexpr int screenKilobytes = 96 * 1024;
// A picture that is read again is stored in a PDF again, so this holds more than a sheet of different ones.
constexpr int pageKilobytes = 384 * 1024;

bool paintsPixels(const QPainter& painter) {
    return painter.paintEngine()->type() == QPaintEngine::Raster;
}

QImage greyed(const QImage& source) {
    QImage image = source.convertToFormat(source.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / sizeof(QRgb))) {
        pixel = qRgba(qGray(pixel), qGray(pixel), qGray(pixel), qAlpha(pixel));
    }
    return image;
}

} // namespace

QString pictureStamp(const QString& folder, const std::string& file) {
    const std::optional<QString> path = file.empty() ? std::nullopt : picturePath(folder, file);
    if (!path) {
        return {};
    }
    const QFileInfo info(*path);
    return QString::number(info.lastModified().toMSecsSinceEpoch()) + ' ' + QString::number(info.size()) + ' ' + *path;
}

PictureStore::PictureStore(InkStyle style, Medium medium)
    : style_(style), medium_(medium), stored_(medium == Medium::Screen ? screenKilobytes : pageKilobytes) {}

QSize PictureStore::shapeOf(const QString& folder, const std::string& file) {
    const QString stamp = pictureStamp(folder, file);
    if (!shapes_.contains(stamp)) {
        shapes_[stamp] = inspectPicture(picturePath(folder, file).value_or(QString())).size;
    }
    return shapes_[stamp];
}

PictureStore::Stored PictureStore::load(const QString& folder, const std::string& file, double pixels) {
    const std::optional<QString> path = picturePath(folder, file);
    if (!path) {
        return {};
    }
    // Few sizes, so that zooming seldom reads the file again, and a PDF gets the same image for every copy.
    const int side = static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::clamp(pixels, 64.0, 4096.0))));
    const QString key = QString::number(side) + ' ' + pictureStamp(folder, file);
    if (const Stored* found = stored_.object(key)) {
        return *found;
    }
    Stored stored{readPicture(*path, side)};
    if (style_ != InkStyle::Color) {
        stored.image = greyed(stored.image);
    } else if (medium_ == Medium::Page) {
        stored.svg = readSafeSvg(*path);
    }
    stored_.insert(key, new Stored(stored), 1 + (stored.image.sizeInBytes() + stored.svg.size()) / 1024);
    return stored;
}

double PictureStore::pixelsPerUnit(const QPainter& painter) const {
    constexpr double onPaper = 440; // 600 dpi on a tile of the usual size
    return paintsPixels(painter) ? std::sqrt(std::abs(painter.deviceTransform().determinant())) : onPaper;
}

// For where a clip will not do: QSvgGenerator ignores it, and on pixels its edge is jagged.
void PictureStore::paintCut(QPainter& painter, const QImage& image, const QTransform& placing, const QRectF& frame,
                            const QPolygonF& within) const {
    const QRectF box = within.boundingRect();
    const QSizeF pixels = box.size() * std::min(pixelsPerUnit(painter), 2048.0);
    QImage cut(pixels.toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    cut.fill(Qt::transparent);
    QPainter cutter(&cut);
    cutter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    cutter.scale(cut.width() / box.width(), cut.height() / box.height());
    cutter.translate(-box.topLeft());
    cutter.save();
    cutter.setTransform(placing, true);
    cutter.drawImage(frame, image);
    cutter.restore();
    QPainterPath outside;
    outside.addRect(box.adjusted(-1, -1, 1, 1));
    outside.addPolygon(within);
    cutter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
    cutter.fillPath(outside, Qt::black);
    cutter.end();
    painter.drawImage(box, cut);
}

bool PictureStore::paint(QPainter& painter, const QString& folder, const Picture& picture, const QPolygonF& within) {
    if (picture.file.empty()) {
        return false;
    }
    const QSize shape = shapeOf(folder, picture.file);
    if (shape.isEmpty()) {
        return false;
    }
    const QRectF frame = pictureFrame(shape, picture);
    const Stored stored = load(folder, picture.file, std::max(frame.width(), frame.height()) * pixelsPerUnit(painter));
    if (stored.image.isNull()) {
        return false;
    }
    const QTransform placing = QTransform::fromTranslate(picture.offset.x, picture.offset.y).rotate(picture.turn);
    if (medium_ == Medium::Svg || paintsPixels(painter)) {
        paintCut(painter, stored.image, placing, frame, within);
        return true;
    }
    QPainterPath clip;
    clip.addPolygon(within);
    painter.save();
    painter.setClipPath(clip, Qt::IntersectClip);
    painter.setTransform(placing, true);
    if (stored.svg.isEmpty()) {
        painter.drawImage(frame, stored.image);
    } else {
        QSvgRenderer(stored.svg).render(&painter, frame);
    }
    painter.restore();
    return true;
}

bool PictureStore::paintFitted(QPainter& painter, const QString& folder, const std::string& file, const QRectF& area) {
    const QImage image = load(folder, file, paintsPixels(painter) ? area.width() * pixelsPerUnit(painter) : 512).image;
    if (image.isNull()) {
        return false;
    }
    QRectF frame({}, QSizeF(image.size()).scaled(area.size(), Qt::KeepAspectRatio));
    frame.moveCenter(area.center());
    painter.drawImage(frame, image);
    return true;
}

} // namespace hexwright
