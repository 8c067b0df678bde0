#pragma once

#include "app/remote/blob_store.h"
#include "app/remote/journal.h"
#include "editor/library/pack_files.h"

#include <QSet>

namespace hexwright {

// The packs of one table. Those that come from others stay in the table's own folder, where the library never looks,
// and are read as any stranger's files are.
class ParcelShelf final : public QObject {
    Q_OBJECT
public:
    // Both must outlive it.
    ParcelShelf(Journal& journal, BlobStore& blobs);

    // Takes a copy of one of the user's packs, with those of its files that are pictures. Nothing, with the reason, if
    // it is too large or cannot be written.
    std::optional<Parcel> wrap(const PackFile& file, QString& refusal);
    // Nothing until its text is here, or if that has errors. `unpacked` follows once its pictures are here too.
    std::optional<PackFile> fileOf(const Parcel& parcel);
    [[nodiscard]] bool isOwn(const Parcel& parcel) const { return journal_.origins.contains(parcel.text.hash); }
    [[nodiscard]] bool isWhole(const Parcel& parcel) const;
    // Copies it into a new folder under `packsFolder`, so that nothing is replaced, unless it has been kept already.
    // Returns the path of its text, or else gives the reason.
    std::optional<QString> keep(const Parcel& parcel, const QString& packsFolder, QString& refusal);

signals:
    void unpacked();

private:
    [[nodiscard]] QString folderOf(const BlobRef& blob) const { return journal_.folder() + "/packs/" + blob.hash; }
    void unpack(const BlobRef& pictures);

    Journal& journal_;
    BlobStore& blobs_;
    QMap<QString, PackFile> read_; // by the hash of the text
    QSet<QString> unpacking_;
    QThreadPool unpacker_;
};

} // namespace hexwright
