#include "app/lab/lab_run.h"

#include "app/narration/balance_text.h"
#include "app/narration/formats.h"
#include "editor/history/pack_history.h"
#include "editor/text/grammar.h"

#include <QJsonArray>

namespace hexwright {
namespace {

constexpr int runFormat = 1;

struct DamagedRun {};

void requireOfRun(bool holds) {
    if (!holds) {
        throw DamagedRun();
    }
}

// Each record is a JSON list of its fields, in this order. A later release may only add to the end of one.
auto fieldsOf(Sample& one) {
    return std::tie(one.count, one.sum, one.squares);
}
auto fieldsOf(Estimate& one) {
    return std::tie(one.value, one.low, one.high, one.even);
}
auto fieldsOf(Example& one) {
    return std::tie(one.weight, one.game.pairing, one.game.version, one.game.game);
}
auto fieldsOf(TileTally& one) {
    return std::tie(one.played, one.discarded, one.lost, one.wounds, one.hqWounds, one.uses, one.early, one.earlyScore,
                    one.busiest);
}
auto fieldsOf(AbilityTally& one) {
    return std::tie(one.times, one.games, one.wounds, one.hqWounds, one.busiest);
}
auto fieldsOf(Tally& one) {
    return std::tie(one.wins[0], one.wins[1], one.draws, one.cutShort, one.starterGames, one.starterScore, one.scores,
                    one.starterScores, one.margins, one.lengths, one.gains, one.clearestWin[0], one.clearestWin[1],
                    one.firstDraw, one.starterWin, one.longest, one.tiles, one.abilities);
}
auto fieldsOf(PackPart& one) {
    return std::tie(one.kind, one.id);
}
auto fieldsOf(Dial& one) {
    return std::tie(one.part, one.name);
}
auto fieldsOf(DialChange& one) {
    return std::tie(one.dial, one.from, one.to);
}
auto fieldsOf(Rating& one) {
    return std::tie(one.games, one.winRate, one.change, one.matchups);
}
auto fieldsOf(Cause& one) {
    return std::tie(one.part, one.effect, one.games);
}
auto fieldsOf(BalanceProposal& one) {
    return std::tie(one.edits, one.rating);
}
auto fieldsOf(Balancing& one) {
    return std::tie(one.stage, one.games, one.now, one.causes, one.proposals);
}
auto fieldsOf(Army& one) {
    return std::tie(one.faction, one.addOns);
}
auto fieldsOf(LabFormat& one) {
    return std::tie(one.mode, one.players);
}
auto fieldsOf(StudyRequest& one) {
    return std::tie(one.kind, one.subject, one.alternative, one.sweep.dial, one.sweep.range.least, one.sweep.range.most,
                    one.opponents, one.players[0].level, one.players[1].level, one.games, one.seed, one.watchTiles,
                    one.format);
}
auto fieldsOf(BalanceRequest& one) {
    return std::tie(one.pack, one.hosts, one.opponents, one.players[0].level, one.players[1].level, one.format,
                    one.games, one.seed, one.locks, one.aim);
}

// More than any run comes to, and little enough for the sums and products of a report. A seed may be anything.
template <typename T>
constexpr double largestStored = std::is_same_v<T, std::uint64_t>  ? 1e20
                                 : std::is_same_v<T, std::int64_t> ? 1e13
                                 : std::is_same_v<T, int>          ? mostGames
                                                                   : 1e6;

// A pack is written as its place among the run's files.
struct RunCodec {
    const std::vector<PackFile>& files;

    template <typename T>
    [[nodiscard]] QJsonValue write(const T& value) const {
        if constexpr (std::is_same_v<T, std::shared_ptr<const Pack>>) {
            return value
                       ? QJsonValue(static_cast<int>(std::ranges::find(files, value, &PackFile::pack) - files.begin()))
                       : QJsonValue();
        } else if constexpr (std::is_same_v<T, std::string>) {
            return QString::fromStdString(value);
        } else if constexpr (std::is_floating_point_v<T>) {
            return value;
        } else if constexpr (std::is_scalar_v<T>) {
            return static_cast<qint64>(value);
        } else if constexpr (requires { value.has_value(); }) {
            return value ? write(*value) : QJsonValue();
        } else if constexpr (std::ranges::range<T>) {
            QJsonArray list;
            for (const auto& item : value) {
                list.append(write(item));
            }
            return list;
        } else {
            QJsonArray list;
            T copy = value; // the same list of fields serves for reading
            std::apply([&](const auto&... fields) { (list.append(write(fields)), ...); }, fieldsOf(copy));
            return list;
        }
    }

    template <typename T>
    void read(const QJsonValue& json, T& value) const {
        if constexpr (std::is_same_v<T, std::shared_ptr<const Pack>>) {
            requireOfRun(json.isNull() || (json.toInt(-1) >= 0 && json.toInt() < std::ssize(files)));
            value = json.isNull() ? nullptr : files[json.toInt()].pack;
        } else if constexpr (std::is_same_v<T, std::string>) {
            value = json.toString().toStdString();
        } else if constexpr (std::is_floating_point_v<T>) {
            value = json.toDouble();
            requireOfRun(std::abs(value) <= largestStored<T>);
        } else if constexpr (std::is_scalar_v<T>) {
            requireOfRun(json.isDouble() && std::abs(json.toDouble()) <= largestStored<T>);
            value = static_cast<T>(json.toInteger());
        } else if constexpr (requires { value.has_value(); }) {
            if (!json.isNull()) {
                read(json, value.emplace());
            }
        } else if constexpr (std::ranges::range<T>) {
            for (const auto& item : json.toArray()) {
                read(item, value.emplace_back());
            }
        } else {
            const QJsonArray list = json.toArray();
            qsizetype next = 0;
            std::apply([&](auto&... fields) { (read(list.at(next++), fields), ...); }, fieldsOf(value));
        }
    }
};

PackFile storedPack(const QJsonObject& json) {
    const auto text = std::make_shared<const std::string>(json["text"].toString().toStdString());
    PackReading reading = readPack(*text, standardDefinitions());
    requireOfRun(reading.ok());
    reading.pack.version = json["version"].toString().toStdString();
    return {.pack = std::make_shared<const Pack>(std::move(reading.pack)),
            .path = json["path"].toString(),
            .ok = true,
            .text = text};
}

void requireArmies(const std::vector<Army>& armies) {
    requireOfRun(!armies.empty() && std::ranges::all_of(armies, [](const Army& army) {
        return std::ranges::count(army.packs(), nullptr) == 0;
    }));
}

template <typename Request>
void completeTable(Request& request) {
    requireArmies(request.opponents);
    requireOfRun(request.games > 0 && std::ranges::any_of(gameFormats, [&](const GameFormat& one) {
                     return LabFormat{one.mode, one.players} == request.format;
                 }));
    for (Playstyle& player : request.players) {
        requireOfRun(player.level <= Level::Hard);
        player = Playstyle::of(player.level);
    }
}

void completeDial(const std::shared_ptr<const Pack>& pack, Dial& dial, int one, int other) {
    const auto whole =
        pack && dial.part.kind <= PartKind::Marker ? dialNamed(*pack, dial.part, dial.name) : std::nullopt;
    requireOfRun(whole && std::min(one, other) >= whole->limits().least &&
                 std::max(one, other) <= whole->limits().most);
    dial = *whole;
}

Findings storedFindings(const RunCodec& codec, const QJsonObject& json) {
    StudyRequest request;
    codec.read(json["study"], request);
    completeTable(request);
    requireOfRun(request.kind <= StudyKind::Sweep);
    if (request.kind != StudyKind::CrossTable) {
        requireArmies({request.subject, request.kind == StudyKind::Comparison ? request.alternative : request.subject});
    }
    if (Sweep& sweep = request.sweep; request.kind == StudyKind::Sweep) {
        completeDial(packWithPart(request.subject, sweep.dial.part), sweep.dial, sweep.range.least, sweep.range.most);
    }
    Problems ignored;
    Findings findings{request.gameCount() > 0 ? Study::of(request, ignored) : nullptr};
    codec.read(json["tallies"], findings.tallies);
    requireOfRun(findings.study && findings.tallies.size() == findings.study->pairings.size());
    for (std::vector<Tally>& versions : findings.tallies) {
        requireOfRun(std::ssize(versions) == findings.study->versionCount());
        for (Tally& tally : versions) {
            tally.scoring = request.format.scoring();
        }
    }
    // The standard abilities may have changed since, and with them what the figures are of.
    for (int version = 0; version < findings.study->versionCount(); ++version) {
        const Roster& roster = findings.study->roster(version);
        const Tally total = findings.total(version);
        for (std::vector<Tally>& versions : findings.tallies) {
            Tally& tally = versions[version];
            tally.tiles.resize(total.tiles.size() == roster.tiles.size() ? tally.tiles.size() : 0);
            tally.abilities.resize(total.abilities.size() == roster.abilities.size() ? tally.abilities.size() : 0);
        }
    }
    return findings;
}

Balancing storedBalancing(const RunCodec& codec, const QJsonObject& json) {
    BalanceRequest request;
    Balancing balancing;
    codec.read(json["balance"], request);
    codec.read(json["answer"], balancing);
    completeTable(request);
    requireArmies(request.hosts);
    requireOfRun(request.pack && balancing.now && balancing.stage <= BalanceStage::Stopped);
    std::erase_if(balancing.causes, [&](const Cause& cause) { return !cause.part.isIn(*request.pack); });
    for (BalanceProposal& proposal : balancing.proposals) {
        requireOfRun(!proposal.edits.empty() && proposal.rating.matchups.size() == request.opponents.size());
        for (DialChange& edit : proposal.edits) {
            completeDial(request.pack, edit.dial, edit.from, edit.to);
        }
    }
    balancing.request = std::make_shared<const BalanceRequest>(std::move(request));
    return balancing;
}

} // namespace

QString LabRun::title() const {
    const QString verdict = balancing ? BalanceText::summary(*balancing) : LabText::verdict(*findings).headline;
    // A verdict that names its packs leaves only their versions to be told.
    const auto beside = [&](const Army& army, bool named) {
        QStringList versions;
        for (const auto& pack : army.packs()) {
            versions << QString::fromStdString(pack->version);
        }
        versions.removeAll(QString());
        const QString version =
            versions.isEmpty() ? QString() : fill("version {0}", "wersja {0}", {{versions.join(" + ")}});
        return named && verdict.contains(LabText::name(army)) ? QStringList{verdict, version}
                                                              : QStringList{LabText::versioned(army), verdict};
    };
    QStringList parts{verdict};
    if (balancing) {
        const BalanceRequest& request = *balancing->request;
        parts = beside({request.pack}, true);
        if (request.hosts.size() == 1 && request.hosts.front().faction != request.pack) {
            parts.prepend(LabText::name(*request.hosts.front().faction));
        }
    } else if (const StudyPlan& plan = findings->plan(); plan.kind == StudyKind::Comparison) {
        parts.prepend(LabText::versionName(plan, 0) + ", " + LabText::versionName(plan, 1));
    } else if (plan.kind != StudyKind::CrossTable) {
        parts = beside(plan.subject, plan.kind == StudyKind::Balance && !plan.comparesPlayers());
    }
    parts.removeAll(QString());
    return (QStringList{dateAndTime(time)} + parts).join(" · ").simplified();
}

QJsonObject LabRun::toJson() const {
    QJsonArray packs;
    for (const PackFile& file : files) {
        packs.append(QJsonObject{{"path", file.path},
                                 {"version", QString::fromStdString(file.pack->version)},
                                 {"text", file.text ? QString::fromStdString(*file.text) : QString()}});
    }
    QJsonObject json{
        {"format", runFormat}, {"release", HEXWRIGHT_VERSION}, {"time", time.toString(Qt::ISODate)}, {"packs", packs}};
    const RunCodec codec{files};
    if (findings) {
        json["study"] = codec.write<StudyRequest>(findings->plan());
        json["tallies"] = codec.write(findings->tallies);
    } else {
        json["balance"] = codec.write(*balancing->request);
        json["answer"] = codec.write(*balancing);
    }
    return json;
}

std::optional<LabRun> LabRun::fromJson(const QJsonObject& json) {
    try {
        requireOfRun(json["format"] == runFormat);
        LabRun run{.time = QDateTime::fromString(json["time"].toString(), Qt::ISODate),
                   .replayable = json["release"] == HEXWRIGHT_VERSION};
        for (const auto& pack : json["packs"].toArray()) {
            run.files.push_back(storedPack(pack.toObject()));
        }
        if (json.contains("study")) {
            run.findings = storedFindings({run.files}, json);
        } else {
            run.balancing = storedBalancing({run.files}, json);
        }
        return run;
    } catch (const DamagedRun&) {
        return std::nullopt;
    }
}

} // namespace hexwright
