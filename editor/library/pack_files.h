#pragma once

#include "editor/files/file_access.h"
#include "engine/pack_io/pack_reader.h"

#include <QMap>
#include <QString>

#include <memory>

namespace hexwright {

// A pack, and where it came from.
struct PackFile {
    std::shared_ptr<const Pack> pack; // never null; as much as could be read
    Problems problems;
    QString path; // starts with ":/" for a built-in pack
    bool ok = false;

    [[nodiscard]] bool builtIn() const { return path.startsWith(":/"); }
    [[nodiscard]] QString folder() const; // that its pictures are relative to
};

// The folder of each pack's pictures, by the pack's id.
using PictureFolders = QMap<QString, QString>;

// The abilities and markers that every pack may name.
const Definitions& standardDefinitions();

// In the order in which they are offered.
const std::vector<PackFile>& builtInPacks();
const PackFile* builtInPack(std::string_view id);
// The four of the base game, which come first.
std::span<const PackFile> baseFactionFiles();
bool isBaseFaction(const Pack& pack);

// Where a pack stands among others, or -1. Two versions of a pack may share an id, so a file goes by its path first.
int indexOfPack(const std::vector<PackFile>& packs, std::string_view id);
int indexOfPack(const std::vector<PackFile>& packs, const PackFile& file);

PackFile loadPackFile(const QString& path);

// A built-in pack's id, or the path of a file relative to `folder`.
PackFile findPack(const QString& name, const QString& folder = {});

} // namespace hexwright
