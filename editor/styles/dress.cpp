#include "editor/styles/dress.h"

namespace hexwright {
namespace {

using Frame = TileStyle::Frame;
using Ground = TileStyle::Ground;

constexpr QRgb soot = 0x121318;

Dress baseDress(TileStyle::Base base) {
    using enum TileStyle::Base;
    using Font = TileStyle::Font;
    using Names = TileStyle::Names;
    using Emblems = TileStyle::Emblems;
    constexpr auto asTheyAre = TileStyle::Pictures::Plain;
    switch (base) {
    case Classic: break;
    case Wasteland: return {Frame::Riveted, Ground::Rust, Font::Stencil, Names::Plate, asTheyAre, Emblems::Sprayed};
    case Circuit:
        return {Frame::Neon, Ground::Traces, Font::Wide, Names::Bare, TileStyle::Pictures::Tinted, Emblems::Glowing};
    case Dossier:
        return {Frame::Ruled, Ground::Paper, Font::Slab, Names::Bare, TileStyle::Pictures::Round, Emblems::Stamped};
    case InkSaver:
        return {Frame::Line, Ground::White, Font::Condensed, Names::Bare, TileStyle::Pictures::Round, Emblems::Flat};
    }
    return {Frame::Plain, Ground::Glow, Font::Condensed, Names::Plate, asTheyAre, Emblems::Raised};
}

int lightnessOf(const QColor& color) {
    return qGray(color.rgb());
}

QColor noLighterThan(const QColor& color, float most) {
    return mixed(color, soot, std::max(0.0F, 1 - most / static_cast<float>(lightnessOf(color) + 1)));
}

QColor neonOf(const QColor& color) {
    const QColor pure = QColor::fromHsvF(color.hsvHueF(), std::min(0.85F, color.hsvSaturationF() * 1.25F), 1).toRgb();
    return mixed(pure, Qt::white, std::max(0.0F, static_cast<float>(135 - lightnessOf(pure)) / 255));
}

void turnLight(Inks& inks, const QColor& color, const QColor& ground) {
    inks.light = true;
    inks.ground = inks.plate = ground;
    inks.paper = mixed(ground, Qt::white, 0.6F);
    inks.glow = mixed(ground, color, 0.25F);
    inks.accent = inks.ring = inks.onGround = noLighterThan(color, 125);
    inks.onPlate = inks.melee = inks.onPaper;
    inks.onDisc = inks.onHarm = inks.paper;
    inks.instant = inks.sparing ? ground : inks.deep;
    inks.onInstant = inks.sparing ? inks.accent : inks.paper;
    inks.ranged = QColor(0xf0, 0xa8, 0x1c);
    inks.piercing = QColor(0x3c, 0xb9, 0xdc);
    inks.armor = QColor(0xa6, 0xb1, 0xbd);
    inks.gold = QColor(0xd9, 0xa1, 0x22);
}

// `chosen` is the style's own colour for the ground, if it has one.
void mixGround(Inks& inks, Ground ground, const QColor& color, const QColor& chosen) {
    const auto chosenOr = [&](const QColor& usual) { return chosen.isValid() ? chosen : usual; };
    inks.sparing = ground == Ground::White;
    if (chosen.isValid() && lightnessOf(chosen) > 185) {
        inks.deep = Inks(color, InkStyle::Color).deep;
        turnLight(inks, color, chosen);
        return;
    }
    switch (ground) {
    case Ground::Glow:
    case Ground::Flat: break;
    case Ground::Rust:
        inks.ground = chosenOr(mixed(noLighterThan(color, 175), QColor(0x6b, 0x62, 0x55), 0.14F));
        inks.paper = inks.instant = inks.onPlate = inks.onRim = QColor(0xec, 0xe2, 0xc8);
        inks.glow = mixed(inks.ground, inks.paper, 0.14F);
        inks.plate = inks.onPaper = mixed(QColor(0x1e, 0x1c, 0x1b), color, 0.17F);
        inks.ring = mixed(inks.paper, inks.ground, 0.3F);
        inks.onGround = lightnessOf(inks.ground) > 148 ? inks.plate : mixed(inks.paper, inks.ground, 0.17F);
        break;
    case Ground::Traces:
        inks.accent = inks.ring = neonOf(color);
        inks.ground = chosenOr(mixed(QColor(0x0b, 0x0e, 0x16), inks.accent, 0.15F));
        inks.glow = mixed(inks.ground, inks.accent, 0.24F);
        inks.plate = inks.onPaper = mixed(inks.ground, Qt::black, 0.55F);
        inks.paper = inks.onPlate = inks.onRim = inks.onDisc = inks.melee = QColor(0xf0, 0xf6, 0xfc);
        inks.onGround = inks.accent;
        inks.instant = mixed(inks.accent, Qt::white, 0.22F);
        inks.onInstant = inks.plate;
        break;
    case Ground::Paper:
    case Ground::White:
        if (!chosen.isValid()) {
            turnLight(inks, color, inks.sparing ? QColor(Qt::white) : QColor(0xee, 0xe3, 0xc8));
        }
        inks.sparing = inks.sparing && inks.light;
        break;
    }
}

void mixFrame(Inks& inks, Frame frame, const QColor& color, const QColor& chosen) {
    switch (frame) {
    case Frame::Plain: inks.rim = chosen.isValid() ? chosen : inks.deep; break;
    case Frame::Riveted: inks.rim = chosen.isValid() ? chosen : mixed(QColor(0x3d, 0x3a, 0x38), color, 0.1F); break;
    case Frame::Ruled:
        inks.rim = chosen.isValid() ? chosen : noLighterThan(color, 125);
        inks.accent = inks.light ? noLighterThan(inks.rim, 125) : inks.paper;
        break;
    case Frame::Neon:
        inks.rim = mixed(inks.light ? QColor(soot) : inks.plate, Qt::black, 0.2F);
        inks.accent = chosen.isValid() ? chosen : neonOf(color);
        break;
    case Frame::Line:
        inks.rim = inks.ground;
        inks.accent = chosen.isValid() ? chosen : inks.light ? noLighterThan(color, 150) : inks.paper;
        break;
    }
    inks.onRim = lightnessOf(inks.rim) > 140 ? inks.onPaper : inks.paper;
}

} // namespace

Dress dressOf(const TileStyle& style) {
    const Dress base = baseDress(style.base);
    return {style.frame.choice.value_or(base.frame), style.ground.choice.value_or(base.ground),
            style.font.choice.value_or(base.font),   style.names.value_or(base.names),
            style.pictures.value_or(base.pictures),  style.emblems.value_or(base.emblems)};
}

Inks inksOf(const Pack& pack, InkStyle ink, const QColor& playerColor) {
    const QColor own(pack.color.c_str());
    if (ink == InkStyle::Outline) {
        return {own, ink};
    }
    const bool lent = playerColor.isValid() && playerColor.rgb() != own.rgb();
    const auto chosen = [&](const std::string& name) { return lent || name.empty() ? QColor() : QColor(name.c_str()); };
    const QColor color = lent ? playerColor : own;
    const QColor ground = chosen(pack.style.groundColor);
    const Dress dress = dressOf(pack.style);
    Inks inks(ground.isValid() ? ground : color, InkStyle::Color);
    mixGround(inks, dress.ground, color, ground);
    mixFrame(inks, dress.frame, color, chosen(pack.style.frameColor));
    if (ink == InkStyle::Greyscale) {
        inks.turnGrey();
    }
    return inks;
}

} // namespace hexwright
