#pragma once

#include "editor/pages/page.h"

// The tiles of an add-on that enters play as cards (AD4).
namespace hexwright {

// At its true size, around the origin.
void paintPlayingCard(QPainter& painter, const Press& press, const PrintJob& job, const Piece& card);

// The job's cards, edge to edge. They lie face up in a game, and so have no backs.
std::vector<Page> playingCardPages(const SharedJob& job);

} // namespace hexwright
