#include "oracle/spec.h"

#include <algorithm>

#include "oracle/geometry.h"

namespace fuzz2048::spec {

/// Gaps aside, a line is a series of runs of equal tiles. Counting from the wall, the second,
/// fourth, sixth... tile of a run joins the one before it. Every other tile takes the next place.
std::vector<Landing> trace(const Board& board, Direction direction) {
    std::vector<Landing> landings;
    landings.reserve(board.cells().size());
    const Shape shape = board.shape();
    for (int line = 0; line < shape.lines(direction); ++line) {
        const auto cell = [&](int at) { return cell_index(shape, direction, line, at); };
        Tile run_of = 0;
        int run_length = 0;
        int places_taken = 0;
        for (int at = 0; at < shape.length(direction); ++at) {
            const Tile tile = board.cells()[cell(at)];
            if (tile == 0) continue;
            run_length = tile == run_of ? run_length + 1 : 1;
            run_of = tile;
            if (run_length % 2 == 0) {
                landings.back().tile += tile;
                landings.back().second_source = cell(at);
            } else {
                landings.push_back({tile, cell(places_taken++), cell(at), std::nullopt});
            }
        }
    }
    return landings;
}

Board moved(const Board& board, Direction direction) {
    Board after(board.shape());
    for (const Landing& landing : trace(board, direction)) {
        after.cells()[landing.cell] = landing.tile;
    }
    return after;
}

/// The board is full, and no two neighbours are equal.
bool is_game_over(const Board& board) {
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            const Tile tile = board.at(row, column);
            if (tile == 0 || (row > 0 && tile == board.at(row - 1, column)) ||
                (column > 0 && tile == board.at(row, column - 1))) {
                return false;
            }
        }
    }
    return true;
}

DirectionSet legal_moves(const Board& board) {
    DirectionSet legal;
    for (Direction direction : kDirections) {
        legal[static_cast<std::size_t>(direction)] = moved(board, direction) != board;
    }
    return legal;
}

/// The score is the sum of the tiles that merges made.
Answer play(const Board& board, Direction direction) {
    Answer answer{.board = Board(board.shape()), .score = 0};
    for (const Landing& landing : trace(board, direction)) {
        answer.board.cells()[landing.cell] = landing.tile;
        if (landing.second_source) *answer.score += static_cast<std::int64_t>(landing.tile);
    }
    answer.moved = answer.board != board;
    answer.game_over = is_game_over(answer.board);
    return answer;
}

/// Stop here, or make a move that changes the board and go on.
Tile search(const Board& board, int moves) {
    Tile largest = board.max_tile();
    if (moves == 0) return largest;
    for (Direction direction : kDirections) {
        const Board after = moved(board, direction);
        if (after != board) largest = std::max(largest, search(after, moves - 1));
    }
    return largest;
}

}  // namespace fuzz2048::spec
