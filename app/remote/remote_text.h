#pragma once

#include <QCoreApplication>

namespace hexwright {

class RemoteGame;
struct Route;

// How a game with people elsewhere stands, in plain text. No sentence holds the invitation or a password.
class RemoteText {
    Q_DECLARE_TR_FUNCTIONS(RemoteText)
public:
    // The name that they gave, or what they are.
    static QString name(const RemoteGame& game, const QString& member);
    static QString presence(const RemoteGame& game, const QString& member);
    // "Borgo – Moloch"
    static QString title(const RemoteGame& game);
    // What it waits for.
    static QString status(const RemoteGame& game);
    // These are empty while all is well.
    static QString reception(const RemoteGame& game);
    static QString halt(const RemoteGame& game);
    static QString trouble(const RemoteGame& game); // the gravest of those two, or a failure to save
    static QString rulesDiffer(const RemoteGame& game, const QString& member);
    // What has become of this program's latest request. Empty once it is granted, or the game has moved on.
    static QString request(const RemoteGame& game);

    // Its addresses, for people: the loopback only if there is no other.
    static QString place(const Route& route);
    static QString badInvitation();
    static QString badAddress();
    static QString badBroker();
    static QString openPiles();

private:
    static QString beforeTheGame(const RemoteGame& game);
};

} // namespace hexwright
