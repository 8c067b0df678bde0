#include "app/cli/command_line.h"
#include "app/cli/terminal.h"
#include "app/printing/printer.h"
#include "app/shell/main_window.h"
#include "app/shell/preferences.h"
#include "app/table/exports.h"
#include "editor/files/user_folders.h"

#include <QApplication>
#include <QDir>

#include <clocale>

namespace {

int runWindow(const hexwright::Invocation& invocation) {
    const hexwright::Wording trouble = hexwright::checkSettings();
    hexwright::setLanguage(invocation.language.value_or(hexwright::preferredLanguage()));
    hexwright::applyTheme(hexwright::preferredTheme());
    QApplication::setDesktopFileName("hexwright");
    hexwright::MainWindow window;
    window.show();
    if (trouble) {
        hexwright::Exports::warn(&window, trouble());
    }
    window.recoverWork();
    for (const QString& path : invocation.arguments) {
        window.openFile(path);
    }
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    const hexwright::Invocation invocation = hexwright::readInvocation(hexwright::programArguments(argc, argv));
    hexwright::prepareSystem(invocation.opensWindow());
    if (!invocation.opensWindow()) {
        qputenv("QT_LOGGING_RULES", "*.warning=false");
    }
    if (const QString home = qEnvironmentVariable("HEXWRIGHT_HOME"); !home.isEmpty()) {
        hexwright::keepUserFoldersIn(QDir(home).absolutePath());
    }
    int ownNameOnly = 1;
    const QApplication application(ownNameOnly, argv);
    std::setlocale(LC_NUMERIC, "C");
    QApplication::setOrganizationName("hexwright");
    QApplication::setApplicationName("hexwright");
    QApplication::setApplicationVersion(HEXWRIGHT_VERSION);
    if (invocation.opensWindow()) {
        return runWindow(invocation);
    }

    hexwright::StandardStream standardOut(hexwright::Stream::Out);
    hexwright::StandardStream standardErrors(hexwright::Stream::Errors);
    QTextStream out(&standardOut);
    QTextStream errors(&standardErrors);
    return hexwright::runCommand(invocation, {out, errors, hexwright::printOnNamed});
}
