#pragma once

#include <QString>

namespace hexwright {

enum class UserFolder : std::uint8_t {
    Data, // the program's own: packs, games, drafts and the record of prints
    Home,
    Documents,
    Pictures,
};

// The only way to a folder of the user's, so that `keepUserFoldersIn` holds for all of them on every system.
QString pathOf(UserFolder folder);

// Moves them all, and the settings, under `root`. Call it before anything is read.
void keepUserFoldersIn(const QString& root);

} // namespace hexwright
