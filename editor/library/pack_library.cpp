#include "editor/library/pack_library.h"

#include "editor/files/user_folders.h"

#include <QDir>
#include <QSettings>

namespace hexwright {
namespace {

constexpr int mostRecentFiles = 30;
constexpr int settlingMilliseconds = 150; // another program may save in several steps
const char* const recentFilesKey = "library/recent";

} // namespace

PackLibrary::PackLibrary(QObject* parent) : PackLibrary(pathOf(UserFolder::Data) + "/packs", parent) {}

PackLibrary::PackLibrary(QString userFolder, QObject* parent) : QObject(parent), userFolder_(std::move(userFolder)) {
    settling_.setSingleShot(true);
    settling_.setInterval(settlingMilliseconds);
    connect(&settling_, &QTimer::timeout, this, &PackLibrary::reload);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &settling_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
    QDir().mkpath(userFolder_);
    loadChangedFiles();
    arrange();
}

const PackFile* PackLibrary::find(std::string_view id) const {
    const int index = indexOfPack(packs_, id);
    return index < 0 ? nullptr : &packs_[index];
}

std::vector<PackFile> PackLibrary::packsOnOffer() const {
    std::vector<PackFile> packs;
    std::ranges::copy_if(packs_, std::back_inserter(packs), &PackFile::ok);
    for (const OpenPack& open : open_) {
        // With nothing unsaved the file is what counts, whoever changes it.
        if (!open.playable || (!open.modified && std::ranges::count(packs, open.file.path, &PackFile::path) > 0)) {
            continue;
        }
        const int place = indexOfPack(packs, *open.playable);
        (place < 0 ? packs.emplace_back() : packs[place]) = *open.playable;
    }
    return packs;
}

PictureFolders PackLibrary::pictureFolders() const {
    PictureFolders folders{packs_};
    std::ranges::transform(open_, std::back_inserter(folders.packs), &OpenPack::file);
    return folders;
}

void PackLibrary::setOpen(const PackFile& file, bool modified, const QString& from) {
    const auto known =
        std::ranges::find(open_, from.isEmpty() ? file.path : from, [](const OpenPack& one) { return one.file.path; });
    OpenPack& open = known != open_.end() ? *known : open_.emplace_back(OpenPack{.number = ++opened_});
    open.file = file;
    open.modified = modified;
    if (file.ok) {
        open.playable = file;
    } else if (open.playable) {
        open.playable->path = file.path;
    }
    emit openPacksChanged();
}

void PackLibrary::setClosed(const QString& path) {
    std::erase_if(open_, [&](const OpenPack& one) { return one.file.path == path; });
    emit openPacksChanged();
}

QStringList PackLibrary::recentFiles() const {
    QStringList paths = QSettings().value(recentFilesKey).toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo(path).isFile(); });
    return paths;
}

void PackLibrary::remember(const QString& path) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    QStringList paths = QSettings().value(recentFilesKey).toStringList();
    paths.removeAll(absolute);
    paths.prepend(absolute);
    // A save can leave both the time and the size as they were.
    std::erase_if(loaded_, [&](const Loaded& one) { return one.file.path == absolute; });
    setRecentFiles(paths.mid(0, mostRecentFiles));
}

void PackLibrary::forget(const QString& path) {
    QStringList paths = QSettings().value(recentFilesKey).toStringList();
    paths.removeAll(QFileInfo(path).absoluteFilePath());
    setRecentFiles(paths);
}

void PackLibrary::setRecentFiles(const QStringList& paths) {
    QSettings().setValue(recentFilesKey, paths);
    loadChangedFiles();
    arrange();
    emit changed();
}

void PackLibrary::setEncoding(const QString& path, const QString& encoding) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    encodings_.insert(absolute, encoding);
    std::erase_if(loaded_, [&](const Loaded& one) { return one.file.path == absolute; });
    reload();
}

void PackLibrary::reload() {
    if (loadChangedFiles()) {
        arrange();
        emit changed();
    }
}

QStringList PackLibrary::userFolders() const {
    QStringList folders{userFolder_};
    for (const QFileInfo& folder : QDir(userFolder_).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        folders << folder.absoluteFilePath();
    }
    return folders;
}

QStringList PackLibrary::userFiles() const {
    QStringList paths;
    for (const QString& folder : userFolders()) {
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.yaml", "*.yml"}, QDir::Files, QDir::Name)) {
            paths << file.absoluteFilePath();
        }
    }
    paths << recentFiles();
    paths.removeDuplicates();
    return paths;
}

PackFile PackLibrary::load(const QString& path) const {
    Inputs inputs = Inputs::assuming(encodings_.value(path));
    inputs.blanksUnknownLetters = true;
    PackFile file = loadPackFile(path, &inputs);
    file.encoding = inputs.encoding;
    file.needsEncoding = inputs.undecoded;
    return file;
}

bool PackLibrary::loadChangedFiles() {
    std::vector<Loaded> now;
    bool anyRead = false;
    for (const QString& path : userFiles()) {
        const QFileInfo info(path);
        const auto known = std::ranges::find_if(loaded_, [&](const Loaded& one) {
            return one.file.path == path && one.modified == info.lastModified() && one.size == info.size();
        });
        anyRead = anyRead || known == loaded_.end();
        now.push_back(known != loaded_.end() ? *known : Loaded{load(path), info.lastModified(), info.size()});
    }
    const bool differs = anyRead || now.size() != loaded_.size();
    loaded_ = std::move(now);
    watchDisk();
    return differs;
}

// An atomic save replaces the file, which ends the watch on it, so its folder is watched too.
void PackLibrary::watchDisk() {
    QStringList wanted = userFolders();
    for (const Loaded& one : loaded_) {
        wanted << one.file.path << one.file.folder();
    }
    wanted.removeDuplicates();
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
        watcher_.removePaths(watched);
    }
    watcher_.addPaths(wanted);
}

void PackLibrary::arrange() {
    packs_ = builtInPacks();
    for (const Loaded& one : loaded_) {
        const Pack& pack = *one.file.pack;
        const auto original = std::ranges::find_if(packs_, [&](const PackFile& file) {
            return file.builtIn() && file.pack->id == pack.id && file.pack->kind == pack.kind;
        });
        if (original != packs_.end() && one.file.ok) {
            *original = one.file;
        } else if (!pack.id.empty()) {
            packs_.push_back(one.file);
        }
    }
}

} // namespace hexwright
