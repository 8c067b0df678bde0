#include "editor/library/pack_files.h"

#include "engine/pack/limits.h"
#include "engine/pack/spelling.h"

#include <QDir>

namespace hexwright {
namespace {

QString builtInPath(const QString& id) {
    return ":/packs/" + id + ".yaml";
}

QStringList builtInIds() {
    Problems none;
    return QString::fromStdString(readFile(":/packs/order.txt", none, limits::fileBytes).value())
        .split('\n', Qt::SkipEmptyParts);
}

} // namespace

QString PackFile::folder() const {
    return QFileInfo(path).absolutePath();
}

const Definitions& standardDefinitions() {
    static const Definitions library = [] {
        Problems none;
        return readLibrary(readFile(":/abilities.yaml", none, limits::fileBytes).value(), none);
    }();
    return library;
}

const std::vector<PackFile>& builtInPacks() {
    static const std::vector<PackFile> packs = [] {
        std::vector<PackFile> loaded;
        for (const QString& id : builtInIds()) {
            loaded.push_back(loadPackFile(builtInPath(id)));
        }
        return loaded;
    }();
    return packs;
}

const PackFile* builtInPack(std::string_view id) {
    const int index = indexOfPack(builtInPacks(), id);
    return index < 0 ? nullptr : &builtInPacks()[index];
}

std::span<const PackFile> baseFactionFiles() {
    return std::span(builtInPacks()).first(4);
}

bool isBaseFaction(const Pack& pack) {
    return std::ranges::any_of(baseFactionFiles(), [&](const PackFile& file) { return file.pack->id == pack.id; });
}

int indexOfPack(const std::vector<PackFile>& packs, std::string_view id) {
    const auto found = std::ranges::find_if(packs, [&](const PackFile& file) { return file.pack->id == id; });
    return found == packs.end() ? -1 : static_cast<int>(found - packs.begin());
}

int indexOfPack(const std::vector<PackFile>& packs, const PackFile& file) {
    const auto found = std::ranges::find(packs, file.path, &PackFile::path);
    return found == packs.end() ? indexOfPack(packs, file.pack->id) : static_cast<int>(found - packs.begin());
}

PackFile loadPackFile(const QString& path) {
    PackReading reading;
    if (const auto bytes = readFile(path, reading.problems, limits::fileBytes)) {
        reading = readPack(*bytes, standardDefinitions());
    }
    const bool ok = reading.ok();
    return {std::make_shared<const Pack>(std::move(reading.pack)), std::move(reading.problems), path, ok};
}

PackFile findPack(const QString& name, const QString& folder) {
    if (const PackFile* builtIn = builtInPack(standardSpelling(name.toStdString()))) {
        return *builtIn;
    }
    const QString path = folder.isEmpty() ? name : QDir(folder).filePath(name);
    if (name.contains('.') || name.contains('/') || QFileInfo(path).isFile()) {
        return loadPackFile(path);
    }
    std::vector<std::string> ids;
    for (const PackFile& file : builtInPacks()) {
        ids.push_back(file.pack->id);
    }
    return {std::make_shared<const Pack>(),
            {{Fault::UnknownPack, {name.toStdString(), nearest(name.toStdString(), ids)}}},
            name};
}

} // namespace hexwright
