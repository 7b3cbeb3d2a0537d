/// Plays an engine as people do, one game after another, before a referee.
#pragma once

#include <functional>

#include "board/helpers/deadline.h"
#include "harness/games/referee.h"
#include "harness/run/subject.h"

namespace fuzz2048 {

struct GameSeries {
    std::uint64_t seed = 0;
    std::uint64_t games = UINT64_MAX;
    Deadline deadline = {};
    /// It is called after each game with the number played, and ends the series by returning false.
    std::function<bool(std::uint64_t games)> goes_on = [](std::uint64_t) { return true; };
    std::uint64_t most_moves = UINT64_MAX;  ///< of one game
};

/// Returns false if it gave up on an engine that keeps breaking down.
bool play_games(Playable& engine, const Domain& domain, const GameSeries& series, Referee& referee);

/// Plays a game again from its seed and its moves. It stops early if the game ends.
void play_script(Playable& engine, Shape shape, const Script& script, Referee& referee);

/// `finding` with the shortest game that was found to fail alike, starting from that of `shortest`.
/// It stays as it is unless that game fails in just the same way in two new processes.
Finding shortened(Playable& engine, const Domain& domain, Finding finding, const Finding& shortest,
                  const Deadline& deadline);

/// A short campaign on a model of a fault in whole games, which shows that fault.
Finding example_in_games(const Model& model);

}  // namespace fuzz2048
