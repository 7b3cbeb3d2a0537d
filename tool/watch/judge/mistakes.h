/// The steps that no move accounts for: wrong moves, and moves from a board that was not restored.
#pragma once

#include "tool/watch/segments/session.h"

namespace fuzz2048::watch {

/// A step of one run.
struct SeenMove {
    const WatchedRun* run;
    int number;  ///< of the step
    int start;   ///< the board that it really started from

    const Segment& step() const { return run->steps[number]; }
    bool is_idle() const { return run->tape.is_alike(start, step().after); }
    const Board& before() const { return run->tape.board(start); }
    const Board& after() const { return run->tape.board(step().after); }
};

/// Whether no move gives its board as it lies.
bool needs_turn(const SeenMove& move);

/// Fewest tiles first, and then those that cannot merge, since such a move is easiest to follow.
std::tuple<int, bool, int, Tile> complexity_of(const Board& board);
bool is_smaller(const SeenMove& one, const SeenMove& other);

/// A step that starts from another board than it should.
struct StaleStart {
    SeenMove step;
    int due;
};

struct Mistakes {
    /// Nothing if all are idle, since only its direction can show an idle move to be wrong.
    std::optional<SeenMove> plainest_wrong_move() const;
    std::vector<SeenMove> wrong_moves = {};  ///< distinct within each run
    std::vector<StaleStart> stale_starts = {};
};

/// Weighs all the runs that the session has played. A step that looks legal may be a mere copy or
/// turn, so it counts as a wrong move only with `doubts_legal`, and only as one of exactly four.
Mistakes mistakes_in(const Session& session, bool doubts_legal);

/// The cells that differ from the right move's, and the lines whose tiles went away from the wall
/// or came from elsewhere. Even a wrong move seldom does that, so such a line outweighs a small
/// board.
int distance(const Board& before, const Board& actual, Direction direction);

/// Whether a judge could give this board.
bool is_playable(const Board& board);

}  // namespace fuzz2048::watch
