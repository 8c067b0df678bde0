#pragma once

#include "editor/pictures/ink.h"
#include "engine/pack/pack.h"

namespace hexwright {

// A style with every choice made. A designer's file is drawn in place of its part, for as long as it can be read.
struct Dress {
    TileStyle::Frame frame;
    TileStyle::Ground ground;
    TileStyle::Font font;
    TileStyle::Names names;
    TileStyle::Pictures pictures;
    TileStyle::Emblems emblems;
};

Dress dressOf(const TileStyle& style);

// A player's colour that is not the pack's takes the place of the style's two as well, or sides would look alike.
Inks inksOf(const Pack& pack, InkStyle ink, const QColor& playerColor = {});

} // namespace hexwright
