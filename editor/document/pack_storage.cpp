#include "editor/document/pack_storage.h"

#include "editor/document/pack_pictures.h"
#include "editor/library/pack_files.h"
#include "editor/text/problem_text.h"
#include "engine/pack/limits.h"

#include <QFileInfo>

namespace hexwright {

PackStorage::PackStorage(std::unique_ptr<Draft> draft) : draft_(std::move(draft)) {
    settling_.setSingleShot(true);
    settling_.setInterval(150); // another program may save in several steps
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &settling_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
    connect(&settling_, &QTimer::timeout, this, [this] {
        watch();
        emit changedOnDisk();
    });
}

QString PackStorage::folder() const {
    return QFileInfo(workingPath()).absolutePath();
}

void PackStorage::setPath(const QString& path) {
    path_ = QFileInfo(path).absoluteFilePath();
    draft_->setOrigin(path_);
    watch();
}

std::optional<std::string> PackStorage::read(const QString& path, QString& failure) {
    Problems problems;
    auto bytes = readFile(path, problems, limits::fileBytes);
    std::optional<DecodedText> decoded;
    if (bytes && bytes->size() > limits::fileBytes) {
        problems.push_back({Fault::TooLarge, {std::to_string(limits::fileBytes / 1024)}});
    } else if (bytes) {
        decoded = decodeText(*bytes);
    }
    if (!decoded) {
        failure = describe(problems.empty() ? Problem{Fault::NotText} : problems.front());
        return std::nullopt;
    }
    encoding_ = decoded->encoding;
    knownBytes_ = std::move(bytes);
    setPath(path);
    return std::move(decoded->utf8);
}

std::optional<QString> PackStorage::write(const std::string& text, const QString& path) {
    // Windows-1250 lacks most letters, and a file in it can even look like UTF-8.
    Encoding encoding = encoding_;
    auto bytes = encodeText(text, encoding);
    if (const auto back = bytes ? decodeText(*bytes) : std::nullopt; !back || back->utf8 != text) {
        encoding = Encoding::Utf8WithBom;
        bytes = encodeText(text, encoding);
    }
    auto failure = copyPictures({pictures_.begin(), pictures_.end()}, folder(), QFileInfo(path).absolutePath());
    if (!failure) {
        failure = writeFile(path, bytes.value_or(text));
    }
    if (!failure) {
        encoding_ = encoding;
        knownBytes_ = bytes.value_or(text);
        setPath(path);
    }
    return failure;
}

std::optional<std::string> PackStorage::bytesOnDisk() const {
    Problems ignored;
    return path_.isEmpty() ? std::nullopt : readFile(path_, ignored, limits::fileBytes);
}

DiskState PackStorage::diskState() const {
    const auto bytes = bytesOnDisk();
    if (bytes == knownBytes_) {
        return DiskState::Same;
    }
    return bytes ? DiskState::Changed : DiskState::Removed;
}

void PackStorage::ignoreDiskChange() {
    knownBytes_ = bytesOnDisk();
    emit changedOnDisk();
}

// An atomic save replaces the file, which ends the watch on it, so its folder is watched too.
void PackStorage::watch() {
    for (const QString& path : watcher_.files() + watcher_.directories()) {
        watcher_.removePath(path);
    }
    for (const QString& path : {path_, folder()}) {
        if (QFileInfo::exists(path)) {
            watcher_.addPath(path);
        }
    }
}

} // namespace hexwright
