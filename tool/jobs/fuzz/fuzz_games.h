/// Campaigns of whole games, on an engine or on a planted model.
#pragma once

#include "harness/games/model_game.h"
#include "tool/jobs/fuzz/engine_rig.h"
#include "tool/jobs/fuzz/monitor.h"
#include "tool/jobs/options.h"

namespace fuzz2048 {

struct GameHunt {
    std::vector<Finding> sought = {};  ///< it ends early once all of these have shown again
    Monitor* monitor = nullptr;
};

/// A run is a game.
void hunt_in_games(EngineRig& rig, const Domain& domain, const RunOptions& options, Ledger& ledger,
                   const GameHunt& hunt);

bool is_fault_in_games(const std::string& plant);
/// Without such a plant the game is a right one.
ModelGame planted_game(const std::string& plant);
void hunt_in_planted_games(const std::string& plant, const RunOptions& options, Ledger& ledger,
                           const GameHunt& hunt);

}  // namespace fuzz2048
