#include "app/cli/remote_call.h"
#include "app/remote/remote_game.h"
#include "app/remote/remote_text.h"

namespace hexwright {
namespace {

std::unique_ptr<RemoteGame> hostAnew(const LoadedGame& loaded, const Route& route, const RemoteCall& remote,
                                     QString& refusal) {
    Journal journal = Journal::forHost(route);
    journal.ofTerminal = true;
    journal.savedGame = remote.savePath();
    RemoteGame::Setting setting{*loaded.record, loaded.folders.packs, loaded.record->rules->seats - Seat{0}};
    setting.record.computers = {};
    setting.record.computers[Seat{0}] = remote.level();
    return RemoteGame::host(std::move(journal), setting, {}, refusal);
}

} // namespace

ExitStatus hostCommand(Call& call) {
    call.option(
        {"listen"},
        QCoreApplication::translate("Host", "such as 192.168.1.5:7000; by default all addresses, and a free port"),
        "ADDRESS");
    call.option({"broker"}, QCoreApplication::translate("Host", "such as mqtts://user:password@host"), "URL");
    RemoteCall remote(call);
    if (const auto status = call.parse("POSITION", 1, 1)) {
        return *status;
    }
    if (call.isSet("listen") && call.isSet("broker")) {
        return call.wrongCall(QCoreApplication::translate("Host", "Give --listen or --broker, not both."));
    }
    const bool routed = call.isSet("listen") || call.isSet("broker");
    const auto route =
        call.isSet("broker") ? Route::broker(call.value("broker")) : Route::listening(call.value("listen"));
    if (!route) {
        return call.wrongCall(call.isSet("broker") ? RemoteText::badBroker() : RemoteText::badAddress());
    }
    if (const auto status = remote.readLevel()) {
        return *status;
    }
    const QString path = call.operands().front();
    if (Invitation::looksLikeOne(path)) {
        return call.wrongCall(QCoreApplication::translate("Host", "An invitation is for “hexwright join”."));
    }
    const std::optional<LoadedGame> loaded = call.loadGame(path);
    if (!loaded) {
        return ExitStatus::BadInput;
    }
    if (const auto status = remote.checkSave(loaded->isSavedGame ? path : QString())) {
        return *status;
    }
    std::unique_ptr<RemoteGame> game;
    if (QString refusal; loaded->remote.isEmpty()) {
        if (game = hostAnew(*loaded, *route, remote, refusal); !game) {
            return call.fail(refusal);
        }
    } else if (game = remote.reopen(path, *loaded, true); game) {
        remote.giveLevel(*game);
        game->connectOn(routed ? route : std::nullopt);
    } else {
        return ExitStatus::BadInput;
    }
    return remote.play(std::move(game), call.isSet("broker"));
}

} // namespace hexwright
