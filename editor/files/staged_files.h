#pragma once

#include "editor/files/file_outcome.h"

#include <QTemporaryDir>

namespace hexwright {

// Files that appear in a folder together or not at all. Until `commit` they wait in a hidden folder on the same disk.
class StagedFiles {
public:
    // `folder` is made if it is missing, but not the folders above it.
    explicit StagedFiles(const QString& folder);

    // `name` may have folders in it. Returns false once anything has failed.
    bool add(const QString& name, const QByteArray& bytes);
    FileOutcome commit();

private:
    QString folder_;
    QTemporaryDir stage_;
    QStringList names_;
    QString error_;
};

QString cannotWrite(const QString& path, const QString& reason);

// Why a file must not be put at `path`, if that can be told beforehand; otherwise empty.
QString obstacleAt(const QString& path);

} // namespace hexwright
