#include "editor/export/nhex.h"

#include "editor/export/army_files.h"
#include "editor/export/nhex_info.h"
#include "editor/files/file_access.h"
#include "editor/files/staged_files.h"
#include "editor/pictures/picture_file.h"
#include "editor/text/problem_text.h"
#include "engine/pack/limits.h"
#include "engine/pack/spelling.h"
#include "engine/pack_io/pack_writer.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>
#include <QPainter>

#include <set>

namespace hexwright {
namespace {

constexpr std::size_t mostInfoBytes = std::size_t{2} << 20U;
constexpr int largestFace = 2048;
constexpr int largestSheet = 5400;
constexpr int mostSupply = 20;
constexpr double tokenShape = 192.0 / 167;

Text plainText(const QString& text) {
    return text.isEmpty() ? Text() : Text{{{"", text.toStdString()}}};
}

class ArmyImporter {
    Q_DECLARE_TR_FUNCTIONS(NhexImport)
public:
    ArmyImporter(const QString& source, const QString& packPath, Inputs* inputs)
        : source_(source), inputs_(inputs), army_(source), target_(packPath), files_(target_.path(), {}) {}

    FileOutcome run(const Progress& progress) {
        const NhexInfo info = readInfo();
        if (!info.error.isEmpty()) {
            return {info.error};
        }
        notes_ = info.notes;
        pack_.id = freshId(info.name, "army");
        ids_ = {"back"};
        pack_.name = plainText(info.name.isEmpty() ? target_.completeBaseName() : info.name);
        pack_.kind = info.entries.front().kind == NhexEntry::Kind::Base ? PackKind::Faction : PackKind::AddOn;
        NhexImage back = info.back;
        for (const NhexEntry& entry : info.entries) {
            back = back.file.isEmpty() && entry.kind == NhexEntry::Kind::Token ? entry.back : back;
        }
        for (std::size_t i = 0; i < info.entries.size() && error_.isEmpty(); ++i) {
            if (!carriesOn(progress, i, info.entries.size())) {
                return {.cancelled = true};
            }
            const NhexEntry& entry = info.entries[i];
            add(entry);
            if (!entry.back.file.isEmpty() && entry.back != back && entry.back != entry.front) {
                notes_ << tr("“%1” has a back of its own, which a pack cannot hold.").arg(entry.name);
            }
        }
        if (!back.file.isEmpty() && error_.isEmpty()) {
            pack_.back.picture = {.file = savePicture(back, "back", tokenShape)};
            pack_.back.picture.wholeFace = !pack_.back.picture.file.empty();
        }
        if (!error_.isEmpty()) {
            return {army_.problems().empty() ? error_ : describe(army_.problems().front())};
        }
        files_.add(target_.fileName(), QByteArray::fromStdString(emitYaml(packNode(pack_)) + '\n'));
        FileOutcome outcome = files_.commit();
        if (outcome.ok()) {
            notes_.removeDuplicates();
            outcome.notes = notes_ << tr("NHex holds no rules: give each tile its type and marks before you play.");
        }
        return outcome;
    }

private:
    NhexInfo readInfo() {
        const std::optional<QString> path = army_.info();
        if (!path) {
            return {.error = tr("This is not an NHex army: it has no info.json that can be read.")};
        }
        Problems problems;
        const std::optional<std::string> bytes = readFile(*path, problems, mostInfoBytes);
        const bool tooLarge = bytes && bytes->size() > mostInfoBytes;
        const auto text = bytes && !tooLarge ? decodeText(*bytes, problems, inputs_, source_) : std::nullopt;
        if (!text && !tooLarge) {
            return {.error =
                        QString("info.json:%1: %2")
                            .arg(QString::number(std::max(problems.front().at.line, 1)), describe(problems.front()))};
        }
        NhexInfo info =
            text ? readNhexInfo(*text) : NhexInfo{.error = tr("It is larger than %1 MB.").arg(mostInfoBytes >> 20U)};
        info.error = info.error.isEmpty() ? QString() : "info.json: " + info.error;
        return info;
    }

    std::string freshId(const QString& name, const std::string& otherwise) {
        std::string stem = idFrom(name.left(limits::idLength - 8).toStdString());
        stem = stem.empty() ? otherwise : stem;
        std::string id = stem;
        for (int number = 2; !ids_.insert(id).second; ++number) {
            id = stem + '-' + std::to_string(number);
        }
        return id;
    }

    int copiesWithin(const NhexEntry& entry, int least, int most) {
        const int copies = std::clamp(entry.copies, least, most);
        if (copies != entry.copies) {
            notes_ << tr("The number of “%1” was changed from %2 to %3, to be within a pack's limits.")
                          .arg(entry.name, QString::number(entry.copies), QString::number(copies));
        }
        return copies;
    }

    void add(const NhexEntry& entry) {
        const std::string id = freshId(entry.name, "tile");
        const std::string picture =
            savePicture(entry.front, id, entry.kind == NhexEntry::Kind::Marker ? 1 : tokenShape);
        if (entry.kind == NhexEntry::Kind::Marker) {
            const Term supply{Word::MarkerSupply, copiesWithin(entry, 1, mostSupply)};
            pack_.definitions.markers.push_back({.id = id,
                                                 .name = plainText(entry.name),
                                                 .text = plainText(entry.info),
                                                 .icon = picture,
                                                 .body = {.parts = {supply}}});
            return;
        }
        const bool hq = entry.kind == NhexEntry::Kind::Base;
        pack_.tiles.push_back({.id = id,
                               .name = plainText(entry.name),
                               .text = plainText(entry.info),
                               .type = hq ? TileType::Hq : TileType::Warrior,
                               .count = copiesWithin(entry, 0, limits::copies),
                               .health = hq ? usualHealth : 0,
                               .picture = {.file = picture, .wholeFace = !picture.empty()}});
    }

    // Many tiles are cut from one sheet, so the last one read is kept. Null if there is nothing to show.
    QImage cut(const NhexImage& image, double shape) {
        if (image.file != sheetName_) {
            const QString path = army_.path(image.file).value_or(QString());
            sheetName_ = image.file;
            sheetInfo_ = inspectPicture(path);
            sheet_ = loadPicture(path, sheetInfo_.vector ? largestFace : largestSheet);
        }
        if (sheet_.fault) {
            // NHex refuses an army that lacks a file, but takes a file of any kind.
            const QString why = image.file + ": " + describe(sheet_.fault);
            if (sheet_.fault.kind == PictureFault::Kind::Missing ||
                sheet_.fault.kind == PictureFault::Kind::OutOfMemory) {
                error_ = why;
            }
            notes_ << tr("A picture was left out. %1").arg(why);
            return {};
        }
        const QRect whole({}, sheetInfo_.size);
        const QRect crop = image.crop.isNull() ? whole : image.crop;
        if (!whole.adjusted(-2, -2, 2, 2).contains(crop) || !whole.intersects(crop)) { // rounding is forgiven
            notes_ << image.file + ": " +
                          tr("A tile is cut from past the picture's edge, so that part of it is empty.");
        }
        // NHex stretches a crop to the token's shape.
        const double scale = 1.0 * sheet_.image.width() / whole.width();
        QSizeF size = QSizeF(crop.size()) * scale;
        if (!image.crop.isNull() && std::abs(size.width() / size.height() / shape - 1) > 0.02) {
            size = QSizeF(shape, 1).scaled(size, Qt::KeepAspectRatioByExpanding);
        }
        size *= std::min(1.0, largestFace / std::max(size.width(), size.height()));
        const QRect inside = crop & whole;
        const QTransform toFace = QTransform::fromScale(size.width() / crop.width(), size.height() / crop.height())
                                      .translate(-crop.x(), -crop.y());
        const QRect place = toFace.mapRect(QRectF(inside)).toRect();
        QImage face(size.toSize().expandedTo({1, 1}), QImage::Format_ARGB32);
        face.fill(Qt::transparent);
        if (!place.isEmpty()) {
            const QImage part =
                sheet_.image.copy(QTransform::fromScale(scale, scale).mapRect(inside) & sheet_.image.rect());
            QPainter(&face).drawImage(place.topLeft(),
                                      part.scaled(place.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        }
        return face;
    }

    std::string savePicture(const NhexImage& image, const std::string& id, double shape) {
        const QImage face = cut(image, shape);
        if (face.isNull()) {
            return {};
        }
        const std::string stem = idFrom(target_.completeBaseName().toStdString());
        const QString name =
            portablePath(QString::fromStdString((stem.empty() ? pack_.id : stem) + "-pictures/" + id + ".png"));
        QBuffer buffer;
        face.save(&buffer, "png");
        files_.add(name, buffer.data());
        return name.toStdString();
    }

    QString source_;
    Inputs* inputs_;
    ArmyFiles army_;
    QFileInfo target_;
    StagedFiles files_;
    Pack pack_;
    std::set<std::string> ids_;
    QString sheetName_;
    PictureInfo sheetInfo_;
    LoadedPicture sheet_;
    QString error_;
    QStringList notes_;
};

} // namespace

bool isNhexArmy(const QString& path) {
    return ArmyFiles(path).info().has_value();
}

FileOutcome importNhex(const QString& source, const QString& packPath, const Progress& progress, Inputs* inputs) {
    return ArmyImporter(source, packPath, inputs).run(progress);
}

} // namespace hexwright
