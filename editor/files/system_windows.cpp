#include "editor/files/file_access.h"
#include "editor/files/system.h"

#include <QDir>
#include <QStringDecoder>

#include <windows.h>

namespace hexwright {
namespace {

// Open for questions about the file or folder, which hinders no other program.
class FileHandle {
public:
    explicit FileHandle(const QString& path, DWORD access = 0)
        : handle_(CreateFileW(nativePath(path).c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                              nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr)),
          failure_(handle_ == INVALID_HANDLE_VALUE ? GetLastError() : 0) {}
    FileHandle(const FileHandle&) = delete;
    FileHandle& operator=(const FileHandle&) = delete;
    ~FileHandle() {
        if (failure_ == 0) {
            CloseHandle(handle_);
        }
    }

    [[nodiscard]] HANDLE get() const { return handle_; }
    [[nodiscard]] DWORD failure() const { return failure_; }

private:
    HANDLE handle_;
    DWORD failure_;
};

// Windows knows encodings by number. Zero for a name that is none of these.
UINT codePageOf(const QString& encoding) {
    const QString name = encoding.toLower();
    for (const auto& [start, first] : {std::pair("windows-", 0U), {"cp", 0U}, {"ibm", 0U}, {"iso-8859-", 28590U}}) {
        if (const UINT number = name.mid(qstrlen(start)).toUShort(); name.startsWith(start) && number > 0) {
            return first + number;
        }
    }
    const QHash<QString, UINT> named{{"macintosh", 10000}, {"mac-centraleurope", 10029},
                                     {"latin2", 28592},    {"koi8-r", 20866},
                                     {"koi8-u", 21866},    {"shift_jis", 932},
                                     {"gbk", 936},         {"gb18030", 54936},
                                     {"euc-kr", 949},      {"big5", 950}};
    return named.value(name);
}

// Neither decoder says where it failed, so a line is the step.
Decoded decodedByLines(QByteArray bytes, UINT codePage) {
    Decoded decoded{.whole = true};
    for (qsizetype begin = 0, end = 0; begin < bytes.size() && decoded.whole; begin = end) {
        end = bytes.indexOf('\n', begin) + 1;
        end = end > 0 ? end : bytes.size();
        const auto size = static_cast<int>(end - begin);
        std::wstring line(size, 0);
        line.resize(MultiByteToWideChar(codePage, MB_ERR_INVALID_CHARS, &bytes[begin], size, line.data(), size));
        // Windows gives a control code for a byte that its code page lacks.
        const auto gap = std::ranges::find_if(line, [](wchar_t letter) { return letter >= 0x80 && letter < 0xA0; });
        decoded.text += QStringView(line.data(), gap - line.begin());
        decoded.whole = !line.empty() && gap == line.end();
    }
    return decoded;
}

} // namespace

Decoded decodedBySystem(std::string_view bytes, const QString& encoding) {
    if (QStringDecoder unicode(encoding.toUtf8().constData(), QStringDecoder::Flag::Stateless); unicode.isValid()) {
        const bool halfALetter = QByteArrayView(unicode.name()).startsWith("UTF-16") && bytes.size() % 2 != 0;
        const QString text = unicode(bytes.substr(0, bytes.size() - (halfALetter ? 1 : 0)));
        return {unicode.hasError() ? text.left(text.indexOf(QChar::ReplacementCharacter)) : text,
                !unicode.hasError() && text.isValidUtf16() && !halfALetter};
    }
    const UINT codePage = codePageOf(encoding);
    if (IsValidCodePage(codePage) == FALSE) {
        return {};
    }
    return decodedByLines(QByteArrayView(bytes).toByteArray(), codePage);
}

// A mapped drive comes out by its network name, and one that has no letter as it was given.
QString realPath(const QString& path) {
    const FileHandle file(path);
    std::wstring real(32'768, 0);
    real.resize(GetFinalPathNameByHandleW(file.get(), real.data(), real.size(), FILE_NAME_NORMALIZED));
    return real.empty() ? QFileInfo(path).canonicalFilePath()
                        : QDir::fromNativeSeparators(QString::fromStdWString(real));
}

qint64 linkCount(const QString& path) {
    BY_HANDLE_FILE_INFORMATION about{};
    GetFileInformationByHandle(FileHandle(path).get(), &about);
    return std::max<qint64>(1, about.nNumberOfLinks);
}

bool isHeldByAnotherProgram(const QString& path) {
    return FileHandle(path, DELETE).failure() == ERROR_SHARING_VIOLATION;
}

bool systemAllowsPath(const QString& path) {
    const QString withoutDrive = QDir::fromNativeSeparators(path).mid(path.indexOf(':') == 1 ? 2 : 0);
    return portablePath(withoutDrive) == withoutDrive;
}

} // namespace hexwright
