/// The segments that the rules do not account for: wrong moves, and moves from a board that was not
/// restored.
#pragma once

#include "tool/watch/segments/session.h"

namespace fuzz2048::watch {

/// Orders boards by how easily a reader follows their moves. Fewer tiles come first, and among
/// equally many, tiles that cannot merge.
using Complexity = std::tuple<int, bool, int, Tile>;

Complexity complexity_of(const Board& board);

/// One segment of one run, taken as a move whose direction is not yet known.
struct SeenMove {
    const WatchedRun* run;
    int number;  ///< the segment's
    int start;   ///< the board that it really started from

    const Segment& segment() const { return run->segments[number]; }
    const Board& before() const { return run->trace.board(start); }
    const Board& after() const { return run->trace.board(segment().after); }
    Complexity complexity() const { return complexity_of(before()); }
    bool is_idle() const { return run->trace.is_alike(start, segment().after); }
    /// Whether no move gives its result unless the board is also turned.
    bool needs_turn() const;
};

/// A move that starts from a board which an earlier move left behind.
struct StaleStart {
    SeenMove move;
    int due;  ///< the board that it should have started from
};

struct Mistakes {
    std::vector<SeenMove> wrong_moves = {};  ///< distinct within each run
    std::vector<StaleStart> stale_starts = {};
};

/// Looks through all the runs that the session has played. A segment that looks right may be a mere
/// copy or turn. It counts as a wrong move only `with_disguised`, and only as one of exactly four.
Mistakes mistakes_in(const Session& session, bool with_disguised);

/// The segments that start from a leftover, even if a move from the board that was due gives the
/// same result. On a smallest board that is often so for all of them.
std::vector<StaleStart> starts_from_leftovers(const WatchedRun& run);

/// How far `actual` is from the right move's board. Each cell that differs counts, and so does each
/// line whose sum changed. A line whose tiles went away from the wall counts far more, since even a
/// wrong move seldom does that.
int distance(const Board& before, const Board& actual, Direction direction);

/// Whether the board has tiles, and nothing that the rules do not allow.
inline bool is_playable(const Board& board) {
    return board.tile_count() > 0 && board.is_valid();
}

}  // namespace fuzz2048::watch
