#include "tests/support/tools.h"

#include <QProcess>

namespace hexwright::test {

int runShell(const QString& script, const QStringList& arguments) {
    return QProcess::execute("/bin/sh", QStringList{"-c", script} + arguments);
}

} // namespace hexwright::test
