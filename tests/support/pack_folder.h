#pragma once

#include "editor/library/pack_files.h"
#include "tests/support/tools.h"

#include <QDir>
#include <QTemporaryDir>

namespace hexwright::test {

// A scratch folder for packs, their pictures and what is made of them.
class PackFolder : public QTemporaryDir {
public:
    QString write(const QString& name, const QByteArray& bytes) const {
        QDir().mkpath(QFileInfo(filePath(name)).path());
        writeFile(filePath(name), bytes.toStdString());
        return filePath(name);
    }

    [[nodiscard]] QByteArray read(const QString& name) const {
        QFile file(filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    // `rest` is the YAML after its id.
    [[nodiscard]] PackFile addOn(const QString& id, const QString& rest) const {
        return loadPackFile(write(id + ".yaml", ("format: 1\nkind: add-on\nid: " + id + '\n' + rest).toUtf8()));
    }

    // Windows lets only administrators make a symbolic link, so there it is a hard one, and to a file alone.
    [[nodiscard]] bool link(const QString& target, const QString& name) const {
        std::error_code failure;
        onWindows ? std::filesystem::create_hard_link(nativePath(filePath(target)), nativePath(filePath(name)), failure)
                  : std::filesystem::create_symlink(nativePath(target), nativePath(filePath(name)), failure);
        return !failure;
    }

    // Hidden ones too.
    [[nodiscard]] QStringList names(const QString& folder = {}) const {
        return QDir(filePath(folder)).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Name);
    }
};

} // namespace hexwright::test
