#pragma once

#include "editor/library/pack_files.h"
#include "engine/game_io/saved_game.h"

namespace hexwright {

class PackLibrary;

inline constexpr QLatin1StringView gameSuffix{".hexgame"};

// Goes by the name, or else by a look at the text, so that a damaged game is still taken for one.
bool isGameFile(const QString& path);

struct LoadedGame {
    std::optional<GameRecord> record; // as far as its actions are legal; nothing if the file is damaged
    PictureFolders folders;
    Problems problems;
    bool isSavedGame = false; // and not a position
    QString remote;           // of a game with people elsewhere: the name that its keys are kept under
};
// A saved game holds no pictures: they are looked for with the library's packs of the same ids.
LoadedGame loadGame(const QString& path, const PackLibrary* library = nullptr, Inputs* inputs = nullptr);

} // namespace hexwright
