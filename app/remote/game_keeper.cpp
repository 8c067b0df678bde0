#include "app/remote/game_keeper.h"

#include "editor/files/file_access.h"
#include "editor/files/staged_files.h"
#include "engine/game_io/saved_game.h"

namespace hexwright {

GameKeeper::GameKeeper() {
    writer_.setMaxThreadCount(1);
    pause_.setInterval(150);
    connect(&pause_, &QTimer::timeout, this, [this] {
        if (writer_.waitForDone(0)) {
            writeNext();
        }
    });
}

GameKeeper::~GameKeeper() {
    const QSignalBlocker quiet(this);
    finish();
}

void GameKeeper::save(const QString& path, const GameRecord& record, const QString& journal) {
    waiting_[path] = {record, journal};
    if (!pause_.isActive()) {
        pause_.start();
    }
}

// The writer is idle.
void GameKeeper::writeNext() {
    if (std::exchange(failure_, outcome_) != outcome_) {
        emit failureChanged();
    }
    if (waiting_.isEmpty()) {
        pause_.stop();
        return;
    }
    writer_.start([this, games = std::exchange(waiting_, {})] {
        outcome_.reset();
        for (const auto& [path, game] : games.asKeyValueRange()) {
            const std::string text = (game.second.isEmpty() ? "" : "remote: \"" + game.second.toStdString() + "\"\n") +
                                     savedGameText(game.first);
            // One that is only opened keeps its date.
            if (Problems ignored; readFile(path, ignored, text.size()) != text) {
                const FileOutcome saved = saveFile(path, text, [](const QStringList&) { return FileOutcome(); });
                outcome_ = saved.ok() ? outcome_ : saved.error;
            }
        }
    });
}

void GameKeeper::finish() {
    for (int round = 0; round < 2; ++round) {
        writer_.waitForDone();
        writeNext();
    }
}

} // namespace hexwright
