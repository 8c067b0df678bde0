#include "editor/history/pack_history.h"

#include "editor/files/json_text.h"
#include "editor/files/system.h"
#include "editor/files/user_folders.h"
#include "editor/pictures/picture_file.h"
#include "editor/text/language.h"
#include "engine/pack/editing.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QJsonArray>
#include <QJsonObject>
#include <QLockFile>
#include <QRegularExpression>

namespace hexwright {
namespace {

const QStringList occasionSpellings{"opened", "saved",    "printed", "exported",
                                    "shared", "measured", "played",  "replaced"};
constexpr const char* versionText = "/files/pack.yaml";
// A name that the program gives is stored in English, and shown in the language of the day.
constexpr QLatin1String lastBefore("last before ");
constexpr int lockPatience = 60'000; // milliseconds

QString historiesFolder() {
    return pathOf(UserFolder::Data) + "/history";
}

// The history's folder, if this is the path of one of its versions.
QString historyAround(const QString& path) {
    static const QRegularExpression ending(R"(/versions/\d+/files/pack\.yaml$)");
    return path.startsWith(pathOf(UserFolder::Data) + '/') && path.contains(ending) ? path.section('/', 0, -5)
                                                                                    : QString();
}

// The same through any link, and once the file has gone.
QString settledPath(const QString& path) {
    if (path.startsWith(":/")) {
        return path;
    }
    const QFileInfo file(QFileInfo(path).absoluteFilePath());
    if (QString real = realPath(file.filePath()); !real.isEmpty()) {
        return real;
    }
    const bool isRoot = file.path() == file.filePath(); // of a drive that is not there
    return isRoot ? path : QDir(settledPath(file.path())).filePath(file.fileName());
}

// Versions share a file for as long as it stays the same. A FAT disk has no links.
std::optional<QString> shareFile(const QString& from, const QString& to) {
    QDir().mkpath(QFileInfo(to).path());
    std::error_code failure;
    std::filesystem::create_hard_link(nativePath(from), nativePath(to), failure);
    if (failure) {
        std::filesystem::copy_file(nativePath(from), nativePath(to), failure);
    }
    return failure ? std::optional(QString::fromStdString(failure.message())) : std::nullopt;
}

// With its time, so that the two can be seen to be the same without reading them.
std::optional<QString> copyWithTime(const QString& from, const QString& to) {
    Problems ignored;
    const QDateTime time = QFileInfo(from).lastModified();
    const auto bytes = readFile(from, ignored, limits::pictureBytes);
    if (!bytes) {
        return std::nullopt; // the pack's own list of problems says so
    }
    QDir().mkpath(QFileInfo(to).path());
    auto failure = writeFile(to, *bytes);
    if (QFile copy(to); !failure && copy.open(QIODevice::Append)) {
        copy.setFileTime(time, QFileDevice::FileModificationTime);
    }
    return failure;
}

QStringList filesUnder(const QString& folder) {
    QStringList files;
    for (QDirIterator next(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); next.hasNext();) {
        files << next.next().mid(folder.size());
    }
    return files;
}

// A file that versions share counts for each in part.
qint64 shareOfDisk(const QString& folder) {
    qint64 bytes = 0;
    for (const QString& file : filesUnder(folder)) {
        bytes += QFileInfo(folder + file).size() / linkCount(folder + file);
    }
    return bytes;
}

QString freeName(const std::vector<Version>& versions, const QString& wish) {
    QString name = wish;
    for (int count = 2; std::ranges::count(versions, name, &Version::name) > 0; ++count) {
        name = wish + " (" + QString::number(count) + ')';
    }
    return name;
}

} // namespace

QString digestOfText(const std::string& text) {
    return QCryptographicHash::hash(QByteArrayView(text), QCryptographicHash::Sha1).toHex();
}

QString dateAndTime(const QDateTime& time) {
    return localeOf(currentLanguage()).toString(time.toLocalTime(), "d MMM yyyy, HH:mm");
}

bool samePicture(const QString& oneFolder, const QString& otherFolder, const std::string& file) {
    const auto one = picturePath(oneFolder, file);
    const auto other = picturePath(otherFolder, file);
    if (!one || !other) {
        return one == other;
    }
    const QFileInfo first(*one);
    const QFileInfo second(*other);
    Problems ignored;
    return first.size() == second.size() &&
           (first.lastModified() == second.lastModified() ||
            readFile(*one, ignored, limits::pictureBytes) == readFile(*other, ignored, limits::pictureBytes));
}

QString Version::label() const {
    if (name.startsWith(lastBefore)) {
        return tr("last before %1").arg(name.mid(lastBefore.size()));
    }
    return !name.isEmpty() ? name : packVersion.isEmpty() ? when() : packVersion + " (" + when() + ')';
}

QString Version::when() const {
    return dateAndTime(time);
}

QString Version::why() const {
    const QStringList words{tr("opened"), tr("saved"),    tr("printed"),    tr("saved as a PDF"),
                            tr("shared"), tr("measured"), tr("playtested"), tr("before a restore")};
    QStringList all;
    for (const KeptFor occasion : occasions) {
        all << words[static_cast<int>(occasion)];
    }
    return all.join(", ");
}

// That of a pack which was never saved lies in its draft, and goes with it.
PackHistory::PackHistory(const QString& packPath) : folder_(historyAround(packPath)) {
    if (folder_.isEmpty() && packPath.startsWith(pathOf(UserFolder::Data) + "/drafts/")) {
        folder_ = QFileInfo(packPath).path() + "/history";
    } else if (folder_.isEmpty()) {
        path_ = settledPath(packPath);
        folder_ = historiesFolder() + '/' + digestOfText(path_.toStdString()).left(16);
    }
}

bool PackHistory::isVersion(const QString& path) {
    return !historyAround(path).isEmpty();
}

bool PackHistory::exists() const {
    return QFileInfo::exists(folder_);
}

QString PackHistory::folderOf(int number) const {
    return folder_ + "/versions/" + QString::number(number);
}

int PackHistory::nextNumber() const {
    int last = 0;
    for (const QString& name : QDir(folder_ + "/versions").entryList(QDir::Dirs)) {
        last = std::max(last, name.toInt());
    }
    return last + 1;
}

std::vector<Version> PackHistory::versions() const {
    std::vector<Version> found;
    for (const QString& name : QDir(folder_ + "/versions").entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QString folder = folderOf(name.toInt());
        const QJsonObject about = readJson(folder + "/version.json");
        Version version{.number = name.toInt(),
                        .path = folder + versionText,
                        .time = QDateTime::fromString(about["time"].toString(), Qt::ISODate),
                        .name = about["name"].toString(),
                        .packVersion = about["version"].toString(),
                        .digest = about["digest"].toString()};
        for (const auto& occasion : about["occasions"].toArray()) {
            if (const auto index = occasionSpellings.indexOf(occasion.toString()); index >= 0) {
                version.occasions << static_cast<KeptFor>(index);
            }
        }
        if (version.time.isValid() && QFileInfo::exists(version.path)) {
            found.push_back(std::move(version));
        }
    }
    std::ranges::sort(found, std::greater(), &Version::number);
    return found;
}

std::optional<QString> PackHistory::describe(const Version& version) const {
    QJsonArray occasions;
    for (const KeptFor occasion : version.occasions) {
        occasions << occasionSpellings[static_cast<int>(occasion)];
    }
    return writeJson(folderOf(version.number) + "/version.json", {{"time", version.time.toUTC().toString(Qt::ISODate)},
                                                                  {"name", version.name},
                                                                  {"version", version.packVersion},
                                                                  {"digest", version.digest},
                                                                  {"occasions", occasions}});
}

std::optional<QString> PackHistory::prepare() const {
    return path_.isEmpty() || readJson(folder_ + "/pack.json")["path"] == path_
               ? std::nullopt
               : writeJson(folder_ + "/pack.json", {{"path", path_}});
}

// A file that was moved or renamed outside the program is known by its text.
void PackHistory::adoptOrphan(const QString& digest) const {
    for (const QFileInfo& folder : QDir(historiesFolder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QString former = readJson(folder.filePath() + "/pack.json")["path"].toString();
        if (!former.isEmpty() && !QFileInfo::exists(former) &&
            std::ranges::count(PackHistory(former).versions(), digest, &Version::digest) > 0 &&
            QDir().rename(folder.filePath(), folder_)) {
            return;
        }
    }
}

// Its description comes last, so that a version which was cut short is not listed.
std::optional<QString> PackHistory::store(const PackFile& file, const Version& version, const QString& last) const {
    const QString target = folderOf(version.number) + "/files";
    QDir().mkpath(target);
    auto failure = writeFile(folderOf(version.number) + versionText, *file.text);
    for (const std::string& picture : pictureFiles(*file.pack)) {
        const QString name = '/' + portablePath(QString::fromStdString(picture));
        const auto source = staysInFolder(picture) ? picturePath(file.folder(), picture) : std::nullopt;
        if (!failure && source && !QFileInfo::exists(target + name)) {
            failure = samePicture(last, file.folder(), picture) ? shareFile(last + name, target + name)
                                                                : copyWithTime(*source, target + name);
        }
    }
    failure = failure ? failure : describe(version);
    if (failure) {
        QDir(folderOf(version.number)).removeRecursively();
    }
    return failure;
}

std::optional<QString> PackHistory::keep(const PackFile& file, KeptFor occasion) const {
    if (file.text == nullptr || file.path.isEmpty() || file.builtIn() || file.needsEncoding || isVersion(file.path) ||
        file.pack->at.line == 0) {
        return std::nullopt;
    }
    const QString digest = digestOfText(*file.text);
    if (!path_.isEmpty() && !exists()) {
        adoptOrphan(digest);
    }
    QDir().mkpath(folder_);
    QLockFile lock(folder_ + "/lock");
    lock.tryLock(lockPatience); // if it cannot be made, the next write says why
    if (auto failure = prepare()) {
        return failure;
    }
    std::vector<Version> kept = versions();
    const QString last = kept.empty() ? QString() : QFileInfo(kept.front().path).path();
    if (!kept.empty() && kept.front().digest == digest &&
        std::ranges::all_of(pictureFiles(*file.pack),
                            [&](const std::string& picture) { return samePicture(last, file.folder(), picture); })) {
        if (occasion == KeptFor::Opened || kept.front().occasions.contains(occasion)) {
            return std::nullopt;
        }
        kept.front().occasions << occasion;
        return describe(kept.front());
    }
    Version version{.number = nextNumber(),
                    .time = QDateTime::currentDateTime(),
                    .packVersion = QString::fromStdString(file.pack->version).simplified(),
                    .digest = digest,
                    .occasions = {occasion}};
    // Some change the number when they finish a version and some when they begin the next, so both ends get a name.
    if (std::ranges::count(kept, version.packVersion, &Version::packVersion) == 0 && !version.packVersion.isEmpty()) {
        version.name = freeName(kept, version.packVersion);
        if (!kept.empty() && kept.front().name.isEmpty()) {
            kept.front().name = freeName(kept, lastBefore + version.packVersion);
            if (auto failure = describe(kept.front())) {
                return failure;
            }
        }
    }
    auto failure = store(file, version, last);
    dropOldest();
    return failure;
}

// The newest stays whatever its size, and so does the one that was last printed.
void PackHistory::dropOldest() const {
    const std::vector<Version> kept = versions();
    const auto printed =
        std::ranges::find_if(kept, [](const Version& one) { return one.occasions.contains(KeptFor::Printed); });
    int count = 0;
    qint64 bytes = 0;
    for (auto version = kept.begin(); version != kept.end(); ++version) {
        if (version->name.isEmpty() && version != printed) {
            bytes += shareOfDisk(folderOf(version->number));
            if (++count > 1 && (count > limits::unnamedVersions || bytes > limits::unnamedVersionBytes)) {
                QDir(folderOf(version->number)).removeRecursively();
            }
        }
    }
}

std::optional<QString> PackHistory::rename(int number, const QString& name) const {
    QLockFile lock(folder_ + "/lock");
    lock.tryLock(lockPatience);
    std::vector<Version> kept = versions();
    const auto version = std::ranges::find(kept, number, &Version::number);
    if (version == kept.end()) {
        return tr("That version is no longer kept.");
    }
    version->name.clear();
    version->name = name.simplified().isEmpty() ? QString() : freeName(kept, name.simplified());
    return describe(*version);
}

// Files are only ever replaced whole, so the two histories can share them all.
std::optional<QString> PackHistory::copyFrom(const PackHistory& other) const {
    if (other.folder_ == folder_ || !other.exists()) {
        return std::nullopt;
    }
    QDir().mkpath(folder_);
    QLockFile lock(folder_ + "/lock");
    lock.tryLock(lockPatience);
    auto failure = prepare();
    const auto bring = [&](const QString& from, const QString& to) {
        failure = failure || QFileInfo::exists(to) ? failure : shareFile(from, to);
    };
    const std::vector<Version> own = versions();
    std::vector<Version> theirs = other.versions();
    std::ranges::reverse(theirs);
    for (const Version& version : theirs) {
        if (std::ranges::none_of(
                own, [&](const Version& one) { return one.digest == version.digest && one.time == version.time; })) {
            const QString target = folderOf(nextNumber());
            for (const QString& file : filesUnder(other.folderOf(version.number))) {
                bring(other.folderOf(version.number) + file, target + file);
            }
        }
    }
    for (const QString& file : filesUnder(other.folder_ + "/notes")) {
        bring(other.folder_ + "/notes" + file, folder_ + "/notes" + file);
    }
    if (QFileInfo::exists(other.folder_ + "/printed.json")) {
        bring(other.folder_ + "/printed.json", folder_ + "/printed.json");
    }
    return failure;
}

} // namespace hexwright
