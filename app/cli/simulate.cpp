#include "app/cli/lab_call.h"
#include "app/cli/terminal.h"
#include "app/narration/lab_text.h"
#include "engine/lab/lab_report.h"
#include "engine/lab/study_run.h"

#include <QRegularExpression>

namespace hexwright {
namespace {

class Simulation {
    Q_DECLARE_TR_FUNCTIONS(Simulation)
public:
    explicit Simulation(Call& call) : call_(call), lab_(call) {}

    ExitStatus run() {
        declareOptions();
        if (const auto status = lab_.parse()) {
            return *status;
        }
        for (const auto read : {&Simulation::readOptions, &Simulation::readArmies, &Simulation::readSweep}) {
            (this->*read)();
            if (const auto status = lab_.refusal()) {
                return *status;
            }
        }
        Problems problems;
        const auto study = Study::of(request_, problems);
        if (!study) {
            call_.report(problems, call_.operands().front());
            return ExitStatus::BadInput;
        }
        const Findings findings = play(study);
        if (call_.isSet("json")) {
            call_.printJson(labReport(findings));
        } else {
            call_.out() << (call_.isSet("csv") ? QString::fromStdString(labCsv(findings)) : LabText::report(findings));
        }
        return findings.gamesPlayed() == study->gameCount() ? ExitStatus::Done : ExitStatus::BadInput;
    }

private:
    void declareOptions() {
        call_.option({"games"}, tr("games for each pair of packs; %1 unless given").arg(usualGames), "N");
        call_.option({"cross"}, tr("play each pack against each; @base and @all stand for built-in factions"));
        call_.option({"compare"}, tr("measure this version too, on the first pack's draws"), "PACK[+ADD-ON]");
        call_.option({"sweep"}, tr("try a value of a tile, an ability or a marker, such as count or supply"),
                     "ID.VALUE[=A..B]");
        call_.option({"tiles"}, tr("add figures for the first pack's tiles, abilities and markers"));
        call_.option({"json"}, tr("print the report as JSON"));
        call_.option({"csv"}, tr("print the report as CSV"));
    }

    void readOptions() {
        request_.games = static_cast<int>(lab_.numberOf("games", 1, mostGames, usualGames));
        request_.seed = lab_.seed;
        request_.players = lab_.players;
        request_.format = lab_.format;
        request_.watchTiles = call_.isSet("tiles");
        request_.kind = call_.isSet("cross")     ? StudyKind::CrossTable
                        : call_.isSet("compare") ? StudyKind::Comparison
                        : call_.isSet("sweep")   ? StudyKind::Sweep
                                                 : StudyKind::Balance;
        for (const auto& [one, other] :
             {std::pair("json", "csv"), std::pair("cross", "compare"), std::pair("cross", "sweep"),
              std::pair("cross", "tiles"), std::pair("cross", "players"), std::pair("cross", "mode"),
              std::pair("compare", "sweep")}) {
            if (call_.isSet(one) && call_.isSet(other)) {
                lab_.complain(tr("--%1 and --%2 cannot be used together.").arg(one, other));
            }
        }
    }

    void readArmies() {
        request_.opponents = lab_.armies(request_.kind != StudyKind::CrossTable);
        if (request_.kind != StudyKind::CrossTable) {
            request_.subject = request_.opponents.front();
            request_.opponents.erase(request_.opponents.begin());
        }
        if (request_.kind == StudyKind::Comparison) {
            request_.alternative = lab_.armyNamed(call_.value("compare"));
        }
    }

    void readSweep() {
        if (request_.kind != StudyKind::Sweep) {
            return;
        }
        const QRegularExpressionMatch parts =
            QRegularExpression(R"(^([^.=]+)\.([^.=]+)(?:=(-?\d{1,6})\.\.(-?\d{1,6}))?$)").match(call_.value("sweep"));
        if (!parts.hasMatch()) {
            lab_.complain(tr("--sweep is written like this: %1").arg("mutant.count=1..4"));
            return;
        }
        const Army& army = request_.subject;
        std::vector<Dial> dials = sweepableDials(army);
        std::erase_if(dials, [id = parts.captured(1).toStdString()](const Dial& dial) { return dial.part.id != id; });
        const auto dial = std::ranges::find(dials, parts.captured(2).toStdString(), &Dial::name);
        if (dial == dials.end()) {
            QStringList offered;
            std::ranges::transform(dials, std::back_inserter(offered),
                                   [](const Dial& one) { return QString::fromStdString(one.name); });
            lab_.complain(dials.empty() ? tr("%1 has no tile “%2”, and no such ability or marker with a number.")
                                              .arg(LabText::name(army), parts.captured(1))
                                        : tr("The values of “%1” are: %2.").arg(parts.captured(1), offered.join(", ")));
            return;
        }
        const KnobRange range = parts.hasCaptured(3) ? KnobRange{parts.captured(3).toInt(), parts.captured(4).toInt()}
                                                     : usualRange(army, *dial);
        request_.sweep = {*dial, range};
        const auto [least, most] = dial->limits();
        if (range.least < least || range.most > most || range.least > range.most) {
            lab_.complain(tr("The range must rise, and lie within %1..%2.").arg(least).arg(most));
        }
    }

    // Ctrl+C ends it early, with the report so far.
    [[nodiscard]] Findings play(const std::shared_ptr<const Study>& study) const {
        const TerminalProgress terminal;
        StudyRun run(study, lab_.threads);
        while (!run.waitFor(std::chrono::milliseconds(200))) {
            if (!terminal.show(run.findings().gamesPlayed(), study->gameCount())) {
                run.cancel();
            }
        }
        return run.findings();
    }

    Call& call_;
    LabCall lab_;
    StudyRequest request_;
};

} // namespace

ExitStatus simulateCommand(Call& call) {
    return Simulation(call).run();
}

} // namespace hexwright
