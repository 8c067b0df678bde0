#pragma once

#include "app/cli/command.h"

namespace hexwright {

class RemoteGame;

// What `host` and `join` share.
class RemoteCall {
    Q_DECLARE_TR_FUNCTIONS(RemoteCall)
public:
    // Declares their options.
    explicit RemoteCall(Call& call);

    // Once the arguments are read. A status means that the command is over.
    std::optional<ExitStatus> readLevel();
    [[nodiscard]] Level level() const { return level_; }
    // `--level`, or else the one that the seat had.
    void giveLevel(RemoteGame& game) const;
    // `--save` may be the game that goes on, and no other file that is read.
    [[nodiscard]] std::optional<ExitStatus> checkSave(const QString& updated) const;
    // Empty if there is none.
    [[nodiscard]] QString savePath() const;

    // Null, after saying why, if that saved game cannot go on as the host's or as a guest's.
    [[nodiscard]] std::unique_ptr<RemoteGame> reopen(const QString& path, const LoadedGame& loaded, bool asHost) const;
    // Until the game is over, or cannot go on. A host's first line is the invitation, which waits until an untried
    // broker has taken the game.
    [[nodiscard]] ExitStatus play(std::unique_ptr<RemoteGame> game, bool untriedBroker = false) const;

private:
    Call& call_;
    Level level_ = Level::Normal;
};

} // namespace hexwright
