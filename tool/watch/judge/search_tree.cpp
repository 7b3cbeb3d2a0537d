#include "tool/watch/judge/search_tree.h"

#include <algorithm>

namespace fuzz2048::watch {
namespace {

/// The outermost call may be handed the input without a move. Every move changes a probing board.
bool starts_without_move(const Session& session) {
    const WatchedRun& probe = *session.probes().front();
    return session.recurses() &&
           std::all_of(probe.steps.begin(), probe.steps.end(), [&](const Segment& step) {
               return step.parent != kNone || step.after == kNone ||
                      probe.tape.is_alike(step.origin, step.after);
           });
}

/// A loop that plays each sequence from the input shares no move between two sequences.
bool plays_sequences(const Session& session) {
    const WatchedRun& probe = *session.probes().front();
    return !session.recurses() &&
           std::all_of(probe.steps.begin(), probe.steps.end(), [&](const Segment& step) {
               return probe.tape.is_alike(step.origin, step.sibling == kNone
                                                           ? BoardTrace::kInput
                                                           : probe.steps[step.sibling].after);
           });
}

int add_position(std::vector<SearchNode>& positions, const BoardTrace& tape, int parent, int board,
                 bool is_searched) {
    const SearchNode from = positions[parent];
    positions.push_back({board, parent, from.moves + 1,
                         from.changes + (tape.is_alike(from.board, board) ? 0 : 1), is_searched});
    return static_cast<int>(positions.size()) - 1;
}

/// A call may make a move and only look at the result, or drop it. `places` has each step's
/// position.
void add_unsearched(const WatchedRun& run, const std::vector<int>& places,
                    std::vector<SearchNode>& positions) {
    const BoardTrace& tape = run.tape;
    std::set<std::pair<int, Fingerprint>> known;
    for (const SearchNode& one : positions) known.emplace(one.parent, tape.fingerprint(one.board));
    std::vector<int> running;
    for (int event = 0, next = 0; event < tape.length(); ++event) {
        while (!running.empty() && run.steps[running.back()].leave < event) running.pop_back();
        if (next < std::ssize(places) && run.steps[next].end == event) running.push_back(next++);
        if (running.empty()) continue;
        const Segment& step = run.steps[running.back()];
        if (tape.at(event).depth > tape.at(step.end).depth + 1) continue;
        for (const Variable& one : tape.boards_at(event)) {
            const int place = places[running.back()];
            // What was in sight as the call began is none of its moves.
            if (known.emplace(place, tape.fingerprint(one.value)).second &&
                tape.follows(step.after, one.value) &&
                tape.first_holding(tape.fingerprint(one.value), step.end, step.end) == kNone)
                add_position(positions, tape, place, one.value, false);
        }
    }
}

}  // namespace

SearchTree::SearchTree(const Session& session, const WatchedRun& watched)
    : run(watched),
      knows_sequences(session.recurses() || plays_sequences(session)),
      positions{{BoardTrace::kInput}} {
    const bool has_root = starts_without_move(session);
    const bool is_chained = knows_sequences && !session.recurses();
    // On a board that no move changes, any steps look like repeats.
    const std::vector<Segment>& probed = session.probes().front()->steps;
    const bool has_repeats =
        std::any_of(probed.begin(), probed.end(), std::mem_fn(&Segment::repeats));
    std::vector<int> places;
    for (const Segment& step : run.steps) {
        if (step.after == kNone) break;
        const int before = is_chained ? step.sibling : step.parent;
        places.push_back(step.repeats && has_repeats ? places[step.sibling]
                         : before == kNone && has_root
                             ? 0
                             : add_position(positions, run.tape,
                                            before == kNone ? 0 : places[before], step.after,
                                            true));
    }
    if (session.recurses()) add_unsearched(run, places, positions);
}

const SearchNode& SearchTree::best(const std::function<bool(const SearchNode&)>& wanted) const {
    const auto rank = [&](const SearchNode& one) {
        return std::tuple(largest_of(one), -one.changes, one.is_searched);
    };
    const SearchNode* found = nullptr;
    for (const SearchNode& one : positions) {
        if (wanted(one) && (found == nullptr || rank(one) > rank(*found))) found = &one;
    }
    return found != nullptr ? *found : positions.front();
}

Remark SearchTree::effort() const {
    std::set<int> parents;
    for (const SearchNode& one : positions) parents.insert(one.parent);
    const std::size_t moves = positions.size() - 1;
    const std::uint64_t all = std::uint64_t{1} << 2 * run.question.moves();
    const Remark played = !run.is_whole()   ? Remark("effort.cut", moves)
                          : knows_sequences ? Remark("effort.sequences", moves,
                                                     moves + 2 - parents.size(), longest_sequence())
                                            : Remark("effort.moves", moves);
    return Remark("fact.effort", played, (all - 1) / 3 * 4, all, run.question.moves());
}

int SearchTree::longest_sequence() const {
    int longest = 0;
    for (const SearchNode& one : positions) longest = std::max(longest, one.moves);
    return longest;
}

}  // namespace fuzz2048::watch
