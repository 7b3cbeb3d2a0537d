#include "tool/watch/segments/segments.h"

namespace fuzz2048::watch {

Segments segments_of(const BoardTrace& trace, const MovePattern& pattern, const Outline& outline) {
    if (pattern.is == MovePattern::Is::Recursion) return cut_recursion(trace, pattern, outline);
    return cut_calls_or_loops(trace, pattern, outline);
}

bool is_orphan(const BoardTrace& trace, const Segment& segment, const Segment& first) {
    return segment.parent == kNone && trace.board(segment.origin).tile_count() > 0 &&
           !trace.is_alike(segment.origin, first.origin) &&
           !trace.is_alike(segment.origin, BoardTrace::kInput);
}

std::set<int> search_lines(const Trace& trace, const Segments& segments) {
    std::set<int> lines;
    std::vector<bool> is_visited(trace.length());
    for (const Segment& segment : segments) {
        if (segment.after == kNone) continue;
        bool is_waiting = true;
        for (int event = segment.caller; event != kNone; event = trace.at(event).previous) {
            if (is_waiting) lines.insert(trace.at(event).line);
            if (is_visited[event]) break;
            is_visited[event] = true;
            is_waiting = trace.at(event).is == Event::Is::Call;
        }
    }
    return lines;
}

}  // namespace fuzz2048::watch
