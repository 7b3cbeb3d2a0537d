/// The vector half of the fast solver: full searches a few moves deep, one search node a lane.
#pragma once

#include <cstdint>

namespace fuzz2048::fast {

/// A tile's exponent; 0 is an empty cell.
using Rank = std::uint8_t;

constexpr int kMaxKernelMoves = 7;

struct Job {
    const Rank* cells;
    int size;
    int moves;            ///< from 1 to kMaxKernelMoves
    Rank best;            ///< in: the rank to beat, at least the board's own; out: the best found
    Rank bound;           ///< stop on reaching this
    bool counts = false;  ///< cut nothing, and fill `openings`
    int openings = 0;
};

void run_kernel(Job& job);

/// Moves up: each column is a lane. Rows are `kColumnStride` bytes apart.
constexpr int kColumnStride = 64;
void slide_columns(Rank* rows, int size);

}  // namespace fuzz2048::fast
