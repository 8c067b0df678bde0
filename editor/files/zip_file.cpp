#include "editor/files/zip_file.h"

#include "editor/files/file_access.h"

#include <QDir>
#include <zip.h>

namespace hexwright {
namespace {

// Latin-1 keeps every byte as it is.
std::string cleanEntry(const std::string& name) {
    return QDir::cleanPath(QString::fromLatin1(name.c_str()).replace('\\', '/')).toLatin1().toStdString();
}

bool isUtf8(const std::string& name) {
    return QByteArrayView(name).isValidUtf8();
}

bool isClutter(const std::string& name) {
    return name.starts_with("__MACOSX/") || name.substr(name.rfind('/') + 1).starts_with("._");
}

// Deflating these takes long and gains next to nothing.
bool isCompressedAlready(const QString& name) {
    return QStringList{"png", "jpg", "jpeg", "webp"}.contains(name.section('.', -1), Qt::CaseInsensitive);
}

Fault faultOfEntry(zip_t* archive) {
    switch (zip_error_code_zip(zip_get_error(archive))) {
    case ZIP_ER_NOPASSWD:
    case ZIP_ER_ENCRNOTSUPP: return Fault::ZipPassword;
    case ZIP_ER_COMPNOTSUPP: return Fault::ZipMethod;
    default: return Fault::ZipDamaged;
    }
}

} // namespace

std::optional<ZipFile> ZipFile::open(const QString& path, Problems& problems) {
    const auto refuse = [&](Fault fault, std::vector<std::string> arguments = {}) {
        problems.push_back({fault, std::move(arguments)});
        return std::nullopt;
    };
    if (!readFile(path, problems, 0)) {
        return std::nullopt;
    }
    zip_t* archive = zip_open(path.toUtf8().constData(), ZIP_RDONLY, nullptr);
    if (archive == nullptr) {
        return refuse(Fault::NotAZip);
    }
    ZipFile file;
    file.archive_.reset(archive, zip_discard);
    const zip_int64_t count = zip_get_num_entries(archive, 0);
    if (count > limits::zipEntries) {
        return refuse(Fault::ZipTooManyFiles, {std::to_string(limits::zipEntries)});
    }
    zip_uint64_t total = 0;
    for (zip_int64_t index = 0; index < count; ++index) {
        zip_stat_t stat;
        if (zip_stat_index(archive, index, ZIP_FL_ENC_RAW, &stat) != 0 || stat.name == nullptr) {
            return refuse(Fault::NotAZip);
        }
        const std::string_view written = stat.name;
        const std::string name = cleanEntry(stat.name);
        total += stat.size;
        if (stat.size > limits::zipEntryBytes || total > limits::zipBytes) {
            problems.push_back(tooLarge());
            return std::nullopt;
        }
        if (!written.ends_with('/') && !written.ends_with('\\') && !isClutter(name)) {
            file.entries_[name] = {stat.index, stat.size};
        }
    }
    for (const auto& entry : file.entries_) {
        for (const Likeness likeness : {Composed, Folded, Ascii}) {
            if (likeness != Ascii || !isUtf8(entry.first)) {
                file.byKey_.at(likeness).emplace(keyOf(entry.first, likeness), entry.first);
            }
        }
    }
    return file;
}

Problem ZipFile::tooLarge() {
    return {Fault::ZipTooLarge,
            {std::to_string(limits::zipEntryBytes >> 20U), std::to_string(limits::zipBytes >> 20U)}};
}

std::vector<std::string> ZipFile::entries() const {
    std::vector<std::string> names;
    std::ranges::transform(entries_, std::back_inserter(names), [](const auto& entry) { return entry.first; });
    std::ranges::stable_sort(names, {}, [](const std::string& name) { return std::ranges::count(name, '/'); });
    return names;
}

// Each part of the path on its own, since a folder's name may be UTF-8 where the file's is not.
std::string ZipFile::keyOf(const std::string& name, Likeness likeness) {
    QByteArrayList parts = QByteArray::fromStdString(name).split('/');
    for (QByteArray& part : parts) {
        if (part.isValidUtf8()) {
            const QString text = QString::fromUtf8(part).normalized(QString::NormalizationForm_C);
            part = (likeness == Folded ? text.toCaseFolded() : text).toUtf8();
        }
        if (likeness == Ascii) {
            part = part.removeIf([](char byte) { return static_cast<unsigned char>(byte) >= 0x80; }).toLower();
        }
    }
    return parts.join('/').toStdString();
}

std::vector<std::string> ZipFile::candidates(const std::string& path, Likeness likeness) const {
    const auto [first, last] = byKey_.at(likeness).equal_range(keyOf(path, likeness));
    std::vector<std::string> names;
    std::transform(first, last, std::back_inserter(names), [](const auto& entry) { return entry.second; });
    return names;
}

std::optional<std::string> ZipFile::find(const std::string& name, const std::string& folder,
                                         const std::vector<std::string>& otherNames) const {
    std::string path = cleanEntry(folder + name);
    if (entries_.contains(path)) {
        return path;
    }
    for (const Likeness likeness : {Composed, Folded}) {
        if (const std::vector<std::string> found = candidates(path, likeness); !found.empty()) {
            return found.size() == 1 ? std::optional(found.front()) : std::nullopt;
        }
    }
    std::vector<std::string> found = candidates(path, Ascii);
    // What follows the folder is what is not UTF-8; a name that is all ASCII would have been written as it is.
    std::erase_if(found, [&](const std::string& entry) {
        return !entry.starts_with(folder) || isUtf8(entry.substr(folder.size()));
    });
    const std::string letters = keyOf(path, Ascii);
    const auto isRival = [&](const std::string& other) {
        const std::string theirs = cleanEntry(folder + other);
        return keyOf(theirs, Ascii) == letters && keyOf(theirs, Folded) != keyOf(path, Folded) &&
               candidates(theirs, Folded).empty();
    };
    const bool allAscii = std::ranges::all_of(name, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
    return found.size() == 1 && !allAscii && std::ranges::none_of(otherNames, isRival) ? std::optional(found.front())
                                                                                       : std::nullopt;
}

// The size that an entry declares may be a lie, so it is also the most that is read.
std::optional<std::string> ZipFile::read(const std::string& entry, Problems& problems) const {
    const auto [index, size] = entries_.at(entry);
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive_.get(), index, 0),
                                                                  zip_fclose);
    std::string bytes(size + 1, '\0');
    char more = 0;
    // The checksum is compared only by the read that finds the end.
    if (!file || zip_fread(file.get(), bytes.data(), bytes.size()) != static_cast<zip_int64_t>(size) ||
        zip_fread(file.get(), &more, 1) != 0) {
        problems.push_back({file ? Fault::ZipDamaged : faultOfEntry(archive_.get()), {entry}});
        return std::nullopt;
    }
    bytes.pop_back();
    return bytes;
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
        const zip_int64_t index =
            bytes != nullptr ? zip_file_add(archive, file.key().toUtf8().constData(), bytes, ZIP_FL_ENC_UTF_8) : -1;
        whole = index >= 0;
        if (!whole) {
            zip_source_free(bytes);
        } else if (isCompressedAlready(file.key())) {
            whole = zip_set_file_compression(archive, index, ZIP_CM_STORE, 0) == 0;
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
