#pragma once

#include "app/narration/figure_table.h"

#include <QStringList>

namespace hexwright {

// What a report comes to, in a board gamer's words.
struct LabVerdict {
    QString headline;
    QStringList remarks;
    Figure::Mood mood = Figure::Mood::Plain;
};

// The lab's words and numbers in the current language. All of it is plain text.
class LabText {
    Q_DECLARE_TR_FUNCTIONS(LabText)
public:
    static QString count(std::int64_t value);
    static QString number(double value, int decimals, bool withSign = false);
    static QString percent(double share, int decimals = 1);
    static QString rate(const Estimate& estimate);   // "52.1% (48.0–56.2)"
    static QString change(const Estimate& estimate); // "+2.1 ± 3.0"

    static QString name(const Pack& pack);
    static QString name(const Tile& tile);
    static QString name(const Army& army);
    static QString name(Level level);
    // A tile's name, or an ability's or a marker's with what it is.
    static QString name(const Pack& pack, const PackPart& part);
    static QString name(const Dial& dial);
    static QString setting(const Dial& dial, int setting);
    static QString name(TileFlag flag);
    static QString help(TileFlag flag);
    // With the versions of its packs.
    static QString versioned(const Army& army);
    // Who sits at the table with the opponent at that place.
    static QString rivals(LabFormat format, const std::vector<Army>& opponents, std::size_t place);
    static QString versionName(const StudyPlan& plan, int version);

    // What was measured: "Borgo against Moloch".
    static QString subject(const StudyPlan& plan);
    static QString against(const QString& first, const std::vector<Army>& opponents);
    static LabVerdict verdict(const Findings& findings);
    // How far the figures can be trusted.
    static QString limits(const Findings& findings);
    static QString conditions(std::int64_t games, std::uint64_t seed, const std::array<Playstyle, 2>& players,
                              LabFormat format);
    // Names those of the packs' abilities that only people can carry out, and the packs with stand-in values.
    static QStringList caveats(const std::vector<Army>& armies);
    // All of it, with the tables.
    static QString report(const Findings& findings);

private:
    static QString listed(const std::vector<Army>& armies);
    static LabVerdict ofBalance(const Findings& findings);
    static LabVerdict ofLevels(const Findings& findings);
    static LabVerdict ofCrossTable(const Findings& findings);
    static LabVerdict ofComparison(const Findings& findings);
    static LabVerdict ofSweep(const Findings& findings);
    static QStringList tileRemarks(const Findings& findings);
};

} // namespace hexwright
