#pragma once

#include "editor/files/file_outcome.h"
#include "editor/library/pack_files.h"

namespace hexwright {

// The WriteGuard of every command and page: which files that are already there a job may replace.
struct Replacing {
    QStringList inputs;           // never, by any path to them,
    QString updated;              // but for this one, which is written again in its own format
    std::string packId;           // of what is written, if that is a pack; any other pack takes consent
    std::optional<QString> named; // in the window, the path from the dialog; any other file takes consent
    bool agreed = false;          // consent is given

    // Counts a pack's file and its pictures among the inputs.
    void protect(const PackFile& file);
    void protectPictures(const Pack& pack, const QString& folder);

    FileOutcome operator()(const QStringList& paths) const;
};

} // namespace hexwright
