#include "editor/files/file_access.h"
#include "editor/files/system.h"

#include <QFileInfo>

#include <iconv.h>

namespace hexwright {

Decoded decodedBySystem(std::string_view bytes, const QString& encoding) {
    // iconv takes an empty name for the locale's encoding, and "//IGNORE" for leave to drop letters.
    if (encoding.trimmed().isEmpty() || encoding.contains('/')) {
        return {};
    }
    iconv_t decoder = iconv_open(QSysInfo::ByteOrder == QSysInfo::LittleEndian ? "UTF-16LE" : "UTF-16BE",
                                 encoding.toUtf8().constData());
    if (reinterpret_cast<std::intptr_t>(decoder) == -1) {
        return {};
    }
    std::string source(bytes);
    QString text(2 * std::ssize(bytes) + 1, Qt::Uninitialized);
    char* in = source.data();
    char* out = reinterpret_cast<char*>(text.data());
    std::size_t unread = bytes.size();
    std::size_t room = text.size() * sizeof(QChar);
    iconv(decoder, &in, &unread, &out, &room);
    iconv(decoder, nullptr, nullptr, &out, &room); // the letter that waits for an accent
    iconv_close(decoder);
    text.chop(static_cast<qsizetype>(room / sizeof(QChar)));
    return {text, unread == 0};
}

QString realPath(const QString& path) {
    return QFileInfo(path).canonicalFilePath();
}

qint64 linkCount(const QString& path) {
    std::error_code failure;
    const auto links = static_cast<qint64>(std::filesystem::hard_link_count(nativePath(path), failure));
    return failure ? 1 : links;
}

bool isHeldByAnotherProgram(const QString& /*path*/) {
    return false;
}

bool systemAllowsPath(const QString& /*path*/) {
    return true;
}

} // namespace hexwright
