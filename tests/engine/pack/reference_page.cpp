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
    constexpr std::array headings{"",
                                  "Keys of a marker",
                                  "Keys of an ability",
                                  "Keys of a rule",
                                  "Keys of a cost",
                                  "Keys of a selector",
                                  "Keys of a step",
                                  "Keys of a strike",
                                  "Keys of a move",
                                  "Edges",
                                  "Added marks",
                                  "Moments",
                                  "Kinds of hit",
                                  "Marks",
                                  "Limits",
                                  "Durations",
                                  "Reaches",
                                  "What to select",
                                  "Sides",
                                  "Kinds of unit",
                                  "Qualities",
                                  "Choosers",
                                  "Immunities",
                                  "Bans",
                                  "Traits",
                                  "Relays",
                                  "Kinds of strike",
                                  "Volleys",
                                  "Held attacks",
                                  "Conversions",
                                  "Sources",
                                  "Destinations"};
    static_assert(headings.size() == static_cast<std::size_t>(Group::Destination) + 1);
    return headings[static_cast<std::size_t>(group)];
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
        return markerRules(definitions, *example.definition);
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
    return abilityRules(definitions, *example.definition, host);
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
