#include "editor/history/playtest_notes.h"

#include "editor/files/json_text.h"

#include <QDir>
#include <QUuid>

namespace hexwright {

std::vector<PlaytestNote> PlaytestNotes::all() const {
    std::vector<PlaytestNote> notes;
    for (const QFileInfo& file : QDir(folder_).entryInfoList({"*.json"}, QDir::Files)) {
        const QJsonObject read = readJson(file.filePath());
        PlaytestNote note{.id = file.completeBaseName(),
                          .text = read["text"].toString(),
                          .tile = read["tile"].toString().toStdString(),
                          .packVersion = read["version"].toString(),
                          .digest = read["digest"].toString(),
                          .time = QDateTime::fromString(read["time"].toString(), Qt::ISODateWithMs),
                          .turn = read["turn"].toInt()};
        const QJsonObject names = read["tile-name"].toObject();
        for (const QString& language : names.keys()) {
            note.tileName.versions[language.toStdString()] = names[language].toString().toStdString();
        }
        if (!note.text.isEmpty()) {
            notes.push_back(std::move(note));
        }
    }
    std::ranges::stable_sort(notes, std::greater(), &PlaytestNote::time);
    return notes;
}

std::optional<QString> PlaytestNotes::add(PlaytestNote note, std::string_view game) const {
    note.id = QUuid::createUuid().toString(QUuid::Id128);
    note.time = QDateTime::currentDateTime();
    QDir().mkpath(folder_);
    const auto failure = writeFile(gameOf(note), game);
    return failure ? failure : rewrite(note);
}

std::optional<QString> PlaytestNotes::rewrite(const PlaytestNote& note) const {
    QJsonObject names;
    for (const auto& [language, words] : note.tileName.versions) {
        names[QString::fromStdString(language)] = QString::fromStdString(words);
    }
    return writeJson(folder_ + '/' + note.id + ".json", {{"text", note.text},
                                                         {"tile", QString::fromStdString(note.tile)},
                                                         {"tile-name", names},
                                                         {"version", note.packVersion},
                                                         {"digest", note.digest},
                                                         {"time", note.time.toUTC().toString(Qt::ISODateWithMs)},
                                                         {"turn", note.turn}});
}

void PlaytestNotes::remove(const PlaytestNote& note) const {
    QFile::remove(folder_ + '/' + note.id + ".json");
    QFile::remove(gameOf(note));
}

} // namespace hexwright
