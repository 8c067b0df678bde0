#include "editor/document/bundle.h"

#include "editor/document/pack_pictures.h"
#include "editor/library/pack_files.h"
#include "engine/pack/editing.h"
#include "engine/pack/limits.h"
#include "engine/yaml/encoding.h"

#include <QCoreApplication>
#include <QDir>
#include <zip.h>

namespace hexwright {
namespace {

struct Bundle {
    Q_DECLARE_TR_FUNCTIONS(Bundle)
};

using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

struct BundleEntry {
    zip_uint64_t index = 0;
    zip_uint64_t size = 0;
};
using BundleEntries = std::map<std::string, BundleEntry>;

QString zipMessage(int code) {
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    QString message = QString::fromLocal8Bit(zip_error_strerror(&error));
    zip_error_fini(&error);
    return message;
}

bool addEntry(zip_t* archive, const std::string& name, zip_source_t* source) {
    const zip_int64_t index = source == nullptr ? -1 : zip_file_add(archive, name.c_str(), source, ZIP_FL_ENC_UTF_8);
    if (index < 0) {
        zip_source_free(source);
    }
    return index >= 0;
}

// The size that an entry declares may be a lie, so it is also the most that is read.
std::optional<std::string> readEntry(zip_t* archive, const BundleEntry& entry) {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive, entry.index, 0), zip_fclose);
    std::string bytes(entry.size + 1, '\0');
    char more = 0;
    // The checksum is compared only by the read that finds the end.
    if (!file || zip_fread(file.get(), bytes.data(), bytes.size()) != static_cast<zip_int64_t>(entry.size) ||
        zip_fread(file.get(), &more, 1) != 0) {
        return std::nullopt;
    }
    bytes.pop_back();
    return bytes;
}

QString listEntries(zip_t* archive, BundleEntries& entries) {
    const zip_int64_t count = zip_get_num_entries(archive, 0);
    if (count > limits::bundleEntries) {
        return Bundle::tr("It holds too many files: the limit is %1.").arg(limits::bundleEntries);
    }
    zip_uint64_t total = 0;
    for (zip_uint64_t index = 0; index < static_cast<zip_uint64_t>(count); ++index) {
        zip_stat_t stat;
        if (zip_stat_index(archive, index, 0, &stat) != 0) {
            return Bundle::tr("It is damaged.");
        }
        std::string name = stat.name;
        std::ranges::replace(name, '\\', '/');
        if (!staysInFolder(name)) {
            return Bundle::tr("It tries to put a file outside its own folder: %1")
                .arg(QString::fromStdString(name).left(200));
        }
        total += stat.size;
        if (stat.size > limits::pictureBytes || total > limits::bundleBytes) {
            return Bundle::tr("It is too large when unpacked: the limit is %1 MB for one file and %2 MB for all.")
                .arg(limits::pictureBytes >> 20U)
                .arg(limits::bundleBytes >> 20U);
        }
        entries[name] = {index, stat.size};
    }
    return {};
}

// People also zip a pack's whole folder, which puts it one level down.
BundleEntries::const_iterator packEntry(const BundleEntries& entries) {
    auto best = entries.end();
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
        const std::string& name = entry->first;
        const bool isPack = (name.ends_with(".yaml") || name.ends_with(".yml")) && !name.starts_with("__MACOSX");
        if (isPack && (best == entries.end() || std::ranges::count(name, '/') < std::ranges::count(best->first, '/'))) {
            best = entry;
        }
    }
    return best;
}

} // namespace

std::optional<QString> writeBundle(const PackSource& source, const QString& folder, const QString& path) {
    // libzip writes beside the file and renames at the end, so an earlier one is never damaged.
    int code = 0;
    Archive archive(zip_open(QFile::encodeName(path).constData(), ZIP_CREATE | ZIP_TRUNCATE, &code), zip_discard);
    if (!archive) {
        return zipMessage(code);
    }
    const std::string& text = source.text();
    bool added = addEntry(archive.get(), "pack.yaml", zip_source_buffer(archive.get(), text.data(), text.size(), 0));
    qint64 total = 0;
    for (const std::string& file : pictureFiles(source.pack())) {
        const auto picture = picturePath(folder, file);
        if (!picture || !hasPictureSuffix(QString::fromStdString(file))) {
            return Bundle::tr("The picture “%1” is missing from the pack's folder.").arg(QString::fromStdString(file));
        }
        total += QFileInfo(*picture).size();
        added = added && addEntry(archive.get(), file,
                                  zip_source_file(archive.get(), QFile::encodeName(*picture).constData(), 0, 0));
    }
    if (total > limits::bundleBytes) {
        return Bundle::tr("The pictures are too large to share: the limit is %1 MB.").arg(limits::bundleBytes >> 20U);
    }
    zip_t* open = archive.release(); // closing it frees it, unless that fails
    if (added && zip_close(open) == 0) {
        return std::nullopt;
    }
    archive.reset(open);
    return QString::fromLocal8Bit(zip_strerror(open));
}

UnpackedBundle unpackBundle(const QString& path, const QString& folder) {
    const Archive archive(QFileInfo(path).isFile() ? zip_open(QFile::encodeName(path).constData(), ZIP_RDONLY, nullptr)
                                                   : nullptr,
                          zip_discard);
    if (!archive) {
        return {.refusal = Bundle::tr("It is not a shared pack, or it was cut short on the way.")};
    }
    BundleEntries entries;
    if (QString refusal = listEntries(archive.get(), entries); !refusal.isEmpty()) {
        return {.refusal = std::move(refusal)};
    }
    const auto pack = packEntry(entries);
    if (pack == entries.end()) {
        return {.refusal = Bundle::tr("There is no pack in it.")};
    }
    const auto bytes = readEntry(archive.get(), pack->second);
    auto decoded = bytes ? decodeText(*bytes) : std::nullopt;
    if (!decoded) {
        return {.refusal = Bundle::tr("It is damaged.")};
    }
    const std::string base = pack->first.substr(0, pack->first.rfind('/') + 1);
    for (const std::string& file : pictureFiles(PackSource(decoded->utf8, standardDefinitions()).pack())) {
        const auto entry = entries.find(base + file);
        if (entry == entries.end()) {
            continue; // the editor lists it as missing
        }
        const auto picture = readEntry(archive.get(), entry->second);
        if (auto failure = picture ? storePicture(folder, file, *picture) : Bundle::tr("It is damaged.")) {
            return {.refusal = std::move(*failure)};
        }
    }
    return {std::move(decoded->utf8)};
}

} // namespace hexwright
