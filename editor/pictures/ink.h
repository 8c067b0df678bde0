#pragma once

#include <QColor>

namespace hexwright {

enum class InkStyle : std::uint8_t { Color, Greyscale, Outline };

// What is painted on. It decides how text and pictures are drawn, and whether finished tiles are kept as images.
enum class Medium : std::uint8_t { Screen, Page, Svg };

QColor mixed(const QColor& from, const QColor& to, float share);
QColor greyOf(const QColor& color);
QColor withAlpha(QColor color, float alpha);

// Every colour of one pack's tiles in one style.
struct Inks {
    Inks(const QColor& packColor, InkStyle style);

    void turnGrey();

    bool outline = false; // white wherever it can be
    bool light = false;   // dark signs on a light ground
    bool sparing = false; // no large area is filled
    QColor glow;          // the middle of the ground
    QColor ground;
    QColor rim;      // the edges, and the bleed
    QColor onRim;    // the name on a back
    QColor deep;     // the pack's colour, dark enough for light lettering
    QColor accent;   // the lines of a frame
    QColor ring;     // around a hub, and its links
    QColor onGround; // an emblem
    QColor line;     // around marks
    QColor plate;    // the hub and the name's plate
    QColor onPlate;
    QColor disc; // of initiative
    QColor onDisc;
    QColor paper; // badges and signs
    QColor onPaper;
    QColor instant; // its face
    QColor onInstant;
    QColor melee;
    QColor ranged;
    QColor piercing;
    QColor armor;
    QColor gold; // an HQ's hub, and the sign of provisional values
    QColor harm; // wounds, and what is inflicted
    QColor onHarm;
};

} // namespace hexwright
