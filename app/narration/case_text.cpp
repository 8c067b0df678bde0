#include "app/narration/case_text.h"

#include "app/narration/refusal_text.h"
#include "editor/text/problem_text.h"
#include "editor/text/rules_text.h"
#include "engine/game_io/action_text.h"

namespace hexwright {
namespace {

std::string textUnder(const YamlNode& map, std::string_view key) {
    return map.find(key) != nullptr ? map.find(key)->text : std::string();
}

} // namespace

QString CaseText::player(const std::string& id) const {
    const Seat seat = names_.rules().seatNamed(id);
    return seat != Seat::None ? names_.name(seat) : QString::fromStdString(id);
}

QString CaseText::tile(const std::string& player, const std::string& name) const {
    const Rulebook& rules = names_.rules();
    const Seat named = rules.seatNamed(player);
    for (const Seat seat : named != Seat::None ? Seats(named) : rules.seats) {
        if (const TileId id = rules.tileNamed(seat, name); id != TileId::None) {
            return names_.name(id);
        }
    }
    return QString::fromStdString(name);
}

QString CaseText::marker(const std::string& name) const {
    const std::vector<MarkerRules>& markers = names_.rules().markers;
    const auto found = std::ranges::find(markers, name, &MarkerRules::name);
    return found != markers.end() ? names_.name(static_cast<MarkerId>(found - markers.begin()))
                                  : QString::fromStdString(name);
}

QString CaseText::piece(const YamlNode& node) const {
    const std::string owner = textUnder(node, "player");
    const QString name = node.find("tile") != nullptr ? tile(owner, textUnder(node, "tile")) : tr("a tile");
    return node.isNull() ? tr("nothing") : owner.empty() ? name : name + " (" + player(owner) + ")";
}

QString CaseText::subject(const Difference& difference) const {
    const std::map<std::string, QString> labels{{"facing", tr("facing")},
                                                {"wounds", tr("wounds")},
                                                {"markers", tr("markers")},
                                                {"netted", tr("netted")},
                                                {"controller", tr("controlled by")},
                                                {"foundations", tr("foundation")},
                                                {"marked-cells", tr("markers")},
                                                {"hand", tr("hand")},
                                                {"pile", tr("pile")},
                                                {"reserve", tr("reserve")},
                                                {"discards", tr("discards")},
                                                {"pool", tr("pool")},
                                                {"health", tr("HQ health")},
                                                {"score", tr("points")},
                                                {"out", tr("out of the game")},
                                                {"to-move", tr("To move")},
                                                {"turn", tr("Turn")},
                                                {"result", tr("The result")},
                                                {"asking", tr("A choice is waiting")}};
    if (difference.owner.empty()) {
        return labels.at(difference.key);
    }
    const std::optional<Cell> cell = cellNamed(difference.owner);
    const bool onBoard = difference.key == "board" || difference.key == "foundations";
    if (!difference.field.empty()) {
        const Board& board = record_.state().board;
        return names_.name((difference.key == "board" ? board.units : board.foundations)[*cell].tile, *cell) + " – " +
               labels.at(difference.field);
    }
    const QString owner =
        onBoard || difference.key == "marked-cells" ? tr("Cell %1").arg(cellName(*cell)) : player(difference.owner);
    return difference.key == "board" ? owner : owner + " – " + labels.at(difference.key);
}

QString CaseText::value(const Difference& difference, const YamlNode& node) const {
    const std::string& key = difference.field.empty() ? difference.key : difference.field;
    if (key == "board" || key == "foundations") {
        return piece(node);
    }
    if (key == "result" && node.isNull()) {
        return tr("the game goes on");
    }
    const YamlNode& list = node.find("winners") != nullptr ? *node.find("winners") : node;
    QStringList words;
    for (const YamlNode& item : list.isScalar() ? std::vector{list} : list.items) {
        const auto* facing =
            std::ranges::find_if(allDirections, [&](Direction one) { return spelling(one) == item.text; });
        words << (item.text == "true"                                          ? tr("yes")
                  : item.text == "false"                                       ? tr("no")
                  : key == "facing" && facing != allDirections.end()           ? directionName(*facing)
                  : key == "markers" || key == "marked-cells"                  ? marker(item.text)
                  : key == "controller" || key == "to-move" || key == "result" ? player(item.text)
                  : list.isList()                                              ? tile(difference.owner, item.text)
                                                                               : QString::fromStdString(item.text));
    }
    if (key == "result") {
        return words.isEmpty() ? tr("a draw") : tr("a win (%1)").arg(words.join(", "));
    }
    return words.isEmpty() ? tr("none") : words.join(" + ");
}

QString CaseText::outcome(const YamlNode& node) const {
    const auto cell = [](const YamlNode& name) { return QString::fromStdString(name.text); };
    QStringList parts;
    for (const YamlNode& destroyed : node.find("destroyed")->items) {
        const Cell at = cellNamed(destroyed.text).value_or(Cell::None);
        parts << tr("%1 is destroyed")
                     .arg(at != Cell::None ? names_.name(record_.origin->board.units[at].tile, at) : cell(destroyed));
    }
    const YamlNode& wounds = *node.find("wounds");
    for (std::size_t i = 0; i < wounds.keys.size(); ++i) {
        parts << tr("%n wound(s) on %1", nullptr, std::stoi(wounds.items[i].text)).arg(cell(wounds.keys[i]));
    }
    const YamlNode* moved = node.find("moved");
    for (std::size_t i = 0; moved != nullptr && i < moved->keys.size(); ++i) {
        parts << cell(moved->keys[i]) + " → " + cell(moved->items[i]);
    }
    for (const YamlNode& placed :
         node.find("placed") != nullptr ? node.find("placed")->items : std::vector<YamlNode>()) {
        parts << tr("%1 arrives on %2").arg(piece(placed), QString::fromStdString(textUnder(placed, "at")));
    }
    return parts.isEmpty() ? tr("nothing happens") : parts.join(", ");
}

QString CaseText::refusal(const std::string& action) const {
    if (record_.loneBattle && !record_.state().asking()) {
        return tr("The battle is over by then.");
    }
    Problems problems;
    const auto read = readAction(names_.rules(), record_.state(), action, problems);
    const auto why = read ? whyNot(names_.rules(), record_.state(), *read) : std::nullopt;
    return why ? describe(*why) : problems.empty() ? QString() : describe(problems.front());
}

QString CaseText::of(const Difference& difference) const {
    const QString action = QString::fromStdString(difference.expected.text);
    switch (difference.kind) {
    case Difference::Kind::Value: break;
    case Difference::Kind::Refused: return tr("“%1” is refused. %2").arg(action, refusal(difference.expected.text));
    case Difference::Kind::NotRefused: return tr("Nothing is refused, though it should be.");
    case Difference::Kind::NotLegal:
        return tr("“%1” should be legal. %2").arg(action, refusal(difference.expected.text)).trimmed();
    case Difference::Kind::Legal: return tr("“%1” should not be legal.").arg(action);
    case Difference::Kind::MissingOutcome:
        return tr("The battle cannot end like this: %1.").arg(outcome(difference.expected));
    case Difference::Kind::ExtraOutcome:
        return tr("It can end like this, which is not listed: %1.").arg(outcome(difference.found));
    }
    return (tense_ == Tense::Was ? tr("%1: was %2, now %3.") : tr("%1: expected %2, found %3."))
        .arg(subject(difference), value(difference, difference.expected), value(difference, difference.found));
}

} // namespace hexwright
