#include "editor/widgets/pack_labels.h"

#include "editor/document/draft.h"
#include "editor/text/language.h"

#include <QCoreApplication>
#include <QDir>

namespace hexwright {

QString labelAmong(std::span<const PackFile> packs, const PackFile& file) {
    const auto plainName = [](const PackFile& one) {
        const QString name = localized(one.pack->name).simplified();
        return name.isEmpty() ? QFileInfo(one.path).fileName() : name;
    };
    QString name = plainName(file);
    QStringList namesakes;
    for (const PackFile& other : packs) {
        if (other.path != file.path && plainName(other) == name) {
            namesakes << other.path;
        }
    }
    if (namesakes.isEmpty() || file.builtIn()) {
        return name;
    }
    if (Draft::holds(file.path)) {
        return QCoreApplication::translate("PackLabels", "%1 (not saved)").arg(name);
    }
    int parts = 1;
    const auto tailOf = [&](const QString& path) { return path.section('/', -parts); };
    while (std::ranges::any_of(namesakes, [&](const QString& other) { return tailOf(other) == tailOf(file.path); })) {
        ++parts;
    }
    return name + " (" + QDir::toNativeSeparators(tailOf(file.path)) + ")";
}

} // namespace hexwright
