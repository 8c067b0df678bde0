#pragma once

#include "engine/io/pack_reader.h"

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

// The abilities and markers that every pack may name.
const Definitions& standardDefinitions();

// In the order in which they are offered.
const std::vector<PackFile>& builtInPacks();
const PackFile* builtInPack(std::string_view id);

// Where a pack stands among others, or -1. Two versions of a pack may share an id, so a file goes by its path first.
int indexOfPack(const std::vector<PackFile>& packs, std::string_view id);
int indexOfPack(const std::vector<PackFile>& packs, const PackFile& file);

PackFile loadPackFile(const QString& path);

// A built-in pack's id, or the path of a file relative to `folder`.
PackFile findPack(const QString& name, const QString& folder = {});

// Reads a regular file, stopping just past `mostBytes` so that the caller can refuse a huge one.
std::optional<std::string> readFile(const QString& path, Problems& problems, std::size_t mostBytes);

// Replaces the file whole or not at all. Returns the system's reason if it could not.
std::optional<QString> writeFile(const QString& path, std::string_view bytes);

} // namespace hexwright
