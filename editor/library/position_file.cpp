#include "editor/library/position_file.h"

namespace hexwright {

PackFinder packFinderFor(const QString& folder, Inputs* inputs, const std::function<void(const PackFile&)>& found) {
    return [folder, inputs, found](const Field& name) -> std::shared_ptr<const Pack> {
        const PackFile file = findPack(QString::fromStdString(name.string()).replace('\\', '/'), folder, inputs);
        if (file.ok) {
            if (found) {
                found(file);
            }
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

std::optional<YamlNode> loadYamlFile(const QString& path, Problems& problems, Inputs* inputs) {
    const auto text = readText(path, problems, inputs);
    return text ? parseYaml(*text, problems) : std::nullopt;
}

} // namespace hexwright
