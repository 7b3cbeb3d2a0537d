// The segments of a search in which a move is a call, a round of a loop, or a whole loop.
#include <algorithm>

#include "tool/watch/segments/segments.h"

namespace fuzz2048::watch {
namespace {

using enum Event::Is;

/// The last board that a variable holds in the segment's own call, and whether it was set there.
std::pair<int, bool> last_in(const BoardTrace& trace, const Segment& segment, int name) {
    int last = kNone;
    bool was_set = false;
    for (int event = segment.begin; event <= segment.end; ++event) {
        if (trace.at(event).depth != trace.at(segment.begin).depth) continue;
        const int held = trace.board_in(event, name);
        was_set |= event > segment.begin && held != kNone && held != last;
        if (held != kNone) last = held;
    }
    return {last, was_set};
}

/// Adds a segment for each time that the site's function, loop or round runs.
void cut_at(const BoardTrace& trace, const MovePattern::Site& site,
            const std::optional<Range>& loop, bool is_round, Segments& segments) {
    const int before = trace.name_number(site.before);
    const int after = trace.name_number(site.after);
    for (int event = 0; event < trace.length(); ++event) {
        if (trace.at(event).line != site.line || trace.at(event).is != (loop ? Line : Call))
            continue;
        if (!is_round && trace.board_in(event, before) == kNone) continue;
        const int beyond = end_of_call_or_loop(trace, event, loop, is_round);
        const bool is_finished = beyond < trace.length();
        const int end = loop && is_finished ? beyond : beyond - 1;
        Segment segment{event, end,  trace.caller_of(event), trace.board_in(event, before),
                        kNone, after};
        // A round may begin by taking its board from a queue.
        if (is_round && before != after) segment.origin = last_in(trace, segment, before).first;
        if (segment.origin == kNone || (beyond == event + 1 && is_finished)) continue;
        const auto [result, was_set] = last_in(trace, segment, after);
        if (is_finished && (was_set || before == after)) segment.after = result;
        const bool has_crashed = !is_finished && trace.ending == Trace::Ending::Crashed;
        if (segment.after != kNone || has_crashed) segments.push_back(segment);
        event = beyond - 1;
    }
}

/// Two segments are siblings if the program stays in one call, and in one loop, between them.
bool are_siblings(const Trace& trace, const MovePattern& pattern, const Outline& outline,
                  const Segment& one, const Segment& next) {
    const int line = trace.at(one.caller).line;
    if (pattern.is == MovePattern::Is::Loops) return line < trace.at(next.caller).line;
    const std::optional<Range> loop = outline.loop_around(line);
    for (int event = next.caller; event > one.caller; event = trace.at(event).previous) {
        const Event& now = trace.at(event);
        if (now.is == Call || now.previous < one.caller || (loop && !loop->holds(now.line)))
            return false;
    }
    return true;
}

/// Sets the groups and the parents. No call nests these segments, so the parent is the one that
/// ends the shortest known route to the segment's board.
void link(const BoardTrace& trace, const MovePattern& pattern, const Outline& outline,
          Segments& segments) {
    // Each route is given by its length and its last segment.
    std::map<Fingerprint, std::pair<int, int>> routes{
        {trace.fingerprint(BoardTrace::kInput), {0, kNone}}};
    if (!segments.empty()) routes.try_emplace(trace.fingerprint(segments.front().origin), 0, kNone);
    for (int at = 0; at < std::ssize(segments); ++at) {
        Segment& segment = segments[at];
        const bool goes_on =
            at > 0 && are_siblings(trace, pattern, outline, segments[at - 1], segment);
        segment.group = goes_on ? segments[at - 1].group : at;
        segment.sibling = goes_on ? at - 1 : kNone;
        segment.round = at - segment.group;
        const auto route = routes.find(trace.fingerprint(segment.origin));
        if (route == routes.end() || segment.after == kNone) continue;
        segment.parent = route->second.second;
        const std::pair onward(route->second.first + 1, at);
        const auto known = routes.try_emplace(trace.fingerprint(segment.after), onward).first;
        known->second = std::min(known->second, onward);
    }
}

}  // namespace

int end_of_call_or_loop(const Trace& trace, int begin, const std::optional<Range>& loop,
                        bool is_round) {
    const int depth = trace.at(begin).depth;
    for (int event = begin + 1; event < trace.length(); ++event) {
        const Event& now = trace.at(event);
        if (now.depth > depth) continue;
        if (now.depth < depth || now.is == Call) return event;
        if (loop && (now.is == Return || !loop->holds(now.line))) return event;
        if (loop && is_round && now.line == loop->first) return event;
    }
    return trace.length();
}

Segments cut_calls_or_loops(const BoardTrace& trace, const MovePattern& pattern,
                            const Outline& outline) {
    Segments segments;
    const bool are_calls = pattern.is == MovePattern::Is::Calls;
    for (const MovePattern::Site& site : pattern.sites) {
        cut_at(trace, site, are_calls ? std::nullopt : outline.loop_around(site.line),
               pattern.is == MovePattern::Is::Rounds, segments);
    }
    std::ranges::sort(segments, {}, &Segment::begin);
    // A segment inside another is dropped, since the code of one direction may call another's.
    int busy_until = kNone;
    std::erase_if(segments, [&](const Segment& segment) {
        const bool is_nested = segment.end < busy_until;
        busy_until = std::max(busy_until, segment.end);
        return is_nested;
    });
    link(trace, pattern, outline, segments);
    return segments;
}

}  // namespace fuzz2048::watch
