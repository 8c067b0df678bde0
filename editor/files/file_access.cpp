#include "editor/files/file_access.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>
#include <QTemporaryDir>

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
    bool written = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    // A write that stops short gives no reason; the next one does.
    while (written && !bytes.empty()) {
        const qint64 count = file.write(bytes.data(), std::ssize(bytes));
        written = count > 0;
        bytes.remove_prefix(written ? count : 0);
    }
    return written && file.commit() ? std::nullopt : std::optional(file.errorString());
}

std::filesystem::path nativePath(const QString& path) {
    return QFileInfo(path).filesystemFilePath();
}

QString portablePath(const QString& path) {
    static const QRegularExpression device(
        R"((?<![^/])(con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[0-9¹²³])(?= *(?:[./]|\z)))",
        QRegularExpression::CaseInsensitiveOption);
    // A name may not end in a space or a dot, but for the folders "." and "..".
    static const QRegularExpression letter(R"([<>:"|?*\\\x00-\x1F]|(?: |(?<=[^/])(?<!/\.|^\.)\.)(?=/|\z))");
    QString portable;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : letter.globalMatch(path)) {
        portable += path.mid(done, match.capturedStart() - done) + '%' + match.captured().toLatin1().toHex().toUpper();
        done = match.capturedEnd();
    }
    portable += path.mid(done);
    return portable.replace(device, R"(\1_)");
}

bool isSameFile(const QString& one, const QString& other) {
    std::error_code missing;
    return std::filesystem::equivalent(nativePath(one), nativePath(other), missing);
}

QString newScratchFolder() {
    static const QTemporaryDir root;
    QTemporaryDir folder(root.isValid() ? root.filePath("XXXXXX") : QString());
    folder.setAutoRemove(false);
    return folder.path();
}

} // namespace hexwright
