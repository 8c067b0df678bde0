#include "app/narration/lab_text.h"
#include "editor/text/language.h"

namespace hexwright {
namespace {

// Names of what is measurably under and over an even match, with all of them counted together.
struct Outliers {
    QStringList under;
    QStringList over;

    void judge(const QString& name, const Estimate& rate) {
        if (isUneven(rate)) {
            (rate.low > rate.even ? over : under) << name + " (" + LabText::percent(rate.value, 0) + ")";
        }
    }
};

void remark(QStringList& remarks, const QString& sentence, const QStringList& names) {
    if (!names.isEmpty()) {
        remarks << sentence.arg(names.join(", "));
    }
}

} // namespace

LabVerdict LabText::verdict(const Findings& findings) {
    if (findings.gamesPlayed() == 0) {
        return {tr("No game has been finished")};
    }
    const StudyPlan& plan = findings.plan();
    if (plan.kind == StudyKind::Comparison || plan.kind == StudyKind::Sweep) {
        return plan.kind == StudyKind::Sweep ? ofSweep(findings) : ofComparison(findings);
    }
    LabVerdict said = plan.comparesPlayers()            ? ofLevels(findings)
                      : plan.kind == StudyKind::Balance ? ofBalance(findings)
                                                        : ofCrossTable(findings);
    if (const Estimate starter = findings.total().starterWinRate(); !starter.covers(starter.even)) {
        said.remarks << tr("Who starts matters: the first player wins %1.").arg(rate(starter));
    }
    said.remarks << tileRemarks(findings);
    return said;
}

LabVerdict LabText::ofBalance(const Findings& findings) {
    const StudyPlan& plan = findings.plan();
    const Estimate overall = findings.total().winRate();
    const Strength strength = strengthOf(overall);
    const QStringList headlines{tr("%1 is far too weak"),
                                tr("%1 is on the weak side"),
                                tr("%1 is fair"),
                                tr("%1: no measurable difference from an even match"),
                                tr("%1 is on the strong side"),
                                tr("%1 is far too strong")};
    LabVerdict said{headlines[static_cast<int>(strength)].arg(name(plan.versions.front())),
                    {tr("It wins %1 of its games.").arg(rate(overall))},
                    strength == Strength::Even        ? Figure::Mood::Good
                    : strength == Strength::Unsettled ? Figure::Mood::Plain
                                                      : Figure::Mood::Bad};
    if (strength == Strength::Unsettled) {
        said.remarks << tr("More games could still show one.");
    }
    if (const int count = static_cast<int>(plan.opponents.size()); count > 1) {
        Outliers outliers;
        for (int i = 0; i < count; ++i) {
            outliers.judge(plan.format.players > 2 ? rivals(plan.format, plan.opponents, i).replace(", ", " / ")
                                                   : name(plan.opponents[i]),
                           findings.tallies[i].front().winRate(count));
        }
        remark(said.remarks, tr("It has the edge over: %1."), outliers.over);
        remark(said.remarks, tr("It struggles against: %1."), outliers.under);
    }
    if (isUneven(overall)) {
        said.remarks << tr("The balancer can find the cause.");
    }
    return said;
}

LabVerdict LabText::ofLevels(const Findings& findings) {
    const Level first = findings.plan().players[0].level;
    const Level second = findings.plan().players[1].level;
    const Estimate overall = findings.total().winRate();
    const bool ahead = overall.value > overall.even;
    LabVerdict said{overall.covers(overall.even) ? tr("No measurable difference between the two sides")
                                                 : tr("The side at level “%1” beats the one at “%2”")
                                                       .arg(name(ahead ? first : second), name(ahead ? second : first)),
                    {tr("Level “%1” wins %2 of the games.").arg(name(first), rate(overall))}};
    if (findings.plan().kind != StudyKind::CrossTable) {
        said.remarks << tr("The levels differ, so this does not say whether the factions are fair.");
    }
    return said;
}

LabVerdict LabText::ofCrossTable(const Findings& findings) {
    const std::vector<Army>& armies = findings.plan().opponents;
    const int count = static_cast<int>(armies.size());
    Outliers outliers;
    for (int i = 0; i < count; ++i) {
        outliers.judge(name(armies[i]), findings.standing(i).winRate(count));
    }
    const int uneven = static_cast<int>(outliers.over.size() + outliers.under.size());
    LabVerdict said{uneven == 0 ? tr("No faction is measurably too strong or too weak")
                                : tr("%n faction(s) stand(s) out", nullptr, uneven),
                    {},
                    uneven == 0 ? Figure::Mood::Plain : Figure::Mood::Bad};
    remark(said.remarks, tr("Stronger than the rest: %1."), outliers.over);
    remark(said.remarks, tr("Weaker than the rest: %1."), outliers.under);
    return said;
}

LabVerdict LabText::ofComparison(const Findings& findings) {
    const Estimate difference = findings.change(1);
    const Strength strength = strengthOfChange(difference);
    return {strength == Strength::Unsettled  ? tr("No measurable difference between A and B")
            : strength == Strength::Stronger ? tr("B is stronger than A")
                                             : tr("B is weaker than A"),
            {tr("A wins %1 of its games, and B %2.")
                 .arg(percent(findings.total(0).winRate().value), percent(findings.total(1).winRate().value)),
             tr("On the same draws, the change from A to B lies between %1 and %2 points.")
                 .arg(number(100 * difference.low, 1, true), number(100 * difference.high, 1, true))}};
}

LabVerdict LabText::ofSweep(const Findings& findings) {
    const StudyPlan& plan = findings.plan();
    const std::vector<int>& settings = plan.settings;
    bool matters = false;
    for (int version = 1; version < std::ssize(settings); ++version) {
        matters = matters || !findings.change(version).covers(0);
    }
    const Estimate now = findings.total().winRate();
    LabVerdict said{
        tr("This value makes no measurable difference"),
        {tr("At %1, as it is now, the faction wins %2.").arg(QString::number(settings.front()), rate(now))}};
    if (settings.size() == 1) {
        said.headline = tr("No other value was tried");
        said.remarks << tr("Give a wider range to see whether this value matters.");
        return said;
    }
    if (!matters) {
        said.remarks << tr("Try more games, a wider range or another value.");
        return said;
    }
    const int fairest = findings.advisedVersion();
    if (fairest == 0) {
        said.headline = tr("This value matters, but no other is measurably fairer than %1").arg(settings.front());
        return said;
    }
    const Estimate best = findings.total(fairest).winRate();
    said.headline = tr("%1: %2 comes nearest to an even match").arg(name(plan.sweep.dial), count(settings[fairest]));
    said.remarks << tr("At %1 it wins %2.").arg(count(settings[fairest]), rate(best));
    if (isUneven(best)) {
        said.remarks << tr("That alone does not make it fair.");
    }
    return said;
}

QStringList LabText::tileRemarks(const Findings& findings) {
    // Drawing a tile early is worth a few points at most, and must not pass for the reason why a faction is unfair.
    const bool unfair = isUneven(findings.total().winRate());
    QStringList flagged;
    for (const TileFinding& tile : findings.tiles()) {
        if (tile.flag != TileFlag::None && !(unfair && tile.flag >= TileFlag::Weak)) {
            flagged << name(*tile.rules->tile) + " (" + name(tile.flag) + ")";
        }
    }
    QStringList unused;
    for (const AbilityFinding& found : findings.abilities()) {
        if (found.tally.times == 0 && found.ability.working != Roster::Working::Manual) {
            unused << nameOf(*found.ability.definition);
        }
    }
    QStringList remarks;
    remark(remarks, tr("Tiles to look at: %1."), flagged);
    remark(remarks, tr("Abilities that were never used: %1."), unused);
    return remarks;
}

} // namespace hexwright
