#include "editor/styles/stencil.h"

#include "editor/pictures/fonts.h"
#include "editor/styles/compact_fill.h"

namespace hexwright {
namespace {

constexpr double bridgeWidth = 0.058 * stencilEm;
constexpr double stemWidth = 0.141 * stencilEm;

// `box` is that of the letter without its accent.
std::vector<QRectF> bridgesOf(QChar letter, const QRectF& box) {
    const auto down = [&](double left, double from = 0, double to = 1) {
        return QRectF(left, box.top() + box.height() * from - 1, bridgeWidth, box.height() * (to - from) + 2);
    };
    const double middle = box.center().x() - bridgeWidth / 2;
    if (QStringView(u"BDEFHKLPR").contains(letter)) {
        return {down(box.left() + stemWidth)};
    }
    if (QStringView(u"ACGOQUV0689").contains(letter)) {
        return {down(middle)};
    }
    if (QStringView(u"S23").contains(letter)) {
        return {down(middle, 0, 0.22), down(middle, 0.78, 1)};
    }
    if (QStringView(u"MN").contains(letter)) {
        return {down(box.left() + stemWidth * 0.97, 0, 0.7)};
    }
    if (QStringView(u"TZ7").contains(letter)) {
        return {{box.left(), box.top() + stemWidth * 0.85, box.width(), bridgeWidth}};
    }
    if (QStringView(u"XY").contains(letter)) {
        return {{box.left(), box.top() + box.height() * (letter == u'X' ? 0.46 : 0.6), box.width(), bridgeWidth}};
    }
    return {};
}

} // namespace

QPainterPath stencilLetter(QChar letter) {
    QFont font = displayFont();
    font.setPixelSize(stencilEm);
    font.setHintingPreference(QFont::PreferNoHinting);
    const auto outlineOf = [&](QChar which) {
        QPainterPath outline;
        outline.setFillRule(Qt::WindingFill);
        outline.addText(QPointF(), font, QString(which));
        return outline;
    };
    const QChar plain = QString(letter).normalized(QString::NormalizationForm_D).front();
    QPainterPath cut = outlineOf(letter);
    for (const QRectF& bridge : bridgesOf(plain, outlineOf(plain).boundingRect())) {
        QPainterPath gap;
        gap.addRect(bridge);
        cut = cut.subtracted(gap);
    }
    return thinned(cut, 0.7);
}

} // namespace hexwright
