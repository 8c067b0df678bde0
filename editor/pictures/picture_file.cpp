#include "editor/pictures/picture_file.h"

#include "editor/files/file_access.h"
#include "editor/files/picture_names.h"
#include "editor/pictures/safe_svg.h"

#include <QCache>
#include <QDateTime>
#include <QDir>
#include <QPainter>
#include <QSvgRenderer>

#include <mutex>

namespace hexwright {
namespace {

constexpr int smallPictureKilobytes = 64 * 1024;
constexpr int keptVerdicts = 20'000;

struct Verdict {
    QSize size;
    bool vector = false;
    PictureFault fault;
    bool readWhole = false;
};

// What is known of files, by their stamps.
template <typename Value>
class SharedCache {
public:
    explicit SharedCache(int capacity) : values_(capacity) {}

    std::optional<Value> find(const QString& stamp) {
        const std::scoped_lock lock(mutex_);
        const Value* found = values_.object(stamp);
        return found != nullptr ? std::optional(*found) : std::nullopt;
    }
    void keep(const QString& stamp, const Value& value, qsizetype cost = 1) {
        const std::scoped_lock lock(mutex_);
        values_.insert(stamp, new Value(value), cost);
    }

private:
    std::mutex mutex_;
    QCache<QString, Value> values_;
};

SharedCache<Verdict> verdicts(keptVerdicts);
SharedCache<QImage> smallPictures(smallPictureKilobytes);

Verdict inspectFile(QFile& file) {
    if (file.size() > limits::pictureBytes) {
        return {.fault = {PictureFault::Kind::FileTooLarge}};
    }
    if (!rasterFormatOf(file.peek(rasterMarkBytes)).isEmpty()) {
        const RasterHeader header = readRasterHeader(file);
        return {header.size, false, header.fault};
    }
    const SafeSvg svg = safeSvg(file.read(limits::svgBytes + 1));
    const QSize size = svg.fault ? QSize() : QSvgRenderer(svg.bytes).defaultSize();
    if (size.isEmpty()) {
        return {.fault = svg.fault ? svg.fault : PictureFault{PictureFault::Kind::SvgHasNoSize}};
    }
    return {size, true, {}, true};
}

Verdict verdictOn(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return {.fault = {PictureFault::Kind::Missing}};
    }
    const QString stamp = fileStamp(path);
    if (const std::optional<Verdict> known = verdicts.find(stamp)) {
        return *known;
    }
    Verdict verdict = inspectFile(file);
    verdicts.keep(stamp, verdict);
    return verdict;
}

LoadedPicture renderedSvg(const QString& path, QSize size) {
    QImage image(size.expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull()) {
        return {{}, {PictureFault::Kind::OutOfMemory}};
    }
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    QSvgRenderer(readSafeSvg(path)).render(&painter);
    painter.end();
    return {std::move(image).convertToFormat(QImage::Format_ARGB32)};
}

LoadedPicture decodeFile(const QString& path, int longestSide) {
    try {
        QFile file(path);
        return file.open(QIODevice::ReadOnly)
                   ? decodeRaster(file.read(std::min(file.size(), limits::pictureBytes)), longestSide)
                   : LoadedPicture{{}, {PictureFault::Kind::Missing}};
    } catch (const std::bad_alloc&) {
        return {{}, {PictureFault::Kind::OutOfMemory}};
    }
}

// Memory may be there the next time.
bool lasts(const PictureFault& fault) {
    return fault && fault.kind != PictureFault::Kind::OutOfMemory;
}

} // namespace

std::optional<QString> picturePath(const QString& folder, const std::string& relative) {
    if (folder.isEmpty() || !QDir::isRelativePath(QString::fromStdString(relative))) {
        return std::nullopt;
    }
    const QDir home(folder);
    const QStringList names = spellingsOfPicture(relative);
    const auto name = std::ranges::find_if(names, [&](const QString& one) { return QFileInfo(home, one).isFile(); });
    if (name == names.end()) {
        return std::nullopt;
    }
    const QString root = QFileInfo(folder).canonicalFilePath();
    const QString real = QFileInfo(home, *name).canonicalFilePath();
    const bool inside = !root.isEmpty() && real.startsWith(root.endsWith('/') ? root : root + '/');
    return inside ? std::optional(real) : std::nullopt;
}

QString fileStamp(const QString& path) {
    const QFileInfo info(path);
    return QString::number(info.lastModified().toMSecsSinceEpoch()) + ' ' + QString::number(info.size()) + ' ' + path;
}

PictureInfo inspectPicture(const QString& path) {
    const Verdict verdict = verdictOn(path);
    return {verdict.size, verdict.vector, describe(verdict.fault)};
}

PictureInfo verifyPicture(const QString& path) {
    if (!verdictOn(path).readWhole) {
        loadPicture(path, smallPictureSide);
    }
    return inspectPicture(path);
}

LoadedPicture loadPicture(const QString& path, int longestSide) {
    const QString stamp = fileStamp(path);
    Verdict verdict = verdictOn(path);
    if (lasts(verdict.fault)) {
        return {{}, verdict.fault};
    }
    if (verdict.vector) {
        return renderedSvg(path, verdict.size.scaled(longestSide, longestSide, Qt::KeepAspectRatio));
    }
    const bool small = longestSide <= smallPictureSide;
    LoadedPicture loaded{small ? smallPictureAtHand(path) : QImage()};
    if (loaded.image.isNull()) {
        loaded = decodeFile(path, std::max(longestSide, smallPictureSide));
        verdicts.keep(stamp, {lasts(loaded.fault) ? QSize() : verdict.size, false, loaded.fault, !loaded.fault});
        if (small && !loaded.fault) {
            smallPictures.keep(stamp, loaded.image, loaded.image.sizeInBytes() / 1024 + 1);
        }
    }
    loaded.image = shrunk(loaded.image, longestSide);
    return loaded.image.isNull() && !loaded.fault ? LoadedPicture{{}, {PictureFault::Kind::OutOfMemory}} : loaded;
}

QImage smallPictureAtHand(const QString& path) {
    return smallPictures.find(fileStamp(path)).value_or(QImage());
}

QByteArray readSafeSvg(const QString& path) {
    QFile file(path);
    if (!verdictOn(path).vector || !file.open(QIODevice::ReadOnly)) {
        return {};
    }
    return safeSvg(file.read(limits::svgBytes + 1)).bytes;
}

} // namespace hexwright
