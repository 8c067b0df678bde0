#include "app/narration/names.h"

#include "editor/text/language.h"

namespace hexwright {

QString Names::name(Seat seat) const {
    if (indexOf(seat) >= std::ssize(rules_->setup.players)) {
        return "?";
    }
    const QString own = localized(rules_->player(seat).faction->name);
    int namesakes = 0;
    int place = 0;
    for (const Seat other : rules_->seats) {
        namesakes += localized(rules_->player(other).faction->name) == own ? 1 : 0;
        place = other == seat ? namesakes : place;
    }
    return namesakes > 1 ? own + ' ' + QString::number(place) : own;
}

QString Names::name(TileId tile) const {
    if (tile == TileId::None) {
        return "?";
    }
    const Tile& written = *rules()[tile].tile;
    return written.name.empty() ? QString::fromStdString(written.id) : localized(written.name);
}

QString Names::name(MarkerId marker) const {
    return marker == MarkerId::None || rules()[marker].definition == nullptr ? "?"
                                                                             : nameOf(*rules()[marker].definition);
}

QString Names::name(RuleId rule) const {
    return rule == RuleId::None || rules()[rule].definition == nullptr ? "?" : nameOf(*rules()[rule].definition);
}

QString Names::name(TileId tile, Cell cell) const {
    return cell == Cell::None     ? name(tile)
           : tile == TileId::None ? cellName(cell)
                                  : name(tile) + " (" + cellName(cell) + ")";
}

} // namespace hexwright
