/// Plays an engine as people do, one game after another, before a referee.
#pragma once

#include <functional>

#include "board/helpers/deadline.h"
#include "harness/games/playable.h"
#include "harness/games/referee.h"

namespace fuzz2048 {

struct Match {
    std::uint64_t seed = 0;
    std::uint64_t games = UINT64_MAX;
    Deadline deadline = {};
    /// Told after each game how many there have been.
    std::function<bool(std::uint64_t games)> goes_on = [](std::uint64_t) { return true; };
    std::uint64_t most_moves = UINT64_MAX;  ///< of one game
};

/// Returns false if it gave up on an engine that keeps breaking down.
bool play_games(Playable& engine, const Domain& domain, const Match& match, Referee& referee);

/// A short campaign on a model of a fault in whole games, which shows that fault.
Finding example_in_games(const Model& model);

}  // namespace fuzz2048
