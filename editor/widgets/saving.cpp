#include "editor/widgets/saving.h"

#include "editor/files/user_folders.h"
#include "editor/widgets/dialogs.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QPushButton>
#include <QSettings>

namespace hexwright {
namespace {

const char* const lastFolderKey = "design/folder";

} // namespace

QString lastFolder() {
    for (const QString& folder : {QSettings().value(lastFolderKey).toString(), pathOf(UserFolder::Documents)}) {
        if (QFileInfo(folder).isDir()) {
            return folder;
        }
    }
    return pathOf(UserFolder::Home);
}

QString noteFolderOf(const QString& path) {
    if (!path.isEmpty()) {
        QSettings().setValue(lastFolderKey, QFileInfo(path).absolutePath());
    }
    return path;
}

QString chooseSavePath(QFileDialog& dialog) {
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    QString named = dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
    if (named.isEmpty() || !QFileInfo(named).suffix().isEmpty()) {
        return named;
    }
    // The system's own dialogs ask about the name as it is typed, before Qt would add a default suffix.
    const QString path = named + dialog.selectedNameFilter().section('*', -1).remove(')');
    const FileOutcome there{
        QCoreApplication::translate("Saving", "“%1” already exists.").arg(QDir::toNativeSeparators(path))};
    return !QFileInfo(path).isFile() || consentsTo(dialog.parentWidget(), there) ? path : QString();
}

bool consentsTo(QWidget* parent, const FileOutcome& outcome) {
    PlainBox box(parent, QMessageBox::Warning,
                 outcome.error + "\n\n" +
                     QCoreApplication::translate("Saving", "What is replaced cannot be brought back."),
                 QMessageBox::Yes | QMessageBox::Cancel);
    box.button(QMessageBox::Yes)->setText(QCoreApplication::translate("Saving", "Replace"));
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Yes;
}

FileOutcome writeAsking(QWidget* parent, Replacing replacing,
                        const std::function<FileOutcome(const Replacing&)>& write) {
    FileOutcome outcome = write(replacing);
    if (!outcome.needsConsent) {
        return outcome;
    }
    replacing.agreed = consentsTo(parent, outcome);
    return replacing.agreed ? write(replacing) : FileOutcome{.cancelled = true};
}

} // namespace hexwright
