#include "app/table/exports.h"

#include "app/records/game_files.h"
#include "editor/files/staged_files.h"
#include "editor/library/pack_files.h"
#include "editor/text/problem_text.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/saving.h"
#include "engine/game_io/saved_game.h"

#include <QBuffer>
#include <QFileDialog>

namespace hexwright {

QString Exports::askForPath(QWidget* parent, const QString& title, const QString& filter, const QString& suffix) {
    QFileDialog dialog(parent, title, {}, filter + " (*" + suffix + ")");
    return chooseSavePath(dialog);
}

QString Exports::askForGame(QWidget* parent, const QString& folder) {
    return QFileDialog::getOpenFileName(parent, tr("Open a game"), folder,
                                        tr("Saved games and positions") + " (*" + gameSuffix +
                                            " *.hexturn *.yaml *.yml)");
}

void Exports::warnOfDamage(QWidget* parent, const QString& path, const Problems& problems) {
    warn(parent,
         tr("“%1” cannot be opened as a game. The file has been left as it is.").arg(QDir::toNativeSeparators(path)),
         problems, path);
}

bool Exports::write(QWidget* parent, const QString& path, std::string_view bytes, const QStringList& inputs) {
    const FileOutcome outcome = writeAsking(parent, {.inputs = inputs, .named = path}, [&](const Replacing& replacing) {
        return saveFile(path, bytes, replacing);
    });
    if (!outcome.error.isEmpty()) {
        warn(parent, outcome.error);
    }
    return outcome.ok();
}

void Exports::savePosition(QWidget* parent, const Rulebook& rules, const State& state) {
    if (state.asking() || state.battle.active() || state.resolution.stage != Resolution::Stage::Idle) {
        warn(parent, tr("A position cannot hold a battle or a choice that is under way. A saved game can."));
        return;
    }
    const std::string text = positionText(rules, state, isBuiltIn);
    if (const QString path = askForPath(parent, tr("Save the position"), tr("Positions"), ".yaml"); !path.isEmpty()) {
        write(parent, path, text);
    }
}

void Exports::savePicture(QWidget* parent, const QImage& image, const QStringList& inputs) {
    if (const QString path = askForPath(parent, tr("Save a picture of the board"), tr("Pictures"), ".png");
        !path.isEmpty()) {
        QBuffer bytes;
        image.save(&bytes, "PNG");
        write(parent, path, bytes.data().toStdString(), inputs);
    }
}

void Exports::warn(QWidget* parent, const QString& text, const Problems& problems, const QString& file) {
    constexpr int mostShown = 5;
    QStringList lines{text};
    for (const Problem& problem : problems) {
        if (problem.severity == Severity::Error && lines.size() <= mostShown) {
            lines << (file.isEmpty() ? describe(problem) : diagnostic(problem, QFileInfo(file).fileName()));
        }
    }
    tell(parent, lines.join("\n\n"));
}

} // namespace hexwright
