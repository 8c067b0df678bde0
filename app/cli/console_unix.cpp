#include "app/cli/console.h"

#include <unistd.h>

#include <cstdio>

namespace hexwright {

QStringList programArguments(int argc, char** argv) {
    return {argv + 1, argv + argc};
}

// Commands draw text and pictures, which needs a platform but no display.
void prepareSystem(bool opensWindow) {
    if (!opensWindow) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
}

bool isTerminal(Stream stream) {
    return isatty(stream == Stream::Out ? STDOUT_FILENO : STDERR_FILENO) != 0;
}

bool writeTo(Stream stream, QByteArrayView utf8) {
    std::FILE* file = stream == Stream::Out ? stdout : stderr;
    return std::cmp_equal(std::fwrite(utf8.data(), 1, utf8.size(), file), utf8.size()) && std::fflush(file) == 0;
}

} // namespace hexwright
