#pragma once

#include <string_view>

namespace hexwright {

// While it lives, Ctrl+C asks the command to stop in place of ending the program, and a terminal shows its progress.
class TerminalProgress {
public:
    TerminalProgress();
    TerminalProgress(const TerminalProgress&) = delete;
    TerminalProgress& operator=(const TerminalProgress&) = delete;
    ~TerminalProgress();

    // False once the user has asked to stop.
    [[nodiscard]] bool show(std::size_t done, std::size_t total, std::string_view doing = {}) const;

private:
    void (*before_)(int);
    bool watched_;
};

} // namespace hexwright
