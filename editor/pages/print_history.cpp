#include "editor/pages/print_history.h"

#include "editor/files/json_text.h"
#include "editor/files/user_folders.h"
#include "editor/history/pack_history.h"
#include "editor/pictures/picture_file.h"
#include "editor/text/rules_text.h"
#include "engine/pack/spelling.h"
#include "engine/pack_io/pack_writer.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>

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
    QStringList names;
    for (const Language language : job.textLanguages()) {
        const LanguageScope scope(language);
        names << nameOf(tile);
        if (pack.enters == Entry::Card && !tile.action.id.empty()) { // a card does show its rules
            names << tileRules(pack, tile);
        }
    }
    names.removeDuplicates();
    tile.name = {{{"", names.join('\n').toStdString()}}};
    tile.text = {};
    tile.count = 1;
    tile.tags.clear();
    tile.replaces.clear();
    tile.provisional = pack.isProvisional(tile);
    add(emitYaml(tileNode(tile)));
    add(pack.color + (tile.type == TileType::Hq && tile.emblem.empty() ? pack.emblem : ""));
    add(std::to_string(qRound(job.options.tileSize * 100)));
    addFile(tile.picture.file);
    if (pack.style != TileStyle{} && !tile.picture.wholeFace) {
        add(emitYaml(styleNode(pack.style)));
        for (const std::string& part : {pack.style.frame.file, pack.style.ground.file, pack.style.font.file}) {
            addFile(part);
        }
    }
    const LanguageScope scope(job.textLanguages().front());
    for (const Mention& mention : tile.mentions()) {
        if (const Definition* ability = pack.definitions.ability(mention.id)) {
            addFile(ability->icon.empty() ? nameOf(*ability).toStdString() : ability->icon);
        }
    }
    return digest.result().toHex();
}

QString lookOf(const PrintJob& job, const PackFile& file, const Definition& marker) {
    return lookOf(job, file, Tile{.id = marker.id, .name = marker.name, .picture = {.file = marker.icon}});
}

struct PrintHistory {
    Q_DECLARE_TR_FUNCTIONS(PrintHistory)
};

// A damaged record may hold any number.
int recordedNumber(const QJsonValue& value, int otherwise = 0) {
    constexpr int most = 1'000'000;
    return std::clamp(value.toInt(otherwise), 0, most);
}

// A tile or a marker, as the pack has it now.
struct BoxItem {
    QString key; // in the record
    QString name;
    QString look;
    int count = 0; // in a whole set
    int ordered = 0;

    [[nodiscard]] QJsonObject record(int copies) const {
        return {{"look", look}, {"copies", copies}, {"count", count}, {"name", name}};
    }
    [[nodiscard]] int copiesIn(const QJsonObject& box) const {
        return box[key]["look"] == look ? recordedNumber(box[key]["copies"]) : 0;
    }
    // Copies that were printed on top of a whole set are spares, and stay.
    [[nodiscard]] int surplusIn(const QJsonObject& box) const {
        return std::max(0, std::min(copiesIn(box), recordedNumber(box[key]["count"], copiesIn(box))) - count);
    }
};

QString markerKey(const std::string& id) {
    return "marker/" + QString::fromStdString(id);
}

std::vector<BoxItem> itemsOf(const PrintJob& job, const PackOrder& order) {
    std::vector<BoxItem> items;
    for (const Tile& tile : order.file.pack->tiles) {
        items.push_back({QString::fromStdString(tile.id), nameOf(tile), lookOf(job, order.file, tile), tile.count,
                         order.copiesOf(tile)});
    }
    for (const Definition& marker : order.file.pack->definitions.markers) {
        items.push_back({markerKey(marker.id), nameOf(marker), lookOf(job, order.file, marker), supplyOf(marker),
                         job.extras.ownMarkers ? copiesOf(order, marker) : 0});
    }
    return items;
}

QString boxFile(const PackFile& file) {
    return PackHistory(file.path).folder() + "/printed.json";
}

QJsonObject boxOf(const PrintJob& job, const PackOrder& order) {
    if (order.since) {
        QJsonObject box;
        for (const BoxItem& item : itemsOf(job, {*order.since})) {
            box[item.key] = item.record(item.count);
        }
        return box;
    }
    // Release 1.0 kept one record for all the packs of an id. It serves each until that one is printed again.
    return readJson(QFileInfo::exists(boxFile(order.file))
                        ? boxFile(order.file)
                        : pathOf(UserFolder::Data) + "/printed/" + QString::fromStdString(idFrom(order.file.pack->id)) +
                              ".json");
}

QStringList keysGone(const QJsonObject& box, const std::vector<BoxItem>& items) {
    QStringList keys = box.keys();
    keys.removeIf([&](const QString& key) { return std::ranges::count(items, key, &BoxItem::key) > 0; });
    return keys;
}

} // namespace

QString nothingChanged(const PrintJob& job) {
    return std::ranges::any_of(job.packs, [](const PackOrder& order) { return order.since.has_value(); })
               ? PrintHistory::tr("No tile looks different since that version.")
               : PrintHistory::tr("Nothing has changed since the last print.");
}

void keepOnlyChanges(PrintJob& job) {
    const LanguageScope scope(job.language);
    for (PackOrder& order : job.packs) {
        const QJsonObject box = boxOf(job, order);
        const std::vector<BoxItem> items = itemsOf(job, order);
        const auto takeOut = [&](const QString& sentence, const QString& key, int copies) {
            if (copies > 0 && job.tiles) {
                order.takeOut << sentence.arg(QString::number(copies), box[key]["name"].toString(key));
            }
        };
        for (const BoxItem& item : items) {
            const bool isMarker = item.key.startsWith(markerKey({}));
            (isMarker ? order.markers : order.copies)[item.key.section('/', -1).toStdString()] =
                std::max(0, item.ordered - item.copiesIn(box));
            takeOut(PrintHistory::tr("%1 × %2: replaced by the new ones"), item.key,
                    item.ordered > 0 && item.copiesIn(box) == 0 ? box[item.key]["copies"].toInt() : 0);
            takeOut(PrintHistory::tr("%1 × %2: there are fewer now"), item.key, item.surplusIn(box));
        }
        for (const QString& key : keysGone(box, items)) {
            takeOut(PrintHistory::tr("%1 × %2: no longer in the pack"), key, box[key]["copies"].toInt());
        }
    }
}

// A record that cannot be written costs only a reprint, so it is no reason to call the print a failure.
void recordPrint(const PrintJob& job, bool added) {
    if (!job.tiles) {
        return;
    }
    const LanguageScope scope(job.language);
    for (const PackOrder& order : job.packs) {
        QJsonObject box = boxOf(job, order);
        const std::vector<BoxItem> items = itemsOf(job, order);
        // The list has been followed, or a whole new set has taken the old one's place.
        const bool tidied = added || std::ranges::all_of(order.file.pack->tiles, [&](const Tile& tile) {
                                return order.copiesOf(tile) >= tile.count;
                            });
        for (const BoxItem& item : items) {
            const int before = item.copiesIn(box) - (tidied ? item.surplusIn(box) : 0);
            if (item.ordered > 0 || (tidied && before > 0)) {
                box[item.key] = item.record(added ? before + item.ordered : std::max(before, item.ordered));
            }
        }
        for (const QString& key : tidied ? keysGone(box, items) : QStringList()) {
            box.remove(key);
        }
        PackHistory(order.file.path).keep(order.file, KeptFor::Printed);
        writeJson(boxFile(order.file), box);
    }
}

QString takeOutHeading(const PackOrder& order) {
    return PrintHistory::tr("%1: take these out of the box").arg(nameOf(*order.file.pack));
}

std::vector<Page> takeOutPages(const PackOrder& order, const PrintOptions& options) {
    constexpr double letters = 3.8;
    constexpr double lineHeight = 7;
    constexpr double headingHeight = 16;
    const PageFrame frame(options, false);
    const auto linesOnPage = static_cast<qsizetype>((frame.area.height() - headingHeight) / lineHeight);
    std::vector<Page> pages;
    for (qsizetype first = 0; first < order.takeOut.size(); first += linesOnPage) {
        const auto paint = [frame, lines = order.takeOut.mid(first, linesOnPage), heading = takeOutHeading(order),
                            caption = captionOf(*order.file.pack)](QPainter& painter, const Press& press) {
            const double width = frame.area.width() - 12;
            QPointF start = frame.area.topLeft() + QPointF(3, headingHeight - 5);
            press.heading.paint(painter, press.heading.elided(heading, 6, width), start, 6, Qt::black);
            start.ry() += 3;
            for (const QString& line : lines) {
                start.ry() += lineHeight;
                paintOutline(painter, QRectF(start, QSizeF(3, -3)), Qt::black, 0.2);
                press.text.paint(painter, press.text.elided(line, letters, width), start + QPointF(6, 0), letters,
                                 Qt::black);
            }
            paintFooter(painter, press, frame.footer(), caption);
        };
        pages.push_back({.kind = Page::Kind::TakeOut, .size = frame.size, .paint = paint});
    }
    return pages;
}

} // namespace hexwright
