#include "engine/pack_io/pack_schema.h"

#include "engine/pack/limits.h"
#include "engine/pack/validation.h"
#include "engine/pack_io/term_io.h"

namespace hexwright {
namespace {

using Properties = std::vector<std::pair<std::string, YamlNode>>;

YamlNode typed(std::string_view type) {
    return YamlNode::flowMap().add("type", YamlNode::string(type));
}

YamlNode reference(std::string_view name) {
    return YamlNode::flowMap().add("$ref", YamlNode::string("#/definitions/" + std::string(name)));
}

YamlNode anyOf(std::vector<YamlNode> options) {
    return YamlNode::flowMap().add("anyOf", {.kind = YamlNode::Kind::List, .items = std::move(options)});
}

YamlNode oneOrMany(const YamlNode& item) {
    return anyOf({item, typed("array").add("items", item)});
}

YamlNode between(int least, int most, std::string_view type = "integer") {
    return typed(type).add("minimum", YamlNode::number(least)).add("maximum", YamlNode::number(most));
}

YamlNode among(const std::vector<std::string>& values) {
    return YamlNode::flowMap().add("enum", YamlNode::strings(values));
}

template <std::size_t Size>
YamlNode among(const std::array<std::string_view, Size>& values) {
    return among(std::vector<std::string>(values.begin(), values.end()));
}

YamlNode object(const Properties& properties, const std::vector<std::string>& required = {},
                const YamlNode& others = YamlNode::flag(false)) {
    YamlNode known = YamlNode::flowMap();
    for (const auto& [key, schema] : properties) {
        known.add(key, schema);
    }
    YamlNode schema = typed("object").add("properties", known).add("additionalProperties", others);
    schema.add("patternProperties", YamlNode::flowMap().add("^x-", YamlNode::flag(true)));
    return required.empty() ? schema : schema.add("required", YamlNode::strings(required));
}

// Any id will do, and editors offer the standard ones.
YamlNode nameAmong(const std::vector<Definition>& definitions, bool actionsOnly = false) {
    std::vector<std::string> ids;
    for (const Definition& definition : definitions) {
        if (!actionsOnly || canBeAction(definition)) {
            ids.push_back(definition.id);
        }
    }
    return anyOf({among(ids), reference("id")});
}

class VocabularySchema {
public:
    explicit VocabularySchema(std::function<std::string(Word)> help) : help_(std::move(help)) {}

    [[nodiscard]] Properties keysOf(Group group) const {
        Properties keys;
        for (const Word word : wordsOf(group)) {
            keys.emplace_back(
                spelling(word),
                described(YamlNode::flowMap().add("allOf", YamlNode::flowList().add(valueOf(infoOf(word)))), word));
        }
        return keys;
    }

    // With its one-word forms.
    [[nodiscard]] YamlNode clause(Group group) const {
        std::vector<YamlNode> forms{object(keysOf(group))};
        if (group == Group::Selector) {
            forms.push_back(choice(Group::Reach));
        } else if (group == Group::Move || group == Group::Strike) {
            forms.push_back(YamlNode::flowMap().add("const", YamlNode::flag(true)));
        }
        for (const Word verb : group == Group::Step ? wordsOf(group) : std::vector<Word>()) {
            if (standsAlone(verb)) {
                forms.push_back(constant(verb));
            }
        }
        return anyOf(forms);
    }

    static std::string nameOf(Group group) { return "clause-" + std::to_string(static_cast<int>(group)); }

private:
    [[nodiscard]] YamlNode described(YamlNode schema, Word word) const {
        return schema.add("description", YamlNode::string(help_(word)));
    }

    [[nodiscard]] YamlNode constant(Word word) const {
        return described(YamlNode::flowMap().add("const", YamlNode::string(spelling(word))), word);
    }

    [[nodiscard]] YamlNode choice(Group group) const {
        std::vector<YamlNode> values;
        std::ranges::transform(wordsOf(group), std::back_inserter(values), [&](Word word) { return constant(word); });
        return anyOf(values);
    }

    [[nodiscard]] YamlNode valueOf(const WordInfo& info) const {
        switch (info.shape) {
        case Shape::Number: return between(info.least, info.most);
        case Shape::Choice: return choice(info.of);
        case Shape::Choices: return oneOrMany(choice(info.of));
        case Shape::Clause: return reference(nameOf(info.of));
        case Shape::Clauses: return oneOrMany(reference(nameOf(info.of)));
        case Shape::AbilityNames: return oneOrMany(reference("ability"));
        case Shape::MarkerNames: return oneOrMany(reference("marker"));
        case Shape::TagNames: return oneOrMany(reference("id"));
        default: return typed("boolean");
        }
    }

    std::function<std::string(Word)> help_;
};

YamlNode tileSchema() {
    const YamlNode strength = between(0, limits::strength);
    const YamlNode bonus = between(-limits::strength, limits::strength);
    const YamlNode flag = typed("boolean");
    const YamlNode marks = object({{"melee", strength},
                                   {"ranged", strength},
                                   {"piercing", strength},
                                   {"armor", flag},
                                   {"net", flag},
                                   {"link", flag}},
                                  {}, flag);
    const YamlNode effects =
        object({{"melee", bonus}, {"ranged", bonus}, {"initiative", bonus}, {"toughness", bonus}}, {}, flag);
    const YamlNode point = object({{"x", between(-1, 1, "number")}, {"y", between(-1, 1, "number")}});
    Properties edges{{"all", marks}};
    for (const Edge edge : allEdges) {
        edges.emplace_back(spelling(edge), marks);
    }
    return object({{"id", reference("id")},
                   {"name", reference("text")},
                   {"text", reference("text")},
                   {"type", among(tileTypeSpellings)},
                   {"count", between(0, limits::copies)},
                   {"health", between(1, limits::health)},
                   {"toughness", between(0, limits::toughness)},
                   {"initiative", oneOrMany(between(0, limits::initiative))},
                   {"edges", object(edges)},
                   {"grants", effects},
                   {"inflicts", effects},
                   {"abilities", oneOrMany(reference("ability"))},
                   {"action", reference("action")},
                   {"tags", oneOrMany(reference("id"))},
                   {"replaces", reference("id")},
                   {"provisional", flag},
                   {"emblem", typed("string")},
                   {"picture", reference("picture")},
                   {"layout", object({}, {}, point)}},
                  {"id", "type"});
}

YamlNode definitionsSchema(const VocabularySchema& words, Group group) {
    Properties keys = words.keysOf(group);
    keys.insert(keys.begin(), {{"name", reference("text")}, {"text", reference("text")}, {"icon", typed("string")}});
    return object({}, {}, object(keys));
}

} // namespace

YamlNode packSchema(const Definitions& library, const std::function<std::string(Word)>& help) {
    const VocabularySchema words(help);
    const YamlNode plain = anyOf({typed("string"), typed("number")});
    const YamlNode offset = between(-50, 50, "number");
    YamlNode shared = YamlNode::flowMap();
    shared.add("id", typed("string").add("pattern",
                                         YamlNode::string("^[a-z0-9-]{1," + std::to_string(limits::idLength) + "}$")));
    shared.add("text", anyOf({plain, object({{"en", plain}, {"pl", plain}}, {}, plain)}));
    shared.add("picture", anyOf({typed("string"), object({{"file", typed("string")},
                                                          {"x", offset},
                                                          {"y", offset},
                                                          {"zoom", between(0, 50, "number")},
                                                          {"turn", between(-360, 360, "number")},
                                                          {"whole-face", typed("boolean")}},
                                                         {"file"})}));
    shared.add("ability", nameAmong(library.abilities))
        .add("action", nameAmong(library.abilities, true))
        .add("marker", nameAmong(library.markers));
    for (const Group group : {Group::Rule, Group::Cost, Group::Selector, Group::Step, Group::Strike, Group::Move,
                              Group::Edges, Group::EdgeMarks}) {
        shared.add(VocabularySchema::nameOf(group), words.clause(group));
    }
    YamlNode schema = object({{"format", between(1, limits::format)},
                              {"id", reference("id")},
                              {"kind", among(packKindSpellings)},
                              {"name", reference("text")},
                              {"text", reference("text")},
                              {"color", typed("string").add("pattern", YamlNode::string("^#?([0-9a-fA-F]{3}){1,2}$"))},
                              {"emblem", typed("string")},
                              {"back", object({{"emblem", typed("string")}, {"picture", reference("picture")}})},
                              {"version", plain},
                              {"author", plain},
                              {"license", plain},
                              {"provisional", typed("boolean")},
                              {"enters", among(entrySpellings)},
                              {"pick", between(1, limits::tiles)},
                              {"banned-with", oneOrMany(reference("id"))},
                              {"player-abilities", oneOrMany(reference("ability"))},
                              {"abilities", definitionsSchema(words, Group::Ability)},
                              {"markers", definitionsSchema(words, Group::Marker)},
                              {"tiles", typed("array").add("items", tileSchema())}},
                             {"format", "id", "tiles"});
    schema.add("$schema", YamlNode::string("http://json-schema.org/draft-07/schema#"))
        .add("title", YamlNode::string("Hexwright"));
    return schema.add("definitions", shared);
}

} // namespace hexwright
