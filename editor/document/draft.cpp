#include "editor/document/draft.h"

#include "editor/files/user_folders.h"
#include "editor/library/pack_files.h"

#include <QDir>
#include <QUuid>

namespace hexwright {
namespace {

QDir draftsFolder() {
    return pathOf(UserFolder::Data) + "/drafts";
}

QString originIn(const QString& draft) {
    Problems ignored;
    return QString::fromStdString(readFile(draft + "/origin", ignored, 4096).value_or(""));
}

} // namespace

Draft::Draft() : Draft(draftsFolder().filePath("open-" + QUuid::createUuid().toString(QUuid::Id128))) {}

Draft::Draft(const QString& folder) : folder_(folder), lock_(folder + ".lock") {
    draftsFolder().mkpath(".");
    lock_.setStaleLockTime(0); // stale only once its program has gone, however old
    held_ = lock_.tryLock();
    QDir().mkpath(folder_);
}

Draft::~Draft() {
    if (held_) {
        QDir(folder_).removeRecursively();
    }
}

std::vector<std::unique_ptr<Draft>> Draft::abandoned() {
    std::vector<std::unique_ptr<Draft>> drafts;
    for (const QFileInfo& folder : draftsFolder().entryInfoList({"open-*"}, QDir::Dirs, QDir::Time | QDir::Reversed)) {
        std::unique_ptr<Draft> draft(new Draft(folder.absoluteFilePath()));
        if (draft->held_ && QFileInfo::exists(draft->textPath())) {
            drafts.push_back(std::move(draft));
        }
    }
    return drafts;
}

bool Draft::holds(const QString& path) {
    return path.startsWith(draftsFolder().absolutePath() + '/');
}

QString Draft::origin() const {
    return originIn(folder_);
}

std::optional<QByteArray> Draft::basis() const {
    Problems ignored;
    const auto digest = readFile(folder_ + "/basis", ignored, 4096);
    return digest ? std::optional(QByteArray::fromStdString(*digest)) : std::nullopt;
}

std::optional<QString> Draft::setOrigin(const QString& path) const {
    QDir().mkpath(folder_);
    return path == origin() ? std::nullopt : writeFile(folder_ + "/origin", path.toStdString());
}

bool Draft::hasRival() const {
    const QFileInfo own(origin());
    return own.exists() &&
           std::ranges::any_of(draftsFolder().entryInfoList({"open-*"}, QDir::Dirs), [&](const QFileInfo& other) {
               QLockFile lock(other.absoluteFilePath() + ".lock");
               lock.setStaleLockTime(0);
               return other != QFileInfo(folder_) && QFileInfo(originIn(other.absoluteFilePath())) == own &&
                      !lock.tryLock();
           });
}

std::optional<QString> Draft::store(std::string_view text, const QString& origin, const QByteArray& basis) const {
    auto failure = setOrigin(origin);
    failure = failure ? failure : writeFile(textPath(), text);
    // Last, since an older basis only leads to a question.
    return failure || basis == this->basis() ? failure : writeFile(folder_ + "/basis", basis.toStdString());
}

void Draft::clear() const {
    QFile::remove(textPath());
}

QString Draft::setAside() {
    held_ = false;
    const QString aside = draftsFolder().filePath(QFileInfo(folder_).fileName().replace("open-", "damaged-"));
    return QDir().rename(folder_, aside) ? aside : folder_;
}

} // namespace hexwright
