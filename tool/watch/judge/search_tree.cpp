#include "tool/watch/judge/search_tree.h"

#include <algorithm>

namespace fuzz2048::watch {
namespace {

/// Whether the outermost call is handed the input without a move. A probing board tells, because
/// every move changes it.
bool starts_without_move(const Session& session) {
    const WatchedRun& probe = *session.probes().front();
    const auto is_first_move = [&](const Segment& one) {
        return one.parent == kNone && one.after != kNone &&
               !probe.trace.is_alike(one.origin, one.after);
    };
    return session.recurses() && std::ranges::none_of(probe.segments, is_first_move);
}

/// Whether a loop plays each sequence from the input, so that no two sequences share a move.
bool plays_sequences(const Session& session) {
    const WatchedRun& probe = *session.probes().front();
    const auto goes_on = [&](const Segment& one) {
        const int due =
            one.sibling == kNone ? BoardTrace::kInput : probe.segments[one.sibling].after;
        return probe.trace.is_alike(one.origin, due);
    };
    return !session.recurses() && std::ranges::all_of(probe.segments, goes_on);
}

int add_node(std::vector<SearchNode>& nodes, const BoardTrace& trace, int parent, int board,
             bool is_searched) {
    const SearchNode from = nodes[parent];
    nodes.push_back({board, parent, from.moves + 1,
                     from.changes + (trace.is_alike(from.board, board) ? 0 : 1), is_searched});
    return static_cast<int>(nodes.size()) - 1;
}

/// Adds the boards that a call made but only looked at, or dropped. `places` has the node of each
/// segment.
void add_unsearched(const WatchedRun& run, const std::vector<int>& places,
                    std::vector<SearchNode>& nodes) {
    const BoardTrace& trace = run.trace;
    std::set<std::pair<int, Fingerprint>> known;
    for (const SearchNode& one : nodes) known.emplace(one.parent, trace.fingerprint(one.board));
    std::vector<int> running;
    for (int event = 0, next = 0; event < trace.length(); ++event) {
        while (!running.empty() && run.segments[running.back()].call_end < event)
            running.pop_back();
        if (next < std::ssize(places) && run.segments[next].end == event) running.push_back(next++);
        if (running.empty()) continue;
        const Segment& segment = run.segments[running.back()];
        if (trace.at(event).depth > trace.at(segment.end).depth + 1) continue;
        const int place = places[running.back()];
        for (const Variable& one : trace.boards_at(event)) {
            const bool is_new = known.emplace(place, trace.fingerprint(one.value)).second;
            // A board that was in scope as the call began is none of its moves.
            if (is_new && trace.follows(segment.after, one.value) &&
                !trace.holds_alike(segment.end, one.value))
                add_node(nodes, trace, place, one.value, false);
        }
    }
}

}  // namespace

SearchTree::SearchTree(const Session& session, const WatchedRun& watched)
    : run(watched),
      knows_sequences(session.recurses() || plays_sequences(session)),
      nodes{{BoardTrace::kInput}} {
    const bool has_root = starts_without_move(session);
    const bool is_chained = knows_sequences && !session.recurses();
    // Repeats count only if a probing board has them too. Where no move changes the board, all
    // siblings look like repeats.
    const bool has_repeats =
        std::ranges::any_of(session.probes().front()->segments, &Segment::repeats);
    std::vector<int> places;
    for (const Segment& segment : run.segments) {
        const int before = is_chained ? segment.sibling : segment.parent;
        starts.push_back(before == kNone ? 0 : places[before]);
        if (segment.after == kNone) break;
        if (!knows_sequences && made_from.contains(segment.origin))
            made_from.try_emplace(segment.after, segment.origin);
        if (segment.repeats && has_repeats) {
            places.push_back(places[segment.sibling]);
        } else if (before == kNone && has_root) {
            places.push_back(0);
        } else {
            places.push_back(add_node(nodes, run.trace, starts.back(), segment.after, true));
        }
    }
    if (session.recurses()) add_unsearched(run, places, nodes);
}

const SearchNode& SearchTree::best(const std::function<bool(const SearchNode&)>& wanted) const {
    const auto rank = [&](const SearchNode& one) {
        return std::tuple(largest_of(one), -one.changes, one.is_searched);
    };
    const SearchNode* found = nullptr;
    for (const SearchNode& one : nodes) {
        if (wanted(one) && (found == nullptr || rank(one) > rank(*found))) found = &one;
    }
    return found != nullptr ? *found : nodes.front();
}

std::vector<Board> SearchTree::way_to(int node) const {
    std::vector<Board> way;
    for (; node != kNone; node = nodes[node].parent) {
        const SearchNode& one = nodes[node];
        if (one.parent == kNone || one.changes > nodes[one.parent].changes)
            way.insert(way.begin(), run.trace.board(one.board));
    }
    return way;
}

std::vector<Board> SearchTree::way_to(const Segment& move) const {
    if (made_from.contains(move.origin) && !knows_sequences) {
        std::vector<Board> way;
        for (int board = move.origin; board != kNone; board = made_from.at(board))
            way.insert(way.begin(), run.trace.board(board));
        return way;
    }
    std::optional<int> nearest;
    for (std::size_t at = 0; at < starts.size(); ++at) {
        const Segment& other = run.segments[at];
        const bool is_same = other.origin == move.origin && other.after == move.after;
        if (is_same && (!nearest || nodes[starts[at]].changes < nodes[*nearest].changes))
            nearest = starts[at];
    }
    return way_to(nearest.value_or(0));
}

Remark SearchTree::effort() const {
    if (std::ranges::max_element(nodes, {}, &SearchNode::changes)->changes == 0)
        return Remark("fact.no-move");
    std::set<int> parents;
    for (const SearchNode& one : nodes) parents.insert(one.parent);
    const std::size_t moves = nodes.size() - 1;
    const std::uint64_t all = std::uint64_t{1} << 2 * run.question.moves();
    const std::uint64_t needed = (all - 1) / 3 * 4;
    if (run.is_whole() && moves == needed) return {};
    Remark played(run.is_whole() ? "effort.moves" : "effort.cut", moves);
    if (run.is_whole() && knows_sequences)
        played = Remark("effort.sequences", moves, moves + 2 - parents.size(), longest_sequence());
    return Remark("fact.effort", played, needed, all, run.question.moves());
}

int SearchTree::longest_sequence() const {
    return std::ranges::max_element(nodes, {}, &SearchNode::moves)->moves;
}

}  // namespace fuzz2048::watch
