#include "tool/watch/segments/pattern_score.h"

#include <algorithm>
#include <numeric>

namespace fuzz2048::watch {
namespace {

bool follows_any(const BoardTrace& tape, const Segment& step) {
    const Scope& sight = tape.boards_at(step.begin);
    return std::any_of(sight.begin(), sight.end(),
                       [&](const Variable& one) { return tape.follows(one.value, step.after); });
}

bool holds_input_again(const BoardTrace& tape, const Segment& step) {
    for (int event = step.begin; event <= step.end; ++event) {
        const bool is_own = tape.at(event).depth == tape.at(step.begin).depth;
        if (is_own && tape.held(event, step.variable) == BoardTrace::kInput) return true;
    }
    return false;
}

int cells_changed(const BoardTrace& tape, const Segment& step) {
    const std::span<const Tile> before = tape.board(step.origin).cells();
    return std::inner_product(before.begin(), before.end(), tape.board(step.after).cells().begin(),
                              0, std::plus(), std::not_equal_to());
}

void measure_form(const std::vector<Segment>& steps, PatternScore& merit) {
    std::vector<int> depths;
    std::vector<int> widths;
    for (const Segment& step : steps) {
        depths.push_back(step.parent == kNone ? 1 : depths[step.parent] + 1);
        widths.push_back(step.sibling == kNone ? 1 : widths[step.sibling] + 1);
        merit.deepest = std::max(merit.deepest, depths.back());
        merit.widest = std::max(merit.widest, widths.back());
    }
}

bool goes_on_in_one_round(const BoardTrace& tape, const Segment& one, const Segment& next) {
    const int depth = tape.at(next.begin).depth - 1;
    if (one.after != next.origin || tape.is_alike(one.origin, one.after)) return false;
    for (int event = one.end; event < next.begin; ++event) {
        if (tape.at(event).depth == depth && jumps_back(tape.trace(), event)) return false;
    }
    return tape.at(one.begin).previous != tape.at(next.begin).previous;
}

void weigh(const BoardTrace& tape, const std::vector<Segment>& steps, bool is_whole,
           PatternScore& merit) {
    const bool recurses = merit.viewpoint.is == MovePattern::Is::Recursion;
    std::set<std::pair<Fingerprint, Fingerprint>> counted;
    for (const Segment& step : steps) {
        if (step.after == kNone || (!recurses && tape.board(step.origin).tile_count() == 0))
            continue;
        ++merit.steps;
        if (merit.viewpoint.is == MovePattern::Is::Calls && step.sibling != kNone)
            merit.has_phases |= goes_on_in_one_round(tape, steps[step.sibling], step);
        merit.drift += cells_changed(tape, step);
        if (tape.is_alike(step.origin, step.after)) continue;
        merit.moves_on_entry |= step.sibling == kNone && step.parent != kNone;
        if (!recurses && tape.held(step.begin, step.variable) == step.origin &&
            !tape.is_alike(step.origin, BoardTrace::kInput))
            merit.restarts += holds_input_again(tape, step) ? 1 : -1;
        // A variable that only gets copies of boards in sight lags behind the moves.
        const bool is_copy =
            tape.first_holding(tape.fingerprint(step.after), step.begin, step.begin) != kNone;
        const bool strays = is_whole && is_stray(tape, step, steps.front());
        merit.strays += strays && !is_copy ? 1 : 0;
        if (strays || is_copy ||
            !counted.emplace(tape.fingerprint(step.origin), tape.fingerprint(step.after)).second)
            continue;
        // A board that was not restored still moves by the rules.
        const bool is_legal = tape.follows(step.origin, step.after) ||
                              (recurses && step.sibling != kNone && follows_any(tape, step));
        ++(is_legal ? merit.legal : merit.illegal);
    }
}

}  // namespace

void PatternScore::add(const BoardTrace& tape, const Outline& outline, bool is_whole) {
    const std::vector<Segment> all = steps_of(tape, viewpoint, outline);
    measure_form(all, *this);
    weigh(tape, all, is_whole, *this);
}

std::optional<PatternScore> best_of(const std::vector<PatternScore>& merits) {
    const auto rank = [](const PatternScore& one) {
        return std::pair(one.illegal == 0 && one.strays == 0 && one.legal >= 6, one.score());
    };
    const auto best = std::max_element(merits.begin(), merits.end(),
                                       [&](const PatternScore& one, const PatternScore& other) {
                                           return rank(one) < rank(other);
                                       });
    return best == merits.end() ? std::nullopt : std::optional(*best);
}

}  // namespace fuzz2048::watch
