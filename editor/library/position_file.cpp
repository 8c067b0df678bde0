#include "editor/library/position_file.h"

#include "editor/library/pack_files.h"
#include "engine/pack/limits.h"

#include <QFileInfo>

namespace hexwright {

PackFinder packFinderFor(const QString& folder) {
    return [folder](const Field& name) -> std::shared_ptr<const Pack> {
        const PackFile file = findPack(QString::fromStdString(name.string()).replace('\\', '/'), folder);
        if (file.ok) {
            return file.pack;
        }
        for (Problem problem : file.problems) {
            if (problem.fault == Fault::UnknownPack) {
                name.report(problem.fault, problem.arguments);
                return nullptr;
            }
            if (problem.severity == Severity::Error) {
                problem.file = file.path.toStdString();
                name.problems().push_back(problem);
            }
        }
        name.report(Fault::BrokenPack, {name.string()});
        return nullptr;
    };
}

std::optional<YamlNode> loadYamlFile(const QString& path, Problems& problems) {
    const auto bytes = readFile(path, problems, limits::fileBytes);
    return bytes ? parseYamlFile(*bytes, problems) : std::nullopt;
}

} // namespace hexwright
