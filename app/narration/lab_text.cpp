#include "app/narration/lab_text.h"

#include "app/narration/formats.h"
#include "editor/text/rules_text.h"

#include <cmath>

namespace hexwright {
namespace {

QString nameOrId(const Text& name, const std::string& id) {
    return name.empty() ? QString::fromStdString(id) : localized(name);
}

} // namespace

QString LabText::count(std::int64_t value) {
    return localeOf(currentLanguage()).toString(static_cast<qlonglong>(value));
}

QString LabText::number(double value, int decimals, bool withSign) {
    const bool zero = std::round(value * std::pow(10, decimals)) == 0;
    const QString sign = zero ? "" : value < 0 ? "−" : withSign ? "+" : "";
    return sign + localeOf(currentLanguage()).toString(std::abs(value), 'f', decimals);
}

QString LabText::percent(double share, int decimals) {
    return number(100 * share, decimals) + "%";
}

QString LabText::rate(const Estimate& estimate) {
    return percent(estimate.value) + " (" + number(100 * estimate.low, 1) + "–" + number(100 * estimate.high, 1) + ")";
}

QString LabText::change(const Estimate& estimate) {
    const double reach = std::max(estimate.high - estimate.value, estimate.value - estimate.low);
    return number(100 * estimate.value, 1, true) + " ± " + number(100 * reach, 1);
}

QString LabText::name(const Pack& pack) {
    return nameOrId(pack.name, pack.id);
}

QString LabText::name(const Tile& tile) {
    return nameOrId(tile.name, tile.id);
}

QString LabText::name(const Army& army) {
    QStringList names;
    std::ranges::transform(army.packs(), std::back_inserter(names), [](const auto& pack) { return name(*pack); });
    return names.join(" + ");
}

QString LabText::name(Level level) {
    switch (level) {
    case Level::Random: return tr("Random");
    case Level::Greedy: return tr("Greedy");
    case Level::Easy: return tr("Easy");
    case Level::Normal: return tr("Normal");
    case Level::Hard: return tr("Hard");
    }
    return {};
}

QString LabText::name(const Pack& pack, const PackPart& part) {
    switch (part.kind) {
    case PartKind::Tile: return name(*pack.tile(part.id));
    case PartKind::Ability: return tr("%1 (ability)").arg(nameOf(*part.definitionIn(pack)));
    case PartKind::Marker: return tr("%1 (marker)").arg(nameOf(*part.definitionIn(pack)));
    }
    return {};
}

QString LabText::name(const Dial& dial) {
    switch (dial.knob) {
    case Knob::Count: return tr("Copies");
    case Knob::Initiative: return tr("Initiative");
    case Knob::Melee: return tr("Melee strength");
    case Knob::Ranged: return tr("Shot strength");
    case Knob::Piercing: return tr("Piercing strength");
    case Knob::Toughness: return tr("Toughness");
    case Knob::Health: return tr("HQ health");
    case Knob::Grant: return tr("For linked friends: %1").arg(wordLabel(dial.word));
    case Knob::Infliction: return tr("For linked enemies: %1").arg(wordLabel(dial.word));
    case Knob::EdgeLevel: return wordLabel(dial.word) + " (" + edgeName(allEdges.at(dial.place)) + ')';
    case Knob::Number:
    case Knob::Supply:
    case Knob::Cost:
    case Knob::Times:
    case Knob::Limit: break;
    }
    const QString label = wordLabel(dial.word);
    const QString last = QString::fromStdString(dial.name).section('-', -1);
    return (infoOf(dial.word).group == Group::Cost ? tr("Cost: %1").arg(label) : label) +
           (last.toInt() > 0 ? " (" + last + ')' : QString());
}

QString LabText::setting(const Dial& dial, int setting) {
    if (dial.knob == Knob::EdgeLevel && (setting == 0 || dial.limits().most == 1)) {
        return setting == 0 ? tr("none") : tr("yes");
    }
    return number(setting, 0, dial.knob == Knob::Grant || dial.knob == Knob::Infliction);
}

QString LabText::name(TileFlag flag) {
    switch (flag) {
    case TileFlag::None: return {};
    case TileFlag::Idle: return tr("does nothing");
    case TileFlag::Shunned: return tr("seldom played");
    case TileFlag::Weak: return tr("weak early");
    case TileFlag::Strong: return tr("strong early");
    }
    return {};
}

QString LabText::help(TileFlag flag) {
    switch (flag) {
    case TileFlag::None: return {};
    case TileFlag::Idle: return tr("It never dealt a wound or used an ability. At most it stands in the way.");
    case TileFlag::Shunned: return tr("The computer discards it more than four times in five.");
    case TileFlag::Weak: return tr("Drawing it early measurably loses games.");
    case TileFlag::Strong: return tr("Drawing it early measurably wins games.");
    }
    return {};
}

QString LabText::versioned(const Army& army) {
    QStringList names;
    for (const auto& pack : army.packs()) {
        names << (name(*pack) + ' ' + QString::fromStdString(pack->version)).simplified();
    }
    return names.join(" + ");
}

QString LabText::rivals(LabFormat format, const std::vector<Army>& opponents, std::size_t place) {
    QStringList names;
    for (const Army& army : format.tableOf({}, opponents, static_cast<int>(place))) {
        names << (army.faction != nullptr ? name(army) : QString());
    }
    return format.inTeams() ? tr("%1, %2 (with %3)").arg(names[1], names[3], names[2]) : names.sliced(1).join(", ");
}

QString LabText::versionName(const StudyPlan& plan, int version) {
    if (plan.kind == StudyKind::Sweep) {
        const QString value = setting(plan.sweep.dial, plan.settings[version]);
        return version == 0 ? tr("%1 (now)").arg(value) : value;
    }
    if (plan.kind != StudyKind::Comparison) {
        return name(plan.versions[version]);
    }
    return (version == 0 ? "A: " : "B: ") + versioned(plan.versions[version]);
}

QString LabText::listed(const std::vector<Army>& armies) {
    constexpr int mostByName = 4;
    const int count = static_cast<int>(armies.size());
    QStringList names;
    std::ranges::transform(armies, std::back_inserter(names), [](const Army& army) { return name(army); });
    return count > mostByName ? tr("%n faction(s)", nullptr, count) : names.join(", ");
}

QString LabText::against(const QString& first, const std::vector<Army>& opponents) {
    return tr("%1 against %2").arg(first, listed(opponents));
}

QString LabText::subject(const StudyPlan& plan) {
    if (plan.kind == StudyKind::CrossTable) {
        return tr("Each against each: %1").arg(listed(plan.opponents));
    }
    const Army& army = plan.versions.front();
    QString first = versionName(plan, 0);
    if (plan.kind == StudyKind::Comparison) {
        first += ", " + versionName(plan, 1);
    } else if (const Dial& dial = plan.sweep.dial; plan.kind == StudyKind::Sweep) {
        first = name(army) + " › " + name(*packWithPart(army, dial.part), dial.part) + " › " + name(dial);
    }
    return against(first, plan.opponents);
}

QString LabText::conditions(std::int64_t games, std::uint64_t seed, const std::array<Playstyle, 2>& players,
                            LabFormat format) {
    QStringList sentences{tr("Games: %1. Seed: %2.").arg(count(games), QString::number(seed))};
    if (format != LabFormat()) {
        sentences << tr("%1: an even share of the wins is %2.")
                         .arg(GameFormat{format.mode, format.players}.name(), percent(format.scoring().even(), 0));
    }
    sentences << (players[0] != players[1]
                      ? tr("The computer played all sides, level “%1” against “%2”.")
                            .arg(name(players[0].level), name(players[1].level))
                      : tr("The computer played all sides at level “%1”; people may fare differently.")
                            .arg(name(players[0].level)));
    return sentences.join(' ');
}

QStringList LabText::caveats(const std::vector<Army>& armies) {
    QStringList sentences;
    QStringList manual;
    std::ranges::transform(manualAbilitiesOf(armies), std::back_inserter(manual),
                           [](const Definition* ability) { return nameOf(*ability); });
    if (!manual.isEmpty()) {
        sentences << tr("Manual abilities were left out: %1.").arg(manual.join(", "));
    }
    QStringList provisional;
    for (const Pack* pack : packsIn(armies)) {
        if (pack->provisional || std::ranges::any_of(pack->tiles, &Tile::provisional)) {
            provisional << name(*pack);
        }
    }
    if (!provisional.isEmpty()) {
        sentences << tr("Some values are stand-ins in: %1.").arg(provisional.join(", "));
    }
    return sentences;
}

QString LabText::limits(const Findings& findings) {
    const StudyPlan& plan = findings.plan();
    QStringList sentences{conditions(findings.gamesPlayed(), plan.seed, plan.players, plan.format)};
    if (const std::int64_t cut = findings.total().cutShort; cut > 0) {
        sentences
            << tr("Games in which abilities set each other off without end, and were cut short: %1.").arg(count(cut));
    }
    if (findings.gamesPlayed() < findings.study->gameCount()) {
        sentences << tr("Games planned: %1.").arg(count(findings.study->gameCount()));
    }
    return (sentences + caveats(plan.armies())).join(' ');
}

QString LabText::report(const Findings& findings) {
    const StudyPlan& plan = findings.plan();
    const LabVerdict said = verdict(findings);
    QString text = subject(plan) + "\n\n" + (QStringList{said.headline} + said.remarks).join('\n') + "\n\n";
    std::vector<FigureTable> tables = LabTables::of(findings);
    if (plan.kind == StudyKind::Comparison && plan.watchTiles) {
        const std::vector<FigureTable> other = LabTables::of(findings, 1);
        tables.insert(tables.end(), other.end() - 2, other.end());
    }
    for (const FigureTable& table : tables) {
        text += table.text() + "\n";
    }
    return text + limits(findings) + "\n";
}

} // namespace hexwright
