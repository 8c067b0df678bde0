#pragma once

#include "app/records/game_files.h"

#include <QLockFile>
#include <QThreadPool>

namespace hexwright {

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
