#include "app/cli/console.h"

#include <QSettings>

#include <windows.h>

// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming): the C runtime's, and in no header
extern "C" int __wgetmainargs(int* count, wchar_t*** arguments, wchar_t*** environment, int wildcards, int* mode);

namespace hexwright {
namespace {

HANDLE handleOf(Stream stream) {
    return GetStdHandle(stream == Stream::Out ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

} // namespace

// `argv` has lost the letters that the system's code page lacks, and cmd leaves wildcards to the program.
QStringList programArguments(int /*argc*/, char** /*argv*/) {
    int count = 0;
    int mode = 0;
    wchar_t** wide = nullptr;
    wchar_t** environment = nullptr;
    __wgetmainargs(&count, &wide, &environment, 1, &mode);
    QStringList arguments;
    for (int i = 1; i < count; ++i) {
        arguments << QString::fromWCharArray(wide[i]);
    }
    return arguments;
}

void prepareSystem(bool opensWindow) {
    if (!opensWindow) {
        AttachConsole(ATTACH_PARENT_PROCESS); // where hexwright.exe was named, which has none of its own
    }
    // With FreeType, tiles and sheets are lettered as on the other systems. Only this platform knows Windows' fonts.
    qputenv("QT_QPA_PLATFORM", "windows:fontengine=freetype");
    QSettings::setDefaultFormat(QSettings::IniFormat); // beside the user's other files, not in the registry
}

bool isTerminal(Stream stream) {
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) != FALSE;
}

bool writeTo(Stream stream, QByteArrayView utf8) {
    DWORD written = 0;
    if (isTerminal(stream)) { // whatever its code page
        const std::wstring text = QString::fromUtf8(utf8).replace('\n', "\r\n").toStdWString();
        return WriteConsoleW(handleOf(stream), text.data(), text.size(), &written, nullptr) != FALSE;
    }
    return WriteFile(handleOf(stream), utf8.data(), utf8.size(), &written, nullptr) != FALSE && written == utf8.size();
}

} // namespace hexwright
