#pragma once

#include "app/remote/letters.h"

#include <set>

namespace hexwright {

// The games that a table's letters come to. Only the program whose decision it is may write the next step, and the host
// once a game is over, so no two steps ever compete. What others want meanwhile is a request, which that program
// grants.
class Ledger {
public:
    enum class Progress : std::uint8_t { Taken, Waits, Wrong };
    // A request that has been neither granted nor refused, and has not lapsed.
    struct Pending {
        QString asker;
        int index = 0;
        Request request;
        QStringList awaited;
    };

    // One sitter for each of the record's seats.
    Ledger(GameRecord start, const std::vector<Sitter>& seats, QString host);

    [[nodiscard]] const GameRecord& record() const { return record_; }
    [[nodiscard]] int steps() const { return steps_; }
    [[nodiscard]] int undos() const { return undos_; }
    // Those that a rematch or a match's next game has followed.
    [[nodiscard]] const std::vector<GameRecord>& earlierGames() const { return earlier_; }
    [[nodiscard]] const Sitter& sitter(Seat seat) const { return sitters_[seat]; }
    [[nodiscard]] Seats seatsOf(const QString& member) const;
    [[nodiscard]] QString holder() const;
    [[nodiscard]] const QString& lastWriter() const { return lastWriter_; }

    // False for a saved game that has other packs, or stands where these games never stood. One that is further on may
    // only have been saved before its steps were.
    [[nodiscard]] bool fits(const GameRecord& saved) const;

    // Takes the holder's next step, if all that it rests on has come.
    Progress follow(const Members& members);
    // For the holder: takes the step, and gives it back with its number and hash. Nothing if it cannot be taken now.
    std::optional<Step> write(Step step, const Members& members);

    [[nodiscard]] std::vector<Pending> pending(const Members& members) const;
    [[nodiscard]] bool hasLapsed(const QString& asker, int index, const Request& request) const;

private:
    Progress take(const Step& step, const Members& members);
    bool act(const Step& step);
    bool grant(const Pending& granted, int seed);
    void playAgain(int seed);

    GameRecord record_;
    std::vector<GameRecord> earlier_;
    PerSeat<Sitter> sitters_;
    QString host_;
    QString lastWriter_;
    QByteArray hash_;
    int steps_ = 0;
    int undos_ = 0;
    int gameBegan_ = 0; // these three count steps
    int lastUndo_ = 0;
    QMap<QString, int> lastActed_; // by a person at that program
    std::set<std::pair<QString, int>> granted_;
    QStringList stoodAt_; // the hashes of all its states
};

// Lets `begin` seat the players of `terms` anew, and moves the sitters as it has moved them.
std::optional<GameRecord> withSittersMoved(TableTerms terms, PerSeat<Sitter>& sitters,
                                           const std::function<std::optional<GameRecord>(const TableTerms&)>& begin);

// These two are hashes of seeded games, which differ if two programs' rules do: for any game, and for this one's packs.
QString rulesSignature();
QString proofOf(const GameRecord& record);

} // namespace hexwright
