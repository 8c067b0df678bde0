#include "editor/forms/emblem_words.h"

#include "editor/library/pack_files.h"
#include "editor/pictures/emblems.h"
#include "editor/widgets/searching.h"

#include <QFile>

namespace hexwright {

QStringList englishSearches(const QString& query) {
    static const QStringList pairs = [] {
        QFile file(":/emblem-words.txt");
        file.open(QIODevice::ReadOnly);
        return searchable(QString::fromUtf8(file.readAll())).section('\n', 1).simplified().split(' ');
    }();
    constexpr int shortestStart = 3;
    QStringList searches{query};
    for (const QString& pair : pairs) {
        if (pair.startsWith(query.size() < shortestStart ? query + "=" : query)) {
            searches << pair.section('=', 1).split(',');
        }
    }
    return searches;
}

QStringList emblemsOfWord(const QString& english) {
    QStringList found = findEmblems(english);
    found.removeIf([&](const QString& name) { return !("-" + name).contains("-" + english); });
    return found;
}

QStringList suggestedEmblems(const QString& subject, const QString& current) {
    QStringList names{current};
    for (const QString& word : searchable(subject).split(' ', Qt::SkipEmptyParts).mid(0, 8)) {
        for (const QString& english : englishSearches(word)) {
            names << emblemsOfWord(english).mid(0, 20);
        }
    }
    for (const PackFile& file : builtInPacks()) {
        for (const Tile& tile : file.pack->tiles) {
            names << QString::fromStdString(tile.emblem);
        }
    }
    names.removeIf([](const QString& name) { return !std::ranges::binary_search(emblemNames(), name); });
    names << emblemNames();
    names.removeDuplicates();
    return names;
}

} // namespace hexwright
