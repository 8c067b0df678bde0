#include "editor/art/studio.h"

#include "editor/pictures/emblems.h"
#include "editor/pictures/fonts.h"
#include "editor/pictures/glyphs.h"
#include "editor/pictures/picture_file.h"
#include "editor/styles/compact_fill.h"
#include "editor/text/language.h"

#include <QPainter>
#include <QRegularExpression>

#include <cmath>

namespace hexwright {
namespace {

constexpr int keptLayouts = 4000;
constexpr int keptFaceKilobytes = 64 * 1024;

QPen penOf(const QColor& line, double width) {
    return line.isValid() ? QPen(line, width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin) : QPen(Qt::NoPen);
}

QString initialsOf(const QString& name) {
    static const QRegularExpression signs(R"([^\p{L}\p{M}\p{N}\s-]|(?<!\S)-+)");
    QString letters = QString(name).remove(signs).simplified();
    letters = letters.isEmpty() ? name.simplified() : letters;
    // Hyphens part the words of an id, but "add-on" in a name is one word.
    const QStringList words = (letters.contains(' ') ? letters : letters.replace('-', ' ').simplified()).split(' ');
    const auto start = [](const QString& word, int count) {
        return QString::fromStdU32String(word.toStdU32String().substr(0, static_cast<std::size_t>(count)));
    };
    return words.size() > 1 ? (start(words.front(), 1) + start(words.back(), 1)).toUpper() : start(words.front(), 2);
}

} // namespace

Studio::Studio(InkStyle inkStyle, Medium paintedOn)
    : style(inkStyle), medium(paintedOn), lettering(displayFont(), paintedOn), pictures(inkStyle, paintedOn),
      layouts(keptLayouts), faces(keptFaceKilobytes) {}

const Symbol& Studio::symbol(std::string_view name) {
    if (const auto found = symbols.find(name); found != symbols.end()) {
        return found->second;
    }
    Symbol made{glyphPath(name)};
    if (made.path.isEmpty()) {
        made.path = emblemPath(name);
    }
    constexpr double fine = 64;
    for (const QPolygonF& outline : made.path.toSubpathPolygons(QTransform::fromScale(fine, fine))) {
        for (const QPointF point : outline) {
            made.reach = std::max(made.reach, std::hypot(point.x(), point.y()) / fine);
        }
    }
    return symbols.emplace(name, made).first->second;
}

const Lettering& Studio::namesIn(const TileStyle& tileStyle, const QString& folder) {
    using Letters = Lettering::Letters;
    const TileStyle::Font font = dressOf(tileStyle).font;
    const QString key = QString::number(static_cast<int>(font)) + pictureStamp(folder, tileStyle.font.file);
    if (const auto found = letterings.find(key); found != letterings.end()) {
        return found->second;
    }
    const auto keep = [&](const QFont& face, Letters letters = Letters::AsWritten) -> const Lettering& {
        return letterings.try_emplace(key, face, medium, letters).first->second;
    };
    if (const auto own = fontIn(picturePath(folder, tileStyle.font.file).value_or(QString()))) {
        return keep(*own);
    }
    QFont wide = textFont();
    wide.setWeight(QFont::Medium);
    switch (font) {
    case TileStyle::Font::Condensed: break;
    case TileStyle::Font::Stencil: return keep(displayFont(), Letters::Stencil);
    case TileStyle::Font::Wide: return keep(wide);
    case TileStyle::Font::Slab: return keep(slabFont());
    }
    return keep(displayFont());
}

void Easel::worn(const QPainterPath& shape, const QColor& color, double width) const {
    const QTransform before = painter.transform();
    painter.scale(1 / wearScale, 1 / wearScale);
    if (width > 0) {
        painter.strokePath(shape, penOf(inked(color), width * wearScale));
    } else {
        fillCompactly(painter, shape, inked(color));
    }
    painter.setTransform(before);
}

void Easel::polygon(const QPolygonF& corners, const QBrush& fill, const QColor& line, double width) const {
    painter.setPen(penOf(line, width));
    painter.setBrush(fill);
    painter.drawPolygon(corners);
}

void Easel::circle(const Circle& place, const QBrush& fill, const QColor& line, double width) const {
    QPainterPath path;
    path.addEllipse(place.centre, place.radius - width / 2, place.radius - width / 2);
    painter.setPen(penOf(line, width));
    painter.setBrush(fill);
    painter.drawPath(path);
}

void Easel::text(const QString& words, const Circle& place, const QColor& color) const {
    studio.lettering.paintCentred(painter, words, place.centre, place.radius * 2, color, place.radius * 1.7);
}

bool Easel::symbol(std::string_view name, const Circle& place, const QColor& color) const {
    const Symbol& found = studio.symbol(name);
    if (found.path.isEmpty()) {
        return false;
    }
    const double scale = place.radius / found.reach;
    const QTransform before = painter.transform();
    painter.setTransform(QTransform(scale, 0, 0, scale, place.centre.x(), place.centre.y()), true);
    fillCompactly(painter, found.path, color);
    painter.setTransform(before);
    return true;
}

void Easel::icon(const std::string& icon, const QString& name, const Circle& place, const QColor& color) const {
    const bool isFile = icon.find('.') != std::string::npos;
    const bool shown =
        isFile ? studio.pictures.paintFitted(painter, folder, icon, Circle{place.centre, place.radius * 0.8}.box())
               : symbol(icon, place, color);
    if (!shown) {
        text(initialsOf(name), {place.centre, place.radius * 0.85}, color);
    }
}

void Easel::abilityIcon(const std::string& id, const Circle& place, const QColor& color) const {
    const Definition* ability = pack.definitions.ability(id);
    icon(ability != nullptr ? ability->icon : std::string(),
         ability != nullptr ? nameOf(*ability) : QString::fromStdString(id), place, color);
}

Upright::Upright(QPainter& painter, QPointF about, double tilt) : painter_(painter), before_(painter.transform()) {
    painter.setTransform(QTransform().translate(about.x(), about.y()).rotate(-tilt).translate(-about.x(), -about.y()),
                         true);
}

Shrunk::Shrunk(QPainter& painter, double size, QPointF about) : restorer_(painter, {}, 0) {
    painter.translate(about);
    painter.scale(size, size);
}

Upright::~Upright() {
    painter_.setTransform(before_);
}

} // namespace hexwright
