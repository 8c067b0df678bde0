#pragma once

#include <QTemporaryDir>

// Debian's programs, which check our files and serve our games. The Windows tests reach them through Wine.
namespace hexwright::test {

constexpr bool onWindows =
#ifdef Q_OS_WIN
    true;
#else
    false;
#endif

// With the paths in it as such a program knows them.
QString forTools(QString text);

struct ToolResult {
    int status;
    QByteArray out;
    QByteArray errors;
};

ToolResult runTool(const QString& name, const QStringList& arguments);

// It runs until it is killed, or until this process ends.
class BackgroundTool {
public:
    BackgroundTool(const QString& name, const QStringList& arguments);
    BackgroundTool(const BackgroundTool&) = delete;
    BackgroundTool& operator=(const BackgroundTool&) = delete;
    ~BackgroundTool();

    [[nodiscard]] QByteArray log() const;

private:
    QTemporaryDir folder_;
};

// Runs `sh -c script`, whose $0, $1… are the arguments. Returns its status.
int runShell(const QString& script, const QStringList& arguments);

} // namespace hexwright::test
