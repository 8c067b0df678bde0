#pragma once

#include "editor/files/file_access.h"
#include "editor/files/text_file.h"
#include "engine/pack_io/pack_reader.h"

#include <QString>

#include <memory>

namespace hexwright {

// A pack, and where it came from.
struct PackFile {
    std::shared_ptr<const Pack> pack; // never null; as much as could be read
    Problems problems;
    QString path; // starts with ":/" for a built-in pack
    bool ok = false;
    QString unpackedTo; // the pictures of a shared pack
    QString encoding;   // as the user named it, for a file that is not Unicode
    // Such a file is listed with its letters blanked, until it is chosen and the user is asked.
    bool needsEncoding = false;
    std::shared_ptr<const std::string> text; // as YAML; null if it could not be read

    [[nodiscard]] bool builtIn() const { return path.startsWith(":/"); }
    [[nodiscard]] QString folder() const; // that its pictures are relative to
};

// Where the pictures of a game's packs are.
struct PictureFolders {
    std::vector<PackFile> packs;

    // The file that holds this very pack, or else the one with its id that is most like it. Null if there is none.
    [[nodiscard]] const PackFile* sourceOf(const Pack& pack) const;
    [[nodiscard]] QString of(const Pack& pack) const;
};

// The abilities and markers that every pack may name.
const Definitions& standardDefinitions();

// In the order in which they are offered.
const std::vector<PackFile>& builtInPacks();
const PackFile* builtInPack(std::string_view id);
// The four of the base game, which come first.
std::span<const PackFile> baseFactionFiles();
bool isBaseFaction(const Pack& pack);
// This very pack, which every reader of a position has.
bool isBuiltIn(const Pack& pack);

// Where a pack stands among others, or -1. Packs may share an id, so a file goes by its path; by its id it stands only
// for a built-in one.
int indexOfPack(const std::vector<PackFile>& packs, std::string_view id);
int indexOfPack(const std::vector<PackFile>& packs, const PackFile& file);

// Where its pictures should be. To read one, use picturePath.
QStringList picturePaths(const Pack& pack, const QString& folder);

// YAML, a spreadsheet or a shared pack.
PackFile loadPackFile(const QString& path, Inputs* inputs = nullptr);

// A built-in pack's id, or the path of a file relative to `folder`.
PackFile findPack(const QString& name, const QString& folder = {}, Inputs* inputs = nullptr);

} // namespace hexwright
