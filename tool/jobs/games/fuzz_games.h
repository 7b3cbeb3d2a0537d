/// Campaigns and replays of whole games, on an engine or on a planted model.
#pragma once

#include "harness/games/model_game.h"
#include "harness/games/referee.h"
#include "tool/jobs/engine/tested_engine.h"
#include "tool/jobs/fuzz/monitor.h"
#include "tool/jobs/replay/replay_file.h"

namespace fuzz2048 {

struct GameHunt {
    std::vector<Finding> sought = {};  ///< it ends early once all of these have shown again
    Monitor* monitor = nullptr;
    /// Where the user gave no budget, this ends the games in place of a time.
    std::function<bool(const Referee::Figures&)> is_enough = {};
};

/// `checked` gives the list of what was checked, once the games are over.
void play_and_report(Playable& engine, const Domain& domain, const Job& job, Ledger& ledger,
                     const GameHunt& hunt, const std::function<Remark()>& checked);
/// The shape of an environment or a page stands. Throws an Error if the user has named another.
Domain with_own_shape(const Domain& domain, Shape own, const std::string& name);

/// `--runs` counts games.
void hunt_in_games(TestedEngine& tested, const Domain& domain, const Job& job, Ledger& ledger,
                   const GameHunt& hunt);

bool is_fault_in_games(const std::string& plant);
/// Without such a plant the game is a right one.
ModelGame planted_game(const std::string& plant);
void hunt_in_planted_games(const Job& job, Ledger& ledger, const GameHunt& hunt);

/// Replays those of `files` that depend on the engine's dice: from their seed, or else by `search`.
void hunt_again(const std::vector<ReplayFile>& files, Playable& engine, Job& job,
                const std::function<void(const Domain&, const GameHunt&, Ledger&)>& search);

}  // namespace fuzz2048
