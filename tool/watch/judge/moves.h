/// The steps of a search as right and wrong moves in known directions.
#pragma once

#include "tool/watch/judge/direction_finder.h"

namespace fuzz2048::watch {

struct DirectedMove {
    SeenMove seen;
    Bearing bearing;
    bool is_sure = true;  ///< of the direction

    /// Turned as the program turns its result.
    Board expected() const;
    bool is_wrong() const { return fingerprint_of(expected()) != fingerprint_of(seen.after()); }
};

/// Each list has its smallest first.
using MovesByDirection = std::map<Direction, std::vector<DirectedMove>>;

struct JudgedMoves {
    /// Weighs all that the session has played.
    explicit JudgedMoves(const Session& session);

    /// The smallest wrong move of each direction, the smallest of all first.
    std::vector<DirectedMove> witnesses() const;
    /// The one fault of the catalogue that makes exactly the moves of this direction, or nothing.
    std::string fault_behind(Direction direction) const;

    MovesByDirection wrong;
    MovesByDirection right;
    std::set<Direction> in_doubt;  ///< a step that is no right move may have been meant to go there
};

}  // namespace fuzz2048::watch
