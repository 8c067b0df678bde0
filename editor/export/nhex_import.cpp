#include "editor/export/nhex.h"

#include "editor/export/army_files.h"
#include "editor/export/nhex_info.h"
#include "editor/files/staged_files.h"
#include "editor/pictures/picture_file.h"
#include "editor/text/problem_text.h"
#include "engine/pack/limits.h"
#include "engine/pack/spelling.h"
#include "engine/pack_io/pack_writer.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>

#include <set>

namespace hexwright {
namespace {

constexpr std::size_t mostInfoBytes = std::size_t{2} << 20U;
constexpr int largestFace = 2048;
constexpr int largestSheet = 5400; // stays under Qt's limit on the memory of one picture
constexpr int mostSupply = 20;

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
        for (std::size_t i = 0; i < info.entries.size() && error_.isEmpty(); ++i) {
            if (!carriesOn(progress, i, info.entries.size())) {
                return {.cancelled = true};
            }
            const NhexEntry& entry = info.entries[i];
            add(entry);
            if (entry.kind == NhexEntry::Kind::Token && back.file.isEmpty()) {
                back = entry.back;
            } else if (!entry.back.file.isEmpty() && entry.back != back && entry.back != entry.front) {
                notes_ << tr("“%1” has a back of its own, which a pack cannot hold.").arg(entry.name);
            }
        }
        if (!back.file.isEmpty() && error_.isEmpty()) {
            pack_.back.picture = {.file = savePicture(back, "back"), .wholeFace = true};
        }
        if (!error_.isEmpty()) {
            return {army_.problems().empty() ? error_ : describe(army_.problems().front())};
        }
        files_.add(target_.fileName(), QByteArray::fromStdString(emitYaml(packNode(pack_)) + '\n'));
        FileOutcome outcome = files_.commit();
        if (outcome.ok()) {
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

    void add(const NhexEntry& entry) {
        const std::string id = freshId(entry.name, "tile");
        const std::string picture = savePicture(entry.front, id);
        if (entry.kind == NhexEntry::Kind::Marker) {
            if (entry.copies > mostSupply) {
                notes_ << tr("The supply of “%1” was lowered to %2.").arg(entry.name).arg(mostSupply);
            }
            const Term supply{Word::MarkerSupply, std::min(entry.copies, mostSupply)};
            pack_.definitions.markers.push_back(
                {id, plainText(entry.name), plainText(entry.info), picture, {.parts = {supply}}});
            return;
        }
        const bool hq = entry.kind == NhexEntry::Kind::Base;
        pack_.tiles.push_back({.id = id,
                               .name = plainText(entry.name),
                               .text = plainText(entry.info),
                               .type = hq ? TileType::Hq : TileType::Warrior,
                               .count = entry.copies,
                               .health = hq ? usualHealth : 0,
                               .picture = {.file = picture, .wholeFace = true}});
    }

    // Many tiles are cut from one sheet, so the last one read is kept.
    QImage cut(const NhexImage& image) {
        if (image.file != sheetName_) {
            const std::optional<QString> path = army_.path(image.file);
            sheetName_ = image.file;
            sheetInfo_ = inspectPicture(path.value_or(QString()));
            sheet_ = path ? readPicture(*path, sheetInfo_.vector ? largestFace : largestSheet) : QImage();
        }
        if (sheet_.isNull()) {
            error_ =
                image.file + ": " + (sheetInfo_.refusal.isEmpty() ? tr("The picture is damaged.") : sheetInfo_.refusal);
            return {};
        }
        const QRect whole({}, sheetInfo_.size);
        const QRect crop = image.crop.isNull() ? whole : image.crop;
        if (!whole.adjusted(0, 0, 2, 2).contains(crop) || !whole.intersects(crop)) { // rounding is forgiven
            error_ = image.file + ": " + tr("A tile is to be cut from outside the picture.");
            return {};
        }
        const double scale = 1.0 * sheet_.width() / whole.width();
        const QImage face = sheet_.copy(QTransform::fromScale(scale, scale).mapRect(crop) & sheet_.rect());
        return std::max(face.width(), face.height()) > largestFace
                   ? face.scaled(largestFace, largestFace, Qt::KeepAspectRatio, Qt::SmoothTransformation)
                   : face;
    }

    std::string savePicture(const NhexImage& image, const std::string& id) {
        const std::string stem = idFrom(target_.completeBaseName().toStdString());
        std::string name = (stem.empty() ? pack_.id : stem) + "-pictures/" + id + ".png";
        QBuffer buffer;
        cut(image).save(&buffer, "png");
        files_.add(QString::fromStdString(name), buffer.data());
        return name;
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
    QImage sheet_;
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
