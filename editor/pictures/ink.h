#pragma once

#include <QColor>

namespace hexwright {

enum class InkStyle : std::uint8_t { Color, Greyscale, Outline };

// What is painted on. It decides how text and pictures are drawn, and whether finished tiles are kept as images.
enum class Medium : std::uint8_t { Screen, Page, Svg };

// Every colour of one pack's tiles in one style.
struct Inks {
    Inks(const QColor& packColor, InkStyle style);

    bool outline = false; // white wherever it can be
    QColor glow;          // the middle of the ground
    QColor ground;
    QColor rim;      // the ground at the edges, and the bleed
    QColor onGround; // an emblem
    QColor line;     // around marks
    QColor plate;    // the hub, the discs and the name's plate
    QColor onPlate;
    QColor paper; // badges, signs and an instant's face
    QColor onPaper;
    QColor melee;
    QColor ranged;
    QColor piercing;
    QColor armor;
    QColor gold; // an HQ's hub, and the sign of provisional values
    QColor harm; // wounds, and what is inflicted
    QColor onHarm;
};

} // namespace hexwright
