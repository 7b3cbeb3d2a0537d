/// Campaigns of whole games, on an engine or on a planted model.
#pragma once

#include "tool/jobs/fuzz/engine_rig.h"
#include "tool/jobs/options.h"

namespace fuzz2048 {

/// A run is a game. It ends early once all that is `sought` has shown again.
void hunt_in_games(EngineRig& rig, const Domain& domain, const RunOptions& options, Ledger& ledger,
                   const std::vector<Finding>& sought = {});

bool is_fault_in_games(const std::string& plant);
/// Without a plant the game is a right one.
void hunt_in_planted_games(const std::string& plant, const RunOptions& options, Ledger& ledger,
                           const std::vector<Finding>& sought = {});

}  // namespace fuzz2048
