#pragma once

#include "engine/balance/balancing.h"

// A proposal is made for the pack that was measured, and applied to the pack as it is today.
namespace hexwright {

// Proposals are alternatives, so those that the pack has are taken back before another is applied.
void withdrawProposals(Pack& today, const Pack& measured, const std::vector<BalanceProposal>& proposals);

// Copies move by as many as were proposed, so that the number of tiles stays. Nothing if a tile has too few or too many
// for that, or if something to edit has gone.
std::optional<std::vector<DialChange>> fittedTo(const Pack& today, std::vector<DialChange> edits);

} // namespace hexwright
