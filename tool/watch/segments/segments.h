/// Cuts a trace into segments, each of which should be one move.
#pragma once

#include <set>

#include "board/helpers/deadline.h"
#include "tool/watch/trace/board_trace.h"
#include "tool/watch/trace/outline.h"

namespace fuzz2048::watch {

/// Where in a program's code one move begins and ends, and which variables hold its boards there.
struct MovePattern {
    enum class Is : std::uint8_t {
        Recursion,  ///< a move leads from one call of the search to the next one inside it
        Calls,      ///< a move is one call of a function
        Rounds,     ///< a move is one round of a loop
        Loops,      ///< a move is one whole loop over the cells, and each direction has its own
    };

    /// A function or a loop, by its first line, and the variables with the board before and after.
    struct Site {
        int line = 0;
        std::string before = {};
        std::string after = {};
    };

    Is is = Is::Recursion;
    std::vector<Site> sites = {};
    int first_index = 0;  ///< what the # in "boards[#]" stands for in the outermost call
};

/// Finds the pattern by which the traces look most like a search by the rules. It finds nothing if
/// none is convincing, or if the deadline passes.
std::optional<MovePattern> best_pattern(const std::vector<const BoardTrace*>& traces,
                                        const Outline& outline, int moves,
                                        const Deadline& deadline);

/// The events that should make one move. Events, boards and other segments are given by number.
struct Segment {
    int begin = 0;
    int end = 0;
    int caller = 0;        ///< the event on the search's line that asks for the move
    int origin = kNone;    ///< the board that it should start from
    int after = kNone;     ///< the board that it made, or kNone if a crash came first
    int variable = kNone;  ///< the name that holds `after`
    int parent = kNone;    ///< the segment that made `origin`
    int group = kNone;     ///< shared by the segments of one call, or of one run of a loop
    int sibling = kNone;   ///< the segment before it in its group
    int round = 0;         ///< the round of the loop over directions or moves

    // Only a recursion sets the rest.
    int call_end = end;        ///< the last event of the call that starts at `end`
    int early_end = kNone;     ///< where its board was ready, if before its first sibling's call
    bool repeats = false;      ///< it hands on its sibling's board, and makes no move of its own
    bool is_repeated = false;  ///< the next of its siblings repeats it

    int move_end() const { return early_end != kNone ? early_end : end; }
};

using Segments = std::vector<Segment>;

/// Recursions and all other patterns are cut in two different ways, between which this chooses.
Segments segments_of(const BoardTrace& trace, const MovePattern& pattern, const Outline& outline);
Segments cut_recursion(const BoardTrace& trace, const MovePattern& pattern, const Outline& outline);
Segments cut_calls_or_loops(const BoardTrace& trace, const MovePattern& pattern,
                            const Outline& outline);

/// The first event after the call that starts at `begin`, or after the loop if one is given. With
/// `is_round` it is the first after one round of that loop.
int end_of_call_or_loop(const Trace& trace, int begin, const std::optional<Range>& loop,
                        bool is_round = false);

/// Whether a segment starts from tiles that came from nowhere: no segment made its board, and that
/// is neither the input nor the first segment's.
bool is_orphan(const BoardTrace& trace, const Segment& segment, const Segment& first);

/// The lines that ask for moves, and the lines of their callers that wait for them. A loop with
/// none of these lines only works on cells.
std::set<int> search_lines(const Trace& trace, const Segments& segments);

}  // namespace fuzz2048::watch
