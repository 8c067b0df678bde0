#pragma once

#include "editor/library/pack_files.h"

#include <QFile>

namespace hexwright::test {

inline QString sourceText(const QString& path) {
    QFile file(HEXWRIGHT_SOURCE_DIR "/" + path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

// Whether a generated file of the project is up to date. With HEXWRIGHT_UPDATE set, it is written first.
inline bool isUpToDate(const QString& path, const QString& generated) {
    if (qEnvironmentVariableIsSet("HEXWRIGHT_UPDATE")) {
        writeFile(HEXWRIGHT_SOURCE_DIR "/" + path, generated.toStdString());
    }
    return sourceText(path) == generated;
}

} // namespace hexwright::test
