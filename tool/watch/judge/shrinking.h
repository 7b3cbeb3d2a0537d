/// Plays smaller boards, for as long as they may show a fault more plainly.
#pragma once

#include <functional>

#include "tool/watch/segments/session.h"

namespace fuzz2048::watch {

/// Also turns the smallest wrong move to face each other wall, so that all four are put to it.
void shrink_wrong_moves(Session& session);

/// The run on the smallest board that was found to show what `run` shows.
const WatchedRun& shrunk(Session& session, const WatchedRun& run,
                         const std::function<bool(const WatchedRun&)>& shows_it);

}  // namespace fuzz2048::watch
