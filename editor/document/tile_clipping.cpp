#include "editor/document/tile_clipping.h"

#include "editor/document/pack_pictures.h"
#include "editor/document/pack_storage.h"
#include "editor/document/tile_commands.h"
#include "engine/pack/editing.h"

#include <QCborMap>
#include <QCryptographicHash>
#include <QMimeData>

namespace hexwright {
namespace {

// A map from each picture's name in the pack to its bytes.
const char* const clippedPicturesType = "application/x-hexwright-pictures+cbor";

std::optional<std::string> pictureIn(const QString& folder, const std::string& file) {
    Problems ignored;
    const auto path = hasPictureSuffix(QString::fromStdString(file)) ? picturePath(folder, file) : std::nullopt;
    return path ? readFile(*path, ignored, limits::pictureBytes) : std::nullopt;
}

// Its own name, unless another picture has that here.
std::string nameToPasteAs(const std::string& file, const std::string& bytes, const QString& folder) {
    if (pictureIn(folder, file).value_or(bytes) == bytes) {
        return file;
    }
    const QByteArray hash = QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha1).toHex().left(8);
    return std::string(file).insert(file.rfind('.'), "-" + hash.toStdString());
}

void renamePicture(Pack& pack, const std::string& from, const std::string& to) {
    for (Tile& tile : pack.tiles) {
        tile.picture.file = tile.picture.file == from ? to : tile.picture.file;
    }
    for (auto* list : {&pack.definitions.abilities, &pack.definitions.markers}) {
        for (Definition& definition : *list) {
            definition.icon = definition.icon == from ? to : definition.icon;
        }
    }
}

} // namespace

std::unique_ptr<QMimeData> clippingOf(const PackDocument& document) {
    SelectedTiles tiles = document.selection();
    std::ranges::sort(tiles);
    const std::string text = document.source().excerpt(tiles);
    const auto excerpt = PackSource::fromExcerpt(text, standardDefinitions());
    QCborMap pictures;
    for (const std::string& file : excerpt ? pictureFiles(excerpt->pack()) : std::vector<std::string>()) {
        if (const auto bytes = pictureIn(document.storage().picturesFolder(), file)) {
            pictures[QString::fromStdString(file)] = QByteArray::fromStdString(*bytes);
        }
    }
    auto clipping = std::make_unique<QMimeData>();
    clipping->setText(QString::fromStdString(text));
    clipping->setData(clippedPicturesType, pictures.toCborValue().toCbor());
    return clipping;
}

bool pasteClipping(PackDocument& document, const QMimeData& clipping) {
    const auto excerpt = PackSource::fromExcerpt(clipping.text().toStdString(), standardDefinitions());
    if (!excerpt) {
        return false;
    }
    const QCborMap pictures = QCborValue::fromCbor(clipping.data(clippedPicturesType)).toMap();
    const QString folder = document.storage().folder();
    Pack arrivals = excerpt->pack();
    for (const std::string& file : pictureFiles(excerpt->pack())) {
        const std::string bytes = pictures[QString::fromStdString(file)].toByteArray().toStdString();
        if (bytes.empty()) {
            continue;
        }
        const std::string name = nameToPasteAs(file, bytes, folder);
        if (const auto failure = storePicture(folder, name, bytes)) {
            emit document.troubled(*failure);
            return true;
        }
        renamePicture(arrivals, file, name);
    }
    TileCommands(document).paste(excerpt->edited(arrivals).value_or(*excerpt));
    return true;
}

} // namespace hexwright
