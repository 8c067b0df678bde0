#include "editor/pictures/raster.h"

#include "editor/pictures/decoders.h"
#include "editor/pictures/picture_file.h"

#include <QBuffer>
#include <QImageReader>

#include <lcms2.h>

namespace hexwright {
namespace {

using LcmsHandle = std::unique_ptr<void, void (*)(void*)>;

LcmsHandle heldProfile(cmsHPROFILE profile) {
    return {profile, [](void* open) { cmsCloseProfile(open); }};
}

// False if there is no profile that fits the pixels. Browsers then take them for sRGB too.
bool applyProfile(RawPixels& raw) {
    const LcmsHandle from = heldProfile(cmsOpenProfileFromMem(raw.profile.constData(), raw.profile.size()));
    if (!from) {
        return false;
    }
    constexpr cmsUInt32Number greyAsRgba = COLORSPACE_SH(PT_GRAY) | CHANNELS_SH(1) | EXTRA_SH(3) | BYTES_SH(1);
    const cmsUInt32Number layout = raw.cmyk                                         ? TYPE_CMYK_8_REV
                                   : cmsGetColorSpace(from.get()) == cmsSigGrayData ? greyAsRgba
                                                                                    : TYPE_RGBA_8;
    const LcmsHandle transform(cmsCreateTransform(from.get(), layout, heldProfile(cmsCreate_sRGBProfile()).get(),
                                                  TYPE_RGBA_8, INTENT_PERCEPTUAL, cmsFLAGS_BLACKPOINTCOMPENSATION),
                               cmsDeleteTransform);
    if (transform) { // in place, which leaves the fourth byte as it is
        cmsDoTransform(transform.get(), raw.image.bits(), raw.image.bits(), raw.image.width() * raw.image.height());
    }
    return transform != nullptr;
}

void convertToSrgb(RawPixels& raw) {
    const bool converted = !raw.profile.isEmpty() && applyProfile(raw);
    if (!raw.cmyk) {
        return;
    }
    for (auto& pixel :
         std::span(reinterpret_cast<std::array<uchar, 4>*>(raw.image.bits()), raw.image.sizeInBytes() / 4)) {
        const int white = converted ? 255 : pixel[3];
        const auto shaded = [&](uchar ink) { return static_cast<uchar>(ink * white / 255); };
        pixel = {shaded(pixel[0]), shaded(pixel[1]), shaded(pixel[2]), 255};
    }
}

struct StoredShape {
    QSize size;
    QImageIOHandler::Transformations turn;
};

StoredShape storedShape(QIODevice& file, const QByteArray& format) {
    if (format == "webp") {
        return {webpSize(file.peek(64)), {}};
    }
    QImageReader reader(&file, format);
    reader.setAutoDetectImageFormat(false);
    return {reader.size(), reader.transformation()};
}

RasterHeader headerOf(const StoredShape& shape, const QByteArray& format, bool ended) {
    const QSize size = shape.size;
    if (size.isEmpty()) {
        return {{}, {ended ? PictureFault::Kind::CutOff : PictureFault::Kind::Damaged}};
    }
    const qint64 most = format == "jpeg" ? limits::jpegPixels : limits::pngPixels;
    if (std::max(size.width(), size.height()) > limits::pictureSide || qint64{size.width()} * size.height() > most) {
        return {{}, {PictureFault::Kind::TooManyPixels, QString::number(most / 1'000'000)}};
    }
    return {shape.turn.testFlag(QImageIOHandler::TransformationRotate90) ? size.transposed() : size};
}

} // namespace

QByteArray rasterFormatOf(const QByteArray& start) {
    return start.startsWith("\x89PNG")                             ? "png"
           : start.startsWith("\xff\xd8\xff")                      ? "jpeg"
           : start.startsWith("RIFF") && start.mid(8, 4) == "WEBP" ? "webp"
                                                                   : "";
}

RasterHeader readRasterHeader(QIODevice& file) {
    const QByteArray format = rasterFormatOf(file.peek(rasterMarkBytes));
    const StoredShape shape = storedShape(file, format);
    return headerOf(shape, format, file.atEnd());
}

LoadedPicture decodeRaster(const QByteArray& bytes, int longestSide) {
    QBuffer file;
    file.setData(bytes);
    file.open(QIODevice::ReadOnly);
    const QByteArray format = rasterFormatOf(bytes);
    if (format.isEmpty()) {
        return {{}, {PictureFault::Kind::OtherFormat}};
    }
    const StoredShape shape = storedShape(file, format);
    if (const PictureFault fault = headerOf(shape, format, file.atEnd()).fault) {
        return {{}, fault};
    }
    RawPixels raw = format == "png"    ? decodePng(bytes)
                    : format == "webp" ? decodeWebp(bytes)
                                       : decodeJpeg(bytes, longestSide);
    if (raw.fault != PictureFault::Kind::None) {
        return {{}, {raw.fault}};
    }
    convertToSrgb(raw);
    const bool shrinks = std::max(raw.image.width(), raw.image.height()) > longestSide;
    // In place, so that scaling needs no second copy at full size.
    raw.image.convertTo(raw.opaque ? QImage::Format_RGB32
                        : shrinks  ? QImage::Format_ARGB32_Premultiplied
                                   : QImage::Format_ARGB32);
    QImage image = shrunk(raw.image, longestSide)
                       .mirrored(shape.turn.testFlag(QImageIOHandler::TransformationMirror),
                                 shape.turn.testFlag(QImageIOHandler::TransformationFlip));
    if (shape.turn.testFlag(QImageIOHandler::TransformationRotate90)) {
        image = image.transformed(QTransform().rotate(90));
    }
    return {image, {image.isNull() ? PictureFault::Kind::OutOfMemory : PictureFault::Kind::None}};
}

QImage shrunk(const QImage& image, int longestSide) {
    if (std::max(image.width(), image.height()) <= longestSide) {
        return image;
    }
    const QSize size = image.size().scaled(longestSide, longestSide, Qt::KeepAspectRatio).expandedTo({1, 1});
    return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .convertToFormat(image.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32);
}

} // namespace hexwright
