#include "engine/game_io/case_run.h"

#include "engine/game_io/action_text.h"
#include "engine/game_io/case_result.h"
#include "engine/game_io/reports.h"
#include "engine/game_io/saved_game.h"
#include "engine/pack/spelling.h"

#include <set>

namespace hexwright {
namespace {

constexpr int mostAnswersInCase = 200'000;

// The same text for the same content, however it is spelt and ordered.
std::string canonical(const YamlNode& node, bool ordered = false) {
    if (!node.isList() && !node.isMap()) {
        return node.isNull() ? "null" : standardSpelling(node.text);
    }
    std::vector<std::string> parts;
    parts.reserve(node.items.size());
    for (std::size_t i = 0; i < node.items.size(); ++i) {
        parts.push_back((node.isMap() ? canonical(node.keys[i]) + ": " : "") + canonical(node.items[i]));
    }
    if (!ordered) {
        std::ranges::sort(parts);
    }
    std::string text = "[";
    for (const std::string& part : parts) {
        text.append(part).append(", ");
    }
    return text + "]";
}

std::vector<std::string> allCellNames() {
    std::vector<std::string> names;
    for (const Cell cell : CellSet::all()) {
        names.push_back(spelling(cell));
    }
    return names;
}

// Calls visit(name, field) for each of `names`, whether the map lists it or not. Any other key is a problem.
template <typename Visit>
void forEachNamed(const Field& map, const std::vector<std::string>& names, const Visit& visit) {
    Record record(map);
    for (const std::string& name : names) {
        visit(name, record[name]);
    }
    record.finish();
}

class Expectations {
public:
    Expectations(const GameRecord& record, std::vector<Difference>& differences)
        : record_(record), result_(wholeResult(*record.rules, record.state())), differences_(differences) {}

    void check(Record& expect) {
        exact_ = expect["exact"].flag();
        for (const std::string key : {"board", "foundations"}) {
            forEachNamed(expect[key], allCellNames(),
                         [&](const std::string& cell, const Field& want) { checkPiece(key, cell, want); });
        }
        const Field marked = expect["marked-cells"];
        forEachNamed(marked, allCellNames(), [&](const std::string& cell, const Field& want) {
            checkOwned("marked-cells", cell, want, exact_ || marked.present());
        });
        std::vector<std::string> players;
        std::ranges::transform(record_.rules->setup.players, std::back_inserter(players), &PlayerSetup::id);
        for (const std::string_view key : playerResultKeys) {
            forEachNamed(expect[key], players, [&](const std::string& player, const Field& want) {
                checkOwned(std::string(key), player, want, exact_ && key != "health" && key != "out");
            });
        }
        for (const std::string key : {"to-move", "turn", "result", "asking"}) {
            const Field want = expect[key];
            if (want.present() || (exact_ && (key == "result" || key == "asking"))) {
                compare({.key = key, .expected = want.present() ? want.node() : usualResult(key), .at = want.keyAt()},
                        *result_.find(key));
            }
        }
        checkActions(expect["legal"], true);
        checkActions(expect["illegal"], false);
    }

private:
    void compare(Difference difference, const YamlNode& found) {
        const bool ordered = difference.key == "pile";
        if (canonical(difference.expected, ordered) != canonical(found, ordered)) {
            difference.found = found;
            differences_.push_back(std::move(difference));
        }
    }

    void checkOwned(const std::string& key, const std::string& owner, const Field& want, bool evenUnlisted) {
        if (want.present() || evenUnlisted) {
            const YamlNode* found = result_.find(key)->find(owner);
            compare({.key = key,
                     .owner = owner,
                     .expected = want.present() ? want.node() : usualResult(key),
                     .at = want.keyAt()},
                    found != nullptr ? *found : usualResult(key));
        }
    }

    void checkPiece(const std::string& key, const std::string& cell, const Field& want) {
        if (!want.present() && !exact_) {
            return;
        }
        const YamlNode* found = result_.find(key)->find(cell);
        const std::size_t before = differences_.size();
        Record listed(want.node().isNull() ? Field(cell, nullptr, want.keyAt(), want.problems()) : want);
        listed["at"];
        for (const std::string_view field : pieceResultKeys) {
            const Field value = listed[field];
            if (found != nullptr && found->find(field) != nullptr && (value.present() || exact_)) {
                compare({.key = key,
                         .owner = cell,
                         .field = std::string(field),
                         .expected = value.present() ? value.node() : usualOfPiece(field, want.node()),
                         .at = want.keyAt()},
                        *found->find(field));
            }
        }
        listed.finish();
        const bool another = std::ranges::any_of(std::span(differences_).subspan(before), [](const Difference& one) {
            return one.field == "tile" || one.field == "player";
        });
        if (another || (found == nullptr) != want.node().isNull()) {
            differences_.resize(before);
            differences_.push_back({.key = key,
                                    .owner = cell,
                                    .expected = want.node(),
                                    .found = found != nullptr ? *found : YamlNode(),
                                    .at = want.keyAt()});
        }
    }

    void checkActions(const Field& actions, bool legal) {
        if (!actions.present()) {
            return;
        }
        std::multiset<std::string> offered;
        for (const Action& action : legalActions(*record_.rules, record_.state())) {
            offered.insert(standardSpelling(actionText(*record_.rules, record_.state(), action)));
        }
        for (const Field& action : actions.list()) {
            if (offered.count(action.keyword()) != (legal ? 1 : 0)) {
                differences_.push_back({.kind = legal ? Difference::Kind::NotLegal : Difference::Kind::Legal,
                                        .expected = action.node(),
                                        .at = action.at()});
            }
        }
    }

    const GameRecord& record_;
    YamlNode result_;
    std::vector<Difference>& differences_;
    bool exact_ = false;
};

// With all four keys, or just those that are compared, and no entry for an unwounded tile.
YamlNode comparableOutcome(const Field& field, const std::set<std::string>& keys) {
    Record outcome(field);
    YamlNode made = YamlNode::flowMap().add("destroyed", YamlNode::strings(outcome["destroyed"].keywords()));
    YamlNode wounds = YamlNode::flowMap();
    for (const Field& wound : outcome["wounds"].entries()) {
        if (const int total = wound.number(0, 255); total > 0) {
            wounds.add(wound.key(), YamlNode::number(total));
        }
    }
    made.add("wounds", wounds);
    for (const std::string key : {"moved", "placed"}) {
        if (const Field value = outcome[key]; keys.contains(key) && !value.node().items.empty()) {
            made.add(key, value.node());
        }
    }
    outcome.finish();
    made.at = field.at();
    return made;
}

void checkOutcomes(const Position& position, const Field& listed, Outcomes compared, CaseRun& run) {
    const auto outcomes = battleOutcomes(*position.rules, position.state, position.state.turn.seat, mostAnswersInCase);
    if (!outcomes) {
        listed.report(Fault::TooManyOutcomes, {std::to_string(mostAnswersInCase)});
        return;
    }
    run.outcomes = *outcomesReport(*position.rules, *outcomes).find("outcomes");
    GameRecord& record = run.record.emplace(GameRecord::begin(position.rules, position.state, true));
    for (const Action& answer : outcomes->front().answers) {
        record.take(answer);
    }
    std::set<std::string> keys;
    for (const std::string key : {"moved", "placed"}) {
        const auto lists = [&](const Field& outcome) { return outcome.node().find(key) != nullptr; };
        if (compared == Outcomes::Whole || std::ranges::any_of(listed.list(), lists)) {
            keys.insert(key);
        }
    }
    const auto distinct = [&](const Field& list) {
        std::map<std::string, YamlNode> byContent;
        for (const Field& outcome : list.list()) {
            const YamlNode node = comparableOutcome(outcome, keys);
            byContent.emplace(canonical(node), node);
        }
        return byContent;
    };
    const auto expected = distinct(listed);
    const auto found = distinct(Field("outcomes", &run.outcomes, {}, run.problems));
    for (const auto& [content, outcome] : expected) {
        if (!found.contains(content)) {
            run.differences.push_back(
                {.kind = Difference::Kind::MissingOutcome, .expected = outcome, .at = outcome.at});
        }
    }
    for (const auto& [content, outcome] : found) {
        if (!expected.contains(content)) {
            run.differences.push_back({.kind = Difference::Kind::ExtraOutcome, .found = outcome, .at = listed.keyAt()});
        }
    }
}

// Only the last action may be the one that is to be refused, and it must be an action.
void checkActionsAndResult(const Position& position, bool loneBattle, const Field& expected, CaseRun& run) {
    Record expect(expected);
    const Field refused = expect["refused"];
    GameRecord& record = run.record.emplace(GameRecord::begin(position.rules, position.state, loneBattle));
    for (const WrittenAction& written : position.actions) {
        // After a lone battle there is no turn to act in.
        if (Problems why; (loneBattle && !record.state().asking()) || !record.take(written, why)) {
            const bool illegal = why.empty() || why.back().fault == Fault::IllegalAction;
            if (!refused.flag() || !illegal || &written != &position.actions.back()) {
                run.differences.push_back(
                    {.kind = Difference::Kind::Refused, .expected = YamlNode::string(written.text), .at = written.at});
            }
            return;
        }
    }
    if (refused.flag()) {
        run.differences.push_back({.kind = Difference::Kind::NotRefused, .at = refused.keyAt()});
        return;
    }
    Expectations(record, run.differences).check(expect);
    expect.finish();
}

} // namespace

bool isCase(const YamlNode& root) {
    return root.find("outcomes") != nullptr || root.find("expect") != nullptr;
}

CaseRun runCase(const YamlNode& root, const PackFinder& findPack, Outcomes compared) {
    CaseRun run;
    const auto field = [&](const std::string& key) { return Field(key, root.find(key), root.at, run.problems); };
    const Field expect = field("expect");
    YamlNode written = root;
    written.erase("battle");
    written.erase("pack");
    const auto position = readGamePosition(written, findPack, run.problems);
    if (!position) {
        const Field refused("refused", expect.node().find("refused"), root.at, run.problems);
        if (refused.flag() && field("actions").list().empty()) {
            run.problems.clear();
        }
        return run;
    }
    if (!field("outcomes").present() && expect.node().items.empty()) {
        expect.report(expect.present() ? Fault::MissingValue : Fault::MissingKey, {"expect"});
    }
    if (field("outcomes").present()) {
        checkOutcomes(*position, field("outcomes"), compared, run);
    }
    if (!expect.node().items.empty()) {
        checkActionsAndResult(*position, field("battle").flag(), expect, run);
    }
    sortByPosition(run.problems);
    return run;
}

} // namespace hexwright
