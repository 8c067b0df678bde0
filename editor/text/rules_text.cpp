#include "editor/text/rules_text.h"

namespace hexwright {
namespace {

QString spelt(std::string_view word) {
    return QString::fromUtf8(word.data(), std::ssize(word));
}

} // namespace

QString typeName(TileType type) {
    return spelt(spelling(type));
}
QString edgeName(Edge edge) {
    return spelt(spelling(edge));
}
QString directionName(Direction direction) {
    return spelt(spelling(direction));
}
QStringList tileRules(const Pack& /*pack*/, const Tile& tile) {
    return {localized(tile.text)};
}
QStringList packRules(const Pack& pack) {
    return {localized(pack.text)};
}
QString abilityRules(const Definitions& /*definitions*/, const Definition& ability, Bearer /*bearer*/) {
    return localized(ability.text);
}
QString markerRules(const Definitions& /*definitions*/, const Definition& marker) {
    return localized(marker.text);
}
QString stepRules(const Definitions& /*definitions*/, const Term& step) {
    return wordLabel(step.parts.front().word);
}
QString wordLabel(Word word) {
    return spelt(spelling(word));
}
QString wordHelp(Word word) {
    return spelt(spelling(word));
}

} // namespace hexwright
