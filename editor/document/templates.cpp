#include "editor/document/templates.h"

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

} // namespace

const Pack& tileTemplates() {
    static const PackFile file = loadPackFile(":/templates.yaml");
    return *file.pack;
}

bool isPlaceholderName(const Text& name) {
    return name == newPackName(PackKind::Faction) || name == newPackName(PackKind::AddOn) ||
           std::ranges::any_of(tileTemplates().tiles, [&](const Tile& tile) { return tile.name == name; });
}

Term starterAbility(AbilityHost bearer) {
    constexpr std::array<std::string_view, 6> ids{"unit", "edge", "foundation", "action", "player", "granted"};
    return tileTemplates().definitions.ability(ids.at(static_cast<std::size_t>(bearer)))->body;
}

Term starterMarker() {
    return tileTemplates().definitions.marker("marker")->body;
}

std::string newPackText(PackKind kind) {
    Pack pack{.kind = kind, .name = newPackName(kind), .color = kind == PackKind::Faction ? "#b5541c" : "#2a7f8f"};
    pack.id = idFrom(pack.name.in("en"));
    pack.tiles.push_back(*tileTemplates().tile(kind == PackKind::Faction ? "hq" : "brawler"));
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
