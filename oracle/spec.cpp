#include "oracle/spec.h"

#include <algorithm>

#include "oracle/geometry.h"

namespace fuzz2048::spec {

namespace {

/// Gaps aside, a line is a series of runs of equal tiles. Counting from the wall, the second,
/// fourth, sixth... tile of a run joins the one before it. Every other tile takes the next place.
/// Calls `land(tile, from, to, joins)` for each tile.
template <typename Land>
void slide(const Board& board, Direction direction, Land land) {
    const std::span<const Tile> cells = board.cells();
    for (int index = 0; index < board.shape().lines(direction); ++index) {
        const LineCells line(board.shape(), direction, index);
        Tile run_of = 0;
        int run_length = 0;
        int places_taken = 0;
        for (int at = 0; at < line.length; ++at) {
            const Tile tile = cells[line.cell(at)];
            if (tile == 0) continue;
            run_length = tile == run_of ? run_length + 1 : 1;
            run_of = tile;
            const bool joins = run_length % 2 == 0;
            if (!joins) ++places_taken;
            land(tile, line.cell(at), line.cell(places_taken - 1), joins);
        }
    }
}

/// Returns the score, which is the sum of the tiles that merges made.
Tile move_onto(Board& after, const Board& board, Direction direction) {
    after.clear_to(board.shape());
    const std::span<Tile> cells = after.cells();
    Tile score = 0;
    slide(board, direction, [&](Tile tile, int, int to, bool joins) {
        cells[to] += tile;
        score += joins ? cells[to] : 0;
    });
    return score;
}

/// Stop here, or make a move that changes the board and go on. There is a spare for each move left.
Tile search_with(const Board& board, std::span<Board> spares) {
    Tile largest = board.max_tile();
    if (spares.empty()) return largest;
    for (Direction direction : kDirections) {
        Board& after = spares.front();
        move_onto(after, board, direction);
        if (after != board) largest = std::max(largest, search_with(after, spares.subspan(1)));
    }
    return largest;
}

}  // namespace

std::vector<Landing> trace(const Board& board, Direction direction) {
    std::vector<Landing> landings;
    slide(board, direction, [&](Tile tile, int from, int to, bool joins) {
        if (!joins) return landings.push_back({tile, to, from, std::nullopt});
        landings.back().tile += tile;
        landings.back().second_source = from;
    });
    return landings;
}

Board moved(const Board& board, Direction direction) {
    Board after;
    move_onto(after, board, direction);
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

void play(const Board& board, Direction direction, Answer& answer) {
    answer.score = static_cast<std::int64_t>(move_onto(answer.board, board, direction));
    answer.moved = answer.board != board;
    answer.game_over = is_game_over(answer.board);
}

Answer play(const Board& board, Direction direction) {
    Answer answer;
    play(board, direction, answer);
    return answer;
}

Tile search(const Board& board, int moves) {
    std::vector<Board> spares(moves);
    return search_with(board, spares);
}

}  // namespace fuzz2048::spec
