#include "editor/art/picture_store.h"

#include "editor/art/picture_frame.h"
#include "editor/pictures/photo_loader.h"
#include "editor/pictures/picture_file.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QSvgRenderer>

#include <cmath>

namespace hexwright {
namespace {

constexpr int screenKilobytes = 96 * 1024;
// A picture that is read again is stored in a PDF again, so this holds more than a sheet of different ones.
constexpr int pageKilobytes = 384 * 1024;
constexpr qint64 photoPixels = 1'000'000; // fewer are read sooner than anyone would notice
constexpr int mostArrivals = 3;

bool paintsPixels(const QPainter& painter) {
    return painter.paintEngine()->type() == QPaintEngine::Raster;
}

// From black through `middle` to white.
QImage toned(const QImage& source, const QColor& middle) {
    std::array<QRgb, 256> tones{};
    for (int grey = 0; grey < 256; ++grey) {
        const float share = static_cast<float>(grey) / 127.5F;
        tones[grey] = middle.isValid()
                          ? (share < 1 ? mixed(Qt::black, middle, share) : mixed(middle, Qt::white, share - 1)).rgb()
                          : qRgb(grey, grey, grey);
    }
    QImage image = source.convertToFormat(source.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / sizeof(QRgb))) {
        pixel = (tones[qGray(pixel)] & RGB_MASK) | (pixel & ~RGB_MASK);
    }
    return image;
}

QImage placeholder() {
    QImage image(1, 1, QImage::Format_ARGB32);
    image.fill(QColor(128, 128, 128, 96));
    return image;
}

// Qt's PDF writer copies a picture, and leaves it out in silence if it cannot.
bool leavesRoomToCopy(const QImage& image) {
    return !QImage(image.width(), 4 * image.height(), QImage::Format_RGB32).isNull();
}

} // namespace

QString pictureStamp(const QString& folder, const std::string& file) {
    const std::optional<QString> path = file.empty() ? std::nullopt : picturePath(folder, file);
    return path ? fileStamp(*path) : QString();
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

std::optional<QImage> PictureStore::read(const QString& path, QSize shape, int side) {
    const bool quick = qint64{shape.width()} * shape.height() < photoPixels ||
                       (side <= smallPictureSide && !smallPictureAtHand(path).isNull());
    if (waits_ || quick) {
        const LoadedPicture loaded = loadPicture(path, side);
        if (waits_ && medium_ != Medium::Screen &&
            (loaded.fault ? loaded.fault.kind == PictureFault::Kind::OutOfMemory : !leavesRoomToCopy(loaded.image))) {
            throw std::bad_alloc();
        }
        if (waits_ || !loaded.fault) { // views that list problems hear of a fault through the loader
            return loaded.image;
        }
    }
    // A view that shows more than is kept would ask for ever, so in the end it makes do with the small copy.
    int& arrivals = arrivals_[QString::number(side) + ' ' + fileStamp(path)];
    if (arrivals >= mostArrivals) {
        return loadPicture(path, std::min(side, smallPictureSide)).image;
    }
    std::optional<QImage> image = PhotoLoader::instance().fetch(path, side);
    arrivals += image ? 1 : 0;
    return image;
}

PictureStore::Stored PictureStore::load(const QPainter& painter, const QString& folder, const std::string& file,
                                        double pixels, const PictureFinish& finish) {
    const std::optional<QString> path = picturePath(folder, file);
    if (!path) {
        return {};
    }
    // Few sizes, so that zooming seldom reads the file again. A PDF asks for the same one for every copy.
    const auto needed = static_cast<unsigned>(std::clamp(std::ceil(pixels), 64.0, 4096.0));
    const int side = static_cast<int>(paintsPixels(painter) ? std::bit_ceil(needed) : needed);
    const QString key = QString::number(side) + (paintsPixels(painter) ? " " : " vector ") +
                        (finish.tint.isValid() ? finish.tint.name()
                         : finish.grey         ? "grey"
                                               : "") +
                        fileStamp(*path);
    if (const Stored* found = stored_.object(key)) {
        return *found;
    }
    const std::optional<QImage> image = read(*path, shapeOf(folder, file), side);
    Stored stored{image ? *image : smallPictureAtHand(*path)};
    if (style_ != InkStyle::Color || finish.grey || finish.tint.isValid()) {
        stored.image = toned(stored.image, style_ == InkStyle::Color ? finish.tint : QColor());
    } else if (!paintsPixels(painter) && medium_ == Medium::Page) {
        stored.svg = readSafeSvg(*path);
    }
    if (!image) {
        ++standIns_;
        return {stored.image.isNull() ? placeholder() : stored.image};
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
    if (cut.isNull() && medium_ != Medium::Screen && waits_) {
        throw std::bad_alloc();
    }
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

bool PictureStore::paint(QPainter& painter, const QString& folder, const Picture& picture, const QPolygonF& within,
                         const PictureFinish& finish) {
    if (picture.file.empty()) {
        return false;
    }
    const QSize shape = shapeOf(folder, picture.file);
    if (shape.isEmpty()) {
        return false;
    }
    const QRectF frame = pictureFrame(shape, picture);
    const Stored stored =
        load(painter, folder, picture.file, std::max(frame.width(), frame.height()) * pixelsPerUnit(painter), finish);
    if (stored.image.isNull()) {
        return false;
    }
    const bool opaque = !finish.ifOpaque.isEmpty() && qAlpha(stored.image.pixel(stored.image.rect().center())) == 255;
    const QPolygonF& shown = opaque ? finish.ifOpaque : within;
    const QTransform placing = QTransform::fromTranslate(picture.offset.x, picture.offset.y).rotate(picture.turn);
    if (medium_ == Medium::Svg || paintsPixels(painter)) {
        paintCut(painter, stored.image, placing, frame, shown);
        return true;
    }
    QPainterPath clip;
    clip.addPolygon(shown);
    painter.save();
    painter.setClipPath(clip, Qt::IntersectClip);
    painter.setTransform(placing, true);
    if (stored.svg.isEmpty()) {
        painter.drawImage(frame, stored.image);
    } else {
        painter.setClipRect(frame, Qt::IntersectClip); // Qt draws what lies outside the viewBox too
        QSvgRenderer(stored.svg).render(&painter, frame);
    }
    painter.restore();
    return true;
}

bool PictureStore::paintFitted(QPainter& painter, const QString& folder, const std::string& file, const QRectF& area) {
    const QImage image =
        load(painter, folder, file, paintsPixels(painter) ? area.width() * pixelsPerUnit(painter) : 512).image;
    if (image.isNull()) {
        return false;
    }
    QRectF frame({}, QSizeF(image.size()).scaled(area.size(), Qt::KeepAspectRatio));
    frame.moveCenter(area.center());
    painter.drawImage(frame, image);
    return true;
}

} // namespace hexwright
