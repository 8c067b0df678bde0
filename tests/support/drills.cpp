#include "tests/support/drills.h"

#include "engine/ai/player.h"
#include "engine/game_io/action_text.h"
#include "tests/support/games.h"

namespace hexwright::test {

GameRecord drill(const std::string& red, const std::string& blue, const std::string& rest, bool draws) {
    static const auto pack = packFrom(R"(format: 1
id: drill
name: Drill
tiles:
  - {id: hq, name: HQ, type: hq}
  - {id: gunner, name: Gunner, type: warrior, count: 8, initiative: [2], edges: {front: {ranged: 4}}}
  - {id: wall, name: Wall, type: warrior, count: 16, toughness: 5}
  - {id: battle, name: Battle, type: instant, count: 4, action: battle}
  - {id: push-back, name: Push Back, type: instant, count: 6, action: push-back}
)");
    Problems problems;
    const auto root =
        parseYaml("format: 1\nplayers:\n  - {id: red, faction: drill, " + red + "}\n  - {id: blue, faction: drill, " +
                      blue + "}\n" + (draws ? "" : "progress: {place: 0}\n") + rest,
                  problems);
    const auto position = root ? readPosition(
                                     *root, [](const Field&) { return pack; }, problems)
                               : std::nullopt;
    if (position) {
        GameRecord record = GameRecord::begin(position->rules, position->state);
        if (std::ranges::all_of(position->actions, [&](const auto& action) { return record.take(action, problems); })) {
            return record;
        }
    }
    throw std::runtime_error(messagesOf(problems).toStdString());
}

GameRecord gameBetween(const std::vector<std::string>& factions, Level level, std::uint64_t seed, Mode mode) {
    const auto rules = rulebookOf(setupOf(factions, mode));
    GameRecord record = GameRecord::begin(rules, newGame(*rules, seed));
    ComputerPlayer player(*rules, Playstyle::of(level), Random(seed, 9));
    while (!record.state().over()) {
        record.take(player.choose(record.state()));
    }
    return record;
}

std::vector<std::string> textsOf(const Rulebook& rules, State state, const std::vector<Action>& actions) {
    std::vector<std::string> texts;
    for (const Action& action : actions) {
        if (whyNot(rules, state, action)) {
            throw std::runtime_error("illegal: " + actionText(rules, state, action));
        }
        texts.push_back(actionText(rules, state, action));
        apply(rules, state, action);
    }
    return texts;
}

} // namespace hexwright::test
