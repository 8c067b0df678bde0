#include "app/records/game_files.h"

#include "app/narration/refusal_text.h"
#include "editor/library/pack_formats.h"
#include "editor/library/pack_library.h"
#include "editor/library/position_file.h"
#include "engine/game_io/action_text.h"

#include <QFileInfo>

namespace hexwright {

bool isGameFile(const QString& path) {
    if (formatNamed(path) == PackFormat::Bundle || isWorkbook(path)) {
        return false;
    }
    if (path.endsWith(gameSuffix, Qt::CaseInsensitive)) {
        return true;
    }
    Problems ignored;
    const std::string text = outlineOf(path);
    // A pack's saved tests have players too, further in. A file that does not parse goes by how its lines begin.
    if (const auto root = parseYaml(text, ignored)) {
        return root->find("players") != nullptr;
    }
    return text.starts_with("players:") || text.find("\nplayers:") != std::string::npos;
}

LoadedGame loadGame(const QString& path, const PackLibrary* library, Inputs* inputs) {
    LoadedGame loaded;
    if (library != nullptr) {
        loaded.folders = library->pictureFolders();
    }
    const PackFinder findBeside = packFinderFor(QFileInfo(path).path(), inputs, [&](PackFile file) {
        if (!file.builtIn()) {
            file.path = QFileInfo(file.path).absoluteFilePath();
            loaded.folders.packs.push_back(std::move(file));
        }
    });
    const auto root = loadYamlFile(path, loaded.problems, inputs);
    loaded.isSavedGame = root && root->find("history") != nullptr;
    if (const YamlNode* remote = root ? root->find("remote") : nullptr) {
        loaded.remote = QString::fromStdString(remote->text);
    }
    if (auto game = root ? readGame(*root, findBeside, loaded.problems) : std::nullopt) {
        GameRecord& record = loaded.record.emplace(std::move(game->record));
        for (const WrittenAction& written : game->actions) {
            if (!record.take(written, loaded.problems)) {
                if (Problems ignored;
                    const auto action = readAction(*record.rules, record.state(), written.text, ignored)) {
                    loaded.problems.back().arguments.push_back(
                        describe(*whyNot(*record.rules, record.state(), *action)).toStdString());
                } else if (loaded.problems.back().fault == Fault::IllegalAction) { // a forfeit
                    loaded.problems.back().arguments.push_back(
                        describe(record.state().over() ? Refusal::GameOver : Refusal::CannotUseNow).toStdString());
                }
                break;
            }
        }
    }
    return loaded;
}

} // namespace hexwright
