#include "app/remote/remote_text.h"

#include "app/narration/formats.h"
#include "app/narration/result_text.h"
#include "app/remote/remote_game.h"

#include <QHostAddress>

namespace hexwright {
namespace {

bool hostHasLeft(const RemoteGame& game) {
    const auto host = game.post().members().find(game.journal().invitation.host);
    return host != game.post().members().end() && host->second.left;
}

} // namespace

QString RemoteText::name(const RemoteGame& game, const QString& member) {
    const Members& members = game.post().members();
    const auto letter = members.find(member);
    if (letter != members.end() && !letter->second.name.isEmpty()) {
        return letter->second.name;
    }
    // The same for every reader, so that they can speak of each other.
    return member == game.journal().invitation.host ? tr("Host") : tr("Guest %1").arg(member.left(3).toUpper());
}

QString RemoteText::presence(const RemoteGame& game, const QString& member) {
    const auto letter = game.post().members().find(member);
    if (member == game.me()) {
        return tr("you");
    }
    if (letter != game.post().members().end() && letter->second.left) {
        return tr("has left the game");
    }
    if (game.differsInRules(member)) {
        return tr("has other rules");
    }
    switch (game.post().presenceOf(member)) {
    case Presence::Here: return tr("connected");
    case Presence::CutOff: return tr("connection lost");
    case Presence::Gone: return tr("has closed the program");
    case Presence::Away: break;
    }
    return game.journal().invitation.route.kind == Route::Kind::Files ? tr("by file") : tr("not connected");
}

QString RemoteText::title(const RemoteGame& game) {
    if (game.record() == nullptr) {
        return tr("An invitation");
    }
    const Names names(*game.record());
    QStringList factions;
    for (const Seat seat : game.record()->rules->seats) {
        factions << names.name(seat);
    }
    return factions.join(" – ");
}

QString RemoteText::beforeTheGame(const RemoteGame& game) {
    if (!game.table() || game.record() == nullptr) {
        return game.post().carrier() == nullptr ? tr("Open the turn file that the host has sent you.")
                                                : tr("Waiting for the host's game…");
    }
    const TableLetter& table = *game.table();
    if (!table.hasSeatFor(game.me()) && !game.post().own().watches) {
        return table.isFull()                     ? tr("Every seat is taken, so you are watching.")
               : game.post().carrier() != nullptr ? tr("Waiting for a seat…")
               : game.hasUnmailedNews()           ? tr("Choose a faction, and send the turn file to the host.")
                                                  : tr("Send the saved file, and open the one that comes back.");
    }
    if (!table.isFull()) {
        return tr("Waiting for %n more player(s).", nullptr,
                  static_cast<int>(std::ranges::count(table.seats, QString(), &Sitter::member)));
    }
    return game.mayStart() ? tr("Every seat has a player. Start the game when they have chosen.")
           : game.hosts()  ? tr("Waiting for a guest's faction…")
                           : tr("Waiting for the host to start.");
}

QString RemoteText::status(const RemoteGame& game) {
    if (game.halt() || (!game.match() && hostHasLeft(game))) {
        return tr("The game has stopped.");
    }
    if (!game.match()) {
        return beforeTheGame(game);
    }
    const GameRecord& record = game.match()->record();
    if (game.match()->proposal()) {
        return tr("There is a question for you.");
    }
    if (record.state().over()) {
        return ResultText::ending(Names(record), record);
    }
    return game.awaitsUser() ? tr("Your turn.")
                             : tr("To move: %1.").arg(Names(record).player(record.state().toMove()).in(Form::Nom));
}

QString RemoteText::reception(const RemoteGame& game) {
    const Carrier* carrier = game.post().carrier();
    if (carrier == nullptr) {
        return {};
    }
    const bool broker = carrier->route().kind == Route::Kind::Broker;
    const QString place = RemoteText::place(game.hosts() && !broker ? game.journal().listening : carrier->route());
    const QString detail = carrier->reception().detail.isEmpty() ? QString() : " (" + carrier->reception().detail + ')';
    switch (carrier->reception().state) {
    case Reception::State::Calling: return tr("Connecting…");
    case Reception::State::Unreachable:
        return (broker ? tr("The broker at %1 does not answer.") : tr("The host's program does not answer at %1."))
                   .arg(place) +
               detail;
    case Reception::State::CannotListen: return tr("This program cannot listen at %1.").arg(place) + detail;
    case Reception::State::Refused:
        return broker
                   ? tr("The broker at %1 refuses the connection. Check the user name and the password.").arg(place) +
                         detail
                   : tr("The program at %1 does not know this invitation. Ask the host for a new one.").arg(place);
    case Reception::State::Declined:
        return tr("The broker at %1 does not take the game's messages. It must keep messages of 300 kB under "
                  "“hexwright/”.")
                   .arg(place) +
               detail;
    case Reception::State::Connected: break;
    }
    return {};
}

QString RemoteText::rulesDiffer(const RemoteGame& game, const QString& member) {
    return tr("The two programs' rules differ. %1 has Hexwright %2, and this is %3. Install the same version.")
        .arg(name(game, member), game.post().members().at(member).program, HEXWRIGHT_VERSION);
}

QString RemoteText::halt(const RemoteGame& game) {
    if (!game.halt()) {
        return {};
    }
    switch (game.halt()->cause) {
    case Halt::Cause::RulesDiffer: return rulesDiffer(game, game.halt()->member);
    case Halt::Cause::GamesDiffer:
        return tr("The programs no longer agree on the game, so it has stopped. Everybody keeps their saved game.");
    case Halt::Cause::Unreadable: break;
    }
    return tr("The game that the host has sent cannot be read.");
}

QString RemoteText::trouble(const RemoteGame& game) {
    if (game.halt() || game.failure()) {
        return game.halt() ? halt(game) : *game.failure();
    }
    const QString& host = game.journal().invitation.host;
    const Carrier* carrier = game.post().carrier();
    const bool unanswered = carrier != nullptr && carrier->route().kind == Route::Kind::Direct && !game.hosts() &&
                            carrier->reception().state != Reception::State::Connected;
    if (hostHasLeft(game) && (unanswered || !game.match())) {
        return tr("%1 has left, so this table is closed.").arg(name(game, host));
    }
    if (unanswered && game.post().presenceOf(host) == Presence::Gone &&
        carrier->reception().state != Reception::State::Refused) {
        return tr("%1 has closed the program. Nothing is lost: yours connects when it runs again.")
            .arg(name(game, host));
    }
    if (unanswered && !game.table() && carrier->reception().state == Reception::State::Unreachable) {
        return reception(game) + '\n' +
               tr("It must be running, on your network or VPN. Otherwise ask for an invitation through a broker or by "
                  "file.");
    }
    return reception(game);
}

QString RemoteText::request(const RemoteGame& game) {
    const Members& members = game.post().members();
    const std::vector<Request> requests = game.post().own().requests;
    const int latest = static_cast<int>(requests.size()) - 1;
    if (game.ledger() == nullptr || latest < 0 || game.ledger()->hasLapsed(game.me(), latest, requests.back())) {
        return {};
    }
    for (const Ledger::Pending& asked : game.ledger()->pending(members)) {
        if (asked.asker == game.me() && asked.index == latest) {
            QStringList names;
            std::ranges::transform(asked.awaited, std::back_inserter(names), std::bind_front(name, std::cref(game)));
            return names.isEmpty() ? tr("Your request takes effect when it reaches the program that is to move.")
                                   : tr("You have asked. Still to answer: %1.").arg(names.join(", "));
        }
    }
    // A refusal outlasts one action, but not somebody else's request, which it would seem to answer.
    const int at = requests.back().at;
    const bool overtaken = std::ranges::any_of(members, [&](const auto& one) {
        return one.first != game.me() && !one.second.requests.empty() && one.second.requests.back().at >= at;
    });
    for (const auto& [member, letter] : members) {
        if (std::ranges::count(letter.votes, Vote{game.me(), latest, false}) > 0 &&
            game.ledger()->steps() <= at + (overtaken ? 0 : 1)) {
            return tr("%1 does not agree.").arg(name(game, member));
        }
    }
    return {};
}

QString RemoteText::place(const Route& route) {
    Route shown = route;
    shown.hosts.removeIf([](const QString& host) { return QHostAddress(host).isLoopback(); });
    return (shown.hosts.isEmpty() ? route : shown).place().replace(", ", ' ' + tr("or") + ' ');
}

QString RemoteText::badInvitation() {
    return tr("That is not a whole invitation. Copy all of it, from “hexwright:” to its last character.");
}

QString RemoteText::badAddress() {
    return tr("Give one of this computer's addresses, a port, or both, such as 192.168.1.5:7000.");
}

QString RemoteText::badBroker() {
    return tr("Give the broker as mqtt://host:port, or as mqtts://host:port if it has TLS.");
}

QString RemoteText::openPiles() {
    return tr("Every player's program and saved game hold the order of the piles, so a changed program or a curious "
              "player could read them. Play with people whom you trust.");
}

} // namespace hexwright
