#pragma once

#include "engine/pack_io/pack_source.h"

#include <QString>

// A pack with its pictures as one file: a zip that holds the pack's text and, at their own paths, its pictures.
namespace hexwright {

inline constexpr const char* bundleSuffix = "hexpack";

namespace limits {
constexpr int bundleEntries = 10'000;
constexpr qint64 bundleBytes = qint64{500} << 20U; // unpacked
} // namespace limits

// Returns why it could not.
std::optional<QString> writeBundle(const PackSource& source, const QString& folder, const QString& path);

struct UnpackedBundle {
    std::string text;
    QString refusal;
};

// Only the pictures that the pack names are unpacked, into `folder`.
UnpackedBundle unpackBundle(const QString& path, const QString& folder);

} // namespace hexwright
