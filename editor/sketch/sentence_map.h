#pragma once

#include "editor/sketch/spot.h"

namespace hexwright {

// A sheet's sentence, with the words that each spot stands for. They are found by changing the spot and seeing which
// words change, so the sentences know nothing of this and can be worded freely.
struct SentenceMap {
    struct Piece {
        QString text;
        bool spaced = false; // from the piece before
        std::optional<Spot> spot;
    };

    std::vector<Piece> pieces;
    std::vector<Spot> unspoken; // these have a value, and no words of their own
};

SentenceMap mapSentence(const Sketch& sketch, int sheet);

} // namespace hexwright
