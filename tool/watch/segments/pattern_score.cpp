#include "tool/watch/segments/pattern_score.h"

#include <algorithm>
#include <numeric>

namespace fuzz2048::watch {
namespace {

/// Whether a move makes the segment's result of any board that is in scope as it begins.
bool follows_any(const BoardTrace& trace, const Segment& segment) {
    return std::ranges::any_of(trace.boards_at(segment.begin), [&](const Variable& one) {
        return trace.follows(one.value, segment.after);
    });
}

bool holds_input_again(const BoardTrace& trace, const Segment& segment) {
    for (int event = segment.begin; event <= segment.end; ++event) {
        const bool is_own = trace.at(event).depth == trace.at(segment.begin).depth;
        if (is_own && trace.board_in(event, segment.variable) == BoardTrace::kInput) return true;
    }
    return false;
}

int cells_that_differ(const Board& one, const Board& other) {
    return std::inner_product(one.cells().begin(), one.cells().end(), other.cells().begin(), 0,
                              std::plus(), std::not_equal_to());
}

void measure_tree(const Segments& segments, PatternScore& score) {
    std::vector<int> depths;
    std::vector<int> widths;
    for (const Segment& segment : segments) {
        depths.push_back(segment.parent == kNone ? 1 : depths[segment.parent] + 1);
        widths.push_back(segment.sibling == kNone ? 1 : widths[segment.sibling] + 1);
        score.deepest = std::max(score.deepest, depths.back());
        score.widest = std::max(score.widest, widths.back());
    }
}

/// Whether a second line calls `next` with the board that `one` made, within one round of a loop.
bool goes_on_in_one_round(const BoardTrace& trace, const Segment& one, const Segment& next) {
    const int depth = trace.at(next.begin).depth - 1;
    if (one.after != next.origin || trace.is_alike(one.origin, one.after)) return false;
    for (int event = one.end; event < next.begin; ++event) {
        if (trace.at(event).depth == depth && trace.jumps_back(event)) return false;
    }
    return trace.at(one.begin).previous != trace.at(next.begin).previous;
}

}  // namespace

void PatternScore::add(const BoardTrace& trace, const Outline& outline, bool counts_orphans) {
    const Segments all = segments_of(trace, pattern, outline);
    measure_tree(all, *this);
    const bool recurses = pattern.is == MovePattern::Is::Recursion;
    std::set<std::pair<Fingerprint, Fingerprint>> known;
    for (const Segment& one : all) {
        if (one.after == kNone || (!recurses && trace.board(one.origin).tile_count() == 0))
            continue;
        ++segments;
        if (pattern.is == MovePattern::Is::Calls && one.sibling != kNone)
            has_phases |= goes_on_in_one_round(trace, all[one.sibling], one);
        cells_changed += cells_that_differ(trace.board(one.origin), trace.board(one.after));
        if (trace.is_alike(one.origin, one.after)) continue;
        moves_on_entry |= one.sibling == kNone && one.parent != kNone;
        if (!recurses && trace.board_in(one.begin, one.variable) == one.origin &&
            !trace.is_alike(one.origin, BoardTrace::kInput))
            restarts += holds_input_again(trace, one) ? 1 : -1;
        // A result that was in scope from the start is a copy, and counts as no move.
        if (trace.holds_alike(one.begin, one.after)) continue;
        if (counts_orphans && is_orphan(trace, one, all.front())) {
            ++orphans;
        } else if (known.emplace(trace.fingerprint(one.origin), trace.fingerprint(one.after))
                       .second) {
            // A right move from a board that was not restored still counts as right.
            const bool is_right = trace.follows(one.origin, one.after) ||
                                  (recurses && one.sibling != kNone && follows_any(trace, one));
            ++(is_right ? right : wrong);
        }
    }
}

}  // namespace fuzz2048::watch
