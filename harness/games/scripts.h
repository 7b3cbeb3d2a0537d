/// Games that are played again from their seed and their moves.
#pragma once

#include "harness/games/games.h"

namespace fuzz2048 {

/// Stops early if the game ends.
void play_script(Playable& engine, Shape shape, const Script& script, Referee& referee);

/// `finding` with the shortest game that was found to fail alike, starting from that of `shortest`.
/// It stays as it is unless that game fails in just the same way in two new processes.
Finding shortened(Playable& engine, const Domain& domain, Finding finding, const Finding& shortest,
                  const Deadline& deadline);

}  // namespace fuzz2048
