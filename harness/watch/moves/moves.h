/// The steps of a search as moves in known directions.
#pragma once

#include "harness/watch/moves/compass.h"

namespace fuzz2048::watch {

struct Move {
    Slip slip;
    Bearing bearing;
    bool is_sure = true;  ///< of the direction

    /// Turned as the program turns its result.
    Board expected() const;
    bool is_wrong() const { return shape_of(expected()) != shape_of(slip.after()); }
};

/// Each list has its smallest first.
using MovesByDirection = std::map<Direction, std::vector<Move>>;

MovesByDirection wrong_moves_in(const Slips& slips, const Compass& compass);
MovesByDirection right_moves_in(const Compass& compass);
/// The smallest move of each direction, the smallest of all first.
std::vector<Move> witnesses_among(const MovesByDirection& moves);

/// Plays smaller boards, for as long as they may show smaller wrong moves.
void shrink_witnesses(Session& session);

/// Whether in all these moves the first line, or in all the last, is left as it was, and no other
/// is wrong.
bool skips_edge_line(const std::vector<Move>& wrong, const std::vector<Move>& right);

/// Whether tiles do move, but never one from the cells farthest from the wall, though several
/// should.
bool skips_far_cells(const std::vector<Move>& wrong, const std::vector<Move>& right);

/// The one fault of the catalogue that makes exactly these moves, or nothing.
std::string fault_behind(const std::vector<Move>& wrong, const std::vector<Move>& right);

}  // namespace fuzz2048::watch
