#include "tool/watch/trace/outline.h"

#include <algorithm>

namespace fuzz2048::watch {

/// A jump back marks a loop only if the lines after its target then run again, because a statement
/// of several lines jumps back too.
void Outline::learn_from(const Trace& trace) {
    std::map<int, int> farthest;
    std::map<std::pair<int, int>, int> calls;
    for (const Event& event : trace.events) {
        // The line that defines a function runs outside it first, so an empty name is not final.
        std::string& function = functions_[event.line];
        if (function.empty()) function = trace.functions[event.function].name;
        if (event.previous == kNone) continue;
        const Event& head = trace.events[event.previous];
        if (event.is == Event::Is::Call) {
            // A line that calls one function three times is a loop, though it may never jump back.
            const int count = ++calls[{event.previous, event.function}];
            if (count == 3) loop_ends_.try_emplace(head.line, head.line);
            continue;
        }
        if (event.is == Event::Is::Line && head.is == event.is && head.line == event.line)
            loop_ends_.try_emplace(head.line, head.line);
        if (!trace.jumps_back(event.previous)) continue;
        int& end = farthest[head.line];
        end = std::max(end, trace.events[head.previous].line);
        if (Range{head.line + 1, end}.holds(event.line)) loop_ends_.try_emplace(head.line, end);
    }
    for (auto& [head, end] : loop_ends_) end = std::max(end, farthest[head]);
    // An outer loop reaches as far as its inner ones, though it may jump back from their heads.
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

std::vector<Range> Outline::outermost_loops(const std::function<bool(const Range&)>& wanted) const {
    std::vector<Range> outer;
    for (const Range& loop : loops()) {
        const bool is_nested = !outer.empty() && outer.back().holds(loop.first);
        if (wanted(loop) && !is_nested) outer.push_back(loop);
    }
    return outer;
}

std::string Outline::function_at(int line) const {
    return functions_.contains(line) ? functions_.at(line) : "";
}

}  // namespace fuzz2048::watch
