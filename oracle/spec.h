/// The rules of the game, written to be read. Every finding is confirmed against them.
#pragma once

#include <optional>
#include <vector>

#include "board/case.h"

namespace fuzz2048::spec {

/// A tile after a move, and the one or two tiles that made it. Cells index `Board::cells`.
struct Landing {
    Tile tile;
    int cell;
    int source;
    std::optional<int> second_source;
};

std::vector<Landing> trace(const Board& board, Direction direction);
Board moved(const Board& board, Direction direction);
bool is_game_over(const Board& board);
/// The moves that change the board.
DirectionSet legal_moves(const Board& board);

/// The board after a move, with its score, whether it moved, and whether the game is over.
Answer play(const Board& board, Direction direction);
/// Uses the memory that `answer` already has.
void play(const Board& board, Direction direction, Answer& answer);

/// The largest tile within `moves` moves.
Tile search(const Board& board, int moves);

}  // namespace fuzz2048::spec
