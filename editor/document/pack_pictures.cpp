#include "editor/document/pack_pictures.h"

#include "editor/art/lettering.h"
#include "editor/art/picture_frame.h"
#include "editor/library/pack_files.h"
#include "editor/pictures/emblems.h"
#include "editor/pictures/fonts.h"
#include "editor/pictures/glyphs.h"
#include "engine/pack/limits.h"
#include "engine/pack/spelling.h"

#include <QBuffer>
#include <QCollator>
#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace hexwright {
namespace {

struct PackPictures {
    Q_DECLARE_TR_FUNCTIONS(PackPictures)
};

std::optional<std::string> pictureBytes(const QString& path) {
    Problems ignored;
    return readFile(path, ignored, limits::pictureBytes);
}

bool leadsOutside(const QString& folder, const std::string& file) {
    QString path = folder;
    for (const QString& part : portablePath(QString::fromStdString(file)).split('/')) {
        const QFileInfo step(path += "/" + part);
        if (step.isSymLink() && !step.canonicalFilePath().startsWith(QDir(folder).canonicalPath() + "/")) {
            return true;
        }
    }
    return !staysInFolder(file);
}

AddedPicture addBytes(const std::string& bytes, const QString& name, const QString& folder,
                      const QString& fontSuffix = {}) {
    const QByteArray hash = QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha1).toHex().left(8);
    const QByteArray format = rasterFormatOf(QByteArray::fromStdString(bytes.substr(0, rasterMarkBytes)));
    const std::string suffix = format.isEmpty() ? ".svg" : format == "jpeg" ? ".jpg" : "." + format.toStdString();
    std::string stem = idFrom(name.toStdString());
    const std::string ending = "-" + hash.toStdString();
    stem = stem.empty() ? "picture" : stem;
    stem += stem.ends_with(ending) ? "" : ending;
    const std::string file =
        fontSuffix.isEmpty() ? "pictures/" + stem + suffix : "fonts/" + stem + "." + fontSuffix.toStdString();
    const auto failure = storePicture(folder, file, bytes);
    return failure ? AddedPicture{{}, *failure} : AddedPicture{file};
}

AddedPicture addFile(const QString& path, const PictureInfo& info, const QString& folder) {
    return info.refusal.isEmpty()
               ? addBytes(pictureBytes(path).value_or(""), QFileInfo(path).completeBaseName(), folder)
               : AddedPicture{{}, QFileInfo(path).fileName() + ": " + info.refusal};
}

QString inEveryLanguage(const Text& name, const Text& text) {
    QString all;
    for (const Text* one : {&name, &text}) {
        for (const auto& version : one->versions) {
            all += QString::fromStdString(version.second);
        }
    }
    return all;
}

bool isSymbol(const std::string& name) {
    return emblemNames().isEmpty() || std::ranges::binary_search(emblemNames(), QString::fromStdString(name)) ||
           !glyphPath(name).isEmpty();
}

} // namespace

bool hasPictureSuffix(const QString& path) {
    return QStringList{"png", "jpg", "jpeg", "jfif", "webp", "svg"}.contains(QFileInfo(path).suffix().toLower());
}

bool travelsWithPack(const QString& path) {
    return hasPictureSuffix(path) || hasFontSuffix(path);
}

AddedPicture addFont(const QString& path, const QString& folder) {
    const QFileInfo file(path);
    const QString refusal = fontRefusal(path);
    return refusal.isEmpty()
               ? addBytes(pictureBytes(path).value_or(""), file.completeBaseName(), folder, file.suffix().toLower())
               : AddedPicture{{}, file.fileName() + ": " + refusal};
}

AddedPicture addPicture(const QString& path, const QString& folder) {
    return addFile(path, verifyPicture(path), folder);
}

AddedPicture addPicture(const QImage& image, const QString& folder) {
    constexpr int longestSide = 4000;
    const bool huge = std::max(image.width(), image.height()) > longestSide;
    QBuffer buffer;
    if (!(huge ? image.scaled(longestSide, longestSide, Qt::KeepAspectRatio, Qt::SmoothTransformation) : image)
             .save(&buffer, "PNG")) {
        return {{}, PackPictures::tr("The picture cannot be read.")};
    }
    return addBytes(buffer.data().toStdString(), "pasted", folder);
}

std::optional<QString> storePicture(const QString& folder, const std::string& file, std::string_view bytes) {
    const QString path = picturePath(folder, file).value_or(folder + "/" + portablePath(QString::fromStdString(file)));
    if (leadsOutside(folder, file) || !travelsWithPack(QString::fromStdString(file))) {
        return PackPictures::tr("“%1” is not a picture inside the pack's folder.").arg(QString::fromStdString(file));
    }
    if (QFileInfo::exists(path)) {
        return pictureBytes(path) == bytes
                   ? std::nullopt
                   : std::optional(
                         PackPictures::tr(
                             "A different picture is already at %1. Choose another folder, or rename one of them.")
                             .arg(path));
    }
    QDir().mkpath(QFileInfo(path).absolutePath());
    const auto failure = writeFile(path, bytes);
    return failure ? std::optional(PackPictures::tr("The picture cannot be copied to %1: %2").arg(path, *failure))
                   : std::nullopt;
}

std::optional<QString> copyPictures(const std::vector<std::string>& files, const QString& from, const QString& to) {
    if (from.isEmpty() || QDir(from) == QDir(to)) {
        return std::nullopt;
    }
    for (const std::string& file : files) {
        const auto path = travelsWithPack(QString::fromStdString(file)) ? picturePath(from, file) : std::nullopt;
        const auto bytes = path ? pictureBytes(*path) : std::nullopt;
        if (auto failure = bytes ? storePicture(to, file, *bytes) : std::nullopt) {
            return failure;
        }
    }
    return std::nullopt;
}

QStringList picturesIn(const QString& folder) {
    QStringList paths;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files | QDir::NoSymLinks)) {
        if (hasPictureSuffix(file.fileName())) {
            paths << file.absoluteFilePath();
        }
    }
    QCollator byNumber(QLocale::English);
    byNumber.setNumericMode(true);
    std::ranges::sort(paths, byNumber);
    return paths.mid(0, limits::tiles);
}

PictureTiles tilesFromPictures(const QStringList& paths, const QString& folder) {
    static const QRegularExpression copies(R"(^(.+?)[ _-]+\(?(?:[x×](\d\d?)|(\d\d?)[x×])\)?$)",
                                           QRegularExpression::CaseInsensitiveOption);
    PictureTiles made;
    for (const QString& path : paths) {
        // Reading every photo to its end would hold the window up. Damage is reported once they are drawn.
        const AddedPicture added = addFile(path, inspectPicture(path), folder);
        if (!added.message.isEmpty()) {
            made.messages << added.message;
        }
        if (added.file.empty()) {
            continue;
        }
        QString name = QFileInfo(path).completeBaseName().normalized(QString::NormalizationForm_C);
        Tile tile{.picture = {.file = added.file, .wholeFace = true}};
        if (const QRegularExpressionMatch match = copies.match(name); match.hasMatch()) {
            name = match.captured(1);
            tile.count = (match.captured(2) + match.captured(3)).toInt();
        }
        tile.name.versions[""] = name.replace('_', ' ').toStdString();
        tile.id = idFrom(name.toStdString());
        if (tile.id == "hq" || tile.id == "sztab") {
            tile.type = TileType::Hq;
            tile.health = usualHealth;
        }
        made.tiles.push_back(std::move(tile));
    }
    return made;
}

QString ArtChecker::check(const Picture& picture, const QString& folder, double millimetres) const {
    if (picture.file.empty()) {
        return {};
    }
    const QString name = QString::fromStdString(picture.file);
    const auto path = picturePath(folder, picture.file);
    if (!path) {
        return PackPictures::tr("The picture “%1” is missing from the pack's folder.").arg(name);
    }
    const PictureInfo info = thorough_ ? verifyPicture(*path) : inspectPicture(*path);
    if (!info.refusal.isEmpty() || info.vector) {
        return info.vector ? QString() : name + ": " + info.refusal;
    }
    const double dpi = printedDpi(info.size, picture, millimetres);
    return dpi >= coarseDpi ? QString()
                            : PackPictures::tr("The picture is too coarse to print well: %1 dpi, where %2 is needed. "
                                               "Use a larger one, or zoom out.")
                                  .arg(static_cast<int>(dpi))
                                  .arg(coarseDpi);
}

std::vector<ArtProblem> ArtChecker::check(const Pack& pack, const QString& folder) const {
    std::vector<ArtProblem> problems;
    const auto look = [&](int tile, const QString& key, const Picture& picture, const std::string& emblem,
                          double millimetres) {
        if (const QString message = check(picture, folder, millimetres); !message.isEmpty()) {
            problems.push_back({tile, key, message});
        }
        if (!emblem.empty() && !isSymbol(emblem)) {
            problems.push_back({tile, tile < 0 ? key : "emblem",
                                PackPictures::tr("There is no emblem “%1”.").arg(QString::fromStdString(emblem))});
        }
    };
    const auto spell = [&](int tile, const QString& key, const QString& text) {
        if (const QString message = glyphWarning(text); !message.isEmpty()) {
            problems.push_back({tile, key, message});
        }
    };
    spell(-1, "name",
          inEveryLanguage(pack.name, pack.text) + QString::fromStdString(pack.author + pack.version + pack.license));
    look(-1, "emblem", {}, pack.emblem, 37);
    look(-1, "back", pack.back.picture, pack.back.emblem, 37);
    spell(-1, "story", inEveryLanguage(pack.story, pack.advice) + inEveryLanguage(pack.rulings, pack.credits));
    look(-1, "style", {pack.style.frame.file}, {}, 37);
    look(-1, "style", {pack.style.ground.file}, {}, 37);
    if (const std::string& font = pack.style.font.file; !font.empty()) {
        if (const QString refusal = fontRefusal(picturePath(folder, font).value_or(QString())); !refusal.isEmpty()) {
            problems.push_back({-1, "style", QString::fromStdString(font) + ": " + refusal});
        }
    }
    for (int i = 0; i < std::ssize(pack.tiles); ++i) {
        look(i, "picture", pack.tiles[i].picture, pack.tiles[i].emblem, 37);
        spell(i, "name", inEveryLanguage(pack.tiles[i].name, pack.tiles[i].text));
    }
    for (const auto* list : {&pack.definitions.abilities, &pack.definitions.markers}) {
        for (const Definition& definition : *list) {
            const bool isFile = definition.icon.find('.') != std::string::npos;
            look(-1, "abilities", {.file = isFile ? definition.icon : ""}, isFile ? "" : definition.icon, 6);
            spell(-1, "abilities", inEveryLanguage(definition.name, definition.text));
        }
    }
    return problems;
}

} // namespace hexwright
