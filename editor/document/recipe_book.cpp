#include "editor/document/recipe_book.h"

#include "editor/library/pack_files.h"
#include "engine/pack/limits.h"
#include "engine/pack/validation.h"

#include <QCoreApplication>

namespace hexwright {
namespace {

QString fileOf(Purpose purpose) {
    switch (purpose) {
    case Purpose::Attack: return "attack";
    case Purpose::Defend: return "defend";
    case Purpose::Move: return "move";
    case Purpose::Control: return "control";
    case Purpose::Markers: return "markers";
    case Purpose::HandAndPile: return "hand";
    }
    return {};
}

std::vector<AbilityHost> hostsOf(const Definition& ability, const Field& listed) {
    constexpr std::array<std::string_view, 6> spellings{"unit", "edge", "foundation", "action", "player", "granted"};
    std::vector<AbilityHost> hosts;
    for (const Field& host : listed.list()) {
        hosts.push_back(host.choice(spellings, AbilityHost::Unit));
    }
    if (hosts.empty()) {
        hosts = {AbilityHost::Unit, AbilityHost::Granted};
        if (canBeAction(ability)) {
            hosts.push_back(AbilityHost::Action);
        }
    }
    return hosts;
}

struct RecipeBook {
    RecipeBook() {
        for (const Purpose purpose : allPurposes) {
            Problems none;
            const std::string text =
                readFile(":/recipes/" + fileOf(purpose) + ".yaml", none, limits::fileBytes).value();
            const YamlNode root = parseYaml(text, none).value();
            Definitions& source = sources[static_cast<std::size_t>(purpose)] = readLibrary(text, none);
            for (const Definition& ability : source.abilities) {
                const YamlNode& written = *root.find("abilities")->find(ability.id);
                const auto field = [&](const char* key) { return Field(key, written.find(key), {}, none); };
                all.push_back({purpose, &source, &ability, hostsOf(ability, field("x-on")),
                               QString::fromStdString(field("x-words").string())});
            }
        }
    }

    std::array<Definitions, allPurposes.size()> sources;
    std::vector<Recipe> all;
};

} // namespace

QString purposeName(Purpose purpose) {
    switch (purpose) {
    case Purpose::Attack: return QCoreApplication::translate("Recipes", "Attack");
    case Purpose::Defend: return QCoreApplication::translate("Recipes", "Defend");
    case Purpose::Move: return QCoreApplication::translate("Recipes", "Move");
    case Purpose::Control: return QCoreApplication::translate("Recipes", "Control");
    case Purpose::Markers: return QCoreApplication::translate("Recipes", "Markers");
    case Purpose::HandAndPile: return QCoreApplication::translate("Recipes", "Hand and pile");
    }
    return {};
}

const std::vector<Recipe>& recipes() {
    static const RecipeBook book;
    return book.all;
}

} // namespace hexwright
