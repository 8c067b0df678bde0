#include "app/records/autosave.h"

#include "app/records/file_lock.h"
#include "editor/files/user_folders.h"

#include <QDir>

namespace hexwright {
namespace {

QFileInfoList autosavesNewestFirst() {
    return QDir(Autosave::folder()).entryInfoList({"2*-*-* *" + gameSuffix}, QDir::Files, QDir::Time);
}

} // namespace

Autosave::Autosave() {
    writer_.setMaxThreadCount(1);
}

Autosave::~Autosave() {
    waitUntilSaved();
}

QString Autosave::folder() {
    return pathOf(UserFolder::Data) + "/games";
}

QString Autosave::newPath(const GameRecord& record) {
    QStringList factions;
    for (const PlayerSetup& player : record.rules->setup.players) {
        factions << QString::fromStdString(player.faction->id).left(24);
    }
    return folder() + QDateTime::currentDateTime().toString("/yyyy-MM-dd hh.mm.ss.zzz ") + factions.join(' ') +
           gameSuffix;
}

QString Autosave::latest() {
    return autosavesNewestFirst().value(0).filePath();
}

bool Autosave::isOpen(const QString& path) {
    return lockAt(path + ".lock") == nullptr;
}

bool Autosave::claim(const QString& path) {
    lock_ = lockAt(path + ".lock");
    path_ = lock_ ? path : QString();
    return lock_ != nullptr;
}

bool Autosave::beginGame(const QString& path) {
    waitUntilSaved();
    failure_.reset();
    lock_.reset();
    path_.clear();
    return path.isEmpty() || !autosavesNewestFirst().contains(QFileInfo(path)) || claim(path);
}

void Autosave::save(const GameRecord& record) {
    QDir().mkpath(folder());
    if (path_.isEmpty()) {
        claim(newPath(record));
    }
    writer_.start([this, record, path = path_, number = ++newest_] {
        if (number == newest_) {
            failure_ = writeFile(path, savedGameText(record));
            if (failure_) {
                emit failed(*failure_);
            }
        }
    });
}

std::optional<QString> Autosave::waitUntilSaved() {
    writer_.waitForDone();
    return failure_;
}

} // namespace hexwright
