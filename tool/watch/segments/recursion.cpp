// The segments of a recursive search, each from one call to the next one inside it.
#include <algorithm>

#include "tool/watch/segments/segments.h"

namespace fuzz2048::watch {
namespace {

using enum Event::Is;

/// Siblings that all end with the same board repeat the first of them. A program that moves at the
/// top of its call hands one board to all the calls below it.
void mark_repeats(Segments& segments) {
    std::set<int> varied;
    for (const Segment& one : segments) {
        if (one.sibling != kNone && segments[one.sibling].after != one.after)
            varied.insert(one.group);
    }
    for (Segment& one : segments) {
        one.repeats = one.sibling != kNone && !varied.contains(one.group);
        if (one.repeats) segments[one.sibling].is_repeated = true;
    }
}

class RecursionCutter {
  public:
    RecursionCutter(const BoardTrace& trace, const MovePattern& pattern, const Outline& outline)
        : trace_(trace), pattern_(pattern) {
        std::set<int> callers;
        for (int event = 0; event < trace.length(); ++event) {
            if (site_at(event) != nullptr && trace.at(event).previous != kNone)
                callers.insert(trace.at(trace.at(event).previous).line);
        }
        for (int line : callers) {
            if (const auto loop = outline.loop_around(line))
                loop_heads_.insert(static_cast<int>(loop->first));
        }
        const int read = trace.first_holding(trace.fingerprint(BoardTrace::kInput));
        stack_.push_back({.begin = std::max(read, 0)});
    }

    /// There are none if a call lacks the pattern's variable, which rules the pattern out.
    Segments segments() && {
        for (int event = 0; event < trace_.length(); ++event) {
            const Event& now = trace_.at(event);
            // A new call at some depth shows that the one before it at that depth is over.
            const int still_running = now.is == Call ? now.depth - 1 : now.depth;
            while (stack_.back().depth > still_running) leave_call(event);
            if (now.is == Line && loop_heads_.contains(now.line)) reach_loop_head(event);
            if (site_at(event) == nullptr) continue;
            enter_call(event);
            if (segments_.back().after == kNone) return {};
        }
        if (trace_.ending == Trace::Ending::Crashed && trace_.length() > 0)
            segments_.push_back(segment_to(trace_.length() - 1));
        while (stack_.size() > 1) leave_call(trace_.length());
        mark_repeats(segments_);
        return std::move(segments_);
    }

  private:
    /// A call of the search that has not returned.
    struct RunningCall {
        int segment = kNone;  // the one that led to it
        int depth = -1;
        int begin = 0;  // where its next segment begins
        int last_child = kNone;
        int rounds = 0;
        int children = 0;
        int loop_start = kNone;  // the event at which it first reached its loop over directions
    };

    /// Gives null unless the event is a call of one of the search's functions.
    const MovePattern::Site* site_at(int event) const {
        for (const MovePattern::Site& site : pattern_.sites) {
            if (trace_.at(event).is == Call && trace_.at(event).line == site.line) return &site;
        }
        return nullptr;
    }

    void reach_loop_head(int event) {
        RunningCall& call = stack_.back();
        if (call.loop_start == kNone) call.loop_start = event;
        if (!trace_.jumps_back(event)) return;
        call.begin = event;
        ++call.rounds;
    }

    /// Whether a variable has been given the segment's result by the time of the event.
    bool has_moved_by(int event, const Segment& segment) const {
        if (segment.after == kNone || trace_.is_alike(segment.origin, segment.after)) return false;
        return std::ranges::any_of(trace_.boards_at(event), [&](const Variable& one) {
            return trace_.is_alike(one.value, segment.after) &&
                   trace_.board_in(segment.begin, one.name) != one.value;
        });
    }

    /// Moves a segment back to the line that made its board, if that ran before the first sibling's
    /// call. Some programs make all four moves first, and then search from each.
    /// The first sibling then keeps only its own line too.
    void find_early_move(Segment& segment) {
        if (segment.parent == kNone || segment.after == kNone || segment.sibling == kNone) return;
        Segment* first = &segments_[segment.sibling];
        while (first->sibling != kNone) first = &segments_[first->sibling];
        if (first->after == kNone || trace_.is_alike(first->after, segment.after)) return;
        move_back_before(first->end, segment);
        if (segment.early_end != kNone && first->early_end == kNone)
            move_back_before(first->end, *first);
    }

    void move_back_before(int event, Segment& segment) const {
        const int entry = segments_[segment.parent].end;
        const auto has_result = [&](int at) { return trace_.holds_alike(at, segment.after); };
        while (event > entry && trace_.at(event).depth > trace_.at(entry).depth)
            event = trace_.at(event).previous;
        if (event <= entry || !has_result(event) || has_result(entry) ||
            trace_.is_alike(segment.origin, segment.after))
            return;
        while (trace_.at(event).previous > entry && has_result(trace_.at(event).previous))
            event = trace_.at(event).previous;
        segment.begin = trace_.at(event).previous;
        segment.early_end = event;
    }

    /// The variable with the board of a new call. A list may hold one board for each depth.
    int variable_of(const MovePattern::Site& site) {
        const int index = static_cast<int>(stack_.size()) - 1 + pattern_.first_index;
        const auto [known, is_new] = names_.try_emplace({site.line, index});
        if (is_new)
            known->second = trace_.name_number(replaced(site.after, "#", std::to_string(index)));
        return known->second;
    }

    Segment segment_to(int event) const {
        const RunningCall& call = stack_.back();
        return {
            .begin = std::min(call.begin, event),
            .end = event,
            .caller = trace_.caller_of(event),
            .origin = call.segment == kNone ? BoardTrace::kInput : segments_[call.segment].after,
            .parent = call.segment,
            .group = call.segment,
            .sibling = call.last_child,
            .round = std::max(call.rounds, call.children)};
    }

    void enter_call(int event) {
        Segment segment = segment_to(event);
        segment.variable = variable_of(*site_at(event));
        segment.after = trace_.board_in(event, segment.variable);
        // What comes before the loop is no part of its first move, unless the move is made there.
        const int start = stack_.back().loop_start;
        if (start > segment.begin && !has_moved_by(start, segment)) segment.begin = start;
        find_early_move(segment);
        const int number = static_cast<int>(segments_.size());
        segments_.push_back(segment);
        stack_.back().last_child = number;
        stack_.push_back({number, trace_.at(event).depth, event});
    }

    void leave_call(int event) {
        segments_[stack_.back().segment].call_end = event - 1;
        stack_.pop_back();
        stack_.back().begin = event;
        ++stack_.back().children;
    }

    const BoardTrace& trace_;
    const MovePattern& pattern_;
    std::set<int> loop_heads_;  // the first lines of the loops from which the search calls itself
    std::map<std::pair<int, int>, int> names_;
    std::vector<RunningCall> stack_;
    Segments segments_;
};

}  // namespace

Segments cut_recursion(const BoardTrace& trace, const MovePattern& pattern,
                       const Outline& outline) {
    return RecursionCutter(trace, pattern, outline).segments();
}

}  // namespace fuzz2048::watch
