#include "editor/document/version_changes.h"

#include "editor/document/ability_meaning.h"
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

// A badge that was dragged keeps its place.
void renameAbilities(Tile& tile, const std::function<std::string(const std::string&)>& newId) {
    forEachMention(tile, [&](Mention& mention) {
        auto place = tile.layout.extract(mention.id);
        mention.id = newId(mention.id);
        if (place) {
            tile.layout[mention.id] = place.mapped();
        }
    });
}

// The tile, with just the abilities and markers that it needs.
Pack partOf(const Pack& pack, const Tile& tile) {
    Pack part{.tiles = {tile}};
    for (const Mention& mention : tile.mentions()) {
        adoptAbility(part, pack.definitions, mention.id);
    }
    return part;
}

// Names each ability of a tile by what it is called and what it does, so that tiles of two packs can be compared.
class TilesByMeaning {
public:
    explicit TilesByMeaning(const Pack& pack) : definitions_(pack.definitions) {}

    Tile operator()(Tile tile) {
        tile.at = {};
        renameAbilities(tile, [this](const std::string& id) {
            const auto [known, isNew] = meanings_.try_emplace(id, id);
            if (const Definition* ability = isNew ? definitions_.ability(id) : nullptr) {
                known->second = nameOf(*ability).toStdString() + '\n' + meaningOf(definitions_, *ability);
            }
            return known->second;
        });
        return tile;
    }

private:
    const Definitions& definitions_;
    std::map<std::string, std::string> meanings_;
};

// What no other tile uses is replaced where it stands. The rest comes under new ids, if today's differs.
void bringAbilities(Pack& pack, const Definitions& from, Tile& tile) {
    std::vector<Mention> ofOthers = pack.playerAbilities;
    for (const Tile& other : pack.tiles) {
        std::ranges::copy(other.id == tile.id ? std::vector<Mention>() : other.mentions(),
                          std::back_inserter(ofOthers));
    }
    const Definitions today = pack.definitions;
    const auto shared = withAllNamed(today, ofOthers);
    for (const Definition* old : withAllNamed(from, tile.mentions())) {
        const bool isMarker = from.marker(old->id) == old;
        if (!old->standard &&
            std::ranges::count(shared, isMarker ? today.marker(old->id) : today.ability(old->id)) == 0) {
            std::erase_if(isMarker ? pack.definitions.markers : pack.definitions.abilities,
                          [&](const Definition& one) { return one.id == old->id; });
        }
    }
    renameAbilities(tile, [&](const std::string& id) { return adoptAbility(pack, from, id); });
    const Definitions adopted = std::exchange(pack.definitions, today);
    for (const auto list : {&Definitions::abilities, &Definitions::markers}) {
        for (const Definition& one : adopted.*list) {
            if (!one.standard) {
                putDefinition(pack.definitions.*list, one);
            }
        }
    }
}

} // namespace

std::vector<TilePair> pairTiles(const PackFile& before, const PackFile& after) {
    TilesByMeaning earlier(*before.pack);
    TilesByMeaning later(*after.pack);
    std::vector<TilePair> pairs;
    for (const Tile& tile : after.pack->tiles) {
        TilePair& pair = pairs.emplace_back(TilePair{before.pack->tile(tile.id), &tile});
        if (pair.before != nullptr) {
            pair.changed = earlier(*pair.before) != later(tile) ||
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
        bringAbilities(wanted, source->pack().definitions, tile);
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
