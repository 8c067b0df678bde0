#include "editor/text/language.h"
#include "tests/support/registry.h"
#include "tests/support/sandbox.h"

#include <QTest>

#include <iostream>

// QTest includes the application class of the highest Qt module that is linked.
#if defined(QT_WIDGETS_LIB)
using Application = QApplication;
#elif defined(QT_GUI_LIB)
using Application = QGuiApplication;
#else
using Application = QCoreApplication;
#endif

int main(int argc, char** argv) {
    const hexwright::test::Sandbox sandbox;
    const Application application(argc, argv);

    QStringList arguments = Application::arguments();
    const QString only = arguments.size() > 1 && !arguments[1].startsWith('-') ? arguments.takeAt(1) : QString();
    int passed = 0;
    int failed = 0;
    for (const auto& testClass : hexwright::test::testClasses()) {
        if (only.isEmpty() || only == testClass.name) {
            hexwright::setLanguage(hexwright::Language::English);
            ++(QTest::qExec(testClass.make().get(), arguments) == 0 ? passed : failed);
        }
    }
    std::cout << "classes: " << passed << " passed, " << failed << " failed\n";
    return failed > 0 || passed == 0 ? 1 : 0;
}
