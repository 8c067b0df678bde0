#include "editor/document/templates.h"

#include "editor/document/recipe_book.h"
#include "engine/pack/editing.h"
#include "engine/pack/spelling.h"
#include "engine/pack_io/pack_source.h"
#include "engine/pack_io/pack_writer.h"

#include <QCoreApplication>

namespace hexwright {
namespace {

Text newPackName(PackKind kind) {
    Text name;
    for (const Language language : allLanguages) {
        const LanguageScope scope(language);
        name.versions[languageCode(language).toStdString()] =
            (kind == PackKind::Faction ? QCoreApplication::translate("Templates", "New faction")
                                       : QCoreApplication::translate("Templates", "New add-on"))
                .toStdString();
    }
    return name;
}

bool definesName(const Definitions& all, const Text& name) {
    return std::ranges::count(all.abilities, name, &Definition::name) > 0 ||
           std::ranges::count(all.markers, name, &Definition::name) > 0;
}

bool lendsName(const Pack& pack, const Text& name) {
    // As in "Borgo (copy)".
    const auto isCopied = [&](const char* language) {
        return name.in(language).starts_with(pack.name.in(language) + " (");
    };
    return (isCopied("en") && isCopied("pl")) || std::ranges::count(pack.tiles, name, &Tile::name) > 0 ||
           definesName(pack.definitions, name);
}

} // namespace

const Pack& tileTemplates() {
    static const PackFile file = loadPackFile(":/templates.yaml");
    return *file.pack;
}

Text newMarkerName(const QString& number) {
    Text name;
    for (const Language language : allLanguages) {
        const LanguageScope scope(language);
        name.versions[languageCode(language).toStdString()] =
            (QCoreApplication::translate("Templates", "New marker") + " " + number).trimmed().toStdString();
    }
    return name;
}

bool isReadyMadeName(const Text& name) {
    return name == newPackName(PackKind::Faction) || name == newPackName(PackKind::AddOn) ||
           name == newMarkerName(QString::fromStdString(name.in("en")).section(' ', 2)) ||
           std::ranges::count(tileTemplates().tiles, name, &Tile::name) > 0 ||
           definesName(standardDefinitions(), name) ||
           std::ranges::any_of(recipes(), [&](const Recipe& recipe) { return definesName(*recipe.source, name); }) ||
           std::ranges::any_of(builtInPacks(), [&](const PackFile& file) { return lendsName(*file.pack, name); });
}

void renameIn(Text& name, const std::string& language, const std::string& words) {
    if (isReadyMadeName(name)) {
        name = {};
    }
    setVersion(name, language, words);
}

Term starterAbility(AbilityHost bearer) {
    constexpr std::array<std::string_view, 6> ids{"unit", "edge", "foundation", "action", "player", "granted"};
    return tileTemplates().definitions.ability(ids.at(static_cast<std::size_t>(bearer)))->body;
}

Term starterMarker() {
    return tileTemplates().definitions.marker("marker")->body;
}

bool isUsuallyOfTable(Entry enters) {
    return enters == Entry::Draw || enters >= Entry::Board;
}

std::string newPackText(PackKind kind, Entry enters) {
    Pack pack{.kind = kind, .name = newPackName(kind), .color = kind == PackKind::Faction ? "#b5541c" : "#2a7f8f"};
    pack.id = idFrom(pack.name.in("en"));
    const auto add = [&](std::initializer_list<std::string_view> ids, Allegiance allegiance = Allegiance::Owner) {
        for (const std::string_view id : ids) {
            pack.tiles.emplace_back(*tileTemplates().tile(id)).allegiance = allegiance;
        }
    };
    pack.enters = kind == PackKind::AddOn ? enters : Entry::Pile;
    pack.ofTable = isUsuallyOfTable(pack.enters);
    switch (pack.enters) {
    case Entry::Pile: add({kind == PackKind::Faction ? "hq" : "brawler"}); break;
    case Entry::Substitution: add({"brawler", "blocker"}); break;
    case Entry::Draw:
        add({"brawler", "shooter", "netter", "blocker"});
        pack.pick = 1;
        break;
    case Entry::Swap: add({"shooter"}); break;
    case Entry::Board: add({"scout"}, Allegiance::Common); break;
    case Entry::Beside: add({"brawler"}, Allegiance::Neutral); break;
    case Entry::Card: add({"move", "push-back"}); break;
    }
    return packText(packNode(pack));
}

std::string textOfCopy(const PackFile& file) {
    Problems problems;
    Inputs inputs = Inputs::assuming(file.encoding);
    std::string text = readText(file.path, problems, &inputs).value_or("");
    if (text.empty()) {
        return packText(packNode(*file.pack));
    }
    while (file.builtIn() && text.starts_with('#')) {
        text.erase(0, text.find('\n') + 1);
    }
    return text;
}

} // namespace hexwright
