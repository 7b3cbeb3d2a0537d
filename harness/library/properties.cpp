// The invariants, for Rows.
#include <fuzz2048/properties.h>

#include <ostream>
#include <stdexcept>

#include "harness/library/rows.h"
#include "oracle/invariants.h"

namespace fuzz2048 {
namespace {

Board result_of_move(const Rows& after, const Board& before) {
    if (is_square(after, before.size())) return to_board(after);
    throw std::invalid_argument("fuzz2048: the move changed the size of the board");
}

}  // namespace

std::vector<std::string> broken_invariants(const Rows& before, Direction direction,
                                           const Rows& after) {
    const Board board = to_board(before);
    return broken_invariants(Step{board, direction, result_of_move(after, board)});
}

std::vector<std::string> broken_invariants(const Mover& move, const Rows& rows,
                                           Direction direction) {
    const auto on_board = [&](const Board& board, Direction way) {
        return result_of_move(move(to_rows(board), way), board);
    };
    return broken_invariants(MoveTrial{on_board, to_board(rows), direction});
}

std::vector<std::string> broken_invariants(const Searcher& search, const Rows& rows, int moves) {
    require_within("moves", moves, 0, kMaxMoves);
    const auto on_board = [&](const Board& board, int left) {
        return search(to_rows(board), left);
    };
    return broken_invariants(SearchTrial{on_board, to_board(rows), moves});
}

void showValue(Direction direction, std::ostream& out) {
    out << name_of(direction);
}

}  // namespace fuzz2048
