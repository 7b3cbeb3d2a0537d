#include "tool/watch/trace/outline.h"

#include <algorithm>

namespace fuzz2048::watch {

bool jumps_back(const Trace& trace, int event) {
    const Event& now = trace.events[event];
    if (now.is != Event::Is::Line || now.previous == kNone) return false;
    const Event& before = trace.events[now.previous];
    return before.is == Event::Is::Line && before.line > now.line;
}

/// A statement of several lines jumps back too, but only a loop then enters its body again.
void Outline::learn_from(const Trace& trace) {
    std::map<int, int> farthest;
    std::map<std::pair<int, int>, int> calls;
    for (const Event& event : trace.events) {
        // A line that defines a function runs outside it first.
        std::string& owner = owners_[event.line];
        if (owner.empty()) owner = trace.functions[event.function].name;
        if (event.previous == kNone) continue;
        const Event& head = trace.events[event.previous];
        // A loop on one line may show only in its calls.
        if (event.is == Event::Is::Call && ++calls[{event.previous, event.function}] == 3)
            loop_ends_.try_emplace(head.line, head.line);
        if (event.is == Event::Is::Call) continue;
        if (event.is == Event::Is::Line && head.is == event.is && head.line == event.line)
            loop_ends_.try_emplace(head.line, head.line);
        if (!jumps_back(trace, event.previous)) continue;
        int& end = farthest[head.line];
        end = std::max(end, trace.events[head.previous].line);
        if (Range{head.line + 1, end}.holds(event.line)) loop_ends_.try_emplace(head.line, end);
    }
    for (auto& [head, end] : loop_ends_) end = std::max(end, farthest[head]);
    // An outer loop's round may end at the head of an inner one, and so at an early line.
    for (auto outer = loop_ends_.rbegin(); outer != loop_ends_.rend(); ++outer) {
        for (auto inner = loop_ends_.upper_bound(outer->first);
             inner != loop_ends_.end() && inner->first <= outer->second; ++inner)
            outer->second = std::max(outer->second, inner->second);
    }
}

std::vector<Range> Outline::loops() const {
    std::vector<Range> loops;
    for (const auto& [head, end] : loop_ends_) loops.push_back({head, end});
    return loops;
}

std::optional<Range> Outline::loop_around(int line) const {
    std::optional<Range> innermost;
    for (const Range& loop : loops()) {
        if (loop.holds(line)) innermost = loop;
    }
    return innermost;
}

std::vector<Range> Outline::loops_within(const Range& loop) const {
    std::vector<Range> inner;
    for (const Range& one : loops()) {
        if (one.first > loop.first && loop.holds(one.first) &&
            (inner.empty() || !inner.back().holds(one.first)))
            inner.push_back(one);
    }
    return inner;
}

std::vector<Range> Outline::outer_loops_without(const std::set<int>& spared) const {
    std::vector<Range> outer;
    for (const Range& loop : loops()) {
        const auto next = spared.lower_bound(static_cast<int>(loop.first));
        const bool is_spared = next != spared.end() && loop.holds(*next);
        if (!is_spared && (outer.empty() || !outer.back().holds(loop.first))) outer.push_back(loop);
    }
    return outer;
}

std::string Outline::function_at(int line) const {
    const auto owner = owners_.find(line);
    return owner == owners_.end() ? "" : owner->second;
}

}  // namespace fuzz2048::watch
