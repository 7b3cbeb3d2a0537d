#include "harness/watch/search/review.h"

#include <algorithm>

#include "oracle/fast.h"

namespace fuzz2048::watch {
namespace {

const Position& best_allowed(const Exploration& search) {
    return search.best([&](const Position& one) { return one.level <= search.moves; });
}

std::optional<Sighting> made_too_late(const Exploration& search, Tile printed) {
    const Position& found =
        search.best([&](const Position& one) { return search.largest_of(one) == printed; });
    if (search.largest_of(found) != printed || found.level <= search.moves) return std::nullopt;
    return too_deep(search, found, Remark("seen.too-deep", printed, found.level, search.moves));
}

/// A right program may make one move too many and throw it away, but not two.
std::optional<Sighting> by_depth_alone(const Exploration& search) {
    for (const Position& one : search.positions) {
        if (one.step != kNone && one.level > search.moves + 1)
            return too_deep(search, one, Remark("seen.too-many", one.level, search.moves));
    }
    return std::nullopt;
}

bool ever_holds(const Tape& tape, Tile tile) {
    for (int event = 0; event < tape.length(); ++event) {
        for (const Binding& one : tape.boards_at(event)) {
            if (tape.board(one.value).max_tile() == tile) return true;
        }
    }
    return false;
}

std::optional<Sighting> by_the_rules(const Exploration& search, Tile printed) {
    const Tile right = fast::search(search.run.question.board, search.moves);
    const Position& best = best_allowed(search);
    if (printed > right && ever_holds(search.tape, printed)) return made_too_late(search, printed);
    if (!search.run.is_whole()) return std::nullopt;
    if (printed < right && search.largest_of(best) == right)
        return wrong_result(search, best, printed);
    if (!search.run.is_followed()) return std::nullopt;
    return printed > right ? wrong_result(search, best, printed) : lost_route(search, right);
}

/// A wrong move may destroy tiles, so only the last boards of the search need to be printed.
std::optional<Sighting> by_own_moves(const Exploration& search, Tile printed) {
    int level = 0;
    for (const Position& one : search.positions)
        level = std::max(level, one.step != kNone ? one.level : 0);
    if (level > search.moves && printed > search.largest_of(best_allowed(search)))
        return made_too_late(search, printed);

    const int depth = search.deepest().depth;
    const Position& last =
        search.best([&](const Position& one) { return one.step != kNone && one.depth == depth; });
    const Tile tile = search.largest_of(last);
    const bool has_right_depth =
        search.session.recurses() && level == search.moves && depth <= search.moves + 1;
    if (!has_right_depth || !search.run.is_whole() || tile <= printed || !is_tile(tile))
        return std::nullopt;
    return wrong_result(search, last, printed);
}

}  // namespace

std::optional<Sighting> fault_of_search(const Session& session, const Run& run,
                                        bool moves_rightly) {
    if (!run.holds_input() || (run.is_whole() && !run.answers_wrongly())) return std::nullopt;
    const Exploration search(session, run);
    if (!run.answers_wrongly()) return by_depth_alone(search);
    return (moves_rightly ? by_the_rules : by_own_moves)(search, run.reply.answers.front().largest);
}

}  // namespace fuzz2048::watch
