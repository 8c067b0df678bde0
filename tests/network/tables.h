#pragma once

#include "app/remote/remote_game.h"
#include "tests/support/pack_folder.h"
#include "tests/support/tools.h"

namespace hexwright::test {

using Program = std::unique_ptr<RemoteGame>;

inline constexpr const char* duelText =
    "seed: 7\nturn: 0\nplayers: [{id: red, faction: borgo}, {id: blue, faction: moloch}]\n";

Route onLoopback();
quint16 freePort();

// These throw if they are refused. The host takes the first seat, and leaves all others to guests.
Program hosting(const GameRecord& record, const Route& route, const std::vector<PackFile>& packs = {},
                bool lobby = false);
Program joining(const RemoteGame& host, const RemoteGame::Part& part);
// As after a restart.
void reopen(Program& program);

// A turn file from one to the other.
bool mail(RemoteGame& from, RemoteGame& to);
// Twice around, so that all know all.
void mailAround(const std::vector<RemoteGame*>& programs);
// A seeded legal action, if a person at that program is to decide.
bool actAtRandom(RemoteGame& game, Random& random);
// Every action so far.
QStringList historyOf(const RemoteGame& game);

// A faction with that many pictures of noise, each of about that many bytes.
PackFile picturedFaction(const PackFolder& folder, const QString& id, int pictures, int bytes);

// Debian's Mosquitto on a free port of the loopback. It keeps nothing on the disk.
class Broker {
public:
    // More lines of its configuration.
    explicit Broker(const QByteArray& more = "allow_anonymous true\n");

    void start();
    void kill() { process_.reset(); }
    [[nodiscard]] QString url(const QString& login = {}) const;
    [[nodiscard]] Route route(const QString& login = {}) const { return Route::broker(url(login)).value(); }

private:
    PackFolder folder_;
    quint16 port_ = freePort();
    std::optional<BackgroundTool> process_;
};

} // namespace hexwright::test
