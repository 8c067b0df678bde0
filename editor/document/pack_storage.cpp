#include "editor/document/pack_storage.h"

#include "editor/document/pack_pictures.h"
#include "editor/files/staged_files.h"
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

std::optional<std::string> PackStorage::read(const QString& path, QString& failure, Inputs* inputs) {
    Problems problems;
    auto bytes = readFile(path, problems, limits::fileBytes);
    auto text = bytes ? decodeText(*bytes, problems, inputs, path) : std::nullopt;
    if (!text) {
        failure = bytes ? diagnostic(problems.front(), QFileInfo(path).fileName()) : describe(problems.front());
        return std::nullopt;
    }
    mark_ = bytes->starts_with("\xEF\xBB\xBF") ? bytes->substr(0, 3) : "";
    knownDigest_ = digestOf(*bytes);
    setPath(path);
    return text;
}

std::optional<QString> PackStorage::write(const std::string& text, const QString& path) {
    // Beside a file that is still there, a missing picture was removed on purpose.
    const QString target = QFileInfo(path).absolutePath();
    const bool inPlace = target == folder() && QFileInfo::exists(path_);
    if (path == path_) {
        QDir().mkpath(target);
    }
    if (auto failure = inPlace ? std::nullopt : spares_.bring({pictures_.begin(), pictures_.end()}, folder(), target)) {
        return failure;
    }
    if (const FileOutcome outcome = saveFile(path, mark_ + text, {}); !outcome.ok()) {
        return outcome.error;
    }
    knownDigest_ = digestOf(mark_ + text);
    setPath(path);
    return std::nullopt;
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
    // Release 1.0 kept no digest, so a file counts as changed unless it is older than the draft.
    const QFileInfo file(path_);
    const bool untouched =
        path_.isEmpty() || (file.exists() && file.lastModified() < QFileInfo(draft_->textPath()).lastModified());
    knownDigest_ = draft_->basis().value_or(untouched ? digestOnDisk() : "unknown");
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
