#include "tests/support/tools.h"

namespace hexwright::test {
namespace {

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

QString forTools(QString text) {
    return text.replace("Z:/", "/");
}

ToolResult runTool(const QString& name, const QStringList& arguments) {
    const QTemporaryDir folder;
    const int status = runShell(R"(exec "$@" >"$0/out" 2>"$0/errors")", QStringList{folder.path(), name} + arguments);
    return {status, contentsOf(folder.filePath("out")), contentsOf(folder.filePath("errors"))};
}

// Its keeper waits for the folder's `stop` or for our end, and takes `alive` away once the tool has gone.
BackgroundTool::BackgroundTool(const QString& name, const QStringList& arguments) {
    runShell(R"(: >"$0/alive"; {
                    "$@" & tool=$!
                    while kill -0 $PPID && [ ! -e "$0/stop" ]; do sleep 0.05; done
                    kill -9 $tool; wait $tool; rm "$0/alive"
                } >"$0/log" 2>&1 </dev/null &)",
             QStringList{folder_.path(), name} + arguments);
}

BackgroundTool::~BackgroundTool() {
    runShell(R"(: >"$0/stop"; while [ -e "$0/alive" ]; do sleep 0.01; done)", {folder_.path()});
}

QByteArray BackgroundTool::log() const {
    return contentsOf(folder_.filePath("log"));
}

} // namespace hexwright::test
