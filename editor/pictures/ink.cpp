#include "editor/pictures/ink.h"

namespace hexwright {

QColor mixed(const QColor& from, const QColor& to, float share) {
    const auto channel = [&](float a, float b) { return a + (b - a) * share; };
    return QColor::fromRgbF(channel(from.redF(), to.redF()), channel(from.greenF(), to.greenF()),
                            channel(from.blueF(), to.blueF()));
}

QColor greyOf(const QColor& color) {
    const int grey = qGray(color.rgb());
    return {grey, grey, grey, color.alpha()};
}

QColor withAlpha(QColor color, float alpha) {
    color.setAlphaF(alpha);
    return color;
}

Inks::Inks(const QColor& packColor, InkStyle style) : outline(style == InkStyle::Outline) {
    if (outline) {
        light = sparing = true;
        glow = ground = rim = deep = disc = instant = plate = paper = melee = harm = gold = Qt::white;
        line = onPlate = onRim = onDisc = ring = accent = onPaper = onHarm = ranged = piercing = Qt::black;
        onGround = onInstant = QColor(0x8c, 0x8c, 0x8c);
        armor = QColor(0xc8, 0xc8, 0xc8);
        return;
    }
    const QColor night(0x12, 0x13, 0x18);
    paper = QColor(0xf7, 0xf1, 0xe1);
    ground = packColor.isValid() ? packColor.toRgb() : QColor(Qt::gray);
    glow = mixed(ground, paper, 0.1F);
    // Light lettering must show on the rim, however pale the pack's colour.
    rim = mixed(ground, night, std::max(0.36F, 1 - 95.0F / static_cast<float>(qGray(ground.rgb()) + 1)));
    plate = mixed(ground, night, 0.84F);
    line = disc = night;
    deep = onInstant = rim;
    accent = ground;
    onPlate = onRim = onDisc = ring = instant = melee = onHarm = paper;
    onPaper = plate;
    onGround = qGray(ground.rgb()) > 135 ? plate : mixed(paper, ground, 0.2F); // quieter than the marks
    ranged = QColor(0xff, 0xe0, 0x7a);
    piercing = QColor(0xa8, 0xf0, 0xff);
    armor = QColor(0xd3, 0xdc, 0xe4);
    gold = QColor(0xf2, 0xc2, 0x4e);
    harm = QColor(0xa8, 0x1d, 0x22);
    if (style == InkStyle::Greyscale) {
        turnGrey();
    }
}

void Inks::turnGrey() {
    for (QColor* color : {&glow,      &ground, &rim,     &onRim,    &deep,   &accent, &ring,    &onGround,
                          &line,      &plate,  &onPlate, &disc,     &onDisc, &paper,  &onPaper, &instant,
                          &onInstant, &melee,  &ranged,  &piercing, &armor,  &gold,   &harm,    &onHarm}) {
        *color = greyOf(*color);
    }
}

} // namespace hexwright
