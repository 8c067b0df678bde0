#include "editor/files/staged_files.h"

#include <QCoreApplication>
#include <QDir>

#include <filesystem>

namespace hexwright {
namespace {

QString stagePattern(const QString& folder) {
    const QFileInfo info(folder);
    return (info.isDir() ? folder : info.path()) + "/.hexwright-XXXXXX";
}

// A write that stops short gives no reason; the next one does.
bool writeAll(QFile& file, QByteArrayView bytes) {
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0) {
            return false;
        }
        bytes = bytes.sliced(written);
    }
    return true;
}

} // namespace

QString cannotWrite(const QString& path, const QString& reason) {
    return QCoreApplication::translate("StagedFiles", "Cannot write “%1”: %2").arg(path, reason);
}

QString obstacleAt(const QString& path) {
    const QFileInfo info(path);
    if (info.exists() && !info.isFile()) {
        return cannotWrite(path, QCoreApplication::translate("StagedFiles", "it is a folder or a device."));
    }
    if (info.exists() && !info.isWritable()) {
        return cannotWrite(path, QCoreApplication::translate("StagedFiles", "it is read-only."));
    }
    return {};
}

StagedFiles::StagedFiles(const QString& folder) : folder_(QDir::cleanPath(folder)), stage_(stagePattern(folder_)) {
    if (!stage_.isValid()) {
        error_ = cannotWrite(folder_, stage_.errorString());
    }
}

bool StagedFiles::add(const QString& name, const QByteArray& bytes) {
    const QString path = QDir::cleanPath(folder_ + '/' + name);
    error_ = error_.isEmpty() ? obstacleAt(path) : error_;
    if (!error_.isEmpty()) {
        return false;
    }
    QFile file(stage_.filePath(QString::number(names_.size())));
    if (bytes.isEmpty()) {
        error_ = cannotWrite(path, QCoreApplication::translate("StagedFiles", "there is not enough memory."));
    } else if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || !writeAll(file, bytes)) {
        error_ = cannotWrite(path, file.errorString());
    }
    names_ << path;
    return error_.isEmpty();
}

FileOutcome StagedFiles::commit() {
    namespace fs = std::filesystem;
    const auto native = [](const QString& path) { return fs::path(QFile::encodeName(path).toStdString()); };
    // Folders first: they are what can still fail, while a rename on one disk hardly can.
    for (const bool renaming : {false, true}) {
        for (qsizetype i = 0; i < names_.size() && error_.isEmpty(); ++i) {
            std::error_code failure;
            if (renaming) {
                fs::rename(native(stage_.filePath(QString::number(i))), native(names_[i]), failure);
            } else {
                fs::create_directories(native(QFileInfo(names_[i]).absolutePath()), failure);
            }
            error_ = failure ? cannotWrite(names_[i], QString::fromStdString(failure.message())) : QString();
        }
    }
    return error_.isEmpty() ? FileOutcome{.files = names_} : FileOutcome{error_};
}

} // namespace hexwright
