#pragma once

#include "engine/yaml/fields.h"

namespace hexwright {

// As much of a pack as could be understood, and everything that is wrong with it.
struct PackReading {
    Pack pack;
    Problems problems;
    bool parsed = false; // false if the file could not be read as a pack at all

    [[nodiscard]] bool ok() const { return parsed && !hasErrors(problems); }
};

// `library` has the standard abilities and markers. The pack is validated too.
PackReading readPack(std::string_view utf8, const Definitions& library);
PackReading readPack(const YamlNode& root, const Definitions& library);

// A file with only `abilities` and `markers`.
Definitions readLibrary(std::string_view utf8, Problems& problems);

// A relative path that stays inside its folder.
bool staysInFolder(std::string_view path);

} // namespace hexwright
