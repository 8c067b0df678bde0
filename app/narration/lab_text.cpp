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
    return QStringList{tr("Random"), tr("Greedy"), tr("Easy"), tr("Normal"), tr("Hard")}[static_cast<int>(level)];
}

QString LabText::name(Knob knob) {
    return QStringList{tr("Copies"),        tr("Initiative"),        tr("Melee strength"),
                       tr("Shot strength"), tr("Piercing strength"), tr("Toughness"),
                       tr("HQ health")}[static_cast<int>(knob)];
}

QString LabText::name(TileFlag flag) {
    return QStringList{"", tr("does nothing"), tr("seldom played"), tr("weak early"),
                       tr("strong early")}[static_cast<int>(flag)];
}

QString LabText::help(TileFlag flag) {
    return QStringList{"", tr("It never dealt a wound or used an ability. At most it stands in the way."),
                       tr("The computer discards it more than four times in five."),
                       tr("Drawing it early measurably loses games."),
                       tr("Drawing it early measurably wins games.")}[static_cast<int>(flag)];
}

QString LabText::versionName(const StudyPlan& plan, int version) {
    if (plan.kind == StudyKind::Sweep) {
        const QString setting = QString::number(settingsOf(plan.versions.front(), plan.sweep)[version]);
        return version == 0 ? tr("%1 (now)").arg(setting) : setting;
    }
    return (plan.kind == StudyKind::Balance ? "" : version == 0 ? "A: " : "B: ") + name(plan.versions[version]);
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
                          plan.comparesLevels()
                              ? tr("The computer played both sides, level “%1” against “%2”.")
                                    .arg(name(plan.levels[0]), name(plan.levels[1]))
                              : tr("The computer played both sides at level “%1”; people may fare differently.")
                                    .arg(name(plan.levels[0]))};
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
