#pragma once

#include "editor/files/zip_file.h"

#include <QTemporaryDir>

namespace hexwright {

// The files of a stranger's NHex army, in a folder or a zip. Nothing outside either is ever read or written.
class ArmyFiles {
public:
    // `source` is the zip, the folder, or the JSON file in that folder.
    explicit ArmyFiles(const QString& source);

    // The path of its `info.json` on disk, if it has one.
    std::optional<QString> info();
    // The same for a file that the army names. One in a zip is unpacked to a scratch folder under a name of our own.
    std::optional<QString> path(const QString& name);
    // Why the zip, or a file in it, could not be read.
    [[nodiscard]] const Problems& problems() const { return problems_; }

private:
    std::optional<ZipFile> archive_;
    std::string zipFolder_;
    QString folder_;
    QString infoName_ = "info.json";
    QTemporaryDir scratch_;
    std::vector<std::string> asked_;
    std::map<std::string, QString> unpacked_; // by entry
    Problems problems_;
};

} // namespace hexwright
