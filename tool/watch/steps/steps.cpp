#include "tool/watch/steps/steps.h"

#include "tool/watch/steps/cutting.h"

namespace fuzz2048::watch {

std::vector<Step> steps_of(const Tape& tape, const Viewpoint& viewpoint, const Outline& outline) {
    const bool recurses = viewpoint.is == Viewpoint::Is::Recursion;
    return (recurses ? steps_of_descent : steps_of_spans)(tape, viewpoint, outline);
}

bool is_stray(const Tape& tape, const Step& step, const Step& first) {
    return step.parent == kNone && tape.board(step.origin).tile_count() > 0 &&
           !tape.is_alike(step.origin, first.origin) && !tape.is_alike(step.origin, Tape::kInput);
}

int host_of(const Tape& tape, const Step& step, const Viewpoint& viewpoint) {
    const int event = viewpoint.is == Viewpoint::Is::Recursion ? step.end : step.begin;
    const Event& start = tape.at(event);
    return start.is == Event::Is::Call && start.previous != kNone ? start.previous : event;
}

std::set<int> search_lines(const Tape& tape, const std::vector<Step>& steps,
                           const Viewpoint& viewpoint) {
    std::set<int> lines;
    std::vector<bool> is_done(tape.length());
    for (const Step& step : steps) {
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
