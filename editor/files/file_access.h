#pragma once

#include "engine/pack/problem.h"

#include <QString>

#include <optional>

namespace hexwright {

// Reads a regular file, stopping just past `mostBytes` so that the caller can refuse a huge one.
std::optional<std::string> readFile(const QString& path, Problems& problems, std::size_t mostBytes);

// Replaces the file whole or not at all. Returns the system's reason if it could not.
std::optional<QString> writeFile(const QString& path, std::string_view bytes);

} // namespace hexwright
