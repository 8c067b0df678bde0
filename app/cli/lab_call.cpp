#include "app/cli/lab_call.h"

#include "app/narration/formats.h"
#include "editor/history/pack_history.h"

#include <QFileInfo>
#include <QThread>

namespace hexwright {
namespace {

template <std::size_t Size>
QStringList wordsOf(const std::array<std::string_view, Size>& spellings) {
    QStringList words;
    for (const std::string_view word : spellings) {
        words << QString::fromUtf8(word);
    }
    return words;
}

} // namespace

LabCall::LabCall(Call& call) : call_(call) {
    call.option({"level"}, tr("%1; the second is the opponent's").arg(wordsOf(levelSpellings).join(", ")), "L[,L]");
    call.option({"seed"}, tr("the same seed gives the same games"), "S");
    call.option({"threads"}, tr("one for each core unless given"), "T");
    call.option({"players"}, tr("at one table; as few as the mode allows unless given"), "2|3|4");
    call.option({"mode"}, wordsOf(modeSpellings).join(", "), "MODE");
    call.readsFiles();
}

std::optional<ExitStatus> LabCall::parse() {
    constexpr int mostThreads = 256;
    if (const auto status = call_.parse(tr("PACK OPPONENT…"), 1, std::numeric_limits<int>::max())) {
        return status;
    }
    seed = numberOf("seed", 0, std::numeric_limits<qint64>::max(), 0);
    threads = static_cast<int>(numberOf("threads", 1, mostThreads, QThread::idealThreadCount()));
    readLevels();
    readFormat();
    return refusal();
}

qint64 LabCall::numberOf(const QString& option, qint64 least, qint64 most, qint64 usual) {
    return call_.number(option, least, most, complaint_).value_or(usual);
}

void LabCall::readLevels() {
    if (call_.isSet("level")) {
        const QStringList known = wordsOf(levelSpellings);
        const QStringList names = call_.value("level").split(',');
        const std::array levels{known.indexOf(names.front()), known.indexOf(names.back())};
        if (names.size() > 2 || std::ranges::min(levels) < 0) {
            complaint_ = tr("--level must be one or two of: %1.").arg(known.join(", "));
        } else {
            players = {Playstyle::of(static_cast<Level>(levels[0])), Playstyle::of(static_cast<Level>(levels[1]))};
        }
    }
}

void LabCall::readFormat() {
    const QStringList known = wordsOf(modeSpellings);
    const qsizetype mode = call_.isSet("mode") ? known.indexOf(call_.value("mode")) : 0;
    if (mode < 0) {
        complaint_ = tr("--mode must be one of: %1.").arg(known.join(", "));
        return;
    }
    int least = maxSeats;
    int most = 0;
    for (const GameFormat& one : gameFormats) {
        if (one.mode == static_cast<Mode>(mode)) {
            least = std::min(least, one.players);
            most = std::max(most, one.players);
        }
    }
    format = {static_cast<Mode>(mode), static_cast<int>(numberOf("players", least, most, least))};
}

// Each is read, and its problems reported, once.
std::shared_ptr<const Pack> LabCall::packNamed(const QString& name) {
    const auto [entry, isNew] = files_.try_emplace(name);
    std::optional<PackFile>& file = entry->second;
    if (isNew) {
        file = call_.loadPack(name);
        // A script may try thousands of files, so only one that already has a history gains a version.
        if (file && PackHistory(file->path).exists()) {
            PackHistory(file->path).keep(*file, KeptFor::Measured);
        }
    }
    return file ? file->pack : nullptr;
}

const PackFile* LabCall::fileOf(const std::shared_ptr<const Pack>& pack) const {
    const auto found =
        std::ranges::find_if(files_, [&](const auto& one) { return one.second && one.second->pack == pack; });
    return found != files_.end() ? &*found->second : nullptr;
}

// A file's own name may have a plus in it, so the longest run of parts that names a file is taken whole.
Army LabCall::armyNamed(const QString& name) {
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

std::vector<Army> LabCall::armies(bool measured) {
    const auto standsForMany = [](const QString& name) { return name == "@base" || name == "@all"; };
    std::vector<Army> all;
    for (const QString& name : call_.operands()) {
        if (!standsForMany(name)) {
            all.push_back(armyNamed(name));
            continue;
        }
        for (const PackFile& file : builtInPacks()) {
            if (file.pack->kind == PackKind::Faction && (name == "@all" || isBaseFaction(*file.pack))) {
                all.push_back({file.pack});
            }
        }
    }
    if (all.size() < 2) {
        complaint_ = tr("Name at least two packs.");
    } else if (measured && standsForMany(call_.operands().front())) {
        complaint_ = tr("Name the pack to measure first.");
    }
    return all;
}

std::optional<ExitStatus> LabCall::refusal() const {
    if (std::ranges::any_of(files_, [](const auto& one) { return !one.second; })) {
        return ExitStatus::BadInput;
    }
    return complaint_.isEmpty() ? std::nullopt : std::optional(call_.wrongCall(complaint_));
}

} // namespace hexwright
