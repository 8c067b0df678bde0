#pragma once

#include "editor/library/pack_files.h"
#include "engine/game_io/saved_game.h"

#include <QLockFile>
#include <QThreadPool>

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

// Writes the game in progress after every action, off the interface thread. Each game has a file of its own,
// which stays until the user deletes it.
class Autosave final : public QObject {
    Q_OBJECT
public:
    Autosave();
    ~Autosave() override;

    static QString folder();
    // For a game that begins now.
    static QString newPath(const GameRecord& record);
    // Empty if there is none.
    static QString latest();
    // At the table of any window.
    static bool isOpen(const QString& path);

    // The next save starts a new file, or goes on with `path` if that is an autosave. False if another window is
    // playing that one, which is then left to it.
    bool beginGame(const QString& path = {});
    void save(const GameRecord& record);
    // Empty until the game is first saved.
    [[nodiscard]] const QString& path() const { return path_; }
    // The reason, if the last save failed.
    std::optional<QString> waitUntilSaved();

signals:
    void failed(const QString& reason);

private:
    bool claim(const QString& path);

    QString path_;
    std::unique_ptr<QLockFile> lock_;
    std::optional<QString> failure_; // the writer's, while it runs

    std::atomic<int> newest_ = 0; // of the saves, so that overtaken ones are skipped
    QThreadPool writer_;
};

} // namespace hexwright
