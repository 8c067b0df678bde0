#include "engine/game_io/action_text.h"

#include "engine/pack/spelling.h"

namespace hexwright {
namespace {

using Words = std::vector<std::string>;

// In the order of ActionKind. Choose has three spellings of its own.
constexpr std::array<std::string_view, 20> verbs{
    "discard",      "redraw",       "substitute",     "place",        "play",           "move",        "use",
    "activate",     "end",          "choose",         "accept",       "decline",        "save",        "referee-wound",
    "referee-heal", "referee-move", "referee-remove", "referee-mark", "referee-unmark", "referee-draw"};

std::string pickText(const Rulebook& rules, Pick pick) {
    switch (pick.kind) {
    case PickKind::Cell: return spelling(pick.cell());
    case PickKind::Facing:
    case PickKind::Side: return std::string(spelling(pick.direction()));
    case PickKind::Tile: return rules[pick.tile()].name;
    case PickKind::Seat: return rules.player(pick.seat()).id;
    case PickKind::Area: {
        std::string cells;
        for (const Cell cell : allAreas()[pick.value]) {
            cells += (cells.empty() ? "" : "-") + spelling(cell);
        }
        return cells;
    }
    default: return std::to_string(pick.value + 1);
    }
}

// An ability's second activated rule is "name.2".
std::string ordinalText(const Rulebook& rules, RuleId rule) {
    return rule != RuleId::None && rules[rule].ordinal > 0 ? "." + std::to_string(rules[rule].ordinal + 1) : "";
}

Words answerWords(const Rulebook& rules, const State& state, const Action& action) {
    const Pick pick = action.picks[0];
    if (action.kind == ActionKind::Save) {
        const Hit& hit = state.resolution.hits[action.savedHit()];
        return {"save", spelling(hit.target), spelling(hit.source), hit.lethal ? "destroy" : std::to_string(hit.wounds),
                pickText(rules, action.picks[1])};
    }
    switch (state.question.ask) {
    case Ask::Retreat: return {"retreat", pickText(rules, pick)};
    case Ask::Facing: return {"face", pickText(rules, pick)};
    case Ask::Discard: return {"discard", pickText(rules, pick)};
    case Ask::Layer: return {"choose", pick.value == 0 ? "unit" : "foundation"};
    default: return {"choose", pickText(rules, pick)};
    }
}

Words wordsOf(const Rulebook& rules, const State& state, const Action& action) {
    if (action.kind == ActionKind::Choose || action.kind == ActionKind::Save) {
        return answerWords(rules, state, action);
    }
    Words words{std::string(verbs[static_cast<std::size_t>(action.kind)])};
    if (action.kind == ActionKind::RefereeDraw) {
        words.push_back(rules.player(rules[action.tile].owner).id);
    }
    if (action.tile != TileId::None) {
        const Rule* rule = action.rule != RuleId::None ? &rules[action.rule] : nullptr;
        const bool oneOfSeveral =
            rule != nullptr && rule->when == Word::WhenInHand && rules[action.tile].kit.rules.size() > 1;
        words.push_back(rules[action.tile].name + (oneOfSeveral ? "." + rule->definition->id : "") +
                        ordinalText(rules, action.rule));
    }
    if (action.cell != Cell::None) {
        words.push_back(spelling(action.cell) +
                        (action.kind == ActionKind::Activate ? ordinalText(rules, action.rule) : ""));
    }
    if (action.kind == ActionKind::Use) {
        words.push_back(rules[action.rule].definition->id + ordinalText(rules, action.rule));
    }
    if (action.kind == ActionKind::RefereeMark || action.kind == ActionKind::RefereeUnmark) {
        const MarkerRules& marker = rules[static_cast<MarkerId>(action.picks[0].value)];
        words.insert(words.end(), {rules.player(marker.owner).id, marker.name});
        return words;
    }
    for (const Pick pick : action.picks) {
        words.push_back(pickText(rules, pick));
    }
    return words;
}

std::string joined(const Words& words) {
    std::string text;
    for (const std::string& word : words) {
        text += (text.empty() ? "" : " ") + word;
    }
    return text;
}

Words split(std::string_view text) {
    Words words;
    for (std::size_t start = text.find_first_not_of(" \t"); start != std::string_view::npos;
         start = text.find_first_not_of(" \t", start)) {
        const std::size_t end = std::min(text.find_first_of(" \t", start), text.size());
        std::string word = standardSpelling(text.substr(start, end - start));
        // "north east" is one direction.
        if (!words.empty() && directionNamed(words.back() + "-" + word)) {
            words.back() += "-" + word;
        } else {
            words.push_back(std::move(word));
        }
        start = end;
    }
    return words;
}

// Reads what is not a legal action, as far as is needed to say why not.
class LooseReader {
public:
    LooseReader(const Rulebook& rules, const State& state, Words words)
        : rules_(rules), state_(state), words_(std::move(words)) {}

    std::optional<Action> read() {
        const std::string verb = next();
        const auto* known = std::ranges::find(verbs, verb == "retreat" || verb == "face" ? "choose" : verb);
        if (known == verbs.end()) {
            return std::nullopt;
        }
        Action action{.kind = static_cast<ActionKind>(known - verbs.begin())};
        if (action.kind >= ActionKind::Choose && action.kind <= ActionKind::Save) {
            // No legal answer has this pick.
            action.picks.push({PickKind::Number, 255});
            return action;
        }
        return readSubject(action) && readPicks(action) && isComplete(action) ? std::optional(action) : std::nullopt;
    }

private:
    std::string next() { return position_ < words_.size() ? words_[position_++] : ""; }

    bool readTile(Action& action, Seat seat) {
        const std::string name = next();
        action.tile = seat != Seat::None ? rules_.tileNamed(seat, name.substr(0, name.find('.'))) : TileId::None;
        return action.tile != TileId::None;
    }

    // While another player is asked something, the tile may be either's.
    bool readOwnTile(Action& action) {
        const std::size_t start = position_;
        if (readTile(action, state_.toMove())) {
            return true;
        }
        position_ = start;
        return readTile(action, state_.turn.seat);
    }

    bool readCell(Action& action) {
        action.cell = cellNamed(next().substr(0, 2)).value_or(Cell::None);
        return action.cell != Cell::None;
    }

    bool readAbility(Action& action) {
        position_ -= readCell(action) || position_ < 2 ? 0 : 1;
        const std::string name = next();
        for (std::size_t i = 0; i < rules_.rules.size(); ++i) {
            const Rule& rule = rules_.rules[i];
            const auto id = static_cast<RuleId>(i);
            const bool named = rule.definition != nullptr && !rule.instant && !rule.implant &&
                               rule.definition->id + ordinalText(rules_, id) == name;
            if (named && (action.rule == RuleId::None || rule.pack == rules_.player(state_.turn.seat).faction.get())) {
                action.rule = id;
            }
        }
        return action.rule != RuleId::None;
    }

    bool readSubject(Action& action) {
        switch (action.kind) {
        case ActionKind::Redraw:
        case ActionKind::End: return true;
        case ActionKind::Discard:
        case ActionKind::Substitute:
        case ActionKind::Place: return readOwnTile(action);
        case ActionKind::Play:
            if (readOwnTile(action) && rules_[action.tile].type == TileType::Instant &&
                !rules_[action.tile].actions.empty()) {
                action.rule = rules_[action.tile].actions.front();
            }
            return action.tile != TileId::None;
        case ActionKind::Use: return readAbility(action);
        case ActionKind::RefereeDraw: return readTile(action, rules_.seatNamed(next()));
        default: break;
        }
        if (!readCell(action)) {
            return false;
        }
        if (action.kind == ActionKind::Activate && state_.board.occupied.has(action.cell)) {
            const auto& actions = rules_[state_.board.units[action.cell].tile].actions;
            action.rule = actions.empty() ? RuleId::None : actions.front();
        } else if (action.kind == ActionKind::RefereeMark || action.kind == ActionKind::RefereeUnmark) {
            const Seat owner = rules_.seatNamed(next());
            action.picks.push({PickKind::Number, static_cast<std::uint8_t>(rules_.markerNamed(owner, next()))});
        }
        return true;
    }

    [[nodiscard]] std::optional<Pick> pickNamed(const std::string& word, ActionKind kind) const {
        const TileId tile = rules_.tileNamed(state_.turn.seat, word);
        if (const auto cell = cellNamed(word); cell && kind != ActionKind::Substitute) {
            return Pick::of(*cell);
        }
        if (const auto direction = directionNamed(word); direction && kind != ActionKind::Substitute) {
            return Pick::of(*direction);
        }
        if (tile != TileId::None) {
            return Pick::of(tile);
        }
        const bool freeForm = kind == ActionKind::Play || kind == ActionKind::Use || kind == ActionKind::Activate;
        const bool mayBeOne =
            word.find_first_of("0123456789") != std::string::npos || rules_.seatNamed(word) != Seat::None;
        return freeForm && mayBeOne ? std::optional(Pick{PickKind::Number, 255}) : std::nullopt;
    }

    bool readPicks(Action& action) {
        while (position_ < words_.size()) {
            const auto pick = pickNamed(next(), action.kind);
            if (!pick || action.picks.full()) {
                return false;
            }
            action.picks.push(*pick);
        }
        return true;
    }

    // `whyNot` allows the start of a legal action, and a file must give all of it.
    [[nodiscard]] bool isComplete(const Action& action) const {
        const auto shaped = [&](std::initializer_list<PickKind> kinds) {
            return std::ranges::equal(action.picks, kinds, {}, &Pick::kind);
        };
        switch (action.kind) {
        case ActionKind::Place:
        case ActionKind::Move:
        case ActionKind::RefereeMove: return shaped({PickKind::Cell, PickKind::Facing});
        case ActionKind::Substitute: return shaped({PickKind::Tile});
        case ActionKind::RefereeMark:
        case ActionKind::RefereeUnmark: return shaped({PickKind::Number});
        case ActionKind::Play:
        case ActionKind::Use:
        case ActionKind::Activate: return whyNot(rules_, state_, action).has_value();
        default: return action.picks.empty();
        }
    }

    const Rulebook& rules_;
    const State& state_;
    Words words_;
    std::size_t position_ = 0;
};

} // namespace

std::string actionText(const Rulebook& rules, const State& state, const Action& action) {
    return joined(wordsOf(rules, state, action));
}

std::optional<Action> readAction(const Rulebook& rules, const State& state, std::string_view text, Problems& problems,
                                 SourcePosition at) {
    const Words words = split(text);
    Words legalTexts;
    for (const Action& action : legalActions(rules, state)) {
        const Words legal = wordsOf(rules, state, action);
        if (legal == words) {
            return action;
        }
        legalTexts.push_back(joined(legal));
    }
    auto action = LooseReader(rules, state, words).read();
    if (!action) {
        problems.push_back({Fault::BadAction, {std::string(text), nearest(joined(words), legalTexts)}, at});
    }
    return action;
}

} // namespace hexwright
