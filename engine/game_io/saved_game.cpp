#include "engine/game_io/saved_game.h"

#include "engine/game_io/event_io.h"
#include "engine/game_io/table_io.h"
#include "engine/pack_io/pack_reader.h"
#include "engine/pack_io/pack_writer.h"

namespace hexwright {
namespace {

// Gives each pack of a game a name of its own: two versions of one pack can meet.
class PackNames {
public:
    explicit PackNames(const Rulebook& rules) {
        for (const PlayerSetup& player : rules.setup.players) {
            add(*player.faction);
            for (const auto& addOn : player.addOns) {
                add(*addOn);
            }
        }
    }

    std::string operator()(const Pack& pack) const { return std::ranges::find(names_, &pack, &Named::first)->second; }

    [[nodiscard]] YamlNode node(const std::function<bool(const Pack&)>& known) const {
        YamlNode packs = YamlNode::blockMap();
        for (const Named& named : names_) {
            if (!known(*named.first) || named.second != named.first->id) {
                packs.add(named.second, packNode(*named.first, Detail::SelfContained));
            }
        }
        return packs;
    }

private:
    using Named = std::pair<const Pack*, std::string>;

    void add(const Pack& pack) {
        if (std::ranges::find(names_, &pack, &Named::first) == names_.end()) {
            std::string name = pack.id;
            while (std::ranges::find(names_, name, &Named::second) != names_.end()) {
                name += "-2";
            }
            names_.emplace_back(&pack, name);
        }
    }

    std::vector<Named> names_;
};

// A player may give up in the middle of a battle.
bool canBeSnapshot(const Decision& decision) {
    return decision.after && !decision.after->asking() && !decision.forfeit;
}

YamlNode eventsNode(const Rulebook& rules, const std::vector<Event>& events) {
    YamlNode list = YamlNode::blockList();
    for (const Event& event : events) {
        list.add(eventNode(rules, event));
    }
    return list;
}

bool sameNodes(const YamlNode& a, const YamlNode& b) {
    return a.text == b.text && std::ranges::equal(a.keys, b.keys, sameNodes) &&
           std::ranges::equal(a.items, b.items, sameNodes);
}

bool sameEvents(const Rulebook& rules, const Event& one, const Event& other) {
    // Release 1.0 did not count `lethal` among a hit's kinds. It has a key of its own.
    const auto nodeOf = [&](Event event) {
        event.kinds = event.kinds - Word::ByLethal;
        return eventNode(rules, event);
    };
    return sameNodes(nodeOf(one), nodeOf(other));
}

YamlNode historyNode(const GameRecord& record, int last, const PackNames& names) {
    const Rulebook& rules = *record.rules;
    YamlNode history = YamlNode::blockList();
    int snappedTurn = record.origin->turn.number;
    for (int i = 0; i <= last; ++i) {
        const Decision& decision = record.decisions[i];
        YamlNode entry = YamlNode::blockMap();
        if (i == 0) {
            entry.add("from", positionNode(rules, *record.origin, names));
        } else {
            if (decision.seat != Seat::None) {
                entry.add("player", YamlNode::string(rules.player(decision.seat).id));
            }
            entry.add("action", YamlNode::string(decision.text));
        }
        entry.add("events", eventsNode(rules, decision.events));
        if (i < last && canBeSnapshot(decision) && decision.after->turn.number != snappedTurn) {
            snappedTurn = decision.after->turn.number;
            entry.add("position", positionNode(rules, *decision.after, names));
        }
        history.add(std::move(entry));
    }
    return history;
}

// The states between two snapshots are worked out again, as far as today's rules agree with the record.
void reproduce(const GameRecord& record, Decision& decision) {
    if (!record.decisions.back().after) {
        return;
    }
    GameRecord trial{{}, record.rules, nullptr, {{.after = record.decisions.back().after}}};
    Problems ignored;
    if (trial.take(WrittenAction{decision.text}, ignored) &&
        std::ranges::equal(trial.decisions.back().events, decision.events,
                           [&](const Event& now, const Event& then) { return sameEvents(*record.rules, now, then); })) {
        decision = trial.decisions.back();
    }
}

void readHistory(const std::vector<Field>& entries, GameRecord& record) {
    const Rulebook& rules = *record.rules;
    const auto snapshot = [&](const Field& field) -> std::shared_ptr<State> {
        const auto state = field.present() ? readState(rules, field.node(), field.problems()) : std::nullopt;
        return state ? std::make_shared<State>(*state) : nullptr;
    };
    const auto now = record.decisions.back().after;
    record.decisions.clear();
    for (const Field& field : entries) {
        Record entry(field);
        Decision decision{.seat = rules.seatNamed(entry["player"].string()), .text = entry["action"].string()};
        for (const Field& event : entry["events"].list()) {
            decision.events.push_back(readEvent(rules, event));
        }
        if (!record.decisions.empty()) {
            reproduce(record, decision);
        } else if (const auto origin = snapshot(entry.required("from"))) {
            record.origin = origin;
            decision.after = GameRecord::begin(record.rules, *origin).decisions.front().after;
        } else {
            return;
        }
        if (const auto state = snapshot(entry["position"])) {
            start(rules, *state);
            decision.after = state;
        }
        entry.finish();
        record.decisions.push_back(std::move(decision));
    }
    record.decisions.back().after = now;
}

} // namespace

std::optional<Position> readGamePosition(const YamlNode& root, const PackFinder& findPack, Problems& problems) {
    const YamlNode* held = root.find("packs");
    std::map<const YamlNode*, std::shared_ptr<const Pack>> read;
    const auto findHeld = [&](const Field& name) -> std::shared_ptr<const Pack> {
        const YamlNode* node = held != nullptr ? held->find(name.string()) : nullptr;
        if (node == nullptr) {
            return findPack(name);
        }
        if (!read.contains(node)) {
            PackReading reading = readPack(*node, {});
            std::ranges::copy_if(reading.problems, std::back_inserter(problems),
                                 [](const Problem& problem) { return problem.severity == Severity::Error; });
            read[node] = reading.ok() ? std::make_shared<Pack>(std::move(reading.pack)) : nullptr;
        }
        return read[node];
    };
    return readPosition(root, findHeld, problems, {"packs", "table", "history", "remote"});
}

std::optional<SavedGame> readGame(const YamlNode& root, const PackFinder& findPack, Problems& problems) {
    auto position = readGamePosition(root, findPack, problems);
    if (!position) {
        return std::nullopt;
    }
    SavedGame game{GameRecord::begin(position->rules, position->state), std::move(position->actions)};
    const auto field = [&](const std::string& key) { return Field(key, root.find(key), root.at, problems); };
    static_cast<TableTerms&>(game.record) = readTable(*position->rules, field("table"));
    if (const std::vector<Field> history = field("history").list(); !history.empty()) {
        readHistory(history, game.record);
    }
    return hasErrors(problems) ? std::nullopt : std::optional(std::move(game));
}

std::string savedGameText(const GameRecord& record) {
    int last = record.last();
    while (last >= 0 && !canBeSnapshot(record.decisions[last])) {
        --last;
    }
    const PackNames names(*record.rules);
    YamlNode root = positionNode(*record.rules, last < 0 ? *record.origin : *record.decisions[last].after, names);
    YamlNode actions = YamlNode::blockList();
    for (int i = std::max(last, 0) + 1; i <= record.last(); ++i) {
        actions.add(YamlNode::string(record.decisions[i].text));
    }
    // Nothing can be read without `format`. It comes last, so that a file that was cut short is not taken for whole.
    const auto format = std::ranges::find(root.keys, "format", &YamlNode::text) - root.keys.begin();
    const YamlNode version = root.items[format];
    root.keys.erase(root.keys.begin() + format);
    root.items.erase(root.items.begin() + format);
    root.add("actions", actions).add("table", tableNode(*record.rules, record));
    root.add("packs", names.node([](const Pack&) { return false; }));
    root.add("history", historyNode(record, last, names)).add("format", version);
    return emitYaml(root) + "\n";
}

std::string positionText(const Rulebook& rules, const State& state, const std::function<bool(const Pack&)>& known) {
    const PackNames names(rules);
    YamlNode root = positionNode(rules, state, names);
    if (const YamlNode packs = names.node(known); !packs.items.empty()) {
        root.add("packs", packs);
    }
    return emitYaml(root) + "\n";
}

} // namespace hexwright
