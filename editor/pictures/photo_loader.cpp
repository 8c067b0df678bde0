#include "editor/pictures/photo_loader.h"

#include "editor/pictures/picture_file.h"

#include <QCoreApplication>
#include <QPointer>

namespace hexwright {
namespace {

constexpr int arrivalKilobytes = 96 * 1024;

} // namespace

PhotoLoader& PhotoLoader::instance() {
    static QPointer<PhotoLoader> loader;
    if (loader == nullptr) {
        loader = new PhotoLoader(QCoreApplication::instance());
    }
    return *loader;
}

PhotoLoader::PhotoLoader(QObject* parent) : QObject(parent), arrivals_(arrivalKilobytes) {
    reader_.setMaxThreadCount(1); // one picture at full size is as much as memory should hold
}

PhotoLoader::~PhotoLoader() {
    reader_.clear();
    reader_.waitForDone();
}

std::optional<QImage> PhotoLoader::fetch(const QString& path, int longestSide) {
    const QString key = QString::number(longestSide) + ' ' + fileStamp(path);
    if (const std::unique_ptr<QImage> image{arrivals_.take(key)}) {
        return *image;
    }
    if (!awaited_.contains(key)) {
        awaited_.insert(key);
        const auto read = [this, key, path, longestSide] {
            QMetaObject::invokeMethod(this, [this, key, image = loadPicture(path, longestSide).image] {
                awaited_.remove(key);
                arrivals_.insert(key, new QImage(image), image.sizeInBytes() / 1024 + 1);
                emit arrived();
            });
        };
        reader_.start(read, longestSide <= smallPictureSide ? 1 : 0);
    }
    return std::nullopt;
}

} // namespace hexwright
