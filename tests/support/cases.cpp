#include "tests/support/cases.h"

#include "engine/game_io/case_run.h"
#include "tests/support/games.h"

namespace hexwright::test {

QStringList faultsOfCase(const YamlNode& root, const PackFinder& findPack) {
    const CaseRun run = runCase(root, findPack, Outcomes::Whole);
    QStringList faults = hasErrors(run.problems) ? QStringList{messagesOf(run.problems)} : QStringList();
    for (const Difference& one : run.differences) {
        faults << QString::fromStdString("line " + std::to_string(one.at.line) + " " + one.key + " " + one.owner + " " +
                                         one.field + ": expected " + emitYaml(one.expected) + ", found " +
                                         emitYaml(one.found));
    }
    return faults;
}

} // namespace hexwright::test
