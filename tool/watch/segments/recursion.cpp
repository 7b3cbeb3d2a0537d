// The steps of a recursive search, each from one call to the next one inside it.
#include <algorithm>

#include "tool/watch/segments/cutting.h"

namespace fuzz2048::watch {
namespace {

using enum Event::Is;

/// A program that moves at the top of its call hands one board to all the calls below it.
void mark_repeats(std::vector<Segment>& steps) {
    std::set<int> varied;
    for (const Segment& step : steps) {
        if (step.sibling != kNone && steps[step.sibling].after != step.after)
            varied.insert(step.group);
    }
    for (Segment& step : steps) {
        step.repeats = step.sibling != kNone && !varied.contains(step.group);
        if (step.repeats) steps[step.sibling].is_repeated = true;
    }
}

class RecursionCutter {
  public:
    RecursionCutter(const BoardTrace& tape, const MovePattern& viewpoint, const Outline& outline)
        : tape_(tape), viewpoint_(viewpoint) {
        std::set<int> callers;
        for (int event = 0; event < tape.length(); ++event) {
            if (is_node(event) && tape.at(event).previous != kNone)
                callers.insert(tape.at(tape.at(event).previous).line);
        }
        for (int line : callers) {
            if (const auto loop = outline.loop_around(line))
                heads_.insert(static_cast<int>(loop->first));
        }
        const int read = tape.first_holding(tape.fingerprint(BoardTrace::kInput), 0, tape.length());
        open_.push_back({.begin = std::max(read, 0)});
    }

    std::vector<Segment> steps() && {
        for (int event = 0; event < tape_.length(); ++event) {
            const Event& now = tape_.at(event);
            while (now.depth < open_.back().depth + (now.is == Call ? 1 : 0)) close(event);
            if (now.is == Line && heads_.contains(now.line)) reach_head(event);
            if (is_node(event) && !enter(event)) return {};
        }
        if (tape_.trace().ending == Trace::Ending::Crashed && tape_.length() > 0)
            steps_.push_back(step_to(tape_.length() - 1));
        while (open_.size() > 1) close(tape_.length());
        mark_repeats(steps_);
        return std::move(steps_);
    }

  private:
    /// A call that has not returned, and where its next step begins.
    struct Node {
        int step = kNone;
        int depth = -1;
        int begin = 0;
        int last_child = kNone;
        int rounds = 0;
        int children = 0;
        int first_head = kNone;
    };

    /// Of the function that the event calls, if that is one of the search's.
    const MovePattern::Site* probe_at(int event) const {
        for (const MovePattern::Site& probe : viewpoint_.probes) {
            if (tape_.at(event).is == Call && tape_.at(event).line == probe.line) return &probe;
        }
        return nullptr;
    }

    bool is_node(int event) const { return probe_at(event) != nullptr; }

    void reach_head(int event) {
        Node& node = open_.back();
        if (node.first_head == kNone) node.first_head = event;
        if (!jumps_back(tape_.trace(), event)) return;
        node.begin = event;
        ++node.rounds;
    }

    bool is_made_by(int event, const Segment& step) const {
        const Scope& sight = tape_.boards_at(event);
        return step.after != kNone && !tape_.is_alike(step.origin, step.after) &&
               std::any_of(sight.begin(), sight.end(), [&](const Variable& one) {
                   return tape_.is_alike(one.value, step.after) &&
                          tape_.held(step.begin, one.name) != one.value;
               });
    }

    /// Some programs make all four moves first, and then search from each.
    void find_early_move(Segment& step) const {
        if (step.parent == kNone || step.after == kNone || step.sibling == kNone ||
            tape_.is_alike(step.origin, step.after))
            return;
        const int entry = steps_[step.parent].end;
        const auto holds = [&](int event) {
            return tape_.first_holding(tape_.fingerprint(step.after), event, event) != kNone;
        };
        const Segment* first = &steps_[step.sibling];
        while (first->sibling != kNone) first = &steps_[first->sibling];
        int event = first->end;
        while (event > entry && tape_.at(event).depth > tape_.at(entry).depth)
            event = tape_.at(event).previous;
        if (event <= entry || !holds(event) || holds(entry) ||
            tape_.is_alike(first->after, step.after))
            return;
        while (tape_.at(event).previous > entry && holds(tape_.at(event).previous))
            event = tape_.at(event).previous;

        step.begin = tape_.at(event).previous;
        step.made_early = event;
    }

    int variable_of(const MovePattern::Site& probe) {
        const int index = static_cast<int>(open_.size()) - 1 + viewpoint_.first_index;
        const auto [known, is_new] = names_.try_emplace({probe.line, index});
        if (is_new)
            known->second = tape_.name_number(replaced(probe.after, "#", std::to_string(index)));
        return known->second;
    }

    Segment step_to(int event) const {
        const Node& node = open_.back();
        return {.begin = std::min(node.begin, event),
                .end = event,
                .leave = event,
                .origin = node.step == kNone ? BoardTrace::kInput : steps_[node.step].after,
                .parent = node.step,
                .group = node.step,
                .sibling = node.last_child,
                .round = std::max(node.rounds, node.children)};
    }

    /// False if the variable is not there, which rules the viewpoint out.
    bool enter(int event) {
        Segment step = step_to(event);
        step.variable = variable_of(*probe_at(event));
        step.after = tape_.held(event, step.variable);
        // What comes before the loop is no part of its first move, unless the move is made there.
        const int head = open_.back().first_head;
        if (head > step.begin && !is_made_by(head, step)) step.begin = head;
        find_early_move(step);
        const int number = open_.back().last_child = static_cast<int>(steps_.size());
        steps_.push_back(step);
        open_.push_back({number, tape_.at(event).depth, event});
        return step.after != kNone;
    }

    void close(int event) {
        steps_[open_.back().step].leave = event - 1;
        open_.pop_back();
        open_.back().begin = event;
        ++open_.back().children;
    }

    const BoardTrace& tape_;
    const MovePattern& viewpoint_;
    std::set<int> heads_;
    std::map<std::pair<int, int>, int> names_;
    std::vector<Node> open_;
    std::vector<Segment> steps_;
};

}  // namespace

std::vector<Segment> steps_of_descent(const BoardTrace& tape, const MovePattern& viewpoint,
                                      const Outline& outline) {
    return RecursionCutter(tape, viewpoint, outline).steps();
}

}  // namespace fuzz2048::watch
