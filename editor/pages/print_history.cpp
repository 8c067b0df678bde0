#include "editor/pages/print_history.h"

#include "editor/files/user_folders.h"
#include "editor/pictures/picture_file.h"
#include "engine/pack/spelling.h"
#include "engine/pack_io/pack_writer.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace hexwright {
namespace {

// A digest of all that shows on the printed face, and of nothing else: a new rules text needs no new tile.
QString lookOf(const PrintJob& job, const PackFile& file, Tile tile) {
    const Pack& pack = *file.pack;
    QCryptographicHash digest(QCryptographicHash::Sha1);
    const auto add = [&](const std::string& text) { digest.addData(QByteArray::fromStdString(text + '\n')); };
    const auto addFile = [&](const std::string& name) {
        add(name);
        if (QFile picture(picturePath(file.folder(), name).value_or(QString()));
            picture.exists() && picture.size() <= limits::pictureBytes && picture.open(QIODevice::ReadOnly)) {
            digest.addData(&picture);
        }
    };
    tile.name = {{{"", nameOf(tile).toStdString()}}};
    tile.text = {};
    tile.count = 1;
    tile.tags.clear();
    tile.replaces.clear();
    tile.provisional = pack.isProvisional(tile);
    add(emitYaml(tileNode(tile)));
    add(pack.color + (tile.type == TileType::Hq && tile.emblem.empty() ? pack.emblem : ""));
    add(std::to_string(qRound(job.options.tileSize * 100)));
    addFile(tile.picture.file);
    for (const Mention& mention : tile.mentions()) {
        if (const Definition* ability = pack.definitions.ability(mention.id)) {
            addFile(ability->icon.empty() ? nameOf(*ability).toStdString() : ability->icon);
        }
    }
    return digest.result().toHex();
}

QJsonObject readRecords(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
}

int printedCopies(const QJsonObject& records, const Tile& tile, const QString& look) {
    const QJsonValue record = records[QString::fromStdString(tile.id)];
    return record["look"] == look ? std::max(0, record["copies"].toInt()) : 0;
}

} // namespace

QString nothingChanged() {
    return QCoreApplication::translate("PrintHistory", "Nothing has changed since the last print.");
}

PrintHistory::PrintHistory() : PrintHistory(pathOf(UserFolder::Data) + "/printed") {}

PrintHistory::PrintHistory(QString folder) : folder_(std::move(folder)) {}

QString PrintHistory::fileOf(const Pack& pack) const {
    return folder_ + '/' + QString::fromStdString(idFrom(pack.id)) + ".json";
}

void PrintHistory::keepOnlyChanges(PrintJob& job) const {
    const LanguageScope scope(job.language);
    for (PackOrder& order : job.packs) {
        const QJsonObject records = readRecords(fileOf(*order.file.pack));
        for (const Tile& tile : order.file.pack->tiles) {
            const int missing = order.copiesOf(tile) - printedCopies(records, tile, lookOf(job, order.file, tile));
            order.copies[tile.id] = std::max(0, missing);
        }
    }
}

// A record that cannot be written costs only a reprint, so it is no reason to call the print a failure.
void PrintHistory::record(const PrintJob& job, bool added) const {
    if (!job.tiles || !QDir().mkpath(folder_)) {
        return;
    }
    const LanguageScope scope(job.language);
    for (const PackOrder& order : job.packs) {
        QJsonObject records = readRecords(fileOf(*order.file.pack));
        for (const Tile& tile : order.file.pack->tiles) {
            if (const int copies = order.copiesOf(tile); copies > 0) {
                const QString look = lookOf(job, order.file, tile);
                const int before = printedCopies(records, tile, look);
                records[QString::fromStdString(tile.id)] =
                    QJsonObject{{"look", look}, {"copies", added ? before + copies : std::max(before, copies)}};
            }
        }
        writeFile(fileOf(*order.file.pack), QJsonDocument(records).toJson().toStdString());
    }
}

} // namespace hexwright
