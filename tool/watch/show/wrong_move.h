/// A wrong move as a debugger would show it: the rule, the lines that ran, and what they wrote.
#pragma once

#include "tool/watch/show/listing.h"
namespace fuzz2048::watch {

/// The events of a move that was recorded in detail. Its boards and its direction are turned alike.
struct DetailedMove {
    const BoardTrace* trace;
    int first;
    int last;
    Board before;
    Direction direction;
    Board actual;
};

/// What each line of one move did to the tiles.
struct Writes {
    /// These lead from the first change to the move's result. Copies before and after are left out.
    std::vector<Write> writes = {};
    int last_wrong_line = 0;  ///< the last to write to a cell that ends up wrong, or 0
};

Writes writes_of(const DetailedMove& move, const Session& session);
Sighting sighting_of(const DetailedMove& move, const Session& session);

/// Says how many right moves the directions that are not `wrong` made, and which of them were never
/// seen.
Remarks facts_on_directions(DirectionSet wrong, const std::map<Direction, std::size_t>& right);

}  // namespace fuzz2048::watch
