#include "engine/pack_io/pack_schema.h"

#include "engine/pack/limits.h"
#include "engine/pack/spelling.h"
#include "engine/pack/validation.h"
#include "engine/pack_io/term_io.h"

#include <set>

// Each schema has the standard form, which text editors offer, and then every other way that the reader takes.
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

YamlNode matching(const std::string& pattern) {
    return typed("string").add("pattern", YamlNode::string(pattern));
}

YamlNode negated(const YamlNode& schema) {
    return YamlNode::flowMap().add("not", schema);
}

// What standardSpelling turns into one of these words.
std::string spellingsPattern(const std::vector<std::string>& words) {
    std::string choices;
    for (const std::string& word : words) {
        std::vector<std::string> forms{word};
        for (const auto& [usual, other] : {std::pair{"-", ""}, {"or", "our"}, {"se", "ce"}}) {
            if (const std::size_t at = word.find(usual); at != std::string::npos) {
                forms.push_back(std::string(word).replace(at, std::string_view(usual).size(), other));
            }
        }
        std::erase_if(forms, [&](const std::string& form) { return standardSpelling(form) != word; });
        for (const std::string& form : forms) {
            choices += choices.empty() ? "" : "|";
            for (const char letter : form) {
                choices += letter == '-' ? "(-|[ _\\t]+)"
                           : letter >= 'a' && letter <= 'z'
                               ? std::string{'[', letter, static_cast<char>(letter - 'a' + 'A'), ']'}
                               : std::string(1, letter);
            }
        }
    }
    return "^[ _\\t]*(" + choices + ")[ _\\t]*$";
}

YamlNode oneOrMany(const YamlNode& item) {
    return anyOf({item, typed("array").add("items", item)});
}

YamlNode optionalList(const YamlNode& item) {
    return anyOf({item, typed("array").add("items", item), typed("null")});
}

YamlNode between(int least, int most, std::string_view type = "integer") {
    return anyOf({typed(type).add("minimum", YamlNode::number(least)).add("maximum", YamlNode::number(most)),
                  reference("quoted-" + std::string(type))});
}

template <std::size_t Size>
YamlNode among(const std::array<std::string_view, Size>& values) {
    const std::vector<std::string> words(values.begin(), values.end());
    return anyOf({YamlNode::flowMap().add("enum", YamlNode::strings(words)), matching(spellingsPattern(words))});
}

// Any name will do, and editors offer the standard ones.
YamlNode nameAmong(const std::vector<Definition>& definitions, bool actionsOnly = false) {
    std::vector<std::string> ids;
    for (const Definition& definition : definitions) {
        if (!actionsOnly || canBeAction(definition)) {
            ids.push_back(definition.id);
        }
    }
    return anyOf({YamlNode::flowMap().add("enum", YamlNode::strings(ids)), reference("plain")});
}

// `path` points to where it will stand, so that a key's other spellings can refer to its standard one.
YamlNode mapAt(const std::string& path, const Properties& properties, const std::vector<std::string>& required,
               const YamlNode& others) {
    YamlNode known = YamlNode::flowMap();
    YamlNode respelt = YamlNode::flowMap().add("^[ _\\t]*[xX](-|[ _\\t]+[^ _\\t])", YamlNode::flag(true));
    const std::string keys = path + "/properties/";
    for (const auto& [key, schema] : properties) {
        known.add(key, schema);
        respelt.add(spellingsPattern({key}), YamlNode::flowMap().add("$ref", YamlNode::string(keys + key)));
    }
    YamlNode schema =
        typed("object").add("properties", known).add("patternProperties", respelt).add("additionalProperties", others);
    YamlNode present = YamlNode::flowList();
    for (const std::string& key : required) {
        present.add(
            anyOf({YamlNode::flowMap().add("required", YamlNode::strings({key})),
                   negated(YamlNode::flowMap().add("propertyNames", negated(matching(spellingsPattern({key})))))}));
    }
    return required.empty() ? schema : schema.add("allOf", present);
}

class SchemaBuilder {
public:
    SchemaBuilder(const Definitions& library, std::function<std::string(Word)> help) : help_(std::move(help)) {
        define("plain", YamlNode::flowMap().add("type", YamlNode::strings({"string", "number", "boolean"})));
        define("flag", anyOf({typed("boolean"), matching(spellingsPattern({"true", "yes", "y", "on", "tak", "false",
                                                                           "no", "n", "off", "nie"}))}));
        define("quoted-integer", matching("^ *\\+?-?[0-9]+ *$"));
        define("quoted-number", matching("^ *\\+?-?([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][-+]?[0-9]+)? *$"));
        define("nothing", anyOf({typed("null"), typed("array").add("maxItems", YamlNode::number(0))}));
        define("id", anyOf({matching("^[a-z0-9-]{1," + std::to_string(limits::idLength) + "}$"), typed("number"),
                            typed("boolean")}));
        define("ability", nameAmong(library.abilities));
        define("action", nameAmong(library.abilities, true));
        define("marker", nameAmong(library.markers));
        const YamlNode version = anyOf({plain_, typed("null")});
        define("text", anyOf({plain_, map("languages", {{"en", version}, {"pl", version}}, {}, version)}));
        const YamlNode offset = between(-50, 50, "number");
        define("picture", anyOf({plain_, map("placed-picture",
                                             {{"file", plain_},
                                              {"x", offset},
                                              {"y", offset},
                                              {"zoom", between(0, 50, "number")},
                                              {"turn", between(-360, 360, "number")},
                                              {"whole-face", flag_}},
                                             {"file"})}));
    }

    YamlNode pack() {
        const YamlNode color = anyOf({matching("^[ _\\t]*#?([0-9a-fA-F]{3}){1,2}[ _\\t]*$"), typed("number")});
        YamlNode schema = mapAt("#",
                                {{"format", between(1, limits::format)},
                                 {"id", reference("id")},
                                 {"kind", among(packKindSpellings)},
                                 {"name", text_},
                                 {"text", text_},
                                 {"idea", text_},
                                 {"difficulty", among(difficultySpellings)},
                                 {"color", color},
                                 {"emblem", plain_},
                                 {"back", optionalMap("back", {{"emblem", plain_}, {"picture", reference("picture")}})},
                                 {"style", style(color)},
                                 {"story", text_},
                                 {"advice", text_},
                                 {"rulings", text_},
                                 {"credits", text_},
                                 {"name-forms", nameForms()},
                                 {"version", plain_},
                                 {"author", plain_},
                                 {"license", plain_},
                                 {"provisional", flag_},
                                 {"enters", among(entrySpellings)},
                                 {"pick", between(1, limits::tiles)},
                                 {"belongs-to", among(belongingSpellings)},
                                 {"most-players", between(2, limits::players)},
                                 {"banned-with", optionalList(plain_)},
                                 {"player-abilities", optionalList(reference("ability"))},
                                 {"abilities", definitions("abilities", Group::Ability)},
                                 {"markers", definitions("markers", Group::Marker)},
                                 {"tiles", optionalList(tile())},
                                 {"tests", anyOf({map("tests", {}, {}, typed("object")), reference("nothing")})}},
                                {"format", "id", "tiles"}, YamlNode::flag(false));
        schema.add("$schema", YamlNode::string("http://json-schema.org/draft-07/schema#"))
            .add("title", YamlNode::string("Hexwright"));
        return schema.add("definitions", shared_);
    }

private:
    YamlNode define(const std::string& name, const YamlNode& schema) {
        shared_.add(name, schema);
        return reference(name);
    }

    YamlNode map(const std::string& name, const Properties& properties, const std::vector<std::string>& required = {},
                 const YamlNode& others = YamlNode::flag(false)) {
        return define(name, mapAt("#/definitions/" + name, properties, required, others));
    }

    YamlNode optionalMap(const std::string& name, const Properties& properties,
                         const YamlNode& others = YamlNode::flag(false)) {
        return anyOf({map(name, properties, {}, others), reference("nothing")});
    }

    YamlNode style(const YamlNode& color) {
        const YamlNode base = among(TileStyle::baseSpellings);
        const YamlNode file = matching("\\.");
        return anyOf({base, optionalMap("style", {{"base", base},
                                                  {"frame", anyOf({among(TileStyle::frameSpellings), file})},
                                                  {"ground", anyOf({among(TileStyle::groundSpellings), file})},
                                                  {"ground-color", color},
                                                  {"frame-color", color},
                                                  {"font", anyOf({among(TileStyle::fontSpellings), file})},
                                                  {"names", among(TileStyle::namesSpellings)},
                                                  {"pictures", among(TileStyle::picturesSpellings)},
                                                  {"emblems", among(TileStyle::emblemsSpellings)}})});
    }

    YamlNode nameForms() {
        YamlNode words = YamlNode::flowList();
        words.items.assign(NameForms().cases.size(), plain_);
        words.add(among(NameForms::genderSpellings));
        const YamlNode count = YamlNode::number(std::ssize(words.items));
        const YamlNode row = typed("array").add("items", words).add("minItems", count).add("maxItems", count);
        return anyOf({typed("array").add("items", row), typed("null")});
    }

    YamlNode tile() {
        const YamlNode strength = between(0, limits::strength);
        const YamlNode bonus = between(-limits::strength, limits::strength);
        const YamlNode marks = optionalMap("marks",
                                           {{"melee", strength},
                                            {"ranged", strength},
                                            {"piercing", strength},
                                            {"armor", flag_},
                                            {"net", flag_},
                                            {"link", flag_}},
                                           flag_);
        const YamlNode effects = optionalMap(
            "effects", {{"melee", bonus}, {"ranged", bonus}, {"initiative", bonus}, {"toughness", bonus}}, flag_);
        const YamlNode point = optionalMap("point", {{"x", between(-1, 1, "number")}, {"y", between(-1, 1, "number")}});
        Properties edges{{"all", marks}};
        for (const Edge edge : allEdges) {
            edges.emplace_back(spelling(edge), marks);
        }
        const Properties face{{"initiative", optionalList(between(0, limits::initiative))},
                              {"edges", optionalMap("edges", edges)}};
        return map("tile",
                   {{"id", reference("id")},
                    {"name", text_},
                    {"text", text_},
                    {"type", among(tileTypeSpellings)},
                    {"count", between(0, limits::copies)},
                    {"health", between(1, limits::health)},
                    {"toughness", between(0, limits::toughness)},
                    face[0],
                    face[1],
                    {"other-face", optionalMap("other-face", face)},
                    {"allegiance", among(allegianceSpellings)},
                    {"grants", effects},
                    {"inflicts", effects},
                    {"abilities", optionalList(reference("ability"))},
                    {"action", reference("action")},
                    {"tags", optionalList(plain_)},
                    {"replaces", plain_},
                    {"provisional", flag_},
                    {"emblem", plain_},
                    {"picture", reference("picture")},
                    {"layout", optionalMap("layout", {}, point)}},
                   {"id", "type"});
    }

    YamlNode definitions(const std::string& name, Group group) {
        Properties keys = keysOf(group);
        keys.insert(keys.begin(),
                    {{"name", text_}, {"text", text_}, {"wording", text_}, {"worded-for", plain_}, {"icon", plain_}});
        return optionalMap(name, {}, optionalMap("one-of-" + name, keys));
    }

    Properties keysOf(Group group) {
        Properties keys;
        for (const Word word : wordsOf(group)) {
            keys.emplace_back(
                spelling(word),
                described(YamlNode::flowMap().add("allOf", YamlNode::flowList().add(valueOf(word))), word));
        }
        return keys;
    }

    // Defined when it is first named. Clauses may hold one another.
    YamlNode named(Group group, YamlNode (SchemaBuilder::*make)(const std::string&, Group)) {
        const std::string name = "group-" + std::to_string(static_cast<int>(group));
        return begun_.insert(group).second ? define(name, (this->*make)(name, group)) : reference(name);
    }

    // With its one-word forms.
    YamlNode clause(const std::string& name, Group group) {
        std::vector<YamlNode> forms{map(name + "-keys", keysOf(group)),
                                    typed("array").add("maxItems", YamlNode::number(0))};
        if (group == Group::Selector) {
            forms.push_back(named(Group::Reach, &SchemaBuilder::choice));
        } else if (group == Group::Step) {
            std::vector<Word> verbs = wordsOf(group);
            std::erase_if(verbs, [](Word verb) { return !standsAlone(verb); });
            forms.push_back(oneOf(verbs));
        }
        return anyOf(forms);
    }

    YamlNode choice(const std::string& /*name*/, Group group) { return oneOf(wordsOf(group)); }

    [[nodiscard]] YamlNode oneOf(const std::vector<Word>& words) const {
        std::vector<YamlNode> values;
        std::vector<std::string> spellings;
        for (const Word word : words) {
            values.push_back(described(YamlNode::flowMap().add("const", YamlNode::string(spelling(word))), word));
            spellings.emplace_back(spelling(word));
        }
        values.push_back(matching(spellingsPattern(spellings)));
        return anyOf(values);
    }

    [[nodiscard]] YamlNode described(YamlNode schema, Word word) const {
        return schema.add("description", YamlNode::string(help_(word)));
    }

    YamlNode valueOf(Word word) {
        const WordInfo& info = infoOf(word);
        switch (info.shape) {
        case Shape::Number: return between(info.least, info.most);
        case Shape::Choice: return named(info.of, &SchemaBuilder::choice);
        case Shape::Choices: return oneOrMany(named(info.of, &SchemaBuilder::choice));
        case Shape::Clause:
            return standsAlone(word) ? anyOf({named(info.of, &SchemaBuilder::clause), flag_})
                                     : named(info.of, &SchemaBuilder::clause);
        case Shape::Clauses: return optionalList(named(info.of, &SchemaBuilder::clause));
        case Shape::AbilityNames: return oneOrMany(reference("ability"));
        case Shape::MarkerNames: return oneOrMany(reference("marker"));
        case Shape::TagNames: return oneOrMany(plain_);
        default: return flag_;
        }
    }

    std::function<std::string(Word)> help_;
    YamlNode plain_ = reference("plain");
    YamlNode flag_ = reference("flag");
    YamlNode text_ = reference("text");
    YamlNode shared_ = YamlNode::flowMap();
    std::set<Group> begun_;
};

} // namespace

YamlNode packSchema(const Definitions& library, const std::function<std::string(Word)>& help) {
    return SchemaBuilder(library, help).pack();
}

} // namespace hexwright
