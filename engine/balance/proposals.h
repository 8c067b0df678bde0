#pragma once

#include "engine/balance/arena.h"

#include <functional>

namespace hexwright {

// Looks for few small edits that bring the pack to its target, and confirms them on fresh deals. `balancing` has the
// verdict and the causes. `tell` gets the stage and the proposals so far, the best first, whenever either changes.
void findProposals(Arena& arena, const Balancing& balancing, const EntrantRecord& baseline,
                   const std::function<void(BalanceStage, std::vector<BalanceProposal>)>& tell);

} // namespace hexwright
