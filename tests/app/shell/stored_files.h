#pragma once

#include "editor/files/user_folders.h"
#include "tests/app/cli/command_result.h"

#include <QDirIterator>
#include <QSettings>

namespace hexwright::test {

// The first path at which `now` says less than, or other than, `then`. New keys are allowed.
inline QString lossIn(const QJsonValue& now, const QJsonValue& then, const QString& path = "top") {
    QString loss = now.type() != then.type() || now.toArray().size() != then.toArray().size() ||
                           (!then.isArray() && !then.isObject() && now != then)
                       ? path
                       : QString();
    for (const QString& key : then.toObject().keys()) {
        loss = loss.isEmpty() ? lossIn(now[key], then[key], path + '.' + key) : loss;
    }
    for (qsizetype i = 0; i < then.toArray().size() && loss.isEmpty(); ++i) {
        loss = lossIn(now[i], then[i], path + '.' + QString::number(i));
    }
    return loss;
}

inline QByteArray storedBytes(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

// Of what the command prints today for `path`, against what it once printed into the file `printed`.
inline QString lossAgainst(const QString& printed, const QString& command, const QString& path) {
    const QJsonObject then = QJsonDocument::fromJson(storedBytes(printed)).object();
    const CommandResult now = resultOf({command, path, "--json"});
    return then.isEmpty() ? "no fixture" : now.errors + lossIn(now.json(), then);
}

inline void copyStored(const QString& folder, const QString& target) {
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString copy = target + files.next().mid(folder.size());
        QDir().mkpath(QFileInfo(copy).path());
        QFile::copy(files.filePath(), copy);
    }
}

inline void adoptSettings(const QString& path) {
    const QSettings stored(path, QSettings::IniFormat);
    for (const QString& key : stored.allKeys()) {
        QSettings().setValue(key, stored.value(key));
    }
}

inline void forgetStored() {
    QSettings().clear();
    QDir(pathOf(UserFolder::Data)).removeRecursively();
}

// Starts from the data folder and the settings that a release left.
inline void takeOverFrom(const QString& release) {
    forgetStored();
    copyStored(release + "/data", pathOf(UserFolder::Data));
    adoptSettings(release + "/settings.conf");
}

} // namespace hexwright::test
