#include "editor/pictures/glyphs.h"

#include "editor/pictures/path_data.h"

#include <QFile>
#include <QTransform>

namespace hexwright {
namespace {

using GlyphRecipes = std::map<std::string, QList<QByteArray>, std::less<>>;

const GlyphRecipes& glyphRecipes() {
    static const GlyphRecipes recipes = [] {
        GlyphRecipes read;
        QFile file(":/glyphs.txt");
        file.open(QIODevice::ReadOnly);
        for (const QByteArray& line : file.readAll().split('\n')) {
            if (const QList<QByteArray> fields = line.split('|'); fields.size() == 3 && !line.startsWith('#')) {
                read.emplace(fields[0].trimmed().toStdString(), fields.mid(1));
            }
        }
        return read;
    }();
    return recipes;
}

} // namespace

QStringList glyphNames() {
    QStringList names;
    for (const auto& recipe : glyphRecipes()) {
        names << QString::fromStdString(recipe.first);
    }
    return names;
}

QPainterPath glyphPath(std::string_view name) {
    const auto found = glyphRecipes().find(name);
    if (found == glyphRecipes().end()) {
        return {};
    }
    // Uniting paths flattens their curves to about a unit, so it is done on a much larger drawing.
    constexpr double zoom = 40;
    const auto part = [&](int index) {
        return QTransform::fromScale(zoom, zoom).map(parsePathData(found->second[index].toStdString()));
    };
    QPainterPath path = part(0);
    if (const QPainterPath lines = part(1); !lines.isEmpty()) {
        QPainterPathStroker stroker;
        stroker.setWidth(2.6 * zoom);
        stroker.setCapStyle(Qt::RoundCap);
        stroker.setJoinStyle(Qt::RoundJoin);
        path = path.united(stroker.createStroke(lines).simplified());
    }
    return QTransform::fromScale(0.1 / zoom, 0.1 / zoom).map(path);
}

} // namespace hexwright
