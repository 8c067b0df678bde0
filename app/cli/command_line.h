#pragma once

#include "app/cli/surroundings.h"
#include "editor/text/language.h"

#include <QStringList>

namespace hexwright {

// The program's arguments, without its own name.
struct Invocation {
    QStringList arguments;            // without `--lang`
    std::optional<Language> language; // as asked for by `--lang`
    bool badLanguage = false;

    // True with no arguments, or with just files to open.
    [[nodiscard]] bool opensWindow() const;
};

Invocation readInvocation(const QStringList& arguments);

// Returns the exit status.
int runCommand(const Invocation& invocation, const Surroundings& surroundings);

} // namespace hexwright
