#include "editor/library/pack_files.h"

#include "editor/files/file_access.h"
#include "editor/files/picture_names.h"
#include "editor/library/bundle.h"
#include "editor/library/pack_formats.h"
#include "engine/pack/editing.h"
#include "engine/pack/limits.h"
#include "engine/pack/spelling.h"
#include "engine/pack_io/pack_source.h"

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

int likenessOf(const Pack& one, const Pack& other) {
    int likeness = one.name == other.name && one.version == other.version ? 1 : 0;
    for (const Tile& tile : one.tiles) {
        if (const Tile* twin = other.tile(tile.id)) {
            likeness += 2 + (twin->picture == tile.picture ? 4 : 0) +
                        (twin->edges == tile.edges && twin->count == tile.count ? 2 : 0);
        }
    }
    return likeness;
}

} // namespace

QString PackFile::folder() const {
    return unpackedTo.isEmpty() ? QFileInfo(path).absolutePath() : unpackedTo;
}

const PackFile* PictureFolders::sourceOf(const Pack& pack) const {
    const PackFile* best = nullptr;
    for (const PackFile& file : packs) {
        if (file.pack.get() == &pack) {
            return &file;
        }
        if (file.pack->id == pack.id &&
            (best == nullptr || likenessOf(pack, *file.pack) > likenessOf(pack, *best->pack))) {
            best = &file;
        }
    }
    return best;
}

QString PictureFolders::of(const Pack& pack) const {
    const PackFile* source = sourceOf(pack);
    return source != nullptr && !source->path.isEmpty() ? source->folder() : QString();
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

bool isBuiltIn(const Pack& pack) {
    return builtInPack(pack.id) != nullptr && builtInPack(pack.id)->pack.get() == &pack;
}

int indexOfPack(const std::vector<PackFile>& packs, std::string_view id) {
    const auto found = std::ranges::find_if(packs, [&](const PackFile& file) { return file.pack->id == id; });
    return found == packs.end() ? -1 : static_cast<int>(found - packs.begin());
}

int indexOfPack(const std::vector<PackFile>& packs, const PackFile& file) {
    auto found = std::ranges::find(packs, file.path, &PackFile::path);
    if (found == packs.end()) {
        found = std::ranges::find_if(packs, [&](const PackFile& other) {
            return other.builtIn() && other.pack->id == file.pack->id && other.pack->kind == file.pack->kind;
        });
    }
    return found == packs.end() ? -1 : static_cast<int>(found - packs.begin());
}

QStringList picturePaths(const Pack& pack, const QString& folder) {
    QStringList paths;
    for (const std::string& picture : pictureFiles(pack)) {
        for (const QString& name : spellingsOfPicture(picture)) {
            paths << folder + "/" + name;
        }
    }
    paths.removeDuplicates();
    return paths;
}

PackFile loadPackFile(const QString& path, Inputs* inputs) {
    PackFile file{.path = path};
    PackReading reading;
    if (const PackFormat format = formatOfFile(path); format == PackFormat::Spreadsheet) {
        CsvReading table = readSpreadsheet(path, inputs);
        reading = table.root ? readPack(*table.root, standardDefinitions()) : PackReading();
        reading.problems = std::move(table.problems);
        file.text = table.root ? std::make_shared<const std::string>(packText(*table.root)) : nullptr;
    } else {
        file.unpackedTo = format == PackFormat::Bundle ? newScratchFolder() : QString();
        if (const auto text = format == PackFormat::Bundle ? unpackBundle(path, file.unpackedTo, file.problems, inputs)
                                                           : readText(path, file.problems, inputs)) {
            reading = readPack(*text, standardDefinitions());
            file.text = std::make_shared<const std::string>(*text);
        }
    }
    file.ok = reading.ok();
    file.pack = std::make_shared<const Pack>(std::move(reading.pack));
    std::ranges::move(reading.problems, std::back_inserter(file.problems));
    if (inputs != nullptr) {
        inputs->paths << picturePaths(*file.pack, file.folder());
    }
    return file;
}

PackFile findPack(const QString& name, const QString& folder, Inputs* inputs) {
    if (const PackFile* builtIn = builtInPack(standardSpelling(name.toStdString()))) {
        return *builtIn;
    }
    const QString path = folder.isEmpty() ? name : QDir(folder).filePath(name);
    if (name.contains('.') || name.contains('/') || QFileInfo(path).isFile()) {
        return loadPackFile(path, inputs);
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
