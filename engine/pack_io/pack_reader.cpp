#include "engine/pack_io/pack_reader.h"

#include "engine/pack/limits.h"
#include "engine/pack/spelling.h"
#include "engine/pack/validation.h"
#include "engine/pack_io/term_io.h"

#include <utility>

namespace hexwright {
namespace {

constexpr int mostMentions = 50; // in one list; they are compared in pairs

std::string readPath(const Field& field) {
    std::string path = field.string();
    std::ranges::replace(path, '\\', '/');
    if (!staysInFolder(path)) {
        field.report(Fault::PathLeavesPack, {path});
        return {};
    }
    return path;
}

std::string readColor(const Field& field, const std::string& otherwise) {
    if (!field.present()) {
        return otherwise;
    }
    if (field.node().isNull()) {
        field.report(Fault::UnquotedColor);
        return otherwise;
    }
    std::string digits = field.keyword();
    if (digits.starts_with('#')) {
        digits.erase(0, 1);
    }
    if (digits.size() == 3) {
        digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    }
    if (digits.size() != 6 || digits.find_first_not_of("0123456789abcdef") != std::string::npos) {
        field.report(Fault::BadColor, {field.node().text});
        return otherwise;
    }
    return "#" + digits;
}

TilePoint readPoint(Record& record, double farthest) {
    return {record["x"].decimal(-farthest, farthest), record["y"].decimal(-farthest, farthest)};
}

Picture readPicture(const Field& field) {
    if (!field.node().isMap()) {
        return {.file = readPath(field)};
    }
    Record record(field);
    Picture picture{.file = readPath(record.required("file")),
                    .offset = readPoint(record, 50),
                    .zoom = record["zoom"].decimal(0.01, 50, 1),
                    .turn = record["turn"].decimal(-360, 360),
                    .wholeFace = record["whole-face"].flag()};
    record.finish();
    return picture;
}

template <typename Choice, std::size_t Size>
std::optional<Choice> readChoice(const Field& field, const std::array<std::string_view, Size>& spellings) {
    const auto index = field.oneOf({spellings.begin(), spellings.end()});
    return index ? std::optional(static_cast<Choice>(*index)) : std::nullopt;
}

// As with an icon, a dot tells a file from a keyword.
template <typename Choice, std::size_t Size>
TileStyle::Part<Choice> readPart(const Field& field, const std::array<std::string_view, Size>& spellings) {
    if (field.node().text.find('.') != std::string::npos) {
        return {.file = readPath(field)};
    }
    return {.choice = readChoice<Choice>(field, spellings)};
}

TileStyle readStyle(const Field& field) {
    using Style = TileStyle;
    if (field.node().isScalar()) {
        return {.base = field.choice(Style::baseSpellings, Style::Base::Classic)};
    }
    Record record(field);
    Style style{.base = record["base"].choice(Style::baseSpellings, Style::Base::Classic),
                .frame = readPart<Style::Frame>(record["frame"], Style::frameSpellings),
                .ground = readPart<Style::Ground>(record["ground"], Style::groundSpellings),
                .font = readPart<Style::Font>(record["font"], Style::fontSpellings),
                .groundColor = readColor(record["ground-color"], {}),
                .frameColor = readColor(record["frame-color"], {}),
                .names = readChoice<Style::Names>(record["names"], Style::namesSpellings),
                .pictures = readChoice<Style::Pictures>(record["pictures"], Style::picturesSpellings),
                .emblems = readChoice<Style::Emblems>(record["emblems"], Style::emblemsSpellings)};
    record.finish();
    return style;
}

std::vector<Mention> readMentions(const Field& field) {
    std::vector<Mention> mentions;
    for (const Field& item : field.list(mostMentions)) {
        Mention mention{item.keyword(), item.at()};
        if (!mention.id.empty() && std::ranges::find(mentions, mention) == mentions.end()) {
            mentions.push_back(std::move(mention));
        }
    }
    return mentions;
}

class TileReader {
public:
    explicit TileReader(std::vector<std::string> abilityIds) : abilityIds_(std::move(abilityIds)) {}

    [[nodiscard]] Tile read(const Field& field) const {
        Record record(field);
        Tile tile{.id = record.required("id").id(),
                  .name = record["name"].text(),
                  .text = record["text"].text(),
                  .at = field.at()};
        if (tile.name.empty()) {
            tile.name.versions[""] = tile.id;
        }
        tile.type = record.required("type").choice(tileTypeSpellings, TileType::Warrior);
        tile.count = record["count"].number(0, limits::copies, 1);
        tile.health = record["health"].number(1, limits::health, tile.type == TileType::Hq ? usualHealth : 0);
        tile.toughness = record["toughness"].number(0, limits::toughness);
        tile.initiative = readInitiative(record["initiative"]);
        tile.edges = readEdges(record["edges"]);
        if (const Field other = record["other-face"]; other.present()) {
            Record face(other);
            tile.otherFace = {readInitiative(face["initiative"]), readEdges(face["edges"])};
            face.finish();
        }
        tile.allegiance = record["allegiance"].choice(allegianceSpellings, Allegiance::Owner);
        tile.grants = readEffects(record["grants"]);
        tile.inflicts = readEffects(record["inflicts"]);
        tile.abilities = readMentions(record["abilities"]);
        const Field action = record["action"];
        tile.action = {action.keyword(), action.at()};
        tile.tags = record["tags"].keywords();
        tile.replaces = record["replaces"].keyword();
        tile.provisional = record["provisional"].flag();
        tile.emblem = record["emblem"].keyword();
        tile.picture = readPicture(record["picture"]);
        for (const Field& entry : record["layout"].entries()) {
            Record place(entry);
            tile.layout[entry.key()] = readPoint(place, 1);
            place.finish();
        }
        record.finish();
        return tile;
    }

private:
    // Any key that is not a plain value names an ability.
    void readAbilityFlags(const Record& record, std::vector<Mention>& abilities) const {
        for (const Field& entry : record.rest()) {
            if (std::ranges::find(abilityIds_, entry.key()) == abilityIds_.end()) {
                std::vector<std::string> known = record.asked();
                known.insert(known.end(), abilityIds_.begin(), abilityIds_.end());
                entry.reportUnknownKey(known);
                continue;
            }
            std::erase(abilities, Mention{entry.key()});
            if (entry.flag()) {
                abilities.push_back({entry.key(), entry.keyAt()});
            }
        }
    }

    void readMarks(const Field& field, EdgeMarks& marks) const {
        Record record(field);
        marks.melee = record["melee"].number(0, limits::strength, marks.melee);
        marks.ranged = record["ranged"].number(0, limits::strength, marks.ranged);
        marks.piercing = record["piercing"].number(0, limits::strength, marks.piercing);
        marks.armor = record["armor"].flag(marks.armor);
        marks.net = record["net"].flag(marks.net);
        marks.link = record["link"].flag(marks.link);
        readAbilityFlags(record, marks.abilities);
    }

    static std::vector<int> readInitiative(const Field& field) {
        std::vector<int> values;
        for (const Field& value : field.list(limits::initiativeValues)) {
            values.push_back(value.number(0, limits::initiative));
        }
        std::ranges::sort(values, std::greater());
        return values;
    }

    [[nodiscard]] std::array<EdgeMarks, sideCount> readEdges(const Field& field) const {
        Record record(field);
        EdgeMarks all;
        readMarks(record["all"], all);
        std::array<EdgeMarks, sideCount> edges;
        edges.fill(all);
        for (const Edge edge : allEdges) {
            readMarks(record[spelling(edge)], edges[indexOf(edge)]);
        }
        record.finish();
        return edges;
    }

    [[nodiscard]] Effects readEffects(const Field& field) const {
        Record record(field);
        const auto value = [&](std::string_view key) {
            return record[key].number(-limits::strength, limits::strength);
        };
        Effects effects{value("melee"), value("ranged"), value("initiative"), value("toughness")};
        readAbilityFlags(record, effects.abilities);
        return effects;
    }

    std::vector<std::string> abilityIds_;
};

std::vector<Definition> readDefinitionMap(const Field& field, Group group) {
    std::vector<Definition> definitions;
    for (const Field& entry : field.entries()) {
        if (definitions.size() == limits::definitions) {
            field.report(Fault::TooMany, {field.key(), std::to_string(limits::definitions)});
            break;
        }
        if (!isId(entry.key())) {
            entry.report(Fault::BadId, {entry.key(), idFrom(entry.key())});
        }
        Record record(entry);
        Definition definition{.id = entry.key(),
                              .name = record["name"].text(),
                              .text = record["text"].text(),
                              .wording = record["wording"].text(),
                              .wordedFor = record["worded-for"].keyword(),
                              .icon = readPath(record["icon"])};
        definition.body = readClause(record.rest(), group, record.asked());
        definition.body.at = entry.keyAt();
        if (definition.wordingIsOld()) {
            field.problems().push_back(
                {Fault::WordingIsOld, {definition.id, definition.ruleDigest()}, entry.keyAt(), Severity::Warning});
        }
        definitions.push_back(std::move(definition));
    }
    return definitions;
}

Definitions readDefinitions(Record& record) {
    return {readDefinitionMap(record["abilities"], Group::Ability),
            readDefinitionMap(record["markers"], Group::Marker)};
}

void readTiles(const Field& field, const Definitions& library, Pack& pack) {
    if (field.node().isScalar() || (field.node().isMap() && field.node().find("id") == nullptr)) {
        field.report(Fault::ExpectedList, {field.key()});
        return;
    }
    std::vector<std::string> abilityIds;
    for (const Definitions* source : {&std::as_const(pack).definitions, &library}) {
        std::ranges::transform(source->abilities, std::back_inserter(abilityIds), &Definition::id);
    }
    const TileReader reader(std::move(abilityIds));
    std::map<std::string, int> lines;
    for (const Field& item : field.list(limits::tiles)) {
        pack.tiles.push_back(reader.read(item));
        const Tile& tile = pack.tiles.back();
        if (const auto [first, isNew] = lines.emplace(tile.id, tile.at.line); !isNew && !tile.id.empty()) {
            item.report(Fault::DuplicateId, {tile.id, std::to_string(first->second)});
        }
    }
}

// What a test says is read when it is run: one that no longer fits its pack must not stop the pack.
void checkTests(const Field& field) {
    const std::vector<Field> tests = field.entries();
    if (std::ssize(tests) > limits::definitions) {
        field.report(Fault::TooMany, {field.key(), std::to_string(limits::definitions)});
    }
    for (const Field& test : tests) {
        if (!isId(test.key())) {
            test.report(Fault::BadId, {test.key(), idFrom(test.key())});
        } else if (!test.node().isMap()) {
            test.report(Fault::ExpectedMap, {test.key()});
        }
    }
}

std::vector<NameForms> readNameForms(const Field& field) {
    std::vector<NameForms> all;
    for (const Field& row : field.list(limits::tiles + 1)) {
        NameForms forms;
        const std::vector<Field> words = row.list();
        if (words.size() != forms.cases.size() + 1) {
            row.report(Fault::BadNameForms, {std::to_string(words.size())});
            continue;
        }
        std::ranges::transform(words.begin(), words.end() - 1, forms.cases.begin(), &Field::string);
        forms.gender = words.back().choice(NameForms::genderSpellings, forms.gender);
        all.push_back(std::move(forms));
    }
    return all;
}

void readHeading(Record& record, Pack& pack) {
    pack.id = record.required("id").id();
    pack.kind = record["kind"].choice(packKindSpellings, PackKind::Faction);
    pack.name = record["name"].text();
    if (pack.name.empty()) {
        pack.name.versions[""] = pack.id;
    }
    pack.text = record["text"].text();
    pack.idea = record["idea"].text();
    pack.difficulty = record["difficulty"].choice(difficultySpellings, Difficulty::Unrated);
    pack.color = readColor(record["color"], pack.color);
    pack.emblem = record["emblem"].keyword();
    Record back(record["back"]);
    pack.back = {back["emblem"].keyword(), readPicture(back["picture"])};
    back.finish();
    pack.style = readStyle(record["style"]);
    pack.story = record["story"].text();
    pack.advice = record["advice"].text();
    pack.rulings = record["rulings"].text();
    pack.credits = record["credits"].text();
    pack.nameForms = readNameForms(record["name-forms"]);
    pack.version = record["version"].string();
    pack.author = record["author"].string();
    pack.license = record["license"].string();
    pack.provisional = record["provisional"].flag();
    pack.enters = record["enters"].choice(entrySpellings, Entry::Pile);
    pack.pick = record["pick"].number(1, limits::tiles);
    pack.ofTable = record["belongs-to"].choice(belongingSpellings, 0) == 1;
    pack.mostPlayers = record["most-players"].number(2, limits::players);
    pack.bannedWith = record["banned-with"].keywords();
    pack.playerAbilities = readMentions(record["player-abilities"]);
}

} // namespace

bool staysInFolder(std::string_view path) {
    const std::string fenced = "/" + std::string(path) + "/";
    return !path.starts_with('/') && path.find_first_of(std::string_view(":\\\0", 3)) == std::string_view::npos &&
           fenced.find("/../") == std::string::npos;
}

PackReading readPack(const YamlNode& root, const Definitions& library) {
    PackReading reading;
    auto record = openDocument(root, reading.problems);
    if (!record) {
        return reading;
    }
    reading.parsed = true;
    Pack& pack = reading.pack;
    pack.at = root.at;
    readHeading(*record, pack);
    pack.definitions = readDefinitions(*record);
    readTiles(record->required("tiles"), library, pack);
    checkTests((*record)["tests"]);
    record->finish();
    borrowDefinitions(pack, library);
    validate(pack, library, reading.problems);
    sortByPosition(reading.problems);
    return reading;
}

PackReading readPack(std::string_view utf8, const Definitions& library) {
    Problems problems;
    const auto root = parseYaml(utf8, problems);
    PackReading reading = root ? readPack(*root, library) : PackReading{};
    reading.problems.insert(reading.problems.end(), problems.begin(), problems.end());
    sortByPosition(reading.problems);
    return reading;
}

Definitions readLibrary(std::string_view utf8, Problems& problems) {
    const auto root = parseYaml(utf8, problems);
    auto record = root ? openDocument(*root, problems) : std::nullopt;
    if (!record) {
        return {};
    }
    Definitions library = readDefinitions(*record);
    record->finish();
    return library;
}

} // namespace hexwright
