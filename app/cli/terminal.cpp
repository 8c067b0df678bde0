#include "app/cli/terminal.h"

#include <unistd.h>

#include <csignal>
#include <iostream>

namespace hexwright {
namespace {

volatile std::sig_atomic_t interrupted = 0;

constexpr const char* clearLine = "\r\33[K";

} // namespace

TerminalProgress::TerminalProgress()
    : before_(std::signal(SIGINT, [](int) { interrupted = 1; })), watched_(isatty(STDERR_FILENO) != 0) {}

TerminalProgress::~TerminalProgress() {
    std::signal(SIGINT, before_);
    interrupted = 0;
    if (watched_) {
        std::cerr << clearLine << std::flush;
    }
}

bool TerminalProgress::show(std::size_t done, std::size_t total, std::string_view doing) const {
    if (watched_) {
        std::cerr << clearLine << done << " / " << total << ' ' << doing << std::flush;
    }
    return interrupted == 0;
}

} // namespace hexwright
