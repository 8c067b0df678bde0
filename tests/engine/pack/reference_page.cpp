#include "tests/engine/pack/reference_page.h"

#include "editor/text/rules_text.h"
#include "engine/pack_io/term_io.h"

#include <utility>

namespace hexwright::test {
namespace {

QString spelt(Word word) {
    return "`" + QString::fromStdString(std::string(spelling(word))) + "`";
}

QString headingOf(Group group) {
    switch (group) {
    case Group::Marker: return "Keys of a marker";
    case Group::Ability: return "Keys of an ability";
    case Group::Rule: return "Keys of a rule";
    case Group::Cost: return "Keys of a cost";
    case Group::Selector: return "Keys of a selector";
    case Group::Step: return "Keys of a step";
    case Group::Strike: return "Keys of a strike";
    case Group::Move: return "Keys of a move";
    case Group::Edges: return "Edges";
    case Group::EdgeMarks: return "Added marks";
    case Group::When: return "Moments";
    case Group::HitKind: return "Kinds of hit";
    case Group::EdgeMark: return "Marks";
    case Group::Limit: return "Limits";
    case Group::Until: return "Durations";
    case Group::Reach: return "Reaches";
    case Group::What: return "What to select";
    case Group::Side: return "Sides";
    case Group::Kind: return "Kinds of unit";
    case Group::Quality: return "Qualities";
    case Group::Chooser: return "Choosers";
    case Group::Immunity: return "Immunities";
    case Group::Ban: return "Bans";
    case Group::Trait: return "Traits";
    case Group::Relay: return "Relays";
    case Group::AttackKind: return "Kinds of strike";
    case Group::Volley: return "Volleys";
    case Group::Held: return "Held attacks";
    case Group::Conversion: return "Conversions";
    case Group::Source: return "Sources";
    case Group::Take: return "Keys of taking";
    case Group::Which: return "Which tiles";
    case Group::Heading: return "Headings";
    case Group::Zone: return "Places off the board";
    case Group::TileType: return "Types of tile";
    case Group::Measure: return "Measures";
    case Group::Destination: return "Destinations";
    case Group::None: break;
    }
    return {};
}

QString linkTo(const QString& heading) {
    return QString("[%1](#%2)").arg(heading, heading.toLower().replace(' ', '-'));
}

QString valueOf(const WordInfo& info) {
    switch (info.shape) {
    case Shape::Flag: return "`true`";
    case Shape::Number: return QString("%1 to %2").arg(info.least).arg(info.most);
    case Shape::Choice: return "one of " + linkTo(headingOf(info.of));
    case Shape::Choices: return "any of " + linkTo(headingOf(info.of));
    case Shape::Clause: return linkTo(headingOf(info.of));
    case Shape::Clauses: return "one or a list: " + linkTo(headingOf(info.of));
    case Shape::AbilityNames: return "abilities";
    case Shape::MarkerNames: return "markers";
    default: return "tags";
    }
}

QString nameOf(const Example& example) {
    return QString::fromStdString(example.definition->id) + (example.isMarker ? " marker" : "");
}

QString rulesOf(const Example& example) {
    const Definitions& definitions = example.pack->definitions;
    if (example.isMarker) {
        return markerRules(definitions, *example.definition, Prose::Generated);
    }
    const auto used = [&](const auto& test) { return std::ranges::any_of(example.pack->tiles, test); };
    const auto has = [&](const std::vector<Mention>& list) {
        return std::ranges::count(list, example.definition->id, &Mention::id) > 0;
    };
    const bool onEdge = used([&](const Tile& tile) {
        return std::ranges::any_of(tile.edges, [&](const EdgeMarks& marks) { return has(marks.abilities); });
    });
    const AbilityHost host =
        onEdge                                                                             ? AbilityHost::Edge
        : has(example.pack->playerAbilities)                                               ? AbilityHost::Player
        : used([&](const Tile& tile) { return tile.action.id == example.definition->id; }) ? AbilityHost::Action
        : used([&](const Tile& tile) { return has(tile.grants.abilities) || has(tile.inflicts.abilities); })
            ? AbilityHost::Granted
        : used([&](const Tile& tile) { return tile.type == TileType::Foundation && has(tile.abilities); })
            ? AbilityHost::Foundation
            : AbilityHost::Unit;
    return abilityRules(definitions, *example.definition, host, Prose::Generated);
}

} // namespace

const Example* exampleOf(Word word, const std::vector<Example>& examples) {
    const Example* best = nullptr;
    int fewest = std::numeric_limits<int>::max();
    for (const Example& example : examples) {
        int terms = 0;
        bool uses = false;
        forEachTerm(example.definition->body, [&](const Term& term) {
            ++terms;
            uses = uses || term.word == word;
        });
        if (uses && terms < fewest) {
            fewest = terms;
            best = &example;
        }
    }
    return best;
}

QString referencePage(const std::vector<Example>& examples) {
    QString page = "# Ability reference\n\nEvery word of the vocabulary; [abilities.md](abilities.md) explains how "
                   "they combine. Each example is played by a "
                   "test, which fails without it. This page is generated from the vocabulary table: see "
                   "[adding-a-word.md](adding-a-word.md).\n";
    std::map<QString, const Example*> shown;
    Group group = Group::None;
    for (const WordInfo& info : vocabulary()) {
        const bool isKey = info.shape != Shape::Value;
        if (info.group != std::exchange(group, info.group)) {
            page += "\n## " + headingOf(group) +
                    (isKey ? "\n\n| word | value | meaning | example |\n| --- | --- | --- | --- |\n"
                           : "\n\n| word | meaning | example |\n| --- | --- | --- |\n");
        }
        const Example* example = exampleOf(info.word, examples);
        shown[nameOf(*example)] = example;
        page += "| " + spelt(info.word) + (isKey ? " | " + valueOf(info) : "") + " | " + wordHelp(info.word) + " | " +
                linkTo(nameOf(*example)) + " |\n";
    }
    for (const Example& example : examples) {
        if (example.definition->standard) {
            shown.emplace(nameOf(example), &example);
        }
    }
    page += "\n## Examples\n\nAny pack can name a standard one without defining it.\n";
    for (const auto& [name, example] : shown) {
        page += QString("\n### %1\n\n%2%3\n\n```yaml\n%4\n```\n")
                    .arg(name, example->definition->standard ? "Standard. " : "", rulesOf(*example),
                         QString::fromStdString(emitYaml(termNode(example->definition->body))));
    }
    return page;
}

} // namespace hexwright::test
