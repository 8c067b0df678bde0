#pragma once

#include <QStringList>

#include <functional>

namespace hexwright {

// How an export or an import ended. Its sentences are plain text, in the job's language.
struct FileOutcome {
    QString error; // no file was left behind
    bool cancelled = false;
    QStringList files;
    QStringList notes;         // what the user should know all the same
    bool needsConsent = false; // `error` says what would be replaced, and the user may allow it

    [[nodiscard]] bool ok() const { return error.isEmpty() && !cancelled; }
};

// Sees the paths that a job is about to write, and may stop it.
using WriteGuard = std::function<FileOutcome(const QStringList& paths)>;

// Told of each step before it is taken, on the exporting thread. It returns false to cancel.
using Progress = std::function<bool(std::size_t done, std::size_t total)>;

inline bool carriesOn(const Progress& progress, std::size_t done, std::size_t total) {
    return !progress || progress(done, total);
}

} // namespace hexwright
