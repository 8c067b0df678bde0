#pragma once

#include "app/cli/command_line.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace hexwright::test {

struct CommandResult {
    int status = 0;
    QString out;
    QString errors;

    [[nodiscard]] QJsonObject json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
};

// In English, unless the arguments say otherwise.
inline CommandResult resultOf(const QStringList& arguments, const Printers& printers = {}) {
    const Language before = currentLanguage();
    CommandResult result;
    QTextStream out(&result.out);
    QTextStream errors(&result.errors);
    result.status = runCommand(readInvocation(QStringList{"--lang", "en"} + arguments), {out, errors, printers});
    setLanguage(before);
    return result;
}

inline QString fixture(const QString& name) {
    return HEXWRIGHT_SOURCE_DIR "/tests/fixtures/format-1/" + name;
}

} // namespace hexwright::test
