#include <algorithm>

#include "board/text.h"
#include "harness/watch/search/landmarks.h"
#include "harness/watch/search/review.h"
#include "oracle/fast.h"
#include "oracle/spec.h"

namespace fuzz2048::watch {
namespace {

/// The searched positions that got farthest along a best route.
std::vector<const Position*> farthest_toward(const Exploration& search, Tile right) {
    std::map<std::pair<Shape, int>, bool> reaches;
    std::vector<bool> is_on_route(search.positions.size());
    std::vector<const Position*> farthest;
    for (std::size_t at = 0; at < search.positions.size(); ++at) {
        const Position& one = search.positions[at];
        if (!one.is_direct || one.level >= search.moves) continue;
        if (at > 0 && (one.step == kNone || !is_on_route[one.parent])) continue;
        const auto entry = reaches.try_emplace({search.tape.shape(one.board), one.level});
        if (entry.second)
            entry.first->second =
                fast::search(search.tape.board(one.board), search.moves - one.level) >= right;
        is_on_route[at] = entry.first->second;
        if (!is_on_route[at]) continue;
        if (!farthest.empty() && one.level > farthest.front()->level) farthest.clear();
        if (farthest.empty() || one.level == farthest.front()->level) farthest.push_back(&one);
    }
    // The outermost call stands for the input.
    if (search.session.recurses() && farthest.size() > 1 && farthest.front()->step == kNone)
        farthest.erase(farthest.begin());
    return farthest;
}

/// The next board of the route was made, and a test kept it from being searched.
std::optional<Sighting> dropped_board(const Exploration& search,
                                      const std::vector<const Position*>& farthest, Tile right) {
    for (const Position& made : search.positions) {
        if (made.step != kNone || made.parent == kNone) continue;
        const Position& parent = search.positions[made.parent];
        const int moves_left = search.moves - made.level;
        if (std::count(farthest.begin(), farthest.end(), &parent) == 0 ||
            fast::search(search.tape.board(made.board), moves_left) < right)
            continue;
        std::vector<int> events = search.visit_to(parent);
        const auto next = std::upper_bound(events.begin(), events.end(), made.event);
        events.erase(events.begin(), next == events.begin() ? next : next - 1);
        const std::vector<int> turns = search.flow.turns_back(search.tape, events, true);
        if (turns.empty()) continue;
        Sighting seen =
            search.sighting(Departure::LostRoute, search.line_at(turns.front()),
                            Remark("seen.dropped", right, moves_left), Remark("line.turned-back"));
        seen.actual = search.tape.board(made.board);
        return seen;
    }
    return std::nullopt;
}

Remark summary_of_loss(const Exploration& search, const Position& last, Direction direction,
                       Tile right) {
    const Remark loss("seen.lost-route", search.moves - last.level, word_for(direction), right);
    int deepest = 0;
    for (const Run* run : search.session.played()) {
        for (const Position& one : Exploration(search.session, *run).positions)
            deepest = std::max(deepest, one.level);
    }
    return deepest == last.level && deepest > 0 ? Remark("seen.too-shallow", loss, deepest) : loss;
}

/// Whether each call hands one board to all its calls, which then move it in different ways.
bool moves_then_branches(const Session& session) {
    bool differ = false;
    for (const Run* run : session.played()) {
        std::map<int, int> made_below;  // by the group of the calls that made it
        for (const Step& step : run->steps) {
            if (step.sibling != kNone && !step.repeats) return false;
            if (step.parent == kNone) continue;
            const int group = run->steps[step.parent].group;
            differ |= made_below.try_emplace(group, step.after).first->second != step.after;
        }
    }
    return differ;
}

/// Finds why the search never made the next move from a position.
class DeadEnd {
  public:
    DeadEnd(const Exploration& search, const Position& position)
        : search_(search),
          tape_(search.tape),
          flow_(search.flow),
          position_(position),
          visit_(search.visit_to(position)) {
        for (const Step& step : search.run.steps) {
            const bool is_next = search.session.recurses()
                                     ? step.parent == position.step
                                     : tape_.is_alike(step.origin, position.board);
            if (is_next) onward_.push_back(&step);
        }
    }

    Culprit culprit() const {
        const Step& any = search_.run.steps.back();
        const int head = search_.head_around(search_.line_at(search_.host_event(any)));
        if (search_.plays_sequences())
            return {onward_.empty() ? head : outer_head(any, head), "line.loop-ends"};
        if (const auto line = turn_in_visit())
            return {*line, flow_.is_loop_head(*line) ? "line.loop-ends" : "line.turned-back"};
        if (const auto line = onward_.empty() ? test_before_queue() : test_that_breaks())
            return {*line, "line.turned-back"};
        if (const auto line = start_with_one_move()) return {*line, "line.loop-ends"};
        const auto is_fourth = [](const Step* step) { return step->round == 3 && !step->repeats; };
        const auto chooser = std::any_of(onward_.begin(), onward_.end(), is_fourth)
                                 ? choosing_line(search_.session)
                                 : std::nullopt;
        return chooser ? Culprit{*chooser, "line.chooses"} : Culprit{head, "line.loop-ends"};
    }

  private:
    /// Where other moves were searched, only a test that came before its own move counts.
    std::optional<int> turn_in_visit() const {
        for (int turn : flow_.turns_back(tape_, visit_)) {
            const int line = search_.line_at(turn);
            if (onward_.empty() || (!flow_.is_loop_head(line) && !has_moved_before(turn)))
                return line;
        }
        return std::nullopt;
    }

    /// Where a call first moves and then branches, the first moves are chosen outside the search.
    std::optional<int> start_with_one_move() const {
        const std::vector<Step>& steps = search_.run.steps;
        if (!search_.session.recurses() || position_.step == kNone ||
            steps[position_.step].parent != kNone || !moves_then_branches(search_.session))
            return std::nullopt;
        return search_.line_at(search_.host_event(steps[position_.step]));
    }

    bool has_moved_before(int turn) const {
        for (auto at = std::find(visit_.begin(), visit_.end(), turn); at != visit_.begin(); --at) {
            const bool works_on_cells = search_.session.is_muted(search_.line_at(*at));
            if (flow_.is_loop_head(search_.line_at(*at)) && !works_on_cells) return false;
            if (works_on_cells || *at != *(at - 1) + 1) return true;
        }
        return false;
    }

    std::optional<int> test_before_queue() const {
        if (!visit_.empty() || position_.step == kNone) return std::nullopt;
        const std::vector<int> tests = search_.tests_after(search_.run.steps[position_.step]);
        return tests.empty() ? std::nullopt : std::optional(tests.front());
    }

    /// The loop over directions was left sooner than it is for other boards.
    std::optional<int> test_that_breaks() const {
        const std::vector<Step>& others = search_.session.probes().front()->steps;
        const auto goes_further = [&](const Step& one) {
            return one.round > onward_.back()->round;
        };
        const std::vector<int> tests = search_.tests_after(*onward_.back());
        if (tests.empty() || std::none_of(others.begin(), others.end(), goes_further))
            return std::nullopt;
        return tests.back();
    }

    /// The loop that chooses the sequences, in whichever function it is.
    int outer_head(const Step& step, int inner) const {
        for (int event = search_.host_event(step); event != kNone;
             event = tape_.at(event).previous) {
            const int line = search_.line_at(event);
            if (line != inner && flow_.is_loop_head(line) && !search_.session.is_muted(line))
                return line;
        }
        return inner;
    }

    const Exploration& search_;
    const Tape& tape_;
    const Flow& flow_;
    const Position& position_;
    std::vector<int> visit_;
    std::vector<const Step*> onward_;
};

}  // namespace

std::optional<Sighting> lost_route(const Exploration& search, Tile right) {
    const std::vector<const Position*> farthest = farthest_toward(search, right);
    if (farthest.empty() || search.run.steps.empty()) return std::nullopt;
    if (auto seen = dropped_board(search, farthest, right)) return seen;

    const Position& last = *farthest.front();
    const Board& board = search.tape.board(last.board);
    for (Direction direction : kDirections) {
        const Board next = spec::moved(board, direction);
        if (shape_of(next) == shape_of(board) ||
            fast::search(next, search.moves - last.level - 1) < right)
            continue;
        const Culprit culprit = DeadEnd(search, last).culprit();
        Sighting seen = search.sighting(Departure::LostRoute, culprit.line,
                                        summary_of_loss(search, last, direction, right),
                                        Remark(culprit.reason));
        if (const auto line = seen.summary.key() == "seen.too-shallow"
                                  ? depth_setting_line(search, culprit.line, last.level)
                                  : std::nullopt) {
            seen.place = search.session.outline().place_of(*line);
            seen.reason = Remark("line.sets-limit", culprit.line);
        }
        seen.direction = direction;
        seen.before = board;
        seen.expected = next;
        return seen;
    }
    return std::nullopt;
}

}  // namespace fuzz2048::watch
