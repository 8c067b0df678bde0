#include "app/cli/terminal.h"

#include <atomic>
#include <csignal>

namespace hexwright {
namespace {

std::atomic<bool> interrupted = false; // Windows calls the handler on a thread of its own

void noteInterrupt(int /*signal*/) {
    std::signal(SIGINT, noteInterrupt); // and forgets it once it has
    interrupted = true;
}

} // namespace

TerminalProgress::TerminalProgress() : before_(std::signal(SIGINT, noteInterrupt)) {}

TerminalProgress::~TerminalProgress() {
    std::signal(SIGINT, before_);
    interrupted = false;
    rewriteLine({});
}

bool TerminalProgress::show(std::size_t done, std::size_t total, std::string_view doing) const {
    rewriteLine(QString("%1 / %2 ").arg(done).arg(total) + QString::fromUtf8(doing.data(), std::ssize(doing)));
    return !interrupted;
}

// With spaces, since cmd shows an escape code as it is.
void TerminalProgress::rewriteLine(const QString& text) const {
    if (watched_) {
        writeTo(Stream::Errors, ('\r' + text.leftJustified(std::exchange(shown_, text.size())) + '\r').toUtf8());
    }
}

} // namespace hexwright
