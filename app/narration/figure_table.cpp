#include "app/narration/figure_table.h"

#include "app/narration/lab_text.h"
#include "editor/text/rules_text.h"

#include <cmath>

namespace hexwright {
namespace {

constexpr FigureTable::Axis rateAxis{0.5, 0.5};

Figure missingFigure() {
    return {.text = "–", .order = -1e9, .mood = Figure::Mood::Quiet};
}

Figure armyFigure(const Army& army, const QString& name) {
    return {.text = name, .pack = army.faction.get()};
}

Figure::Mood moodOf(Strength strength) {
    return strength == Strength::Even        ? Figure::Mood::Good
           : strength == Strength::Unsettled ? Figure::Mood::Plain
                                             : Figure::Mood::Bad;
}

// A game that went the way that most did.
Example typicalOf(const Tally& tally) {
    return tally.clearestWin[tally.wins[0] >= tally.wins[1] ? 0 : 1];
}

Figure rateFigure(const Tally& tally) {
    return tally.games() == 0 ? missingFigure()
                              : Figure{LabText::rate(tally.winRate()), tally.winRate().value, typicalOf(tally)};
}

Figure barFigure(const Estimate& estimate, const Example& example, Strength strength) {
    return {.order = estimate.value, .example = example, .mood = moodOf(strength), .bar = estimate};
}

Figure countFigure(std::int64_t count, const Example& example) {
    return {LabText::count(count), static_cast<double>(count), example};
}

Figure woundsFigure(std::optional<double> wounds, const Example& example) {
    return wounds.value_or(0) > 0 ? Figure{LabText::number(*wounds, 2), wounds, example} : missingFigure();
}

Figure meanFigure(const Sample& deals, Scoring scoring, const Example& example, bool withSign) {
    const Estimate mean = meanOf(deals, scoring);
    return deals.count == 0 ? missingFigure()
                            : Figure{LabText::number(mean.value, 1, withSign), mean.value, example,
                                     "± " + LabText::number(mean.high - mean.value, 1)};
}

} // namespace

void FigureTable::fitAxis(int column) {
    double widest = 0;
    for (const auto& row : rows) {
        const Estimate bar = row[column].bar.value_or(Estimate());
        widest = std::max({widest, -bar.low, bar.high});
    }
    columns[column].axis = {0, widest <= 0.1   ? 0.1
                               : widest <= 0.2 ? 0.2
                               : widest <= 0.5 ? 0.5
                               : widest <= 0.7 ? 0.7
                                               : 1};
}

QString FigureTable::text() const {
    QStringList lines(std::ssize(rows) + 1);
    for (std::size_t column = 0; column < columns.size(); ++column) {
        if (columns[column].axis) {
            continue;
        }
        QStringList cells{columns[column].title};
        std::ranges::transform(rows, std::back_inserter(cells), [&](const auto& row) { return row[column].text; });
        qsizetype width = 0;
        for (QString& cell : cells) {
            cell = cell.simplified();
            width = std::max(width, cell.size());
        }
        for (qsizetype line = 0; line < lines.size(); ++line) {
            lines[line] +=
                "  " + (columns[column].words ? cells[line].leftJustified(width) : cells[line].rightJustified(width));
        }
    }
    QString whole = title + "\n";
    for (QString& line : lines) {
        while (line.endsWith(' ')) {
            line.chop(1);
        }
        whole += line + "\n";
    }
    return whole;
}

std::vector<FigureTable> LabTables::of(const Findings& findings, int version) {
    std::vector<FigureTable> tables;
    switch (findings.plan().kind) {
    case StudyKind::Balance: tables = {opponents(findings)}; break;
    case StudyKind::CrossTable: tables = {crossTable(findings), standings(findings)}; break;
    case StudyKind::Comparison: tables = {versions(findings), changes(findings)}; break;
    case StudyKind::Sweep: tables = {versions(findings)}; break;
    }
    if (findings.plan().watchTiles) {
        tables.push_back(tiles(findings, version));
        tables.push_back(abilities(findings, version));
        if (const StudyPlan& plan = findings.plan(); plan.kind != StudyKind::Balance) {
            const QString which = plan.kind == StudyKind::Sweep
                                      ? LabText::name(plan.sweep.dial) + " " + LabText::versionName(plan, version)
                                      : QString(version == 0 ? "A" : "B");
            for (FigureTable& table : std::span(tables).last(2)) {
                table.title += ": " + which;
            }
        }
    }
    return tables;
}

FigureTable LabTables::matches(const StudyPlan& plan, const QString& title, const QString& first) {
    const Scoring scoring = plan.format.scoring();
    return {title,
            scoring.sides == 2
                ? tr("A draw counts half. The true win rate lies within the bar, 19 times out of 20.")
                : tr("A draw is shared by all. The true win rate lies within the bar, 19 times out of 20."),
            {{.title = first, .words = true},
             {tr("Win rate"), tr("With its 95% interval")},
             {.axis = FigureTable::Axis{rateAxis.middle, rateAxis.reach, scoring.even()}},
             {tr("Won")},
             {tr("Drawn")},
             {tr("Lost")},
             {tr("First\nplayer"), tr("The win rate of whoever starts")},
             plan.format.mode == Mode::Points || plan.format.mode == Mode::TeamPoints
                 ? FigureTable::Column{tr("Points\nmargin"),
                                       tr("Own points less the best opponent's, at the end of an average game")}
                 : FigureTable::Column{tr("HQ\nmargin"),
                                       tr("Own HQ health less the best opponent's, at the end of an average game")},
             {tr("Turns"), tr("The length of an average game, counting every player's turns")}}};
}

std::vector<Figure> LabTables::matchRow(Figure name, const Tally& tally, int looks) {
    const Estimate starter = tally.starterWinRate();
    return {std::move(name),
            rateFigure(tally),
            barFigure(tally.winRate(), typicalOf(tally), strengthOf(tally.winRate(looks))),
            countFigure(tally.wins[0], tally.clearestWin[0]),
            countFigure(tally.draws, tally.firstDraw),
            countFigure(tally.wins[1], tally.clearestWin[1]),
            tally.starterGames == 0
                ? missingFigure()
                : Figure{LabText::percent(starter.value), starter.value, tally.starterWin, LabText::rate(starter)},
            meanFigure(tally.margins, tally.scoring, tally.clearestWin[tally.margins.sum >= 0 ? 0 : 1], true),
            meanFigure(tally.lengths, tally.scoring, tally.longest, false)};
}

FigureTable LabTables::opponents(const Findings& findings) {
    const std::vector<Army>& armies = findings.plan().opponents;
    FigureTable table = matches(findings.plan(), tr("Opponents"), tr("Opponent"));
    for (std::size_t i = 0; i < armies.size(); ++i) {
        table.rows.push_back(matchRow(armyFigure(armies[i], LabText::rivals(findings.plan().format, armies, i)),
                                      findings.tallies[i].front(), static_cast<int>(armies.size())));
    }
    if (armies.size() > 1) {
        table.rows.push_back(matchRow({tr("All together")}, findings.total(), 1));
    }
    return table;
}

FigureTable LabTables::standings(const Findings& findings) {
    const std::vector<Army>& armies = findings.plan().opponents;
    const int count = static_cast<int>(armies.size());
    FigureTable table = matches(findings.plan(), tr("Standings"), tr("Faction"));
    for (int i = 0; i < count; ++i) {
        table.rows.push_back(matchRow(armyFigure(armies[i], LabText::name(armies[i])), findings.standing(i), count));
    }
    std::ranges::stable_sort(table.rows, std::greater(), [](const auto& row) { return row[1].order; });
    if (findings.plan().comparesPlayers()) {
        table.rows.push_back(matchRow({tr("All together")}, findings.total(), 1));
    }
    return table;
}

FigureTable LabTables::crossTable(const Findings& findings) {
    const std::vector<Army>& armies = findings.plan().opponents;
    const int count = static_cast<int>(armies.size());
    constexpr int mostByName = 6;
    FigureTable table{tr("Cross table"),
                      tr("The row's win rate against the column. Only measurably uneven matches are coloured."),
                      {{.words = true}},
                      {},
                      true};
    for (int row = 0; row < count; ++row) {
        const QString name = LabText::name(armies[row]);
        const QString number = QString::number(row + 1);
        table.columns.push_back({count > mostByName ? number : name, name});
        table.rows.push_back({armyFigure(armies[row], count > mostByName ? number + ". " + name : name)});
        table.rows.back().front().order = row;
        for (int column = 0; column < count; ++column) {
            const Tally tally = findings.cell(row, column);
            Figure cell = rateFigure(tally);
            if (tally.games() > 0) {
                const Estimate rate = tally.winRate(static_cast<int>(findings.tallies.size()));
                cell.note = name + " – " + LabText::name(armies[column]) + ": " + cell.text;
                cell.text = LabText::percent(rate.value, count > mostByName ? 0 : 1);
                cell.heat = isUneven(rate) ? 2 * rate.value - 1 : 0;
            }
            table.rows.back().push_back(cell);
        }
    }
    return table;
}

FigureTable LabTables::versions(const Findings& findings) {
    const StudyPlan& plan = findings.plan();
    const bool sweep = plan.kind == StudyKind::Sweep;
    FigureTable table =
        matches(plan, sweep ? tr("Values") : tr("Versions"), sweep ? LabText::name(plan.sweep.dial) : tr("Version"));
    // The change takes the place of the counts of games.
    table.columns.erase(table.columns.begin() + 3, table.columns.begin() + 6);
    table.columns.insert(table.columns.begin() + 3,
                         {tr("Change"), tr("In points of win rate, measured on the same draws")});
    for (int version = 0; version < findings.study->versionCount(); ++version) {
        const Tally tally = findings.total(version);
        Figure name = armyFigure(plan.versions[version], LabText::versionName(plan, version));
        name.order = sweep ? plan.settings[version] : version;
        name.pack = sweep ? nullptr : name.pack;
        std::vector<Figure> row = matchRow(name, tally, findings.study->versionCount());
        const Estimate change = findings.change(version);
        row.erase(row.begin() + 3, row.begin() + 6);
        row.insert(row.begin() + 3, tally.gains.count == 0
                                        ? missingFigure()
                                        : Figure{.text = LabText::change(change),
                                                 .order = change.value,
                                                 .example = typicalOf(tally),
                                                 .mood = change.covers(0) ? Figure::Mood::Quiet : Figure::Mood::Plain});
        table.rows.push_back(row);
    }
    std::ranges::sort(table.rows, {}, [](const auto& row) { return row[0].order; });
    return table;
}

FigureTable LabTables::changes(const Findings& findings) {
    const std::vector<Army>& armies = findings.plan().opponents;
    FigureTable table{tr("Opponents"),
                      tr("A bar that crosses the middle line is no measurable difference."),
                      {{.title = tr("Opponent"), .words = true}, {"A"}, {"B"}, {tr("Change")}, {}}};
    for (std::size_t i = 0; i < armies.size(); ++i) {
        const Tally& other = findings.tallies[i][1];
        const Estimate change = other.change(static_cast<int>(armies.size()));
        table.rows.push_back({armyFigure(armies[i], LabText::rivals(findings.plan().format, armies, i)),
                              rateFigure(findings.tallies[i][0]),
                              rateFigure(other),
                              {LabText::change(change), change.value, typicalOf(other)},
                              barFigure(change, typicalOf(other), strengthOfChange(change))});
    }
    table.fitAxis(4);
    return table;
}

FigureTable LabTables::tiles(const Findings& findings, int version) {
    const QString early = tr("The change in win rate, in points, for each copy in the top third of the pile");
    FigureTable table{tr("Tiles"),
                      tr("A tile is flagged only if chance is an unlikely cause, with all the tiles counted together."),
                      {{.title = tr("Tile"), .words = true},
                       {tr("Played"), tr("How often it is played rather than discarded")},
                       {tr("Wounds"), tr("Wounds dealt to enemies, for each time that it is played")},
                       {tr("To HQ"), tr("Of those wounds, the ones dealt to an HQ")},
                       {tr("Survives"), tr("How often it is not destroyed by the end of the game")},
                       {tr("Drawn early"), early},
                       {.help = early},
                       {.title = tr("Flag"), .words = true}}};
    for (const TileFinding& tile : findings.tiles(version)) {
        const Example& game = tile.tally.busiest;
        const auto share = [&](std::optional<double> value, const QString& note = {}) {
            return value ? Figure{LabText::percent(*value, 0), value, game, note} : missingFigure();
        };
        const bool measurable = tile.flag == TileFlag::Weak || tile.flag == TileFlag::Strong;
        table.rows.push_back(
            {{.text = LabText::name(*tile.rules->tile),
              .example = game,
              .pack = tile.rules->pack,
              .tile = tile.rules->tile},
             share(tile.playedShare, tr("Played: %1. Discarded: %2.")
                                         .arg(LabText::count(tile.tally.played), LabText::count(tile.tally.discarded))),
             woundsFigure(tile.wounds, game),
             woundsFigure(tile.hqWounds, game),
             share(tile.survival),
             tile.early ? Figure{LabText::change(*tile.early), tile.early->value, game} : missingFigure(),
             tile.early ? barFigure(*tile.early, game, measurable ? Strength::Weaker : Strength::Unsettled)
                        : Figure{.order = -1e9},
             {.text = LabText::name(tile.flag),
              .example = game,
              .note = LabText::help(tile.flag),
              .mood = Figure::Mood::Bad}});
    }
    table.fitAxis(6);
    return table;
}

FigureTable LabTables::abilities(const Findings& findings, int version) {
    FigureTable table{tr("Abilities and markers"),
                      tr("A faction whose trick the computer never finds reads as weaker than it is."),
                      {{.title = tr("Ability"), .words = true},
                       {tr("Times\na game"), tr("A standing effect counts once a battle for each tile that has it, and "
                                                "a marker each time that it is put down")},
                       {tr("Wounds\na game"), tr("Wounds that it deals to enemies")},
                       {tr("To HQ"), tr("Of those wounds, the ones dealt to an HQ")},
                       {tr("Games"), tr("The share of games in which it worked at least once")},
                       {.axis = rateAxis},
                       {.words = true}}};
    for (const AbilityFinding& found : findings.abilities(version)) {
        const Roster::Working working = found.ability.working;
        const Example& game = found.tally.busiest;
        const Figure remark =
            working == Roster::Working::Manual   ? Figure{.text = tr("manual: left out"), .mood = Figure::Mood::Bad}
            : found.tally.times == 0             ? Figure{.text = tr("never used"), .mood = Figure::Mood::Bad}
            : working == Roster::Working::Stands ? Figure{.text = tr("standing effect"), .mood = Figure::Mood::Quiet}
            : working == Roster::Working::Marker ? Figure{.text = tr("marker"), .mood = Figure::Mood::Quiet}
                                                 : Figure();
        const double share = found.shareOfGames;
        table.rows.push_back({{.text = nameOf(*found.ability.definition), .example = game},
                              {LabText::number(found.perGame, 2), found.perGame, game},
                              woundsFigure(found.wounds, game),
                              woundsFigure(found.hqWounds, game),
                              {LabText::percent(share, 0), share, game},
                              barFigure({share, 0, share}, game, Strength::Unsettled),
                              remark});
    }
    return table;
}

} // namespace hexwright
