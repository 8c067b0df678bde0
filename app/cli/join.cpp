#include "app/cli/remote_call.h"
#include "app/remote/remote_game.h"
#include "app/remote/remote_text.h"

namespace hexwright {
namespace {

// The same command, given again after it was killed, takes the seat that it had.
std::unique_ptr<RemoteGame> joinedBefore(const Invitation& invitation, const QString& savePath) {
    for (const QString& id : Journal::ids()) {
        const auto journal = Journal::read(id);
        const bool same = journal && journal->ofTerminal && !journal->hosts() && journal->savedGame == savePath &&
                          journal->invitation.secret == invitation.secret;
        QString inUse;
        if (auto game = same ? RemoteGame::open(id, inUse) : nullptr) {
            return game;
        }
    }
    return nullptr;
}

} // namespace

ExitStatus joinCommand(Call& call) {
    RemoteCall remote(call);
    if (const auto status = call.parse(QCoreApplication::translate("Join", "INVITATION"), 1, 1)) {
        return *status;
    }
    if (const auto status = remote.readLevel()) {
        return *status;
    }
    const QString operand = call.operands().front();
    const bool isFile = QFileInfo::exists(operand) || operand.endsWith(gameSuffix);
    const QString subject = isFile ? operand : "join"; // never the invitation, since errors go into logs
    const auto invitation = isFile ? std::nullopt : Invitation::read(operand);
    const LoadedGame loaded = isFile ? loadGame(operand, nullptr, call.inputs()) : LoadedGame();
    call.report(loaded.problems, subject);
    if (hasErrors(loaded.problems)) {
        return ExitStatus::BadInput;
    }
    if (!isFile && !invitation) {
        return call.fail(subject, RemoteText::badInvitation());
    }
    if (const auto status = remote.checkSave(isFile ? operand : QString())) {
        return *status;
    }
    auto game = isFile ? remote.reopen(operand, loaded, false) : joinedBefore(*invitation, remote.savePath());
    if (!game && isFile) {
        return ExitStatus::BadInput;
    }
    if (!game) {
        Journal journal = Journal::forGuest(*invitation);
        journal.ofTerminal = true;
        journal.savedGame = remote.savePath();
        QString refusal;
        if (game = RemoteGame::join(std::move(journal), {.computer = remote.level()}, refusal); !game) {
            return call.fail(subject, refusal);
        }
    }
    game->setLevel(call.isSet("level") ? remote.level() : game->ownLevel().value_or(remote.level()));
    game->connectOn(invitation ? std::optional(invitation->route) : std::nullopt);
    return remote.play(std::move(game), subject);
}

} // namespace hexwright
