#include "editor/pictures/ink.h"

namespace hexwright {
namespace {

QColor mixed(const QColor& from, const QColor& to, float share) {
    const auto channel = [&](float a, float b) { return a + (b - a) * share; };
    return QColor::fromRgbF(channel(from.redF(), to.redF()), channel(from.greenF(), to.greenF()),
                            channel(from.blueF(), to.blueF()));
}

} // namespace

Inks::Inks(const QColor& packColor, InkStyle style) : outline(style == InkStyle::Outline) {
    if (outline) {
        glow = ground = rim = plate = paper = melee = harm = gold = Qt::white;
        line = onPlate = onPaper = onHarm = ranged = piercing = Qt::black;
        onGround = QColor(0x8c, 0x8c, 0x8c);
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
    line = night;
    onPlate = melee = onHarm = paper;
    onPaper = plate;
    onGround = qGray(ground.rgb()) > 135 ? plate : mixed(paper, ground, 0.2F); // quieter than the marks
    ranged = QColor(0xff, 0xe0, 0x7a);
    piercing = QColor(0xa8, 0xf0, 0xff);
    armor = QColor(0xd3, 0xdc, 0xe4);
    gold = QColor(0xf2, 0xc2, 0x4e);
    harm = QColor(0xa8, 0x1d, 0x22);
    if (style == InkStyle::Greyscale) {
        for (QColor* color : {&glow, &ground, &rim, &onGround, &line, &plate, &onPlate, &paper, &onPaper, &melee,
                              &ranged, &piercing, &armor, &gold, &harm, &onHarm}) {
            const int grey = qGray(color->rgb());
            *color = QColor(grey, grey, grey);
        }
    }
}

} // namespace hexwright
