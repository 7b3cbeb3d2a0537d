/// The ways in which an engine keeps a game: its dice, its start and what it says of the board.
#pragma once

#include <vector>

#include "board/case.h"

namespace fuzz2048 {

/// A move that was made rightly. At the start of a game the first two boards are empty.
struct Turn {
    const Board& before;
    const Board& slid;  ///< before the spawn
    Tile win;
};

/// Indexes of `Board::cells`, in order.
using Cells = std::vector<int>;

Cells free_cells(const Turn& turn);

/// `answer` with "game over", the win and the legal moves as its board has them.
Answer with_right_status(Answer answer, Tile win);

/// The defaults are the original game's.
struct GameStyle {
    /// A tile spawns on any of these alike, and not at all if there are none.
    Cells (*spawn_cells)(const Turn&) = free_cells;
    std::optional<double> fours = std::nullopt;
    /// How many tiles every game but the first starts with.
    std::optional<int> restart_tiles = std::nullopt;
    /// Spoils a right answer, whose board has the spawn on it.
    void (*misreport)(const Turn&, Answer&) = nullptr;
};

}  // namespace fuzz2048
