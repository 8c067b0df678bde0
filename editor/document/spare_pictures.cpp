#include "editor/document/spare_pictures.h"

#include "editor/document/pack_pictures.h"
#include "editor/files/file_access.h"

#include <QFileInfo>

namespace hexwright {

SparePictures::SparePictures(QString folder) : folder_(std::move(folder)) {
    copier_.setMaxThreadCount(1);
}

SparePictures::~SparePictures() {
    copier_.clear();
}

void SparePictures::keep(const std::vector<std::string>& files, const QString& from) {
    for (const std::string& file : files) {
        const auto path = picturePath(from, file);
        if (!path) {
            continue;
        }
        const QFileInfo info(*path);
        if (const std::pair stamp(info.lastModified(), info.size()); std::exchange(kept_[file], stamp) == stamp) {
            continue;
        }
        // A spare that cannot be made is missed only if the picture goes, and then the pack's problems list it.
        copier_.start([folder = folder_, file, path = *path] {
            Problems ignored;
            if (const auto bytes = readFile(path, ignored, limits::pictureBytes)) {
                if (const auto older = picturePath(folder, file)) {
                    QFile::remove(*older);
                }
                storePicture(folder, file, *bytes);
            }
        });
    }
}

QString SparePictures::folder() {
    copier_.waitForDone();
    return folder_;
}

std::optional<QString> SparePictures::bring(const std::vector<std::string>& files, const QString& from,
                                            const QString& to) {
    for (const std::string& file : files) {
        if (auto failure = copyPictures({file}, picturePath(from, file) ? from : folder(), to)) {
            return failure;
        }
    }
    return std::nullopt;
}

} // namespace hexwright
