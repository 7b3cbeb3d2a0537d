/// Finds the viewpoint from which a program's run looks most like a search by the rules.
#pragma once

#include "board/helpers/deadline.h"
#include "tool/watch/segments/segments.h"

namespace fuzz2048::watch {

/// `tapes` are the starts of runs on probing boards, with no line muted. Nothing if none convinces
/// in time.
std::optional<MovePattern> viewpoint_for(const std::vector<const BoardTrace*>& tapes,
                                         const Outline& outline, int moves,
                                         const Deadline& deadline);

}  // namespace fuzz2048::watch
