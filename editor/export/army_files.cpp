#include "editor/export/army_files.h"

#include "editor/files/file_access.h"
#include "editor/pictures/picture_file.h"

#include <QDir>

namespace hexwright {

ArmyFiles::ArmyFiles(const QString& source) : folder_(source) {
    const QFileInfo file(source);
    if (!file.isFile()) {
        return;
    }
    if (file.suffix().toLower() == "json") {
        folder_ = file.path();
        infoName_ = file.fileName();
        return;
    }
    archive_ = ZipFile::open(source, problems_);
    // People zip the folder as often as its contents.
    for (const std::string& entry : archive_ ? archive_->entries() : std::vector<std::string>()) {
        const std::size_t name = entry.rfind('/') + 1;
        if (QString::fromStdString(entry.substr(name)).toLower() == infoName_) {
            zipFolder_ = entry.substr(0, name);
            break;
        }
    }
}

std::optional<QString> ArmyFiles::info() {
    return path(infoName_);
}

std::optional<QString> ArmyFiles::path(const QString& name) {
    const std::string relative = QDir::cleanPath(QString(name).replace('\\', '/')).toStdString();
    if (!archive_) {
        return picturePath(folder_, relative);
    }
    const auto entry = archive_->find(relative, zipFolder_, asked_);
    if (!entry || !scratch_.isValid()) {
        return std::nullopt;
    }
    asked_.push_back(relative);
    if (!unpacked_.contains(*entry)) {
        const QString file = scratch_.filePath(QString::number(unpacked_.size()));
        const auto bytes = archive_->read(*entry, problems_);
        if (!bytes) {
            return std::nullopt;
        }
        if (const auto reason = writeFile(file, *bytes)) {
            problems_.push_back({Fault::CannotUnpack, {*entry, reason->toStdString()}});
            return std::nullopt;
        }
        unpacked_[*entry] = file;
    }
    return unpacked_[*entry];
}

} // namespace hexwright
