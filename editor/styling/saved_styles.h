#pragma once

#include "engine/pack/tile_style.h"

#include <QString>

#include <vector>

// The styles that a user keeps for other packs. Each is a folder, with a pack of no tiles and the style's files.
namespace hexwright {

struct SavedStyle {
    QString name;
    TileStyle style;
    QString folder;
};

// By name.
std::vector<SavedStyle> savedStyles();

// `from` holds the style's files. It takes the place of a style of that name. Returns why it could not.
std::optional<QString> saveStyle(const QString& name, TileStyle style, const QString& from);

// Packs that use it keep their own copies of everything.
bool deleteStyle(const SavedStyle& saved);

} // namespace hexwright
