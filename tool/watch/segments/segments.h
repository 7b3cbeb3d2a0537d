/// Cuts a tape into the steps of a search, each of which should be one move.
#pragma once

#include "tool/watch/trace/board_trace.h"
#include "tool/watch/trace/outline.h"

namespace fuzz2048::watch {

/// Where a program's boards are whole, and not halfway through a move.
struct MovePattern {
    enum class Is : std::uint8_t {
        Recursion,  ///< a step leads from one call of the search to the next one inside it
        Calls,      ///< a step is one call of a function that moves
        Loop,       ///< a step is one round of a loop
        Passes,     ///< a step is one whole loop over the cells, each direction having its own
    };

    /// A function or a loop, by its first line, and the variables with the board before and after.
    struct Site {
        int line = 0;
        std::string before = {};
        std::string after = {};

        auto operator<=>(const Site&) const = default;
    };

    Is is = Is::Recursion;
    std::vector<Site> probes = {};
    int first_index = 0;  ///< what the # in "boards[#]" is in the outermost call
};

struct Segment {
    int begin = 0;  ///< these three are events
    int end = 0;
    int leave = 0;       ///< where the call that `end` starts is over; otherwise `end`
    int origin = kNone;  ///< the board that it should start from
    int after = kNone;   ///< none where a crash came first
    int variable = kNone;
    int parent = kNone;    ///< the step that made `origin`
    int group = kNone;     ///< shared by the steps of one call, or of one run of a loop
    int sibling = kNone;   ///< the step before it in its group
    int round = 0;         ///< of the loop over directions or moves
    bool repeats = false;  ///< it hands on the board of its sibling, with no move of its own
    bool is_repeated = false;
    int made_early =
        kNone;  ///< where its board was ready, if that was before its first sibling's call

    /// The last event of its move.
    int made() const { return made_early != kNone ? made_early : end; }
};

std::vector<Segment> steps_of(const BoardTrace& tape, const MovePattern& viewpoint,
                              const Outline& outline);

/// Whether it starts from a board with tiles that no step made, and that is not the first's either.
bool is_stray(const BoardTrace& tape, const Segment& step, const Segment& first);

/// The event on the line that takes the step: a call's caller, or the head of a loop.
int host_of(const BoardTrace& tape, const Segment& step, const MovePattern& viewpoint);

/// The lines that are running while steps are taken. A loop with none of them works on cells.
std::set<int> search_lines(const BoardTrace& tape, const std::vector<Segment>& steps,
                           const MovePattern& viewpoint);

}  // namespace fuzz2048::watch
