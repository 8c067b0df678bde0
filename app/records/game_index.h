#pragma once

#include "engine/game_io/game_record.h"

#include <QDateTime>
#include <QFutureWatcher>

namespace hexwright {

// What the list of games shows of one saved game.
struct GameEntry {
    struct Player {
        QString name;
        std::optional<Level> computer;
        Text faction;
        QString color;
        int side = 0; // the same for allies
        int score = 0;
        bool won = false;
    };

    QString path;
    QString stamp; // changes with the file
    QDateTime date;
    std::vector<Player> players; // none if the file is damaged
    QString board;               // a letter for each cell: 'a' to 'd' for a seat's unit, a capital for its HQ
    int turn = 0;
    bool over = false;
    std::optional<Forfeit> forfeit;
    bool practice = false; // it began at a position, or at a moment of another game
    int game = 1;          // of its match
    int games = 1;
};

// The games in the folder of autosaves. Each file is read once, on another thread, and remembered until it changes.
class GameIndex final : public QObject {
    Q_OBJECT
public:
    GameIndex();
    ~GameIndex() override;

    void refresh();
    // The newest first.
    [[nodiscard]] const std::vector<GameEntry>& entries() const { return entries_; }
    [[nodiscard]] bool reading() const { return reading_; }

signals:
    void changed();

private:
    void add(GameEntry entry);
    void recall();
    void remember() const;

    std::vector<GameEntry> entries_;
    QFutureWatcher<GameEntry> reader_;
    bool reading_ = false;
};

} // namespace hexwright
