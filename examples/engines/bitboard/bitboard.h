/// A 4 x 4 engine in 64 bits: four for each cell's exponent, the top left cell lowest.
/// With -DFAULTY it is its own faulty twin: moving right and down, it merges from the wrong end.
#pragma once

#include <cstdint>

namespace bitboard {

enum class Way { Left, Right, Up, Down };

struct Result {
    std::uint64_t board;
    std::int64_t score;
};

Result play(std::uint64_t board, Way way);
bool is_stuck(std::uint64_t board);

}  // namespace bitboard
