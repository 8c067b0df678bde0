#pragma once

#include "app/remote/correspondence.h"
#include "app/remote/parcel_shelf.h"

// What only the host does, before the game: giving out seats, and putting the guests' factions in.
namespace hexwright {

// A game that a peer has sent. It must hold its own packs: no name in it leads to a file.
std::optional<GameRecord> gameIn(const QByteArray& text);

// Each free seat goes to a guest who wants one and plays by the same rules. Until the game begins it is freed again
// when they leave, or would rather watch.
void seatGuests(TableLetter& table, const Members& members, const MemberLetter& host, const QStringList& turnedAway);

// The host's first draft with the factions that the guests have chosen, once their texts are here.
void redraft(TableLetter& table, const Members& members, const Journal& journal, BlobStore& blobs, ParcelShelf& shelf);

// Everybody has a seat, and the faction that they last asked for has been looked at.
bool isReadyToStart(const TableLetter& table, const Members& members);

// Makes the draw, and fixes the game. The table stays a draft if the game cannot be written.
void startGame(TableLetter& table, const GameRecord& draft, BlobStore& blobs);

} // namespace hexwright
