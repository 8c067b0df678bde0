#include "app/cli/command.h"
#include "editor/library/position_file.h"
#include "engine/io/action_text.h"
#include "engine/io/reports.h"

#include <QCoreApplication>

namespace hexwright {

ExitStatus runPositionCommand(Call& call) {
    call.option({"json"}, QCoreApplication::translate("Run", "print the state that is reached, in JSON"));
    if (const auto status = call.parse("POSITION", 1, 1)) {
        return *status;
    }
    const QString path = call.operands().front();
    Problems problems;
    auto position = loadPositionFile(path, problems);
    if (position) {
        const Rulebook& rules = *position->rules;
        start(rules, position->state);
        for (const WrittenAction& written : position->actions) {
            const auto action = readAction(rules, position->state, written.text, problems, written.at);
            if (action && whyNot(rules, position->state, *action)) {
                problems.push_back({Fault::IllegalAction, {written.text}, written.at});
            }
            if (hasErrors(problems)) {
                break;
            }
            apply(rules, position->state, *action);
        }
    }
    call.report(problems, path);
    if (hasErrors(problems)) {
        return ExitStatus::BadInput;
    }
    call.printJson(stateReport(*position->rules, position->state));
    return ExitStatus::Done;
}

} // namespace hexwright
