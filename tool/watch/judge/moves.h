/// The right and wrong moves of a search by their directions, and how the wrong ones are shrunk.
#pragma once

#include <functional>

#include "tool/watch/judge/direction_finder.h"

namespace fuzz2048::watch {

/// Each list has its simplest move first.
using MovesByDirection = std::map<Direction, std::vector<DirectedMove>>;

struct JudgedMoves {
    /// Judges all the runs that the session has played.
    explicit JudgedMoves(const Session& session);

    /// The simplest wrong move of each direction, with the simplest of all first.
    std::vector<DirectedMove> witnesses() const;
    /// The one fault of the catalogue that makes exactly the moves of this direction, or nothing.
    std::string fault_behind(Direction direction) const;

    /// The wrong moves of one run. Those that pass for another move, or for none, are among them
    /// if their direction is known to be wrong. A smallest board often has no others.
    std::vector<DirectedMove> wrong_in(const WatchedRun& run) const;

    Mistakes mistakes;
    DirectionFinder finder;
    MovesByDirection wrong;
    MovesByDirection right;
    std::set<Direction> in_doubt;  ///< a wrong move of unknown direction may belong to these
};

/// The first symmetry that makes a move in one direction into a move in the other.
Symmetry turn_between(Direction from, Direction to);

/// Plays smaller boards for as long as they may show a wrong move more plainly. It then turns the
/// simplest toward each wall at which no move was wrong, so that all four directions are tried.
void shrink_wrong_moves(Session& session);

/// The run on the smallest board that was found to show what `run` shows.
const WatchedRun& shrunk(Session& session, const WatchedRun& run,
                         const std::function<bool(const WatchedRun&)>& shows_it);

}  // namespace fuzz2048::watch
