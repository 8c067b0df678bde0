#include "engine/balance/balance_report.h"

#include "engine/lab/lab_report.h"

namespace hexwright {
namespace {

YamlNode partRow(const PackPart& part) {
    YamlNode row = YamlNode::blockMap();
    row.add("id", YamlNode::string(part.id));
    row.add("kind", spelt(partKindSpellings, part.kind));
    return row;
}

YamlNode settingNode(const Dial& dial, int setting) {
    if (dial.knob != Knob::Limit) {
        return YamlNode::number(setting);
    }
    const RuleLimit limit = RuleLimit::of(setting);
    return YamlNode::string(std::string(spelling(limit.period)) + (limit.shared ? " shared" : ""));
}

void addRating(YamlNode& node, const BalanceRequest& request, const std::optional<Rating>& rating) {
    node.add("games", YamlNode::number(rating ? rating->games : 0));
    node.add("win-rate", rating ? estimateNode(rating->winRate) : YamlNode());
    node.add("change", rating && rating->change ? estimateNode(*rating->change) : YamlNode());
    YamlNode pairings = YamlNode::blockList();
    for (std::size_t i = 0; rating && i < rating->matchups.size(); ++i) {
        YamlNode row = YamlNode::blockMap();
        row.add("opponent", YamlNode::string(request.opponents[i].id()));
        row.add("win-rate", estimateNode(rating->matchups[i]));
        pairings.add(row);
    }
    node.add("pairings", pairings);
}

YamlNode proposalRow(const BalanceRequest& request, const BalanceProposal& proposal) {
    YamlNode edits = YamlNode::blockList();
    for (const auto& [dial, from, to] : proposal.edits) {
        YamlNode edit = partRow(dial.part);
        edit.add("value", YamlNode::string(dial.name));
        edit.add("from", settingNode(dial, from));
        edit.add("to", settingNode(dial, to));
        edits.add(edit);
    }
    YamlNode row = YamlNode::blockMap();
    row.add("edits", edits);
    addRating(row, request, proposal.rating);
    return row;
}

} // namespace

YamlNode balanceReport(const Balancing& balancing) {
    constexpr std::array<std::string_view, 3> verdicts{"weaker", "even", "stronger"};
    const BalanceRequest& request = *balancing.request;
    YamlNode report = YamlNode::blockMap();
    report.add("pack", YamlNode::string(request.pack->id));
    addConditions(report, request.seed, request.players, request.format);
    report.add("aim", estimateNode(request.target()));
    report.add("verdict", balancing.now ? spelt(verdicts, balancing.excess() + 1) : YamlNode());
    addRating(report, request, balancing.now);
    report.add("games-in-all", YamlNode::number(balancing.games));
    report.add("stopped", YamlNode::flag(balancing.stage == BalanceStage::Stopped));
    YamlNode causes = YamlNode::blockList();
    for (const Cause& cause : balancing.causes) {
        YamlNode row = partRow(cause.part);
        row.add("effect", estimateNode(cause.effect));
        row.add("win-rate-without", figureNode(balancing.winRateWithout(cause)));
        row.add("games", YamlNode::number(cause.games));
        row.add("blamed", YamlNode::flag(balancing.blames(cause)));
        causes.add(row);
    }
    report.add("causes", causes);
    YamlNode proposals = YamlNode::blockList();
    for (const BalanceProposal& proposal : balancing.proposals) {
        proposals.add(proposalRow(request, proposal));
    }
    report.add("proposals", proposals);
    return report;
}

} // namespace hexwright
