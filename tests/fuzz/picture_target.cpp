#include "editor/pictures/raster.h"
#include "editor/pictures/safe_svg.h"
#include "tests/fuzz/targets.h"

#include <QBuffer>
#include <QColorSpace>
#include <QPainter>
#include <QSvgRenderer>

namespace hexwright::fuzz {
namespace {

constexpr int drawnSide = 16;

bool feedRaster(QByteArray bytes) {
    QBuffer file(&bytes);
    file.open(QIODevice::ReadOnly);
    const RasterHeader header = readRasterHeader(file);
    // A large one reaches no other code.
    if (header.fault || header.size.width() * header.size.height() > 4096) {
        return false;
    }
    const LoadedPicture loaded = decodeRaster(bytes, drawnSide);
    require(loaded.image.isNull() == static_cast<bool>(loaded.fault), "a picture is read, or has a fault");
    require(std::max(loaded.image.width(), loaded.image.height()) <= drawnSide, "a picture is no larger than asked");
    return !loaded.fault;
}

QByteArray encoded(QImage::Format pixels, const char* format, const QColorSpace& space = {}) {
    QImage image(20, 7, QImage::Format_ARGB32);
    image.fill(QColor(200, 30, 30, 200));
    image.setColorSpace(space);
    QBuffer buffer;
    image.convertToFormat(pixels).save(&buffer, format);
    return buffer.data();
}

} // namespace

bool feedPicture(const std::string& bytes, Depth depth) {
    const QByteArray source = QByteArray::fromStdString(bytes);
    if (!rasterFormatOf(source).isEmpty()) {
        return feedRaster(source);
    }
    const SafeSvg svg = safeSvg(source);
    require(svg.bytes.isEmpty() == static_cast<bool>(svg.fault), "a drawing is rewritten, or has a fault");
    if (depth == Depth::Use && !svg.fault) {
        QImage image(drawnSide, drawnSide, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        QSvgRenderer(svg.bytes).render(&painter);
    }
    return !svg.fault;
}

QByteArrayList pictureSeeds() {
    QByteArrayList seeds{encoded(QImage::Format_ARGB32, "png"),
                         encoded(QImage::Format_Indexed8, "png"),
                         encoded(QImage::Format_RGB32, "png", QColorSpace::AdobeRgb),
                         encoded(QImage::Format_RGB32, "jpg"),
                         encoded(QImage::Format_Grayscale8, "jpg"),
                         QByteArray::fromBase64("UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==")};
    const QByteArrayList drawings{
        "<defs><path id='p' d='M0 0L8 0 4 7z'/></defs>\n<g id='g' fill='red'>\n<use href='#p' x='1'/>\n</g>",
        "<symbol id='s'><circle r='50%' cx='4'/></symbol>\n<a href='b'><use href='#s'/></a>\n<title>A</title>",
        "<style>.a{opacity:0.5;fill:#f00}</style>\n<g class='a' style='display:inline'><path d='M0 0h4v4'/></g>",
        "<clipPath id='c'><rect width='9' height='9'/></clipPath>\n<line x2='8' stroke='red' clip-path='url(#c)'/>",
        ("<linearGradient id='a'><stop offset='0' stop-color='red'/></linearGradient>\n"
         "<radialGradient id='b' href='#a'/>\n<ellipse rx='3' ry='2' fill='url(#b)' transform='rotate(30)'/>"),
        "<text font-size='3'>\n<tspan x='0' y='3'>Żółw</tspan>\n</text>\n<g display='none'><pattern id='p'/></g>",
        "<polygon points='0,0 8,0 4,7' stroke='red' stroke-width='1' stroke-dasharray='1 2' paint-order='fill'/>",
        "<image width='4' height='4' preserveAspectRatio='xMinYMax' href='data:image/png;base64," +
            seeds.front().toBase64() + "'/>"};
    for (const QByteArray& drawing : drawings) {
        seeds << "<svg viewBox='0 0 8 7' width='8mm' height='8mm'>\n" + drawing + "\n</svg>";
    }
    return seeds << "<!DOCTYPE svg [<!ENTITY a 'red'>]>\n<svg xmlns='http://www.w3.org/2000/svg' xmlns:i='i' width='8' "
                    "height='7'>\n<i:note/>\n<switch><rect width='4' height='4' fill='&a;'/></switch>\n</svg>";
}

} // namespace hexwright::fuzz
