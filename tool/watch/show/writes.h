/// What each line of one move did to the tiles.
#pragma once

#include "harness/diagnose/sighting.h"
#include "tool/watch/segments/session.h"

namespace fuzz2048::watch {

/// The events of a move that was recorded in detail. The three boards lie the same way.
struct DetailedMove {
    const BoardTrace* tape;
    int first;
    int last;
    Board before;
    Direction direction;
    Board actual;
};

struct Writes {
    /// From the first change to the one that gives the move's result, without the copies around
    /// them.
    std::vector<Write> writes = {};
    int last_wrong_line = 0;  ///< of a write to a cell that ends up wrong, if there is one
};

Writes writes_of(const DetailedMove& move, const Session& session);

}  // namespace fuzz2048::watch
