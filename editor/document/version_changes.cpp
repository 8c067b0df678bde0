#include "editor/document/version_changes.h"

#include "editor/document/pack_changes.h"
#include "editor/document/pack_document.h"
#include "editor/document/pack_pictures.h"
#include "editor/document/pack_storage.h"
#include "editor/library/pack_tests.h"
#include "editor/text/language.h"

namespace hexwright {
namespace {

struct VersionChanges {
    Q_DECLARE_TR_FUNCTIONS(VersionChanges)
};

void renamePicture(YamlNode& node, const std::string& from, const std::string& to) {
    if (node.isScalar() && node.text == from) {
        node = YamlNode::string(to);
    }
    for (YamlNode& item : node.items) {
        renamePicture(item, from, to);
    }
}

// The version's text, once these of its pictures are in the document's folder.
std::optional<PackSource> withPicturesAtHand(const PackDocument& document, const PackFile& version,
                                             const std::vector<std::string>& pictures, QString& failure) {
    const PackSource source(*version.text, standardDefinitions());
    const QString folder = document.storage().folder();
    YamlNode root = source.root();
    for (const std::string& picture : pictures) {
        const auto path = picturePath(version.folder(), picture);
        if (!path || samePicture(version.folder(), folder, picture)) {
            continue;
        }
        if (!picturePath(folder, picture)) {
            failure = copyPictures({picture}, version.folder(), folder).value_or(QString());
        } else if (const AddedPicture added = addPicture(*path, folder); !added.file.empty()) {
            renamePicture(root, picture, added.file);
        } else {
            failure = added.message;
        }
        if (!failure.isEmpty()) {
            return std::nullopt;
        }
    }
    const auto patched = patchYaml(source.text(), source.root(), root);
    return patched ? std::optional(PackSource(patched->text, standardDefinitions())) : std::nullopt;
}

// The tile, with just the abilities and markers that it needs.
Pack partOf(const Pack& pack, const Tile& tile) {
    Pack part{.tiles = {tile}};
    for (const Mention& mention : tile.mentions()) {
        adoptAbility(part, pack.definitions, mention.id);
    }
    return part;
}

} // namespace

std::vector<TilePair> pairTiles(const PackFile& before, const PackFile& after) {
    std::map<std::string, bool> abilities;
    const auto sameAbility = [&](const Mention& mention) {
        if (!abilities.contains(mention.id)) {
            Pack later{.definitions = after.pack->definitions};
            abilities[mention.id] = adoptAbility(later, before.pack->definitions, mention.id) == mention.id;
        }
        return abilities[mention.id];
    };
    std::vector<TilePair> pairs;
    for (const Tile& tile : after.pack->tiles) {
        TilePair& pair = pairs.emplace_back(TilePair{before.pack->tile(tile.id), &tile});
        if (pair.before != nullptr) {
            Tile moved = *pair.before;
            moved.at = tile.at;
            pair.changed = moved != tile || !std::ranges::all_of(tile.mentions(), sameAbility) ||
                           !samePicture(before.folder(), after.folder(), tile.picture.file);
        }
    }
    for (const Tile& tile : before.pack->tiles) {
        if (after.pack->tile(tile.id) == nullptr) {
            pairs.push_back({&tile});
        }
    }
    return pairs;
}

QString changeList(const PackFile& before, const PackFile& after) {
    QStringList lines = describeChanges(*before.pack, *after.pack);
    const std::vector<std::string> earlier = pictureFiles(*before.pack);
    for (const std::string& picture : pictureFiles(*after.pack)) {
        if (std::ranges::count(earlier, picture) > 0 && !samePicture(before.folder(), after.folder(), picture)) {
            lines << VersionChanges::tr("The picture “%1” has changed.").arg(QString::fromStdString(picture));
        }
    }
    return lines.isEmpty() ? VersionChanges::tr("Nothing has changed.") : lines.join('\n');
}

std::optional<QString> restoreVersion(PackDocument& document, const PackFile& version) {
    QString failure;
    const auto source = withPicturesAtHand(document, version, pictureFiles(*version.pack), failure);
    if (!failure.isEmpty()) {
        return failure;
    }
    document.keepVersion(KeptFor::Replaced);
    document.replaceSource({VersionChanges::tr("Restore a version")},
                           source && document.source().editable() ? withTestsOf(*source, document.source()) : source);
    return std::nullopt;
}

std::optional<QString> restoreTile(PackDocument& document, const PackFile& version, const std::string& tileId) {
    const Tile* old = version.pack->tile(tileId);
    QString failure;
    const auto source = withPicturesAtHand(
        document, version, old != nullptr ? pictureFiles(partOf(*version.pack, *old)) : std::vector<std::string>(),
        failure);
    if (!failure.isEmpty()) {
        return failure;
    }
    Pack wanted = document.pack();
    auto place = std::ranges::find(wanted.tiles, tileId, &Tile::id);
    if (old != nullptr && source && source->pack().tile(tileId) != nullptr) {
        Tile tile = *source->pack().tile(tileId);
        forEachMention(
            tile, [&](Mention& mention) { mention.id = adoptAbility(wanted, source->pack().definitions, mention.id); });
        if (place != wanted.tiles.end()) {
            tile.at = place->at;
            *place = std::move(tile);
        } else {
            tile.at = {};
            const auto index = std::min(old - version.pack->tiles.data(), std::ssize(wanted.tiles));
            place = wanted.tiles.insert(wanted.tiles.begin() + index, std::move(tile));
        }
    } else if (old == nullptr && place != wanted.tiles.end()) {
        place = wanted.tiles.erase(place);
    }
    document.replaceSource({.title = VersionChanges::tr("Restore a tile"),
                            .selection = SelectedTiles{static_cast<int>(place - wanted.tiles.begin())}},
                           source ? document.source().edited(wanted) : std::nullopt);
    return std::nullopt;
}

} // namespace hexwright
