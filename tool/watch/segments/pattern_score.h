/// How much the segments that one pattern gives look like a search by the rules.
#pragma once

#include "tool/watch/segments/segments.h"

namespace fuzz2048::watch {

struct PatternScore {
    MovePattern pattern;
    int right = 0;                ///< the distinct segments that change a board as a move does
    int wrong = 0;                ///< those that change it in any other way
    int deepest = 0;              ///< the longest chain of parents
    int widest = 0;               ///< the longest chain of siblings
    bool moves_on_entry = false;  ///< the first segment inside some call changes the board
    bool has_phases = false;      ///< one round takes a board through several segments
    int restarts = 0;  ///< the segments that fetch the input again, less those that do not
    int orphans = 0;
    int segments = 0;
    int cells_changed = 0;

    /// A part of a pattern counts no orphans, since the other parts may have made their boards.
    void add(const BoardTrace& trace, const Outline& outline, bool counts_orphans);

    int changes() const { return right + wrong; }
    /// If most segments fetch the input again, each is a whole sequence and not one move.
    bool starts_over() const { return restarts > 0; }
    /// Ranks whole patterns. One with no wrong segment and no orphan beats any other, so that a
    /// right program is not accused.
    std::pair<bool, double> rank() const {
        return {wrong == 0 && orphans == 0 && right >= 6,
                right - wrong / 4.0 - cells_changed / 1e7};
    }
    /// Ranks the variables of one site. Where most moves are wrong, the fewest changed cells win.
    std::pair<int, double> site_rank() const {
        return {right >= wrong ? right : 0, -cells_changed / (segments + 1.0)};
    }
};

}  // namespace fuzz2048::watch
