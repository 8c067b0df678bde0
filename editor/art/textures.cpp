#include "editor/art/studio.h"

#include <QPainter>

#include <numeric>

namespace hexwright {
namespace {

constexpr int wearVariants = 12;

void paintFoxing(const Easel& easel, const Wear& wear) {
    const QColor tea(0x9a, 0x6c, 0x2c);
    easel.worn(wear.stains, withAlpha(tea, 0.07F));
    easel.worn(wear.chips, withAlpha(tea, 0.22F));
}

} // namespace

int wearVariant(const Tile& tile) {
    return std::accumulate(
               tile.id.begin(), tile.id.end(), 0,
               [](int sum, char letter) { return (sum * 31 + static_cast<unsigned char>(letter)) % 10'007; }) %
           wearVariants;
}

// A path works out its bounds when it is first drawn, so threads cannot share one.
const Wear& tileWear(int variant) {
    thread_local std::map<int, Wear> made;
    if (!made.contains(variant)) {
        made[variant] = wearOf(hexagon(), variant);
    }
    return made[variant];
}

void paintWear(const Easel& easel, const Wear& wear, const QColor& ground) {
    const QColor rust(0x4a, 0x26, 0x14);
    if (qGray(ground.rgb()) > 185) { // whole patches would shout on it
        const QColor stain(0x8a, 0x55, 0x22);
        easel.worn(wear.stains, withAlpha(stain, 0.09F));
        easel.worn(wear.runs, withAlpha(stain, 0.16F));
        easel.worn(wear.rust, withAlpha(stain, 0.16F));
        easel.worn(wear.flakes, withAlpha(stain, 0.6F));
        easel.worn(wear.chips, withAlpha(stain, 0.45F));
        return;
    }
    easel.worn(wear.stains, withAlpha(QColor(0x6e, 0x3a, 0x14), 0.22F));
    easel.worn(wear.runs, withAlpha(QColor(0x5a, 0x2c, 0x10), 0.26F));
    easel.worn(wear.scratches, mixed(ground, easel.inks.paper, 0.3F));
    easel.worn(wear.primer, mixed(ground, easel.inks.paper, 0.3F));
    easel.worn(wear.rust, rust);
    easel.worn(wear.flakes, QColor(0x74, 0x3c, 0x19));
    easel.worn(wear.chips, mixed(rust, ground, 0.15F));
}

void paintTraces(const Easel& easel, const Traces& traces) {
    const QColor copper = mixed(easel.inks.ground, easel.inks.ring, 0.22F);
    easel.worn(traces.lines, copper, 0.016);
    easel.worn(traces.pads, copper);
}

void paintAgeing(const Easel& easel, double size, int variant, const QColor& ground) {
    if (easel.dress.ground == TileStyle::Ground::Rust && !easel.inks.outline) {
        const Shrunk shrunk(easel.painter, size);
        paintWear(easel, tileWear(variant), ground);
    }
}

void paintField(const Easel& easel, double size, int variant, Direction facing) {
    const Inks& inks = easel.inks;
    if (inks.outline) {
        return;
    }
    const auto lit = [&](const QColor& middle, double until, const QColor& edge) {
        QRadialGradient light({0, -0.12}, 1.3);
        light.setStops({{0, middle}, {until, inks.ground}, {1, edge}});
        easel.polygon(hexagon({}, size), light);
    };
    const QColor shade = inks.light ? mixed(inks.ground, inks.deep, 0.3F) : inks.deep;
    const bool own = !easel.pack.style.ground.file.empty();
    switch (easel.dress.ground) {
    case TileStyle::Ground::Glow: lit(inks.light ? inks.paper : inks.glow, 0.45, shade); break;
    case TileStyle::Ground::Rust:
        lit(inks.light ? inks.paper : inks.glow, 0.36, mixed(shade, inks.line, 0.4F));
        paintAgeing(easel, size, variant, inks.ground);
        break;
    case TileStyle::Ground::Traces: {
        lit(inks.glow, 0.5, inks.plate);
        const Shrunk shrunk(easel.painter, size);
        paintTraces(easel, tracesOf(hexagon(), 0.42, variant));
        break;
    }
    case TileStyle::Ground::Paper: {
        lit(inks.light ? inks.paper : inks.glow, 0.45,
            easel.inked(mixed(inks.ground, QColor(0x9a, 0x6c, 0x2c), 0.35F)));
        const Shrunk shrunk(easel.painter, size);
        paintFoxing(easel, tileWear(variant));
        break;
    }
    case TileStyle::Ground::White:
    case TileStyle::Ground::Flat: easel.polygon(hexagon({}, size), inks.ground); break;
    }
    if (own) {
        const Upright withTheTile(easel.painter, {}, -degreesOf(facing));
        easel.studio.pictures.paint(easel.painter, easel.folder, {easel.pack.style.ground.file}, hexagon({}, size));
    }
}

} // namespace hexwright
