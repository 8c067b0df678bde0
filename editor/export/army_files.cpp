#include "editor/export/army_files.h"

#include "editor/pictures/picture_file.h"

#include <QDir>
#include <zip.h>

namespace hexwright {
namespace {

constexpr qint64 mostUnpackedBytes = qint64{500} << 20U;

// The size that a zip declares may be false, so the bytes are counted as they come.
bool unpack(zip_file_t* entry, QFile& file, qint64 most) {
    std::array<char, 1U << 16U> block{};
    for (;;) {
        const zip_int64_t read = zip_fread(entry, block.data(), block.size());
        if (read <= 0 || file.write(block.data(), read) != read || file.pos() > most) {
            return read == 0 && file.flush();
        }
    }
}

} // namespace

ArmyFiles::ArmyFiles(const QString& source) : archive_(nullptr, zip_discard), folder_(source) {
    const QFileInfo file(source);
    if (!file.isFile()) {
        return;
    }
    if (file.suffix().toLower() == "json") {
        folder_ = file.path();
        infoName_ = file.fileName();
        return;
    }
    archive_.reset(zip_open(QFile::encodeName(source).constData(), ZIP_RDONLY, nullptr));
    // People zip the folder as often as its contents.
    for (const zip_flags_t flags : {ZIP_FL_NOCASE, ZIP_FL_NOCASE | ZIP_FL_NODIR}) {
        if (const zip_int64_t index = archive_ ? zip_name_locate(archive_.get(), "info.json", flags) : -1; index >= 0) {
            folder_ = QString::fromUtf8(zip_get_name(archive_.get(), index, 0)).chopped(infoName_.size());
            break;
        }
    }
}

std::optional<QString> ArmyFiles::info() {
    return path(infoName_);
}

std::optional<QString> ArmyFiles::path(const QString& name) {
    const QString relative = QDir::cleanPath(QString(name).replace('\\', '/'));
    if (!archive_) {
        return picturePath(folder_, relative.toStdString());
    }
    const zip_int64_t index = zip_name_locate(archive_.get(), (folder_ + relative).toUtf8().constData(), ZIP_FL_NOCASE);
    if (index < 0 || !scratch_.isValid()) {
        return std::nullopt;
    }
    QFile file(scratch_.filePath(QString::number(index)));
    if (file.exists()) {
        return file.fileName();
    }
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> entry(zip_fopen_index(archive_.get(), index, 0),
                                                                  zip_fclose);
    if (!entry || !file.open(QIODevice::WriteOnly) ||
        !unpack(entry.get(), file, std::min(limits::pictureBytes, mostUnpackedBytes - unpacked_))) {
        file.remove();
        return std::nullopt;
    }
    unpacked_ += file.size();
    return file.fileName();
}

QByteArray zipOf(const QMap<QString, QByteArray>& files) {
    const std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> memory(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    zip_t* archive = memory ? zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr) : nullptr;
    if (archive == nullptr) {
        return {};
    }
    zip_source_keep(memory.get());
    bool whole = true;
    for (auto file = files.begin(); file != files.end() && whole; ++file) {
        zip_source_t* bytes = zip_source_buffer(archive, file->constData(), file->size(), 0);
        whole =
            bytes != nullptr && zip_file_add(archive, file.key().toUtf8().constData(), bytes, ZIP_FL_ENC_UTF_8) >= 0;
        if (!whole) {
            zip_source_free(bytes);
        }
    }
    if (!whole || zip_close(archive) != 0) {
        zip_discard(archive);
        return {};
    }
    zip_stat_t status;
    if (zip_source_stat(memory.get(), &status) != 0 || zip_source_open(memory.get()) != 0) {
        return {};
    }
    QByteArray bytes(static_cast<qsizetype>(status.size), '\0');
    whole = zip_source_read(memory.get(), bytes.data(), status.size) == bytes.size();
    zip_source_close(memory.get());
    return whole ? bytes : QByteArray();
}

} // namespace hexwright
