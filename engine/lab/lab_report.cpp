#include "engine/lab/lab_report.h"

#include "engine/pack_io/csv_table.h"

#include <cmath>

namespace hexwright {
namespace {

YamlNode rowOf(const Army& army) {
    YamlNode row = YamlNode::blockMap();
    row.add("pack", YamlNode::string(army.id()));
    return row;
}

void addFigures(YamlNode& node, const Tally& tally) {
    YamlNode wins = YamlNode::flowList();
    wins.add(YamlNode::number(tally.wins[0]));
    wins.add(YamlNode::number(tally.wins[1]));
    node.add("games", YamlNode::number(tally.games()));
    node.add("wins", wins);
    node.add("draws", YamlNode::number(tally.draws));
    node.add("win-rate", estimateNode(tally.winRate()));
    node.add("first-player-win-rate", tally.starterGames > 0 ? estimateNode(tally.starterWinRate()) : YamlNode());
    const bool varies = tally.scores.count > 1;
    node.add("hq-margin", varies ? estimateNode(meanOf(tally.margins, tally.scoring)) : YamlNode());
    node.add("turns", varies ? estimateNode(meanOf(tally.lengths, tally.scoring)) : YamlNode());
}

YamlNode pairingRows(const Findings& findings) {
    const Study& study = *findings.study;
    YamlNode rows = YamlNode::blockList();
    for (int version = 0; version < study.versionCount(); ++version) {
        for (std::size_t i = 0; i < study.pairings.size(); ++i) {
            YamlNode row = rowOf(study.firstArmy(study.pairings[i], version));
            row.add("version", YamlNode::number(version));
            row.add("opponent", YamlNode::string(study.plan.opponents[study.pairings[i].opponent].id()));
            addFigures(row, findings.tallies[i][version]);
            rows.add(row);
        }
    }
    return rows;
}

YamlNode standingRows(const Findings& findings) {
    const std::vector<Army>& armies = findings.plan().opponents;
    const int count = static_cast<int>(armies.size());
    YamlNode rows = YamlNode::blockList();
    for (int i = 0; i < count; ++i) {
        const Tally tally = findings.standing(i);
        YamlNode row = rowOf(armies[i]);
        addFigures(row, tally);
        row.add("verdict", spelt(strengthSpellings, strengthOf(tally.winRate(count))));
        rows.add(row);
    }
    return rows;
}

YamlNode versionRows(const Findings& findings) {
    const StudyPlan& plan = findings.plan();
    YamlNode rows = YamlNode::blockList();
    for (int version = 0; version < findings.study->versionCount(); ++version) {
        YamlNode row = rowOf(plan.versions[version]);
        row.add("version", YamlNode::number(version));
        if (plan.kind == StudyKind::Sweep) {
            row.add("setting", YamlNode::number(plan.settings[version]));
        }
        addFigures(row, findings.total(version));
        if (version > 0) {
            row.add("change", estimateNode(findings.change(version)));
            row.add("verdict", spelt(strengthSpellings, strengthOfChange(findings.change(version))));
        }
        rows.add(row);
    }
    return rows;
}

void addTileRows(YamlNode& report, const Findings& findings) {
    constexpr std::array<std::string_view, 3> workingSpellings{"fires", "stands", "manual"};
    YamlNode tiles = YamlNode::blockList();
    YamlNode abilities = YamlNode::blockList();
    YamlNode markers = YamlNode::blockList();
    for (int version = 0; version < findings.study->versionCount(); ++version) {
        const auto rowFor = [&](const std::string& id) {
            YamlNode row = rowOf(findings.plan().versions[version]);
            row.add("version", YamlNode::number(version));
            row.add("id", YamlNode::string(id));
            return row;
        };
        for (const TileFinding& tile : findings.tiles(version)) {
            YamlNode row = rowFor(tile.rules->name);
            row.add("played", YamlNode::number(tile.tally.played));
            row.add("discarded", YamlNode::number(tile.tally.discarded));
            row.add("wounds", figureNode(tile.wounds));
            row.add("hq-wounds", figureNode(tile.hqWounds));
            row.add("survival", figureNode(tile.survival));
            row.add("drawn-early", tile.early ? estimateNode(*tile.early) : YamlNode());
            row.add("flag", tile.flag == TileFlag::None ? YamlNode() : spelt(tileFlagSpellings, tile.flag));
            tiles.add(row);
        }
        for (const AbilityFinding& ability : findings.abilities(version)) {
            YamlNode row = rowFor(ability.ability.definition->id);
            const bool marker = ability.ability.working == Roster::Working::Marker;
            if (!marker) {
                row.add("kind", spelt(workingSpellings, ability.ability.working));
            }
            row.add("times", YamlNode::number(ability.tally.times));
            row.add("games", YamlNode::number(ability.tally.games));
            row.add("wounds", figureNode(ability.wounds));
            row.add("hq-wounds", figureNode(ability.hqWounds));
            (marker ? markers : abilities).add(row);
        }
    }
    report.add("tiles", tiles);
    report.add("abilities", abilities);
    report.add("markers", markers);
}

void addCsvLines(std::string& csv, const std::string& section, const YamlNode& row) {
    constexpr std::array<std::string_view, 4> labels{"pack", "version", "opponent", "id"};
    std::vector<std::string> cells{section};
    for (const std::string_view label : labels) {
        cells.push_back(row.find(label) != nullptr ? row.find(label)->text : "");
    }
    // The figures go past csvLine, which would guard a negative one as if it were a formula.
    const auto addLine = [&](const std::string& figure, const std::string& values) {
        std::vector<std::string> all = cells;
        all.push_back(figure);
        std::string line = csvLine(all, ',');
        csv += line.insert(line.find_last_not_of("\r\n") + 1, "," + values);
    };
    for (std::size_t i = 0; i < row.keys.size(); ++i) {
        const std::string& key = row.keys[i].text;
        const YamlNode& value = row.items[i];
        if (key == "wins") {
            addLine("wins", value.items[0].text + ",,");
            addLine("losses", value.items[1].text + ",,");
        } else if (value.find("low") != nullptr) {
            addLine(key, value.items[0].text + "," + value.items[1].text + "," + value.items[2].text);
        } else if (value.isScalar() && std::ranges::find(labels, key) == labels.end()) {
            addLine(key, value.text + ",,");
        }
    }
}

} // namespace

YamlNode figureNode(std::optional<double> value) {
    return value ? YamlNode::decimal(std::round(*value * 1e4) / 1e4 + 0.0) : YamlNode();
}

YamlNode estimateNode(const Estimate& estimate) {
    YamlNode node = YamlNode::blockMap();
    node.add("value", figureNode(estimate.value));
    node.add("low", figureNode(estimate.low));
    node.add("high", figureNode(estimate.high));
    return node;
}

void addConditions(YamlNode& report, std::uint64_t seed, const std::array<Playstyle, 2>& players, LabFormat format) {
    report.add("seed", YamlNode::number(static_cast<long long>(seed)));
    YamlNode levels = YamlNode::flowList();
    levels.add(spelt(levelSpellings, players[0].level));
    levels.add(spelt(levelSpellings, players[1].level));
    report.add("levels", levels);
    report.add("mode", spelt(modeSpellings, format.mode));
    report.add("players", YamlNode::number(format.players));
}

YamlNode labReport(const Findings& findings) {
    const StudyPlan& plan = findings.plan();
    YamlNode report = YamlNode::blockMap();
    report.add("study", spelt(studyKindSpellings, plan.kind));
    addConditions(report, plan.seed, plan.players, plan.format);
    addFigures(report, findings.total());
    if (plan.kind != StudyKind::CrossTable || plan.comparesPlayers()) {
        report.add("verdict", spelt(strengthSpellings, strengthOf(findings.total().winRate())));
    }
    report.add("games-cut-short", YamlNode::number(findings.total().cutShort));
    report.add("pairings", pairingRows(findings));
    if (plan.kind == StudyKind::CrossTable) {
        report.add("standings", standingRows(findings));
    } else if (plan.kind != StudyKind::Balance) {
        report.add("versions", versionRows(findings));
    }
    if (plan.kind == StudyKind::Sweep) {
        const Dial& dial = plan.sweep.dial;
        report.add("swept-" + std::string(spelling(dial.part.kind)), YamlNode::string(dial.part.id));
        report.add("swept-value", YamlNode::string(dial.name));
    }
    if (plan.watchTiles) {
        addTileRows(report, findings);
    }
    YamlNode manual = YamlNode::flowList();
    for (const Definition* ability : manualAbilitiesOf(plan.armies())) {
        manual.add(YamlNode::string(ability->id));
    }
    report.add("manual-abilities", manual);
    return report;
}

std::string labCsv(const Findings& findings) {
    const YamlNode report = labReport(findings);
    std::string csv = csvLine({"section", "pack", "version", "opponent", "id", "figure", "value", "low", "high"}, ',');
    addCsvLines(csv, "total", report);
    for (std::size_t i = 0; i < report.keys.size(); ++i) {
        const std::string& section = report.keys[i].text;
        if (!report.items[i].isList() || section == "wins") {
            continue;
        }
        for (const YamlNode& row : report.items[i].items) {
            if (row.isMap()) {
                addCsvLines(csv, section, row);
            } else {
                csv += csvLine({"total", "", "", "", "", section, row.text, "", ""}, ',');
            }
        }
    }
    return csv;
}

} // namespace hexwright
