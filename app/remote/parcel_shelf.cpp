#include "app/remote/parcel_shelf.h"

#include "editor/files/file_access.h"
#include "editor/files/staged_files.h"
#include "editor/files/zip_file.h"
#include "editor/library/bundle.h"
#include "editor/pictures/picture_file.h"
#include "editor/text/language.h"
#include "engine/pack/editing.h"
#include "engine/pack_io/pack_source.h"
#include "engine/pack_io/pack_writer.h"

#include <QDir>

namespace hexwright {
namespace {

// Only what is a picture, and lies in the folder: a pack from a stranger may name any file.
QMap<QString, QByteArray> picturesOf(const PackFile& file, qint64& total) {
    QMap<QString, QByteArray> pictures;
    for (const std::string& name : pictureFiles(*file.pack)) {
        const auto path = picturePath(file.folder(), name);
        if (path && inspectPicture(*path).refusal.isEmpty() &&
            (total += QFileInfo(*path).size()) <= limits::parcelPictureBytes) {
            Problems ignored;
            pictures[portablePath(QString::fromStdString(name))] =
                QByteArray::fromStdString(readFile(*path, ignored, limits::pictureBytes).value_or(""));
        }
    }
    return pictures;
}

bool holdsAll(const QString& folder, const QMap<QString, QByteArray>& files) {
    return std::ranges::all_of(files.keys(), [&](const QString& name) {
        QFile file(folder + '/' + name);
        return file.size() == files[name].size() && file.open(QIODevice::ReadOnly) && file.readAll() == files[name];
    });
}

} // namespace

ParcelShelf::ParcelShelf(Journal& journal, BlobStore& blobs) : journal_(journal), blobs_(blobs) {
    unpacker_.setMaxThreadCount(1);
}

std::optional<Parcel> ParcelShelf::wrap(const PackFile& file, QString& refusal) {
    const QByteArray text = QByteArray::fromStdString(file.text ? *file.text : packText(packNode(*file.pack)));
    qint64 total = 0;
    QMap<QString, QByteArray> files =
        file.path.isEmpty() && file.unpackedTo.isEmpty() ? QMap<QString, QByteArray>() : picturesOf(file, total);
    QByteArray bundle;
    if (!files.isEmpty() && total <= limits::parcelPictureBytes) {
        files[bundledPackName] = text;
        bundle = zipOf(files);
    }
    if (std::max<qint64>(total, bundle.size()) > limits::parcelPictureBytes) {
        refusal = tr("The pictures of “%1” come to more than %2 MB, which is too much to send.")
                      .arg(localized(file.pack->name), QString::number(limits::parcelPictureBytes >> 20U));
        return std::nullopt;
    }
    Parcel parcel{blobs_.add(text), bundle.isEmpty() ? BlobRef() : blobs_.add(bundle)};
    if (!blobs_.has(parcel.text) || (!bundle.isEmpty() && !blobs_.has(parcel.pictures))) {
        refusal = cannotWrite(journal_.folder(), blobs_.failure().value_or(QString()));
        return std::nullopt;
    }
    journal_.origins[parcel.text.hash] = file.path.isEmpty() ? QString() : QFileInfo(file.path).absoluteFilePath();
    return parcel;
}

std::optional<PackFile> ParcelShelf::fileOf(const Parcel& parcel) {
    if (!blobs_.has(parcel.text)) {
        return std::nullopt;
    }
    if (!read_.contains(parcel.text.hash)) {
        const QString path = folderOf(parcel.text) + '/' + bundledPackName;
        QDir().mkpath(folderOf(parcel.text));
        if (!QFileInfo::exists(path)) {
            writeFile(path, blobs_.read(parcel.text).toStdString());
        }
        read_[parcel.text.hash] = loadPackFile(path);
    }
    PackFile file = read_[parcel.text.hash];
    const bool pictured = blobs_.has(parcel.pictures) && isWhole(parcel);
    if (blobs_.has(parcel.pictures) && !pictured) {
        unpack(parcel.pictures);
    }
    file.unpackedTo = pictured ? folderOf(parcel.pictures) + "-pictures" : folderOf(parcel.text);
    file.path = journal_.origins.value(parcel.text.hash, file.path);
    return file.ok ? std::optional(std::move(file)) : std::nullopt;
}

bool ParcelShelf::isWhole(const Parcel& parcel) const {
    return blobs_.has(parcel.text) &&
           (parcel.pictures.hash.isEmpty() || QFileInfo::exists(folderOf(parcel.pictures) + "-pictures"));
}

// The folder gets its name last, so that one that was cut short is never taken for whole. Of a bundle that is refused
// nothing is left, and the pack goes without pictures.
void ParcelShelf::unpack(const BlobRef& pictures) {
    if (unpacking_.contains(pictures.hash)) {
        return;
    }
    unpacking_ << pictures.hash;
    unpacker_.start([this, bundle = blobs_.pathOf(pictures), folder = folderOf(pictures)] {
        QDir part(folder + "-part");
        if (Problems problems; !unpackBundle(bundle, part.path(), problems)) {
            part.removeRecursively();
        }
        QDir().mkpath(part.path());
        QDir().rename(part.path(), folder + "-pictures");
        QMetaObject::invokeMethod(this, &ParcelShelf::unpacked);
    });
}

std::optional<QString> ParcelShelf::keep(const Parcel& parcel, const QString& packsFolder, QString& refusal) {
    const PackFile file = fileOf(parcel).value();
    const QString id = portablePath(QString::fromStdString(file.pack->id));
    qint64 total = 0;
    QMap<QString, QByteArray> files = picturesOf(file, total);
    files[id + ".yaml"] = blobs_.read(parcel.text);
    QString folder = packsFolder + '/' + id;
    for (int number = 2; QFileInfo::exists(folder); ++number) {
        if (holdsAll(folder, files)) {
            return folder + '/' + id + ".yaml";
        }
        folder = packsFolder + '/' + id + '-' + QString::number(number);
    }
    QDir().mkpath(packsFolder);
    StagedFiles staged(folder, [](const QStringList&) { return FileOutcome(); });
    for (const auto& [name, bytes] : files.asKeyValueRange()) {
        staged.add(name, bytes);
    }
    const FileOutcome outcome = staged.commit();
    refusal = outcome.error;
    return outcome.ok() ? std::optional(folder + '/' + id + ".yaml") : std::nullopt;
}

} // namespace hexwright
