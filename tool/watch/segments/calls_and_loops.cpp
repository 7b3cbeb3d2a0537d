// The steps of a search in which a move is a call, a round of a loop, or a whole loop.
#include <algorithm>

#include "tool/watch/segments/cutting.h"

namespace fuzz2048::watch {
namespace {

using enum Event::Is;

/// The first event after `begin` that is no part of the call, the loop or the round that starts
/// there.
int end_of_span(const BoardTrace& tape, int begin, const std::optional<Range>& loop,
                bool is_round) {
    const int depth = tape.at(begin).depth;
    for (int event = begin + 1; event < tape.length(); ++event) {
        const Event& now = tape.at(event);
        if (now.depth < depth + (now.is == Call ? 1 : 0)) return event;
        const bool leaves = loop && (now.is == Return || (is_round && now.line == loop->first) ||
                                     !loop->holds(now.line));
        if (now.depth == depth && leaves) return event;
    }
    return tape.length();
}

/// What a variable holds last in the span's own call, and whether the span gave it that.
std::pair<int, bool> last_in(const BoardTrace& tape, const Segment& step, int name) {
    int last = kNone;
    bool was_set = false;
    for (int event = step.begin; event <= step.end; ++event) {
        if (tape.at(event).depth != tape.at(step.begin).depth) continue;
        const int held = tape.held(event, name);
        was_set |= event > step.begin && held != kNone && held != last;
        if (held != kNone) last = held;
    }
    return {last, was_set};
}

void add_spans(const BoardTrace& tape, const MovePattern::Site& probe,
               const std::optional<Range>& loop, bool is_round, std::vector<Segment>& steps) {
    const int before = tape.name_number(probe.before);
    const int after = tape.name_number(probe.after);
    for (int event = 0; event < tape.length(); ++event) {
        if (tape.at(event).line != probe.line || tape.at(event).is != (loop ? Line : Call))
            continue;
        if (!is_round && tape.held(event, before) == kNone) continue;
        const int beyond = end_of_span(tape, event, loop, is_round);
        const bool is_open = beyond == tape.length();
        const int end = loop && !is_open ? beyond : beyond - 1;
        Segment step{event, end, end, tape.held(event, before), kNone, after};
        // A round may begin by taking its board from a queue.
        if (is_round && before != after) step.origin = last_in(tape, step, before).first;
        if (step.origin == kNone || (beyond == event + 1 && !is_open)) continue;
        const auto [result, was_set] = last_in(tape, step, after);
        if (!is_open && (was_set || before == after)) step.after = result;
        if (is_open ? tape.trace().ending == Trace::Ending::Crashed : step.after != kNone)
            steps.push_back(step);
        event = beyond - 1;
    }
}

/// Whether the loop or the call that took one step was left before the next.
bool is_left(const BoardTrace& tape, int host, int next_host, const std::optional<Range>& loop) {
    for (int event = next_host; event > host; event = tape.at(event).previous) {
        if (tape.at(event).is == Call || (loop && !loop->holds(tape.at(event).line))) return true;
        if (tape.at(event).previous < host) return true;
    }
    return false;
}

bool are_siblings(const BoardTrace& tape, const MovePattern& viewpoint, const Outline& outline,
                  const Segment& one, const Segment& next) {
    const int host = host_of(tape, one, viewpoint);
    const int next_host = host_of(tape, next, viewpoint);
    if (viewpoint.is == MovePattern::Is::Passes)
        return tape.at(host).line < tape.at(next_host).line;
    return !is_left(tape, host, next_host, outline.loop_around(tape.at(host).line));
}

/// No call nests these steps, so a step's parent is the shortest known way to its board.
void link(const BoardTrace& tape, const MovePattern& viewpoint, const Outline& outline,
          std::vector<Segment>& steps) {
    std::map<Fingerprint, std::pair<int, int>> ways{
        {tape.fingerprint(BoardTrace::kInput), {0, kNone}}};
    if (!steps.empty()) ways.try_emplace(tape.fingerprint(steps.front().origin), 0, kNone);
    for (int at = 0; at < std::ssize(steps); ++at) {
        Segment& step = steps[at];
        const bool goes_on = at > 0 && are_siblings(tape, viewpoint, outline, steps[at - 1], step);
        step.group = goes_on ? steps[at - 1].group : at;
        step.sibling = goes_on ? at - 1 : kNone;
        step.round = at - step.group;
        const auto way = ways.find(tape.fingerprint(step.origin));
        if (way == ways.end() || step.after == kNone) continue;
        step.parent = way->second.second;
        const std::pair onward(way->second.first + 1, at);
        const auto known = ways.try_emplace(tape.fingerprint(step.after), onward).first;
        known->second = std::min(known->second, onward);
    }
}

}  // namespace

std::vector<Segment> steps_of_spans(const BoardTrace& tape, const MovePattern& viewpoint,
                                    const Outline& outline) {
    std::vector<Segment> steps;
    for (const MovePattern::Site& probe : viewpoint.probes) {
        const bool is_call = viewpoint.is == MovePattern::Is::Calls;
        add_spans(tape, probe, is_call ? std::nullopt : outline.loop_around(probe.line),
                  viewpoint.is == MovePattern::Is::Loop, steps);
    }
    std::sort(steps.begin(), steps.end(),
              [](const Segment& one, const Segment& other) { return one.begin < other.begin; });
    // One direction may be made by way of another.
    int busy_until = kNone;
    std::erase_if(steps, [&](const Segment& step) {
        const bool is_nested = step.end < busy_until;
        busy_until = std::max(busy_until, step.end);
        return is_nested;
    });
    link(tape, viewpoint, outline, steps);
    return steps;
}

}  // namespace fuzz2048::watch
