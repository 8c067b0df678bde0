#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "app/narration/lab_text.h"
#include "editor/history/pack_history.h"
#include "engine/lab/lab_report.h"
#include "engine/lab/study_run.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QThread>

namespace hexwright {
namespace {

template <std::size_t Size>
QStringList wordsOf(const std::array<std::string_view, Size>& spellings) {
    QStringList words;
    for (const std::string_view word : spellings) {
        words << QString::fromUtf8(word.data(), std::ssize(word));
    }
    return words;
}

class Simulation {
    Q_DECLARE_TR_FUNCTIONS(Simulation)
public:
    explicit Simulation(Call& call) : call_(call) {}

    ExitStatus run() {
        declareOptions();
        call_.readsFiles();
        if (const auto status = call_.parse(tr("PACK OPPONENT…"), 1, std::numeric_limits<int>::max())) {
            return *status;
        }
        readOptions();
        if (complaint_.isEmpty() && !readArmies()) {
            return ExitStatus::BadInput;
        }
        if (complaint_.isEmpty() && call_.isSet("sweep")) {
            readSweep();
        }
        if (!complaint_.isEmpty()) {
            return call_.wrongCall(complaint_);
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
    static constexpr int mostThreads = 256;

    void declareOptions() {
        call_.option({"games"}, tr("games for each pair of packs; %1 unless given").arg(usualGames), "N");
        call_.option({"level"}, tr("%1; the second is the opponent's").arg(wordsOf(levelSpellings).join(", ")),
                     "L[,L]");
        call_.option({"seed"}, tr("the same seed gives the same games"), "S");
        call_.option({"threads"}, tr("one for each core unless given"), "T");
        call_.option({"cross"}, tr("play each pack against each; @base and @all stand for built-in factions"));
        call_.option({"compare"}, tr("measure this version too, on the first pack's draws"), "PACK[+ADD-ON]");
        call_.option({"sweep"}, tr("try a tile's %1").arg(wordsOf(knobSpellings).join(", ")), "TILE.VALUE[=A..B]");
        call_.option({"tiles"}, tr("add figures for the first pack's tiles and abilities"));
        call_.option({"json"}, tr("print the report as JSON"));
        call_.option({"csv"}, tr("print the report as CSV"));
    }

    qint64 numberOf(const QString& option, qint64 least, qint64 most, qint64 usual) {
        bool whole = false;
        const qint64 number = call_.value(option).toLongLong(&whole);
        if (whole && number >= least && number <= most) {
            return number;
        }
        if (call_.isSet(option)) {
            complaint_ = tr("--%1 must be a whole number from %2 to %3.").arg(option).arg(least).arg(most);
        }
        return usual;
    }

    void readOptions() {
        request_.games = static_cast<int>(numberOf("games", 1, mostGames, usualGames));
        request_.seed = numberOf("seed", 0, std::numeric_limits<qint64>::max(), 0);
        threads_ = static_cast<int>(numberOf("threads", 1, mostThreads, QThread::idealThreadCount()));
        request_.watchTiles = call_.isSet("tiles");
        request_.kind = call_.isSet("cross")     ? StudyKind::CrossTable
                        : call_.isSet("compare") ? StudyKind::Comparison
                        : call_.isSet("sweep")   ? StudyKind::Sweep
                                                 : StudyKind::Balance;
        if (call_.isSet("level")) {
            const QStringList known = wordsOf(levelSpellings);
            const QStringList names = call_.value("level").split(',');
            const std::array levels{known.indexOf(names.front()), known.indexOf(names.back())};
            if (names.size() > 2 || std::ranges::min(levels) < 0) {
                complaint_ = tr("--level must be one or two of: %1.").arg(known.join(", "));
            } else {
                request_.players = {Playstyle::of(static_cast<Level>(levels[0])),
                                    Playstyle::of(static_cast<Level>(levels[1]))};
            }
        }
        for (const auto& [one, other] :
             {std::pair("json", "csv"), std::pair("cross", "compare"), std::pair("cross", "sweep"),
              std::pair("cross", "tiles"), std::pair("compare", "sweep")}) {
            if (call_.isSet(one) && call_.isSet(other)) {
                complaint_ = tr("--%1 and --%2 cannot be used together.").arg(one, other);
            }
        }
    }

    // Each is read, and its problems reported, once.
    std::shared_ptr<const Pack> packNamed(const QString& name) {
        if (!packs_.contains(name)) {
            const std::optional<PackFile> file = call_.loadPack(name);
            packs_[name] = file ? file->pack : nullptr;
            // A script may try thousands of files, so only one that already has a history gains a version.
            if (file && PackHistory(file->path).exists()) {
                PackHistory(file->path).keep(*file, KeptFor::Measured);
            }
        }
        return packs_[name];
    }

    // A file's own name may have a plus in it, so the longest run of parts that names a file is taken whole.
    Army armyNamed(const QString& name) {
        Army army;
        for (QStringList parts = name.split('+'); !parts.isEmpty();) {
            qsizetype taken = parts.size();
            while (taken > 1 && !QFileInfo(parts.first(taken).join('+')).isFile()) {
                --taken;
            }
            army.addOns.push_back(packNamed(parts.first(taken).join('+')));
            parts = parts.sliced(taken);
        }
        army.faction = army.addOns.front();
        army.addOns.erase(army.addOns.begin());
        return army;
    }

    bool readArmies() {
        for (const QString& name : call_.operands()) {
            if (name != "@base" && name != "@all") {
                request_.opponents.push_back(armyNamed(name));
                continue;
            }
            for (const PackFile& file : builtInPacks()) {
                if (file.pack->kind == PackKind::Faction && (name == "@all" || isBaseFaction(*file.pack))) {
                    request_.opponents.push_back({file.pack});
                }
            }
        }
        if (request_.opponents.size() < 2) {
            complaint_ = tr("Name at least two packs.");
        } else if (request_.kind != StudyKind::CrossTable) {
            request_.subject = request_.opponents.front();
            request_.opponents.erase(request_.opponents.begin());
            if (call_.operands().front() == "@base" || call_.operands().front() == "@all") {
                complaint_ = tr("Name the pack to measure first, or add --cross.");
            }
        }
        if (request_.kind == StudyKind::Comparison) {
            request_.alternative = armyNamed(call_.value("compare"));
        }
        return !packs_.values().contains(nullptr);
    }

    void readSweep() {
        const QRegularExpressionMatch parts =
            QRegularExpression(R"(^([^.=]+)\.([^.=]+)(?:=(\d{1,6})\.\.(\d{1,6}))?$)").match(call_.value("sweep"));
        if (!parts.hasMatch()) {
            complaint_ = tr("--sweep is written like this: %1").arg("mutant.count=1..4");
            return;
        }
        Sweep& sweep = request_.sweep;
        sweep.tile = parts.captured(1).toStdString();
        const Army& army = request_.subject;
        const auto pack = packWithTile(army, sweep.tile);
        if (!pack) {
            complaint_ = tr("%1 has no tile “%2”.").arg(LabText::name(army), parts.captured(1));
            return;
        }
        const Tile& tile = *pack->tile(sweep.tile);
        QStringList offered;
        for (const Knob knob : knobsOf(tile)) {
            offered << wordsOf(knobSpellings)[static_cast<int>(knob)];
        }
        if (!offered.contains(parts.captured(2))) {
            complaint_ = tr("The values of this tile are: %1.").arg(offered.join(", "));
            return;
        }
        sweep.knob = knobsOf(tile)[offered.indexOf(parts.captured(2))];
        sweep.range = parts.hasCaptured(3) ? KnobRange{parts.captured(3).toInt(), parts.captured(4).toInt()}
                                           : usualRange(tile, sweep.knob);
        const auto [least, most] = limitsOf(sweep.knob);
        if (sweep.range.least < least || sweep.range.most > most || sweep.range.least > sweep.range.most) {
            complaint_ = tr("The range must rise, and lie within %1..%2.").arg(least).arg(most);
        }
    }

    // Ctrl+C ends it early, with the report so far.
    [[nodiscard]] Findings play(const std::shared_ptr<const Study>& study) const {
        const TerminalProgress terminal;
        StudyRun run(study, threads_);
        while (!run.waitFor(std::chrono::milliseconds(200))) {
            if (!terminal.show(run.findings().gamesPlayed(), study->gameCount())) {
                run.cancel();
            }
        }
        return run.findings();
    }

    Call& call_;
    StudyRequest request_;
    int threads_ = 1;
    QMap<QString, std::shared_ptr<const Pack>> packs_; // null for one with errors
    QString complaint_;
};

} // namespace

ExitStatus simulateCommand(Call& call) {
    return Simulation(call).run();
}

} // namespace hexwright
