#pragma once

#include "app/session/match.h"

#include <QStringList>

// What the programs of one table write to each other. Each letter says all that its author has to say, so one that
// comes twice, late or never does no harm once a newer one has come.
namespace hexwright {

namespace limits {
constexpr int members = 16; // programs at a table
constexpr int parcels = 24;
constexpr qint64 parcelPictureBytes = qint64{100} << 20U;
constexpr int remarkLength = 1000;
constexpr int remarks = 200; // an author's latest
constexpr int requests = 500;
constexpr int games = 50; // at one table, whose steps must fit in a letter
} // namespace limits

// A file, by the hash of its content.
struct BlobRef {
    QString hash; // empty for none
    qint64 size = 0;
    bool operator==(const BlobRef&) const = default;
};

// A pack on its way.
struct Parcel {
    BlobRef text;
    BlobRef pictures; // a shared pack
    bool operator==(const Parcel&) const = default;
};

struct Sitter {
    QString member; // empty while the seat is free
    QString name;
    std::optional<Level> computer;
    bool forGuest = false;
    QString choice;             // the key of the guest's faction that the host has last looked at
    bool choiceRefused = false; // the rules do not allow it in this game
    bool operator==(const Sitter&) const = default;
};

// The host's.
struct TableLetter {
    BlobRef game;       // a saved game
    bool draft = false; // guests may still choose factions
    std::vector<Sitter> seats;
    std::vector<Parcel> parcels;

    [[nodiscard]] bool isFull() const;
    [[nodiscard]] bool hasBegun() const { return !draft && isFull(); }
    [[nodiscard]] bool hasSeatFor(const QString& member) const;
    bool operator==(const TableLetter&) const = default;
};

// One link in a game's chain: an action, or a request that is granted.
struct Step {
    int number = 0;
    QString action;
    int millisecondsLeft = 0; // on the clock of whoever took it
    QString asker;
    int request = 0;
    int seed = 0;    // of the game that follows
    QByteArray hash; // of the chain up to here, and the state that it has reached
    bool operator==(const Step&) const = default;
};

struct Request {
    Wish wish{};
    int at = 0; // steps that its author had seen
    Seat seat{};
    int decision = 0; // that an undo goes back to
    bool operator==(const Request&) const = default;
};

struct Vote {
    QString asker;
    int request = 0;
    bool agrees = false;
    bool operator==(const Vote&) const = default;
};

// Each program's, the host's too.
struct MemberLetter {
    QString name;
    QString program; // its version, to be shown
    QString rules;   // see rulesSignature
    QString proof;   // the game's hash, and its proofOf
    bool watches = false;
    std::optional<Level> computer; // that plays its seat
    QString builtInFaction;
    Parcel faction;
    QStringList blobs; // that it has
    // These three only grow.
    std::vector<Step> steps;
    std::vector<Request> requests;
    std::vector<Vote> votes;
    int seenEnd = 0;      // the steps after which it last saw the game over
    bool stopped = false; // it has found that the games differ
    bool left = false;

    [[nodiscard]] QString choice() const { return builtInFaction + faction.text.hash + faction.pictures.hash; }
    [[nodiscard]] bool goesOnFrom(const MemberLetter& earlier) const;
    bool operator==(const MemberLetter&) const = default;
};
using Members = std::map<QString, MemberLetter>;

// A line of chat, or a playtest note.
struct Remark {
    int order = 0; // above all that its author had read
    QString text;
    QString pack; // for a note, the hash of its pack's text
    QString tile;
    int decision = 0;
    bool operator==(const Remark&) const = default;
};
using Talk = std::vector<Remark>;

QByteArray bodyOf(const TableLetter& letter);
QByteArray bodyOf(const MemberLetter& letter);
QByteArray bodyOf(const Talk& talk);
// Nothing for what is not such a letter, or is past the limits. Names and remarks come out as plain text.
std::optional<TableLetter> tableLetterIn(const QByteArray& body);
std::optional<MemberLetter> memberLetterIn(const QByteArray& body);
std::optional<Talk> talkIn(const QByteArray& body);

// One line, with nothing that a terminal or the direction of writing would obey.
QString plainLine(const QString& text, int longest);

} // namespace hexwright
