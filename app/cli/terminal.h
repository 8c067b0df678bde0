#pragma once

#include "app/cli/console.h"

#include <QIODevice>

#include <string_view>

namespace hexwright {

class StandardStream : public QIODevice {
public:
    explicit StandardStream(Stream stream) : stream_(stream) { QIODevice::open(WriteOnly | Unbuffered); }

protected:
    qint64 readData(char* /*data*/, qint64 /*most*/) override { return -1; }
    qint64 writeData(const char* data, qint64 size) override { return writeTo(stream_, {data, size}) ? size : -1; }

private:
    Stream stream_;
};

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
    void rewriteLine(const QString& text) const;

    void (*before_)(int);
    bool watched_ = isTerminal(Stream::Errors);
    mutable qsizetype shown_ = 0;
};

} // namespace hexwright
