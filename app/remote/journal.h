#pragma once

#include "app/carriers/invitation.h"
#include "app/remote/letters.h"

#include <QLockFile>
#include <QMap>

namespace hexwright {

// What one program keeps of one table, in a folder that only the user may read. The keys are here and not in the saved
// game, which only names the folder, so a saved game can be passed on.
struct Journal {
    QString id; // of this program's key, and the folder's name
    Invitation invitation;
    QByteArray seed; // of that key
    Route listening; // what a host has asked for
    QMap<QString, QByteArray> letters;
    int session = 0; // how often it has been opened
    bool ofTerminal = false;
    bool done = false;  // it need not be opened at the start
    quint64 mailed = 0; // the revisions of its own letters when a turn file was last saved, added up
    QString savedGame;
    int savedRound = 0;                   // how many games came before the one in that file
    BlobRef firstDraft;                   // the game as the host set it up
    QMap<QString, QString> origins;       // the paths of the user's own packs, by the hash of their text
    QMap<QString, QList<int>> filedNotes; // their orders, by member
    QStringList turnedAway;               // members whom the host has taken a seat from
    int readRemarks = 0;                  // how many of the others'

    static Journal forHost(const Route& route);
    static Journal forGuest(const Invitation& invitation);
    // The last changed first.
    static QStringList ids();
    // Those that can be read.
    static std::vector<Journal> all();
    // Nothing if it is missing or damaged.
    static std::optional<Journal> read(const QString& id);

    [[nodiscard]] bool hosts() const { return id == invitation.host; }
    [[nodiscard]] QString folder() const;
    // Null if another program has it open.
    [[nodiscard]] std::unique_ptr<QLockFile> lock() const;
    [[nodiscard]] bool isInUse() const;
    // Returns why it could not.
    [[nodiscard]] std::optional<QString> save() const;
};

} // namespace hexwright
