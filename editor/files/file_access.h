#pragma once

#include "engine/pack/problem.h"

#include <QString>

#include <filesystem>
#include <optional>

namespace hexwright {

// Reads a regular file, stopping just past `mostBytes` so that the caller can refuse a huge one.
std::optional<std::string> readFile(const QString& path, Problems& problems, std::size_t mostBytes);

// Replaces the file whole or not at all. Returns the system's reason if it could not.
// It is for the program's own folders, and for files that are not there yet. StagedFiles writes all others.
std::optional<QString> writeFile(const QString& path, std::string_view bytes);

std::filesystem::path nativePath(const QString& path);

// A relative path that Windows allows too: `aux.png` becomes `aux_.png`, and `why?.png` becomes `why%3F.png`. Whatever
// names a file after an id or after a pack's text goes through it, on every system.
QString portablePath(const QString& path);

// Under any spelling, and through any link. False if either is missing.
bool isSameFile(const QString& one, const QString& other);

// It lasts until the program ends. Empty if it cannot be made.
QString newScratchFolder();

} // namespace hexwright
