#include "tool/watch/show/sightings.h"

#include <algorithm>

#include "board/text.h"
#include "oracle/fast.h"
#include "oracle/routes.h"
#include "tool/watch/show/listing.h"

namespace fuzz2048::watch {
namespace {

/// Compares what a search did on one board with what the rules ask of it.
class SearchReview {
  public:
    SearchReview(const Session& session, const WatchedRun& run)
        : session_(session), run_(run), tree_(session, run), allowed_(run.question.moves()) {}

    /// Judges a run that gave no answer. It is too deep only by two moves or more, since a right
    /// program may make one move too many and throw it away.
    std::optional<Sighting> by_depth_alone() const {
        const SearchNode* deepest = &tree_.nodes.front();
        for (const SearchNode& one : tree_.nodes) {
            if (one.is_searched && one.changes > deepest->changes) deepest = &one;
        }
        if (deepest->changes <= allowed_ + 1) return std::nullopt;
        return too_deep(*deepest, Remark("watch.too-many", deepest->moves, allowed_));
    }

    /// Judges a wrong answer of a program whose moves are right.
    std::optional<Sighting> by_the_rules(Tile printed) const {
        const Tile right = fast::search(run_.question.board, allowed_);
        if (printed > right) {
            if (auto late = made_too_late(printed)) return late;
        }
        const SearchNode& best = best_allowed();
        if (!run_.is_whole()) return std::nullopt;
        if (printed < right && tree_.largest_of(best) == right) return wrong_result(best, printed);
        if (!run_.is_followed()) return std::nullopt;
        return printed > right ? wrong_result(best, printed) : lost_route(printed);
    }

    /// Judges a wrong answer of a program whose moves are wrong. Only the tiles of its last boards
    /// must be printed, since a wrong move may destroy tiles on the way.
    std::optional<Sighting> by_own_moves(Tile printed) const {
        if (printed > tree_.largest_of(best_allowed())) return made_too_late(printed);
        if (!session_.recurses() || !run_.is_whole() || tree_.longest_sequence() != allowed_)
            return std::nullopt;
        const SearchNode& last = tree_.best(
            [&](const SearchNode& one) { return one.is_searched && one.moves == allowed_; });
        const Tile tile = tree_.largest_of(last);
        if (last.moves != allowed_ || tile <= printed || !is_tile(tile)) return std::nullopt;
        return wrong_result(last, printed);
    }

    /// The first board of a best sequence that the search does not reach in as few moves.
    std::optional<Sighting> lost_route(Tile printed) const {
        const Board& input = run_.question.board;
        const Route route = best_route(input, allowed_);
        const std::vector<Board> boards = boards_along(input, route);
        int move = 0;
        while (move < std::ssize(boards) && reaches(boards[move], move)) ++move;
        if (move == std::ssize(boards)) return std::nullopt;
        const Direction direction = route[move - 1];
        Sighting seen = sighting(
            Departure::LostRoute,
            Remark("watch.lost-route", move, word_for(direction), boards.back().max_tile()));
        add_effort(seen);
        if (const Tile largest = tree_.largest_of(best_allowed()); largest != printed)
            seen.facts.emplace_back("fact.largest", largest, printed);
        seen.direction = direction;
        seen.before = boards[move - 1];
        seen.expected = boards[move];
        seen.way.assign(boards.begin(), boards.begin() + move);
        seen.is_too_shallow = std::ranges::all_of(session_.played(), [&](const WatchedRun* run) {
            return SearchTree(session_, *run).longest_sequence() < allowed_;
        });
        return seen;
    }

  private:
    const SearchNode& best_allowed() const {
        return tree_.best([&](const SearchNode& one) { return one.changes <= allowed_; });
    }

    bool reaches(const Board& board, int most_changes) const {
        const Fingerprint wanted = fingerprint_of(board);
        return std::ranges::any_of(tree_.nodes, [&](const SearchNode& one) {
            return one.changes <= most_changes && run_.trace.fingerprint(one.board) == wanted;
        });
    }

    std::optional<Sighting> made_too_late(Tile printed) const {
        const SearchNode& found =
            tree_.best([&](const SearchNode& one) { return tree_.largest_of(one) == printed; });
        if (tree_.largest_of(found) != printed || found.changes <= allowed_) return std::nullopt;
        return too_deep(found, Remark("watch.too-deep", printed, found.changes, allowed_));
    }

    Sighting too_deep(const SearchNode& node, Remark summary) const {
        Sighting seen = sighting(Departure::TooDeep, std::move(summary));
        seen.before = run_.trace.board(tree_.nodes[node.parent].board);
        arrive_at(node, seen);
        return seen;
    }

    Sighting wrong_result(const SearchNode& node, Tile printed) const {
        const Tile tile = tree_.largest_of(node);
        std::string_view key = node.changes == 0 ? "watch.input-not-printed" : "watch.not-printed";
        if (printed > tile) key = "watch.never-made";
        Sighting seen = sighting(Departure::WrongResult, Remark(key, tile, printed));
        arrive_at(node, seen);
        add_effort(seen);
        return seen;
    }

    void arrive_at(const SearchNode& node, Sighting& seen) const {
        seen.actual = run_.trace.board(node.board);
        seen.way = tree_.way_to(static_cast<int>(&node - tree_.nodes.data()));
    }

    /// The count comes from another board if the search went deeper there. A last move from which
    /// the program does not go on can be seen only where it changes the board.
    void add_effort(Sighting& seen) const {
        for (const WatchedRun* run : session_.played()) {
            const SearchTree other(session_, *run);
            if (!other.nodes.back().is_searched &&
                other.longest_sequence() > tree_.longest_sequence())
                return add_effort_on_other_board(seen, other);
        }
        if (const Remark effort = tree_.effort(); !effort.empty()) seen.facts.push_back(effort);
    }

    Sighting sighting(Departure what, Remark summary) const {
        Sighting seen{.what = what, .summary = std::move(summary)};
        list_lines(seen, Remark("listing.search"), lines_of_search(session_, run_), session_);
        if (!run_.segments.empty())
            seen.variable = run_.trace.names[run_.segments.front().variable];
        return seen;
    }

    const Session& session_;
    const WatchedRun& run_;
    SearchTree tree_;
    int allowed_;
};

bool makes_no_move(const WatchedRun& run) {
    const BoardTrace& trace = run.trace;
    return std::ranges::none_of(trace.moves_of(BoardTrace::kInput), [&](Fingerprint one) {
        return one != trace.fingerprint(BoardTrace::kInput) && trace.ever_holds(one);
    });
}

}  // namespace

void add_effort_on_other_board(Sighting& seen, const SearchTree& other) {
    if (const Remark effort = other.effort(); !effort.empty())
        seen.facts.emplace_back("fact.on-other-board", other.run.question.board.size(), effort);
}

std::optional<Sighting> fault_of_search(const Session& session, const WatchedRun& run,
                                        bool moves_rightly) {
    if (!run.holds_input() || (run.is_whole() && !run.answers_wrongly())) return std::nullopt;
    const SearchReview review(session, run);
    if (!run.answers_wrongly()) return review.by_depth_alone();
    const Tile printed = run.reply.answers.front().largest;
    return moves_rightly ? review.by_the_rules(printed) : review.by_own_moves(printed);
}

/// The program must also fail to merge two tiles that lie side by side. Otherwise it may only be
/// keeping its boards where the recorder cannot see them.
std::optional<Sighting> lack_of_moves(Session& session, const WatchedRun& run) {
    const auto stands_still = [](const WatchedRun& one) {
        return one.is_whole() && one.holds_input() && makes_no_move(one) && !one.reply.breakdown &&
               one.reply.answers.front().largest == one.question.board.max_tile();
    };
    if (!stands_still(run)) return std::nullopt;
    const WatchedRuns pair = session.play({{Board{{2, 2}, {2, 0}}, Search{run.question.moves()}}});
    if (!stands_still(*pair.front())) return std::nullopt;
    return SearchReview(session, run).lost_route(run.question.board.max_tile());
}

}  // namespace fuzz2048::watch
