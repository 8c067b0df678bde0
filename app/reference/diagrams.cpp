#include "app/reference/diagrams.h"

#include "app/board/board_picture.h"
#include "editor/library/position_file.h"
#include "editor/text/language.h"
#include "engine/standing/standing.h"

namespace hexwright {
namespace {

const YamlNode& allDiagrams() {
    static const YamlNode root = [] {
        Problems problems;
        return loadYamlFile(":/rules/diagrams.yaml", problems).value_or(YamlNode());
    }();
    return root;
}

CellSet namedCells(const Field& field) {
    CellSet cells;
    for (const std::string& name : field.keywords()) {
        cells |= cellNamed(name).value_or(Cell::None);
    }
    return cells;
}

} // namespace

QStringList diagramIds() {
    QStringList ids;
    for (const YamlNode& key : allDiagrams().keys) {
        ids << QString::fromStdString(key.text);
    }
    return ids;
}

std::optional<Diagram> diagramFor(const QString& id, const QPalette& palette, int width) {
    const YamlNode* node = allDiagrams().find(id.toStdString());
    Problems problems;

    auto position = node != nullptr ? readPosition(*node, packFinderFor({}), problems,
                                                   {"caption", "trace", "forecast", "highlight"})
                                    : std::nullopt;
    if (!position) {
        return std::nullopt;
    }
    const auto field = [&](const std::string& key) { return Field(key, node->find(key), {}, problems); };
    refresh(*position->rules, position->state);
    BoardPicture picture{.sides = std::make_shared<Sides>(position->rules),
                         .state = position->state,
                         .options = namedCells(field("highlight")),
                         .traced = namedCells(field("trace"))};
    if (field("forecast").flag()) {
        picture.forecast = forecastOf(*position->rules, position->state);
    }
    return Diagram{boardImage(picture, palette, width), localized(field("caption").text())};
}

} // namespace hexwright
