#pragma once

#include <QMap>
#include <QTemporaryDir>

#include <memory>
#include <optional>

struct zip;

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

private:
    std::unique_ptr<zip, void (*)(zip*)> archive_;
    QString folder_; // on disk, or in the zip
    QString infoName_ = "info.json";
    QTemporaryDir scratch_;
    qint64 unpacked_ = 0;
};

// Empty if it could not be made.
QByteArray zipOf(const QMap<QString, QByteArray>& files);

} // namespace hexwright
