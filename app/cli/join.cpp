#include "app/cli/remote_call.h"
#include "app/remote/remote_game.h"
#include "app/remote/remote_text.h"

namespace hexwright {
namespace {

// The same command, given again after it was killed, takes the seat that it had.
std::unique_ptr<RemoteGame> joinedBefore(const Invitation& invitation, const QString& savePath) {
    for (const Journal& journal : Journal::all()) {
        const bool same = journal.ofTerminal && !journal.hosts() && journal.savedGame == savePath &&
                          journal.invitation.secret == invitation.secret;
        QString inUse;
        if (auto game = same ? RemoteGame::open(journal.id, inUse) : nullptr) {
            return game;
        }
    }
    return nullptr;
}

ExitStatus joinInvited(Call& call, const RemoteCall& remote, const QString& link) {
    const auto invitation = Invitation::read(link);
    if (!invitation) {
        return call.fail(RemoteText::badInvitation()); // without the link, since errors go into logs
    }
    if (const auto status = remote.checkSave({})) {
        return *status;
    }
    auto game = joinedBefore(*invitation, remote.savePath());
    if (!game) {
        Journal journal = Journal::forGuest(*invitation);
        journal.ofTerminal = true;
        journal.savedGame = remote.savePath();
        QString refusal;
        if (game = RemoteGame::join(std::move(journal), {.computer = remote.level()}, refusal); !game) {
            return call.fail(refusal);
        }
    }
    remote.giveLevel(*game);
    game->connectOn(invitation->route);
    return remote.play(std::move(game));
}

ExitStatus joinAgain(Call& call, const RemoteCall& remote, const QString& savedGame) {
    const std::optional<LoadedGame> loaded = call.loadGame(savedGame);
    if (!loaded) {
        return ExitStatus::BadInput;
    }
    if (const auto status = remote.checkSave(savedGame)) {
        return *status;
    }
    auto game = remote.reopen(savedGame, *loaded, false);
    if (!game) {
        return ExitStatus::BadInput;
    }
    remote.giveLevel(*game);
    game->connectOn();
    return remote.play(std::move(game));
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
    return isFile ? joinAgain(call, remote, operand) : joinInvited(call, remote, operand);
}

} // namespace hexwright
