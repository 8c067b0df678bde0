#pragma once

#include "editor/files/file_outcome.h"

namespace hexwright {

// The one way to write where the user has chosen. The files appear together or not at all: until `commit` each waits
// under a hidden name on its own disk. A link stays a link, and a replaced file keeps its permissions.
class StagedFiles {
public:
    // `folder` is made if it is missing, but not the folders above it.
    StagedFiles(const QString& folder, WriteGuard guard);
    StagedFiles(const StagedFiles&) = delete;
    StagedFiles& operator=(const StagedFiles&) = delete;
    ~StagedFiles();

    // `name` may have folders in it. Returns false once anything has failed.
    bool add(const QString& name, QByteArrayView bytes);
    FileOutcome commit();

private:
    QString folder_;
    WriteGuard guard_;
    QStringList paths_;
    QStringList staged_;
    QString error_;
};

// The same for one file, whose folder must be there.
FileOutcome saveFile(const QString& path, QByteArrayView bytes, const WriteGuard& guard);

QString cannotWrite(const QString& path, const QString& reason);

} // namespace hexwright
