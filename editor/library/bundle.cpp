#include "editor/library/bundle.h"

#include "editor/files/picture_names.h"
#include "editor/files/zip_file.h"
#include "editor/library/pack_files.h"
#include "editor/library/pack_formats.h"
#include "engine/pack/editing.h"

#include <QDir>

namespace hexwright {
namespace {

bool leavesItsFolder(const std::string& entry) {
    return entry.starts_with('/') || entry.find(":/") == 1 || entry.starts_with("../");
}

bool holdsTiles(const ZipFile& zip, const std::string& entry) {
    Problems ignored;
    Inputs inputs{.blanksUnknownLetters = true};
    return looksLikePack(decodeText(zip.read(entry, ignored).value_or(""), ignored, &inputs).value_or(""));
}

// People also zip a pack's whole folder, which puts it one level down, and with it their positions.
std::optional<std::string> packEntry(const ZipFile& zip, Problems& problems) {
    const std::vector<std::string> all = zip.entries();
    if (const auto stray = std::ranges::find_if(all, leavesItsFolder); stray != all.end()) {
        problems.push_back({Fault::ZipLeavesFolder, {*stray}});
        return std::nullopt;
    }
    std::vector<std::string> names = all;
    std::erase_if(
        names, [](const std::string& name) { return formatNamed(QString::fromStdString(name)) != PackFormat::Yaml; });
    if (names.empty()) {
        // An NHex army with a password comes here too.
        if (all.empty() || zip.read(all.front(), problems)) {
            problems.push_back({Fault::NoPackInZip});
        }
        return std::nullopt;
    }
    std::vector<std::string> packs;
    for (const std::string& name : names) {
        if (!packs.empty() && std::ranges::count(name, '/') > std::ranges::count(packs.front(), '/')) {
            break;
        }
        if (name.substr(name.rfind('/') + 1) == bundledPackName &&
            (packs.empty() || packs.front().starts_with(name.substr(0, name.rfind('/') + 1)))) {
            return name;
        }
        if (holdsTiles(zip, name)) {
            packs.push_back(name);
        }
    }
    if (packs.size() > 1) {
        problems.push_back({Fault::SeveralPacksInZip, {packs[0], packs[1]}});
        return std::nullopt;
    }
    return packs.empty() ? names.front() : packs.front(); // reading it says what is wrong
}

std::optional<std::string> pictureEntry(const ZipFile& zip, const std::string& pack, const std::string& file,
                                        const std::vector<std::string>& files) {
    for (const QString& name : staysInFolder(file) ? spellingsOfPicture(file) : QStringList()) {
        if (auto found = zip.find(name.toStdString(), pack.substr(0, pack.rfind('/') + 1), files)) {
            return found;
        }
    }
    return std::nullopt;
}

bool unpackPicture(const std::string& bytes, const QString& folder, const std::string& file, Problems& problems) {
    const QString path = folder + "/" + portablePath(QString::fromStdString(file));
    std::optional<QString> failure = QString::fromStdString(std::generic_category().message(ENOENT));
    if (!folder.isEmpty()) {
        QDir().mkpath(QFileInfo(path).path());
        failure = writeFile(path, bytes);
    }
    if (failure) {
        problems.push_back({Fault::CannotUnpack, {file, failure->toStdString()}});
    }
    return !failure;
}

} // namespace

std::optional<std::string> unpackBundle(const QString& path, const std::optional<QString>& folder, Problems& problems,
                                        Inputs* inputs) {
    if (inputs != nullptr) {
        inputs->paths << path;
    }
    const auto zip = ZipFile::open(path, problems);
    const auto entry = zip ? packEntry(*zip, problems) : std::nullopt;
    const auto bytes = entry ? zip->read(*entry, problems) : std::nullopt;
    auto text = bytes ? decodeText(*bytes, problems, inputs, path) : std::nullopt;
    if (!text || !folder) {
        return text;
    }
    const std::vector<std::string> files = pictureFiles(readPack(*text, standardDefinitions()).pack);
    std::uint64_t total = 0; // many names may stand for one entry
    for (const std::string& file : files) {
        const std::optional<std::string> found = pictureEntry(*zip, *entry, file, files);
        if (!found) {
            problems.push_back({Fault::PictureNotInZip, {file}, {}, Severity::Warning});
            continue;
        }
        const auto picture = zip->read(*found, problems);
        if (!picture) {
            return std::nullopt;
        }
        if ((total += picture->size()) > limits::zipBytes) {
            problems.push_back(ZipFile::tooLarge());
            return std::nullopt;
        }
        if (!unpackPicture(*picture, *folder, file, problems)) {
            return std::nullopt;
        }
    }
    return text;
}

} // namespace hexwright
