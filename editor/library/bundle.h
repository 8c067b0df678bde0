#pragma once

#include "editor/files/text_file.h"

// A pack with its pictures as one file: a zip that holds the pack's text and, at their own paths, its pictures.
namespace hexwright {

inline constexpr const char* bundledPackName = "pack.yaml";

// Gives the pack's text. Only the pictures that it names are unpacked, into `folder` and under the pack's names for
// them; one that is not found is a warning. With no `folder`, none is looked for.
std::optional<std::string> unpackBundle(const QString& path, const std::optional<QString>& folder, Problems& problems,
                                        Inputs* inputs = nullptr);

} // namespace hexwright
