#include "app/cli/command_line.h"

#include <QApplication>

#include <clocale>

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

    QTextStream out(stdout);
    QTextStream errors(stderr);
    return hexwright::runCommand(invocation, out, errors);
}
