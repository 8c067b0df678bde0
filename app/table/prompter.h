#pragma once

#include "app/table/sitting.h"

#include <QCoreApplication>

namespace hexwright {

// Words what the table expects, and picks the note that stands under it.
class Prompter {
    Q_DECLARE_TR_FUNCTIONS(Prompter)
public:
    explicit Prompter(const Sitting& sitting) : sitting_(sitting) {}

    void present(PromptBar& bar) const;

private:
    [[nodiscard]] QString promptNow() const;
    [[nodiscard]] QString reminders() const;
    [[nodiscard]] QString missedSubstitution() const;
    [[nodiscard]] QString whereabouts() const;

    const Sitting& sitting_;
};

} // namespace hexwright
