#include "editor/styling/saved_styles.h"

#include "editor/document/pack_pictures.h"
#include "editor/files/staged_files.h"
#include "editor/files/user_folders.h"
#include "editor/library/pack_files.h"
#include "engine/pack_io/pack_source.h"
#include "engine/pack_io/pack_writer.h"

#include <QCryptographicHash>
#include <QDir>

namespace hexwright {
namespace {

QString stylesFolder() {
    return pathOf(UserFolder::Data) + "/styles";
}

} // namespace

std::vector<SavedStyle> savedStyles() {
    std::vector<SavedStyle> styles;
    for (const QFileInfo& folder : QDir(stylesFolder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (const PackFile file = loadPackFile(folder.filePath() + "/style.yaml"); file.ok) {
            styles.push_back({QString::fromStdString(file.pack->name.in("")), file.pack->style, folder.filePath()});
        }
    }
    std::ranges::sort(styles,
                      [](const SavedStyle& a, const SavedStyle& b) { return a.name.localeAwareCompare(b.name) < 0; });
    return styles;
}

std::optional<QString> saveStyle(const QString& name, TileStyle style, const QString& from) {
    const QString folder =
        stylesFolder() + '/' + QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Sha1).toHex().left(12);
    QDir().mkpath(folder);
    // Its files are named by their content, so that they never meet a namesake in a pack.
    for (std::string* file : {&style.frame.file, &style.ground.file, &style.font.file}) {
        if (file->empty()) {
            continue;
        }
        const QString path = picturePath(from, *file).value_or(QString());
        const AddedPicture added = file == &style.font.file ? addFont(path, folder) : addPicture(path, folder);
        if (added.file.empty()) {
            return (path.isEmpty() ? QString::fromStdString(*file) : QString()) + added.message;
        }
        *file = added.file;
    }
    const Pack holder{.id = "style", .kind = PackKind::AddOn, .name = {{{"", name.toStdString()}}}, .style = style};
    const QString path = folder + "/style.yaml";
    const auto failure = writeFile(path, packText(packNode(holder)));
    return failure ? std::optional(cannotWrite(path, *failure)) : std::nullopt;
}

bool deleteStyle(const SavedStyle& saved) {
    return QDir(saved.folder).removeRecursively();
}

} // namespace hexwright
