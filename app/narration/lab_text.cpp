#include "app/narration/lab_text.h"

#include "editor/text/language.h"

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

QString LabText::name(Knob knob) {
    switch (knob) {
    case Knob::Count: return tr("Copies");
    case Knob::Initiative: return tr("Initiative");
    case Knob::Melee: return tr("Melee strength");
    case Knob::Ranged: return tr("Shot strength");
    case Knob::Piercing: return tr("Piercing strength");
    case Knob::Toughness: return tr("Toughness");
    case Knob::Health: return tr("HQ health");
    }
    return {};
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

QString LabText::versionName(const StudyPlan& plan, int version) {
    if (plan.kind == StudyKind::Sweep) {
        const QString setting = QString::number(plan.settings[version]);
        return version == 0 ? tr("%1 (now)").arg(setting) : setting;
    }
    if (plan.kind != StudyKind::Comparison) {
        return name(plan.versions[version]);
    }
    QStringList names;
    for (const auto& pack : plan.versions[version].packs()) {
        names << (name(*pack) + ' ' + QString::fromStdString(pack->version)).simplified();
    }
    return (version == 0 ? "A: " : "B: ") + names.join(" + ");
}

QString LabText::subject(const StudyPlan& plan) {
    constexpr int mostByName = 4;
    const int count = static_cast<int>(plan.opponents.size());
    QStringList names;
    std::ranges::transform(plan.opponents, std::back_inserter(names), [](const Army& army) { return name(army); });
    const QString opponents = count > mostByName ? tr("%n faction(s)", nullptr, count) : names.join(", ");
    if (plan.kind == StudyKind::CrossTable) {
        return tr("Each against each: %1").arg(opponents);
    }
    const Army& army = plan.versions.front();
    QString first = versionName(plan, 0);
    if (plan.kind == StudyKind::Comparison) {
        first += ", " + versionName(plan, 1);
    } else if (plan.kind == StudyKind::Sweep) {
        first = name(army) + " › " + name(*packWithTile(army, plan.sweep.tile)->tile(plan.sweep.tile)) + " › " +
                name(plan.sweep.knob);
    }
    return tr("%1 against %2").arg(first, opponents);
}

QString LabText::limits(const Findings& findings) {
    const StudyPlan& plan = findings.plan();
    QStringList sentences{tr("Games: %1. Seed: %2.").arg(count(findings.gamesPlayed()), QString::number(plan.seed)),
                          plan.comparesPlayers()
                              ? tr("The computer played both sides, level “%1” against “%2”.")
                                    .arg(name(plan.players[0].level), name(plan.players[1].level))
                              : tr("The computer played both sides at level “%1”; people may fare differently.")
                                    .arg(name(plan.players[0].level))};
    if (const std::int64_t cut = findings.total().cutShort; cut > 0) {
        sentences
            << tr("Games in which abilities set each other off without end, and were cut short: %1.").arg(count(cut));
    }
    if (findings.gamesPlayed() < findings.study->gameCount()) {
        sentences << tr("Games planned: %1.").arg(count(findings.study->gameCount()));
    }
    QStringList manual;
    std::ranges::transform(findings.manualAbilities(), std::back_inserter(manual),
                           [](const Definition* ability) { return nameOf(*ability); });
    if (!manual.isEmpty()) {
        sentences << tr("Manual abilities were left out: %1.").arg(manual.join(", "));
    }
    QStringList provisional;
    for (const Pack* pack : findings.packs()) {
        if (pack->provisional || std::ranges::any_of(pack->tiles, &Tile::provisional)) {
            provisional << name(*pack);
        }
    }
    if (!provisional.isEmpty()) {
        sentences << tr("Some values are stand-ins in: %1.").arg(provisional.join(", "));
    }
    return sentences.join(' ');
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
