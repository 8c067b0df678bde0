#include "app/learn/lesson.h"

#include "editor/library/position_file.h"

#include <QDir>

namespace hexwright {

std::vector<Lesson> readLessons(Problems& problems) {
    std::vector<Lesson> lessons;
    for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name)) {
        const auto root = loadYamlFile(file.filePath(), problems);
        const auto position = root ? readPosition(*root, packFinderFor({}), problems, {"lesson"}) : std::nullopt;
        if (!position) {
            continue;
        }
        Record written(Field("lesson", root->find("lesson"), root->at, problems));
        Lesson lesson{file.baseName(),
                      written.required("title").text(),
                      written.required("about").text(),
                      {},
                      GameRecord::begin(position->rules, position->state)};
        for (const Field& field : written.required("steps").list()) {
            Record entry(field);
            Lesson::Step step{entry.required("say").text()};
            if (const Field allow = entry["allow"]; allow.present()) {
                step.allow =
                    QRegularExpression(QRegularExpression::anchoredPattern(QString::fromStdString(allow.string())));
            }
            for (const std::string& name : entry["point"].keywords()) {
                step.point |= cellNamed(name).value_or(Cell::None);
            }
            entry.finish();
            lesson.steps.push_back(step);
        }
        lessons.push_back(lesson);
    }
    return lessons;
}

} // namespace hexwright
