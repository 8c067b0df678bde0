#include "editor/library/replacing.h"

#include "editor/files/staged_files.h"
#include "editor/library/pack_formats.h"

#include <QCoreApplication>
#include <QDir>

namespace hexwright {
namespace {

struct ReplacingText {
    Q_DECLARE_TR_FUNCTIONS(ReplacingText)
};

QString otherPackAt(const QString& path, const std::string& packId) {
    const std::optional<QString> id = idOfPackAt(path);
    if (!id || (!packId.empty() && id->toStdString() == packId)) {
        return {};
    }
    return id->isEmpty()
               ? ReplacingText::tr("“%1” holds another pack.").arg(QDir::toNativeSeparators(path))
               : ReplacingText::tr("“%1” holds another pack, “%2”.").arg(QDir::toNativeSeparators(path), id->left(64));
}

} // namespace

void Replacing::protect(const PackFile& file) {
    inputs << file.path;
    protectPictures(*file.pack, file.folder());
}

void Replacing::protectPictures(const Pack& pack, const QString& folder) {
    inputs << picturePaths(pack, folder);
}

FileOutcome Replacing::operator()(const QStringList& paths) const {
    constexpr int mostListed = 5;
    QMultiHash<qint64, QString> inputsBySize; // thousands of tiles may each have a picture
    for (const QString& input : inputs) {
        inputsBySize.insert(QFileInfo(input).size(), input);
    }
    QStringList doubts;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isFile() || isSameFile(path, updated)) {
            continue;
        }
        if (std::ranges::any_of(inputsBySize.values(QFileInfo(path).size()),
                                [&](const QString& input) { return isSameFile(path, input); })) {
            return {cannotWrite(
                path, ReplacingText::tr("it is one of the files that this is made from. Choose another name."))};
        }
        if (agreed) {
            continue;
        }
        if (const QString doubt = otherPackAt(path, packId); !doubt.isEmpty()) {
            doubts.prepend(doubt);
        } else if (named && !isSameFile(path, *named)) {
            doubts << ReplacingText::tr("“%1” already exists.").arg(QDir::toNativeSeparators(path));
        }
    }
    if (doubts.size() > mostListed) {
        doubts = doubts.first(mostListed) << ReplacingText::tr("…and %1 more").arg(doubts.size() - mostListed);
    }
    return {.error = doubts.join('\n'), .needsConsent = !doubts.isEmpty()};
}

} // namespace hexwright
