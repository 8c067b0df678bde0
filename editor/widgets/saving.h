#pragma once

#include "editor/library/replacing.h"

class QFileDialog;
class QWidget;

namespace hexwright {

// Where a pack was last opened or saved, if that folder is still there; at first, the user's documents.
QString lastFolder();
// Gives back the path, which may be empty.
QString noteFolderOf(const QString& path);

// Runs a dialog for saving. A name that has no ending gets that of the chosen filter; if such a file
// exists the user is asked, since the dialog has not named it. Empty if the user gives up.
QString chooseSavePath(QFileDialog& dialog);

// Puts the question of an outcome that needs consent.
bool consentsTo(QWidget* parent, const FileOutcome& outcome);

// Writes; and if that takes the user's consent, asks for it and writes again. Cancelled if it is not given.
FileOutcome writeAsking(QWidget* parent, Replacing replacing,
                        const std::function<FileOutcome(const Replacing&)>& write);

} // namespace hexwright
