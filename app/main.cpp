#include "app/cli/command_line.h"
#include "app/printing/printer.h"
#include "app/shell/main_window.h"
#include "app/shell/preferences.h"
#include "app/table/exports.h"

#include <QApplication>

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
    QStringList arguments;
    for (int i = 1; i < argc; ++i) {
        arguments << QString::fromUtf8(argv[i]);
    }
    const hexwright::Invocation invocation = hexwright::readInvocation(arguments);
    if (!invocation.opensWindow()) {
        // Commands draw text and pictures, which needs a platform but no display.
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("QT_LOGGING_RULES", "*.warning=false");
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

    QTextStream out(stdout);
    QTextStream errors(stderr);
    return hexwright::runCommand(invocation, {out, errors, hexwright::printOnNamed});
}
