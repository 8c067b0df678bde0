#include "editor/files/staged_files.h"

#include "editor/files/file_access.h"
#include "editor/files/system.h"

#include <QCoreApplication>
#include <QDir>
#include <QUuid>

namespace hexwright {
namespace {

QString obstacleAt(const QString& path) {
    const QFileInfo info(path);
    if (!systemAllowsPath(path)) {
        return cannotWrite(path, QCoreApplication::translate("StagedFiles", "Windows does not allow this name."));
    }
    if (info.exists() && !info.isFile()) {
        return cannotWrite(path, QCoreApplication::translate("StagedFiles", "it is a folder or a device."));
    }
    if (info.exists() && !info.isWritable()) {
        return cannotWrite(path, QCoreApplication::translate("StagedFiles", "it is read-only."));
    }
    if (isHeldByAnotherProgram(path)) {
        return cannotWrite(path, QCoreApplication::translate(
                                     "StagedFiles", "it is open in another program. Close it there, and try again."));
    }
    return {};
}

// Not QDir::filePath, which on Windows takes the name "a:b" for another drive's.
QString pathIn(const QString& folder, const QString& name) {
    if (folder == ".") {
        return name;
    }
    return folder.endsWith('/') ? folder + name : folder + '/' + name;
}

QString missingFolder(const QString& path) {
    return cannotWrite(path, QString::fromStdString(std::generic_category().message(ENOENT)));
}

// The file that writing to `path` would change, or make. QDir::cleanPath would take "link/.." for the link's own
// folder.
std::filesystem::path linkedFile(const QString& path) {
    namespace fs = std::filesystem;
    const QString real = realPath(path);
    fs::path file = nativePath(real.isEmpty() ? path : real);
    std::error_code ignored;
    for (int links = 0; links < 40 && fs::is_symlink(file, ignored); ++links) {
        file = file.parent_path() / fs::read_symlink(file, ignored);
    }
    return file;
}

QString nearestFolder(const QString& path) {
    QString folder = QFileInfo(linkedFile(path)).path();
    while (!QFileInfo::exists(folder) && folder != QFileInfo(folder).path()) {
        folder = QFileInfo(folder).path();
    }
    return folder;
}

} // namespace

QString cannotWrite(const QString& path, const QString& reason) {
    return QCoreApplication::translate("StagedFiles", "Cannot write “%1”: %2").arg(path, reason);
}

StagedFiles::StagedFiles(const QString& folder, WriteGuard guard)
    : folder_(QDir(folder).path()), guard_(std::move(guard)) {
    if (!QFileInfo::exists(QFileInfo(folder_).path())) {
        error_ = missingFolder(folder_);
    }
}

StagedFiles::~StagedFiles() {
    for (const QString& staged : staged_) {
        QFile::remove(staged);
    }
}

bool StagedFiles::add(const QString& name, QByteArrayView bytes) {
    const QString path = pathIn(folder_, name);
    error_ = error_.isEmpty() ? obstacleAt(path) : error_;
    if (!error_.isEmpty()) {
        return false;
    }
    paths_ << path;
    staged_ << nearestFolder(path) + "/.hexwright-" + QUuid::createUuid().toString(QUuid::Id128);
    if (bytes.isNull()) {
        error_ = cannotWrite(path, QCoreApplication::translate("StagedFiles", "there is not enough memory."));
    } else if (const auto reason = writeFile(staged_.back(), std::string_view(bytes.data(), bytes.size()))) {
        error_ = cannotWrite(path, *reason);
    } else if (QFileInfo::exists(path)) {
        QFile::setPermissions(staged_.back(), QFile::permissions(path));
    }
    return error_.isEmpty();
}

FileOutcome StagedFiles::commit() {
    FileOutcome outcome = error_.isEmpty() && guard_ ? guard_(paths_) : FileOutcome{error_};
    // Folders first: they are what can still fail, while a rename on one disk hardly can.
    for (const bool renaming : {false, true}) {
        for (qsizetype i = 0; i < paths_.size() && outcome.ok(); ++i) {
            const std::filesystem::path file = linkedFile(paths_[i]);
            std::error_code failure;
            if (renaming) {
                std::filesystem::rename(nativePath(staged_[i]), file, failure);
            } else if (file.has_parent_path()) {
                std::filesystem::create_directories(file.parent_path(), failure);
            }
            outcome.error = failure ? cannotWrite(paths_[i], QString::fromStdString(failure.message())) : QString();
        }
    }
    return outcome.ok() ? FileOutcome{.files = paths_} : outcome;
}

FileOutcome saveFile(const QString& path, QByteArrayView bytes, const WriteGuard& guard) {
    const QFileInfo target(path);
    if (!QFileInfo::exists(target.path())) {
        return {missingFolder(path)};
    }
    StagedFiles files(target.path(), guard);
    files.add(target.fileName(), bytes);
    return files.commit();
}

} // namespace hexwright
