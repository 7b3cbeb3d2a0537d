#include "tool/watch/show/sightings.h"

#include <algorithm>

#include "board/text.h"
#include "oracle/fast.h"
#include "oracle/routes.h"
#include "oracle/spec.h"
#include "tool/watch/judge/search_tree.h"
#include "tool/watch/show/listing.h"

namespace fuzz2048::watch {
namespace {

/// What a search did on one board, held against the rules.
class SearchReview {
  public:
    SearchReview(const Session& session, const WatchedRun& run)
        : session_(session), run_(run), search_(session, run), allowed_(run.question.moves()) {}

    /// A right program may make one move too many and throw it away, but not two.
    std::optional<Sighting> by_depth_alone() const {
        const SearchNode* deepest = &search_.positions.front();
        for (const SearchNode& one : search_.positions) {
            if (one.is_searched && one.changes > deepest->changes) deepest = &one;
        }
        if (deepest->changes <= allowed_ + 1) return std::nullopt;
        return too_deep(*deepest, Remark("watch.too-many", deepest->moves, allowed_));
    }

    std::optional<Sighting> by_the_rules(Tile printed) const {
        const Tile right = fast::search(run_.question.board, allowed_);
        if (auto late = printed > right ? made_too_late(printed) : std::nullopt) return late;
        const SearchNode& best = best_allowed();
        if (!run_.is_whole()) return std::nullopt;
        if (printed < right && search_.largest_of(best) == right)
            return wrong_result(best, printed);
        if (!run_.is_followed()) return std::nullopt;
        return printed > right ? wrong_result(best, printed) : lost_route(printed);
    }

    /// A wrong move may destroy tiles, so only the last boards of the search need to be printed.
    std::optional<Sighting> by_own_moves(Tile printed) const {
        if (printed > search_.largest_of(best_allowed())) return made_too_late(printed);
        if (!session_.recurses() || !run_.is_whole() || search_.longest_sequence() != allowed_)
            return std::nullopt;
        const SearchNode& last = search_.best(
            [&](const SearchNode& one) { return one.is_searched && one.moves == allowed_; });
        const Tile tile = search_.largest_of(last);
        return last.moves == allowed_ && tile > printed && is_tile(tile)
                   ? std::optional(wrong_result(last, printed))
                   : std::nullopt;
    }

    /// The first board of a best sequence that the search does not reach in as few moves.
    std::optional<Sighting> lost_route(Tile printed) const {
        const Board& input = run_.question.board;
        const std::vector<Board> boards = boards_along(input, best_route(input, allowed_));
        const auto is_missed = [&](const Board& board) {
            return std::none_of(
                search_.positions.begin(), search_.positions.end(), [&](const SearchNode& one) {
                    return one.changes <= &board - boards.data() &&
                           run_.tape.fingerprint(one.board) == fingerprint_of(board);
                });
        };
        const auto lost = std::find_if(boards.begin(), boards.end(), is_missed);
        if (lost == boards.end()) return std::nullopt;
        const Board held = as_held(*(lost - 1));
        const Direction direction =
            *std::find_if(kDirections.begin(), kDirections.end(), [&](Direction way) {
                return fingerprint_of(spec::moved(held, way)) == fingerprint_of(*lost);
            });
        Sighting seen =
            sighting(Departure::LostRoute, Remark("watch.lost-route", lost - boards.begin(),
                                                  word_for(direction), boards.back().max_tile()));
        seen.facts.emplace_back("fact.largest", search_.largest_of(best_allowed()), printed);
        if (held != *(lost - 1)) seen.facts.emplace_back("fact.turned");
        seen.direction = direction;
        seen.before = held;
        seen.expected = spec::moved(held, direction);
        const WatchedRuns& runs = session_.played();
        seen.is_too_shallow = std::all_of(runs.begin(), runs.end(), [&](const WatchedRun* run) {
            return SearchTree(session_, *run).longest_sequence() < allowed_;
        });
        return seen;
    }

  private:
    const SearchNode& best_allowed() const {
        return search_.best([&](const SearchNode& one) { return one.changes <= allowed_; });
    }

    /// The board itself, or else the turn of it that the program had.
    Board as_held(const Board& board) const {
        std::optional<Board> held;
        for (int event = 0; event < run_.tape.length() && held != board; ++event) {
            for (const Variable& one : run_.tape.boards_at(event)) {
                if (held != board && run_.tape.fingerprint(one.value) == fingerprint_of(board))
                    held = run_.tape.board(one.value);
            }
        }
        return held.value();
    }

    std::optional<Sighting> made_too_late(Tile printed) const {
        const SearchNode& found =
            search_.best([&](const SearchNode& one) { return search_.largest_of(one) == printed; });
        if (search_.largest_of(found) != printed || found.changes <= allowed_) return std::nullopt;
        return too_deep(found, Remark("watch.too-deep", printed, found.changes, allowed_));
    }

    Sighting too_deep(const SearchNode& position, Remark summary) const {
        Sighting seen = sighting(Departure::TooDeep, std::move(summary));
        seen.before = run_.tape.board(search_.positions[position.parent].board);
        seen.actual = run_.tape.board(position.board);
        return seen;
    }

    Sighting wrong_result(const SearchNode& position, Tile printed) const {
        const Tile tile = search_.largest_of(position);
        Sighting seen = sighting(Departure::WrongResult,
                                 Remark(printed > tile          ? "watch.never-made"
                                        : position.changes == 0 ? "watch.input-not-printed"
                                                                : "watch.not-printed",
                                        tile, printed));
        seen.actual = run_.tape.board(position.board);
        return seen;
    }

    /// A last move that is not searched shows only if it changes the board.
    Remark effort() const {
        for (const WatchedRun* run : session_.played()) {
            const SearchTree other(session_, *run);
            if (!other.positions.back().is_searched &&
                other.longest_sequence() > search_.longest_sequence())
                return Remark("fact.on-other-board", run->question.board.size(), other.effort());
        }
        return search_.effort();
    }

    Sighting sighting(Departure what, Remark summary) const {
        Sighting seen{.what = what, .summary = std::move(summary)};
        list_lines(seen, Remark("listing.search"), lines_of_search(session_, run_), session_);
        if (!run_.steps.empty())
            seen.variable = run_.tape.trace().names[run_.steps.front().variable];
        seen.facts = {run_.steps.empty() ? Remark("fact.no-move") : effort()};
        return seen;
    }

    const Session& session_;
    const WatchedRun& run_;
    SearchTree search_;
    int allowed_;
};

bool makes_no_move(const WatchedRun& run) {
    const BoardTrace& tape = run.tape;
    const std::array<Fingerprint, 4>& moved = tape.moves_of(BoardTrace::kInput);
    return std::none_of(moved.begin(), moved.end(), [&](Fingerprint one) {
        return one != tape.fingerprint(BoardTrace::kInput) && tape.ever_holds(one);
    });
}

}  // namespace

std::optional<Sighting> fault_of_search(const Session& session, const WatchedRun& run,
                                        bool moves_rightly) {
    if (!run.holds_input() || (run.is_whole() && !run.answers_wrongly())) return std::nullopt;
    const SearchReview review(session, run);
    if (!run.answers_wrongly()) return review.by_depth_alone();
    const Tile printed = run.reply.answers.front().largest;
    return moves_rightly ? review.by_the_rules(printed) : review.by_own_moves(printed);
}

/// A program that only keeps its boards out of sight would at least merge two tiles side by side.
std::optional<Sighting> lack_of_moves(Session& session, const WatchedRun& run) {
    const auto stands_still = [](const WatchedRun& one) {
        return one.is_whole() && one.holds_input() && makes_no_move(one) && !one.reply.breakdown &&
               one.reply.answers.front().largest == one.question.board.max_tile();
    };
    if (!stands_still(run)) return std::nullopt;
    const WatchedRuns pair = session.play({{Board{{2, 2}, {2, 0}}, Search{run.question.moves()}}});
    if (pair.empty() || !stands_still(*pair.front())) return std::nullopt;
    return SearchReview(session, run).lost_route(run.question.board.max_tile());
}

}  // namespace fuzz2048::watch
