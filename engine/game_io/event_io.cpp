#include "engine/game_io/event_io.h"

namespace hexwright {
namespace {

constexpr auto eventSpellings = std::to_array<std::string_view>(
    {"turn-began", "drew",          "discarded",    "redrew",     "substituted",  "placed",      "played",
     "used",       "paid",          "moved",        "swapped",    "battle-began", "phase-began", "held",
     "converted",  "hit",           "immune",       "broke-free", "cancelled",    "adjusted",    "saved",
     "wounded",    "healed",        "destroyed",    "removed",    "returned",     "marked",      "unmarked",
     "scored",     "phase-ended",   "battle-ended", "last-tile",  "tie",          "player-out",  "game-ended",
     "reminder",   "chain-stopped", "left-out",     "lingers",    "flipped",      "covered"});
static_assert(eventSpellings.size() == static_cast<std::size_t>(EventKind::Covered) + 1);

constexpr int largestAmount = 9999;

// "red/mutant"
template <typename Owned>
std::string ownedName(const Rulebook& rules, const Owned& thing) {
    return rules.player(thing.owner).id + "/" + thing.name;
}

std::string ruleName(const Rule& rule) {
    return rule.pack != nullptr && rule.definition != nullptr ? rule.pack->id + "/" + rule.definition->id : "";
}

// The index of the first of `things` that has the field's name, as an id.
template <typename Id, typename Things, typename Name>
Id readNamed(const Field& field, const Things& things, const Name& nameOf) {
    if (!field.present()) {
        return Id::None;
    }
    const std::string wanted = field.string();
    const auto found = std::ranges::find(things, wanted, nameOf);
    if (found == things.end()) {
        field.report(Fault::UnknownValue, {field.key(), wanted, ""});
        return Id::None;
    }
    return static_cast<Id>(found - things.begin());
}

Cell readEventCell(const Field& field) {
    const auto cell = cellNamed(field.string());
    if (field.present() && !cell) {
        field.report(Fault::UnknownValue, {field.key(), field.string(), ""});
    }
    return cell.value_or(Cell::None);
}

} // namespace

YamlNode eventNode(const Rulebook& rules, const Event& event) {
    YamlNode node = YamlNode::flowMap();
    const auto name = [&](std::string_view key, std::string_view value) {
        if (!value.empty()) {
            node.add(key, YamlNode::string(value));
        }
    };
    const auto number = [&](std::string_view key, int value) {
        if (value != 0) {
            node.add(key, YamlNode::number(value));
        }
    };
    const auto tile = [&](TileId id) { return id == TileId::None ? "" : ownedName(rules, rules[id]); };
    const auto cell = [](Cell at) { return at == Cell::None ? "" : spelling(at); };
    name("event", eventSpellings[static_cast<std::size_t>(event.kind)]);
    name("player", event.seat == Seat::None ? "" : rules.player(event.seat).id);
    name("tile", tile(event.tile));
    name("at", cell(event.cell));
    name("from-tile", tile(event.fromTile));
    name("from", cell(event.from));
    name("facing", event.facing == Direction::North ? "" : spelling(event.facing));
    number("amount", event.amount);
    number("strength", event.strength);
    number("bonus", event.bonus);
    number("armor", event.armor);
    if (event.lethal) {
        node.add("lethal", YamlNode::flag(true));
    }
    if (!event.kinds.empty()) {
        YamlNode kinds = YamlNode::flowList();
        event.kinds.forEach([&](Word kind) { kinds.add(YamlNode::string(spelling(kind))); });
        node.add("by", kinds);
    }
    name("word", event.word == Word::Item ? "" : spelling(event.word));
    name("ability", event.rule == RuleId::None ? "" : ruleName(rules[event.rule]));
    name("marker", event.marker == MarkerId::None ? "" : ownedName(rules, rules[event.marker]));
    return node;
}

Event readEvent(const Rulebook& rules, const Field& field) {
    Record record(field);
    const auto owned = [&](const auto& thing) { return ownedName(rules, thing); };
    const auto number = [&](std::string_view key) { return record[key].number(-largestAmount, largestAmount); };
    Event event{.kind = record.required("event").choice(eventSpellings, EventKind::PhaseEnded),
                .seat = readNamed<Seat>(record["player"], rules.setup.players, &PlayerSetup::id),
                .cell = readEventCell(record["at"]),
                .tile = readNamed<TileId>(record["tile"], rules.tiles, owned),
                .from = readEventCell(record["from"]),
                .fromTile = readNamed<TileId>(record["from-tile"], rules.tiles, owned),
                .facing = directionNamed(record["facing"].string()).value_or(Direction::North),
                .amount = number("amount"),
                .strength = number("strength"),
                .bonus = number("bonus"),
                .armor = number("armor"),
                .lethal = record["lethal"].flag(),
                .rule = readNamed<RuleId>(record["ability"], rules.rules, ruleName),
                .marker = readNamed<MarkerId>(record["marker"], rules.markers, owned)};
    for (const std::string& kind : record["by"].keywords()) {
        if (const auto word = wordNamed(Group::HitKind, kind)) {
            event.kinds |= *word;
        }
    }
    const std::string word = record["word"].string();
    for (const Group group : {Group::Step, Group::Conversion, Group::Destination}) {
        event.word = wordNamed(group, word).value_or(event.word);
    }
    record.finish();
    return event;
}

} // namespace hexwright
