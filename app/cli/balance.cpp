#include "app/cli/lab_call.h"
#include "app/cli/terminal.h"
#include "app/narration/balance_text.h"
#include "editor/document/pack_exchange.h"
#include "editor/files/staged_files.h"
#include "editor/text/language.h"
#include "engine/balance/balance_report.h"
#include "engine/balance/balance_run.h"

#include <QDir>

namespace hexwright {
namespace {

class BalanceCommand {
    Q_DECLARE_TR_FUNCTIONS(BalanceCommand)
public:
    explicit BalanceCommand(Call& call) : call_(call), lab_(call) {}

    ExitStatus run() {
        declareOptions();
        if (const auto status = lab_.parse()) {
            return *status;
        }
        for (const auto read :
             {&BalanceCommand::readOptions, &BalanceCommand::choosePack, &BalanceCommand::readLocks}) {
            (this->*read)();
            if (const auto status = lab_.refusal()) {
                return *status;
            }
        }
        if (Problems problems; !request_.canBePlayed(problems)) {
            call_.report(problems, call_.operands().front());
            return ExitStatus::BadInput;
        }
        // Minutes of play must not end at a file that could never have been written.
        if (const FileOutcome outlook = checkOutput(); !outlook.ok()) {
            return call_.fail(output_, outlook);
        }
        const Balancing balancing = play();
        const bool finished = balancing.stage == BalanceStage::Done;
        const bool writes = finished && !output_.isEmpty() && !balancing.proposals.empty();
        const FileOutcome written = writes ? write(balancing.proposals.front()) : FileOutcome();
        print(balancing, writes && written.ok());
        return !written.ok() ? call_.fail(output_, written) : finished ? ExitStatus::Done : ExitStatus::BadInput;
    }

private:
    void declareOptions() {
        call_.option({"o", "output"}, tr("write the pack with the best proposal, keeping its comments"), "FILE");
        call_.option({"lock"}, tr("leave these tiles, abilities and markers as they are"), "ID[,ID…]");
        call_.option({"aim"}, tr("the points of win rate that an add-on should add; 0 unless given"), "POINTS");
        call_.option({"causes"}, tr("find the causes, and propose nothing"));
        call_.option({"games"},
                     tr("games that confirm a proposal, and so the effort; %1 unless given").arg(usualConfirmingGames),
                     "N");
        call_.option({"json"}, tr("print the report as JSON"));
        call_.writesFiles();
    }

    void readOptions() {
        request_ = {.opponents = lab_.armies(true),
                    .players = lab_.players,
                    .format = lab_.format,
                    .games = static_cast<int>(lab_.numberOf("games", 1, mostConfirmingGames, usualConfirmingGames)),
                    .seed = lab_.seed,
                    .aim = static_cast<int>(lab_.numberOf("aim", -mostAim, mostAim, 0)),
                    .causesOnly = call_.isSet("causes")};
        output_ = call_.value("output");
        if (call_.isSet("output") && formatToWrite(output_) == PackFormat::Unknown) {
            lab_.complain(tr("-o must name a pack's file, such as fair.yaml."));
        } else if (call_.isSet("output") && request_.causesOnly) {
            lab_.complain(tr("--causes proposes nothing, so there is nothing for -o to write."));
        }
    }

    // With an aim it is the last add-on. Otherwise it is the last of the user's own packs, or else the first.
    void choosePack() {
        const Army army = request_.opponents.front();
        request_.opponents.erase(request_.opponents.begin());
        request_.pack = army.faction;
        for (const auto& addOn : army.addOns) {
            request_.pack = call_.isSet("aim") || !lab_.fileOf(addOn)->builtIn() ? addOn : request_.pack;
        }
        if (call_.isSet("aim") && !request_.ofAddOn()) {
            lab_.complain(tr("--aim is for an add-on. A faction's aim is an even match."));
        }
        // An add-on by itself goes to each of the opponents in turn.
        for (Army host : army.faction->kind == PackKind::AddOn ? request_.opponents : std::vector<Army>()) {
            const auto bans = [&](const auto& addOn) { return addOn->bans(*host.faction); };
            if (std::ranges::none_of(army.packs(), bans)) {
                std::ranges::copy(army.packs(), std::back_inserter(host.addOns));
                request_.hosts.push_back(host);
            }
        }
        if (request_.hosts.empty()) {
            request_.hosts = {army};
        }
    }

    void readLocks() {
        const std::vector<PackPart> parts = partsOf(*request_.pack);
        for (const QString& id : call_.values("lock").join(',').split(',', Qt::SkipEmptyParts)) {
            const std::string written = id.trimmed().toStdString();
            const bool isAnId = std::ranges::count(parts, written, &PackPart::id) > 0;
            const auto isMeant = [&](const PackPart& part) {
                const Definition* definition = part.definitionIn(*request_.pack);
                const QString name = definition != nullptr ? nameOf(*definition) : LabText::name(*request_.pack, part);
                return isAnId ? part.id == written : name.compare(id.trimmed(), Qt::CaseInsensitive) == 0;
            };
            const std::size_t before = request_.locks.size();
            for (const PackPart& part : parts) {
                if (isMeant(part)) {
                    request_.locks.push_back(part.id);
                }
            }
            if (request_.locks.size() == before) {
                lab_.complain(tr("%1 has no tile, ability or marker “%2”.").arg(LabText::name(*request_.pack), id));
            }
        }
    }

    [[nodiscard]] const PackFile& file() const { return *lab_.fileOf(request_.pack); }

    [[nodiscard]] Replacing replacing() const {
        Replacing guard = call_.replacing();
        guard.packId = request_.pack->id;
        guard.updated = keepsFormat(file().path, output_) ? file().path : QString();
        return guard;
    }

    [[nodiscard]] FileOutcome checkOutput() const {
        if (output_.isEmpty()) {
            return {};
        }
        return QFileInfo(output_).dir().exists() ? replacing()({output_})
                                                 : FileOutcome{cannotWrite(output_, tr("there is no such folder."))};
    }

    // Ctrl+C ends it early, with the report so far.
    [[nodiscard]] Balancing play() const {
        const TerminalProgress terminal;
        BalanceRun run(request_, lab_.threads);
        while (!run.waitFor(std::chrono::milliseconds(200))) {
            const Balancing soFar = run.balancing();
            if (!terminal.show(soFar.games, soFar.mostGames, BalanceText::stage(soFar.stage).toStdString())) {
                run.cancel();
            }
        }
        return run.balancing();
    }

    [[nodiscard]] FileOutcome write(const BalanceProposal& proposal) const {
        const PackSource source(*file().text, standardDefinitions());
        const auto edited = source.edited(*withChanges(source.pack(), proposal.edits));
        return edited ? exportPack(*edited, file().folder(), output_, replacing())
                      : FileOutcome{
                            tr("These edits cannot be made without harming the rest of the file. Make them by hand.")};
    }

    void print(const Balancing& balancing, bool written) const {
        if (call_.isSet("json")) {
            call_.printJson(balanceReport(balancing).add("written", written ? YamlNode::string(output_.toStdString())
                                                                            : YamlNode()));
            return;
        }
        call_.out() << BalanceText::report(balancing);
        if (!output_.isEmpty()) {
            call_.out()
                << (written ? tr("Proposal 1 was written to %1.") : tr("Nothing was written to %1.")).arg(output_)
                << "\n";
        }
    }

    Call& call_;
    LabCall lab_;
    BalanceRequest request_;
    QString output_;
};

} // namespace

ExitStatus balanceCommand(Call& call) {
    return BalanceCommand(call).run();
}

} // namespace hexwright
