#include "editor/ui/emblem_words.h"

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

} // namespace hexwright
