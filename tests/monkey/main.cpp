#include "editor/files/user_folders.h"
#include "editor/text/language.h"
#include "editor/widgets/theme.h"
#include "tests/monkey/monkey.h"
#include "tests/support/sandbox.h"

#include <QApplication>
#include <QImageReader>
#include <QSettings>

#include <iostream>

namespace {

using namespace hexwright;

constexpr int eventsPerRun = 2000;
constexpr int runsPerUser = 5;

// Once the pictures' plugins are loaded no other can be found, so Qt knows of no printer.
void cutOffTheWorld(const QString& root) {
    QImageReader::supportedImageFormats();
    QCoreApplication::setLibraryPaths({});
    qputenv("CUPS_SERVER", (root + "/no-printers").toLocal8Bit());
    qputenv("PATH", root.toLocal8Bit());
    QDir::setCurrent(root);
}

void becomeNewUser() {
    QSettings().clear();
    for (const UserFolder folder : {UserFolder::Data, UserFolder::Documents}) {
        QDir(pathOf(folder)).removeRecursively();
    }
}

} // namespace

// monkey EVENTS SEED JOURNAL
int main(int argc, char** argv) {
    const test::Sandbox sandbox;
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QApplication::setQuitOnLastWindowClosed(false);
    const QStringList arguments = QApplication::arguments();
    const int wanted = arguments.value(1).toInt();
    if (arguments.size() != 4 || wanted <= 0) {
        std::cerr << "usage: monkey EVENTS SEED JOURNAL\n";
        return 2;
    }
    test::Monkey monkey(arguments[2].toULongLong(), QFileInfo(arguments[3]).absoluteFilePath());
    cutOffTheWorld(sandbox.root());
    applyTheme(Theme::Dark);

    for (int run = 0, done = 0; done < wanted && monkey.faults().isEmpty(); ++run) {
        if (run % runsPerUser == 0) {
            becomeNewUser();
        }
        setLanguage(run % 2 == 0 ? Language::English : Language::Polish);
        done += monkey.live(std::min(eventsPerRun, wanted - done));
        std::cout << done << " events\n" << std::flush;
    }
    QStringList faults = monkey.faults();
    for (const QString& place : monkey.visits().keys()) {
        std::cout << qPrintable(place) << ": " << monkey.visits()[place] << '\n';
    }
    for (const char* page :
         {"StartPage", "PlayView", "SandboxView", "DesignView", "PrintView", "LabView", "LearnView"}) {
        if (!monkey.visits().contains(page)) {
            faults << QString("No event reached %1.").arg(page);
        }
    }
    std::cerr << qPrintable(faults.join('\n')) << '\n';
    return faults.isEmpty() ? 0 : 1;
}
