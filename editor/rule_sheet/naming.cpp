#include "editor/rule_sheet/naming.h"

namespace hexwright {

int supplyOf(const Definition& marker) {
    constexpr int enoughForMostGames = 6;
    return marker.body.numberOf(Word::MarkerSupply, enoughForMostGames);
}

QString nameOf(const Pack& pack) {
    const QString name = localized(pack.name).simplified();
    return name.isEmpty() ? QString::fromStdString(pack.id) : name;
}

QString nameOf(const Tile& tile) {
    const QString name = localized(tile.name).simplified();
    return name.isEmpty() ? QString::fromStdString(tile.id) : name;
}

} // namespace hexwright
