#include "app/sandbox/kept_layout.h"

#include "editor/files/user_folders.h"
#include "editor/library/position_file.h"
#include "engine/game_io/saved_game.h"

#include <QDir>

namespace hexwright {

QString keptLayoutPath() {
    return pathOf(UserFolder::Data) + "/sandbox.yaml";
}

std::optional<QString> keepLayout(const SandboxLayout& layout, const Position& position) {
    const PictureFolders folders = layout.folders();
    YamlNode paths = YamlNode::blockList();
    const auto note = [&](const std::shared_ptr<const Pack>& pack) {
        paths.add(YamlNode::string(folders.sourceOf(*pack)->path.toStdString()));
    };
    for (const PlayerSetup& player : position.rules->setup.players) {
        note(player.faction);
        std::ranges::for_each(player.addOns, note);
    }
    const std::string text = positionText(*position.rules, position.state, isBuiltIn);
    const YamlNode notes = YamlNode::blockMap().add("x-packs", paths).add("x-laid-piles", YamlNode::flag(true));
    QDir().mkpath(pathOf(UserFolder::Data));
    return writeFile(keptLayoutPath(), text + emitYaml(notes) + "\n");
}

std::optional<SandboxLayout> keptLayout(Problems& problems) {
    const auto root = QFileInfo::exists(keptLayoutPath()) ? loadYamlFile(keptLayoutPath(), problems) : std::nullopt;
    const auto position = root ? readGamePosition(*root, packFinderFor({}), problems) : std::nullopt;
    if (!position) {
        return std::nullopt;
    }
    // The files come first, where a pack on loan is looked for whole.
    PictureFolders folders;
    std::vector<PackFile> held;
    const std::vector<Field> paths = Field("x-packs", root->find("x-packs"), root->at, problems).list();
    const auto note = [&](const std::shared_ptr<const Pack>& pack) {
        const QString path = held.size() < paths.size() ? QString::fromStdString(paths[held.size()].string()) : "";
        held.push_back({pack, {}, path, true});
        const auto builtIn = std::ranges::find(builtInPacks(), path, &PackFile::path);
        if (PackFile file = builtIn != builtInPacks().end() ? *builtIn : loadPackFile(path); file.ok) {
            folders.packs.push_back(std::move(file));
        }
    };
    for (const PlayerSetup& player : position->rules->setup.players) {
        note(player.faction);
        std::ranges::for_each(player.addOns, note);
    }
    const std::vector<PackFile> files = folders.packs;
    folders.packs.insert(folders.packs.end(), held.begin(), held.end());
    // Release 1.0 filled the piles with the rest of each faction.
    const bool laid = root->find("x-laid-piles") != nullptr;
    SandboxLayout layout = SandboxLayout::of(Sides(position->rules, folders), position->state,
                                             laid ? SandboxLayout::Piles::Kept : SandboxLayout::Piles::LeftOut);
    layout.catchUpWith(files);
    return layout;
}

} // namespace hexwright
