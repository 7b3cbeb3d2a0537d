#include "tool/watch/segments/segments.h"

#include "tool/watch/segments/cutting.h"

namespace fuzz2048::watch {

std::vector<Segment> steps_of(const BoardTrace& tape, const MovePattern& viewpoint,
                              const Outline& outline) {
    const bool recurses = viewpoint.is == MovePattern::Is::Recursion;
    return (recurses ? steps_of_descent : steps_of_spans)(tape, viewpoint, outline);
}

bool is_stray(const BoardTrace& tape, const Segment& step, const Segment& first) {
    return step.parent == kNone && tape.board(step.origin).tile_count() > 0 &&
           !tape.is_alike(step.origin, first.origin) &&
           !tape.is_alike(step.origin, BoardTrace::kInput);
}

int host_of(const BoardTrace& tape, const Segment& step, const MovePattern& viewpoint) {
    const int event = viewpoint.is == MovePattern::Is::Recursion ? step.end : step.begin;
    const Event& start = tape.at(event);
    return start.is == Event::Is::Call && start.previous != kNone ? start.previous : event;
}

std::set<int> search_lines(const BoardTrace& tape, const std::vector<Segment>& steps,
                           const MovePattern& viewpoint) {
    std::set<int> lines;
    std::vector<bool> is_done(tape.length());
    for (const Segment& step : steps) {
        if (step.after == kNone) continue;
        bool is_running = true;
        for (int event = host_of(tape, step, viewpoint); event != kNone;
             event = tape.at(event).previous) {
            if (is_running) lines.insert(tape.at(event).line);
            if (is_done[event]) break;
            is_done[event] = true;
            is_running = tape.at(event).is == Event::Is::Call;
        }
    }
    return lines;
}

}  // namespace fuzz2048::watch
