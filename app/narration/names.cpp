#include "app/narration/names.h"

#include "app/session/audience.h"
#include "editor/text/pack_words.h"

namespace hexwright {
namespace {

Phrase cardCalled(const QString& name) {
    if (currentLanguage() == Language::English) {
        return "the " + name + " card";
    }
    Phrase card;
    card.forms = {"karta", "karty", "karcie", "kartę", "kartą", "karcie", "karty", "kart"};
    card.gender = Gender::Feminine;
    return card.then(quoted(name));
}

} // namespace

Names::Names(const GameRecord& record) : rules_(record.rules) {
    for (const Seat seat : rules_->seats) {
        people_[seat] = personAt(record, seat);
    }
}

Phrase Names::player(Seat seat) const {
    Phrase label = people_[seat].isEmpty() ? name(seat) : people_[seat] + " (" + name(seat) + ')';
    label.plural = people_[seat].isEmpty() && phrase(seat).plural;
    return label;
}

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

Phrase Names::phrase(Seat seat) const {
    if (indexOf(seat) >= std::ssize(rules_->setup.players)) {
        return name(seat);
    }
    const Pack& faction = *rules_->player(seat).faction;
    std::optional<Phrase> declined = declinedName(faction, faction.name);
    return declined ? declined->then(name(seat).mid(localized(faction.name).size() + 1))
                    : titled(Noun::Faction, name(seat));
}

Phrase Names::phrase(TileId tile, Cell cell) const {
    if (tile == TileId::None) {
        return currentLanguage() == Language::English ? cellName(cell) : nounPhrase(Noun::Cell).then(cellName(cell));
    }
    const TileRules& kind = rules()[tile];
    if (kind.entry == Entry::Card) {
        return cardCalled(name(tile));
    }
    const std::optional<Phrase> declined =
        kind.tile->name.empty() ? std::nullopt : declinedName(*kind.pack, kind.tile->name);
    return declined.value_or(titled(isUnit(kind.type) ? Noun::Unit : Noun::Tile, name(tile)))
        .then(cell == Cell::None ? QString() : '(' + cellName(cell) + ')');
}

Phrase Names::phrase(MarkerId marker) const {
    return titled(Noun::Marker, name(marker));
}

Phrase Names::phrase(RuleId rule) const {
    if (rule != RuleId::None && rules()[rule].definition != nullptr && rules()[rule].pack->enters == Entry::Card &&
        (rules()[rule].card || rules()[rule].instant)) {
        return cardCalled(name(rule));
    }
    const bool ofMarker =
        rule != RuleId::None && rules()[rule].definition != nullptr &&
        rules()[rule].pack->definitions.marker(rules()[rule].definition->id) == rules()[rule].definition;
    return titled(ofMarker ? Noun::Marker : Noun::Ability, name(rule));
}

Phrase Names::phraseAt(const State& state, Cell cell) const {
    const Board& board = state.board;
    return phrase(board.occupied.has(cell)   ? board.units[cell].tile
                  : board.grounded.has(cell) ? board.foundations[cell].tile
                                             : TileId::None,
                  cell);
}

QString narrate(const char* english, const char* polish, const Blanks& blanks) {
    const QString text = fill(english, polish, blanks);
    return currentLanguage() == Language::Polish ? text.left(1).toUpper() + text.mid(1) : text;
}

} // namespace hexwright
