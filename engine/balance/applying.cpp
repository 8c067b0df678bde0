#include "engine/balance/applying.h"

namespace hexwright {

namespace {

// Turning its dials back would leave the usual values written out, and a standard marker the pack's own.
void restoreDefinition(Pack& today, const Pack& measured, const Pack& proposed, const PackPart& part) {
    auto& all = part.kind == PartKind::Marker ? today.definitions.markers : today.definitions.abilities;
    Definition& definition = *std::ranges::find(all, part.id, &Definition::id);
    const Definition& original = *part.definitionIn(measured);
    if (definition.ruleDigest() != part.definitionIn(proposed)->ruleDigest()) {
        return;
    }
    if (original.standard) {
        definition = original;
    } else {
        definition.body = original.body;
    }
}

} // namespace

void withdrawProposals(Pack& today, const Pack& measured, const std::vector<BalanceProposal>& proposals) {
    const Pack before = today;
    const auto isMade = [&](const DialChange& edit) {
        return hasDial(before, edit.dial) && settingOf(before, edit.dial) == edit.to;
    };
    for (const auto& [edits, rating] : proposals) {
        if (!std::ranges::all_of(edits, isMade)) {
            continue;
        }
        const auto proposed = withChanges(measured, edits);
        for (const auto& [dial, from, to] : edits) {
            if (dial.part.kind != PartKind::Tile) {
                restoreDefinition(today, measured, *proposed, dial.part);
            }
        }
        std::for_each(edits.rbegin(), edits.rend(), [&](const DialChange& edit) {
            turnDials(today, {{edit.dial, edit.to, edit.from}});
        });
    }
}

std::optional<std::vector<DialChange>> fittedTo(const Pack& today, std::vector<DialChange> edits) {
    for (auto& [dial, from, to] : edits) {
        if (!hasDial(today, dial)) {
            return std::nullopt;
        }
        const int now = settingOf(today, dial);
        to += dial.knob == Knob::Count ? now - from : 0;
        from = now;
        if (dial.knob == Knob::Count && (to < 1 || to > dial.limits().most)) {
            return std::nullopt;
        }
    }
    return edits;
}

} // namespace hexwright
