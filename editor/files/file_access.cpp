#include "editor/files/file_access.h"

#include <QFileInfo>
#include <QSaveFile>

namespace hexwright {

std::optional<std::string> readFile(const QString& path, Problems& problems, std::size_t mostBytes) {
    const QFileInfo info(path);
    QFile file(path);
    // Reading a pipe or a device could wait for ever.
    if (!info.isFile()) {
        problems.push_back({info.exists() ? Fault::NotAFile : Fault::NoSuchFile});
    } else if (!file.open(QIODevice::ReadOnly)) {
        problems.push_back({Fault::CannotRead, {file.errorString().toStdString()}});
    } else {
        return file.read(std::min(file.size(), static_cast<qint64>(mostBytes)) + 1).toStdString();
    }
    return std::nullopt;
}

std::optional<QString> writeFile(const QString& path, std::string_view bytes) {
    QSaveFile file(path);
    const auto size = static_cast<qint64>(bytes.size());
    // A short text waits in the buffer, and `commit` would put the file in place even if that could not be written out.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes.data(), size) == size && file.flush() && file.commit()) {
        return std::nullopt;
    }
    return file.errorString();
}

} // namespace hexwright
