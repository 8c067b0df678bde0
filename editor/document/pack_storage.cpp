#include "editor/document/pack_storage.h"

#include "editor/document/pack_pictures.h"
#include "editor/library/pack_files.h"
#include "editor/text/problem_text.h"
#include "engine/pack/limits.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>

namespace hexwright {

namespace {

QByteArray digestOf(std::string_view bytes) {
    return QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha256).toHex();
}

} // namespace

PackStorage::PackStorage(std::unique_ptr<Draft> draft) : draft_(std::move(draft)), spares_(draft_->sparesFolder()) {
    settling_.setSingleShot(true);
    settling_.setInterval(150); // another program may save in several steps
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this](const QString& changed) {
        // The folders above matter only when the pack's own comes or goes.
        if (changed == folder() || QFileInfo::exists(folder()) != watcher_.directories().contains(folder())) {
            settling_.start();
        }
    });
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
    knownDigest_ = digestOf(*bytes);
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
    // Beside a file that is still there, a missing picture was removed on purpose.
    const QString target = QFileInfo(path).absolutePath();
    const bool inPlace = target == folder() && QFileInfo::exists(path_);
    if (path == path_) {
        QDir().mkpath(target);
    }
    auto failure = inPlace ? std::nullopt : spares_.bring({pictures_.begin(), pictures_.end()}, folder(), target);
    if (!failure) {
        failure = writeFile(path, bytes.value_or(text));
    }
    if (!failure) {
        encoding_ = encoding;
        knownDigest_ = digestOf(bytes.value_or(text));
        setPath(path);
    }
    return failure;
}

void PackStorage::notePictures(const std::vector<std::string>& files) {
    const std::size_t known = pictures_.size();
    pictures_.insert(files.begin(), files.end());
    if (pictures_.size() > known && !path_.isEmpty()) {
        watch();
    }
}

QString PackStorage::picturesFolder() {
    return QFileInfo::exists(folder()) ? folder() : spares_.folder();
}

std::optional<QString> PackStorage::storeDraft(std::string_view text) const {
    return draft_->store(text, path_, knownDigest_);
}

void PackStorage::resumeDraft() {
    knownDigest_ = draft_->basis().value_or(path_.isEmpty() ? "" : "unknown");
}

QByteArray PackStorage::digestOnDisk() const {
    Problems ignored;
    const auto bytes = path_.isEmpty() ? std::nullopt : readFile(path_, ignored, limits::fileBytes);
    return bytes ? digestOf(*bytes) : QByteArray();
}

DiskState PackStorage::diskState() const {
    const QByteArray digest = digestOnDisk();
    if (digest == knownDigest_) {
        return DiskState::Same;
    }
    return digest.isEmpty() ? DiskState::Removed : DiskState::Changed;
}

void PackStorage::ignoreDiskChange() {
    knownDigest_ = digestOnDisk();
    emit changedOnDisk();
}

// An atomic save replaces the file, which ends the watch on it, so its folder is watched too. The renaming of a folder
// shows only in the one above.
void PackStorage::watch() {
    for (const QString& path : watcher_.files() + watcher_.directories()) {
        watcher_.removePath(path);
    }
    QStringList paths{path_};
    while (!paths.contains(QFileInfo(paths.back()).absolutePath())) {
        paths << QFileInfo(paths.back()).absolutePath();
    }
    for (const std::string& picture : pictures_) {
        paths << picturePath(folder(), picture).value_or(QString());
    }
    for (const QString& path : paths) {
        if (QFileInfo::exists(path)) {
            watcher_.addPath(path);
        }
    }
    spares_.keep({pictures_.begin(), pictures_.end()}, folder());
}

} // namespace hexwright
