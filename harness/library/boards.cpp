// The boards of <fuzz2048/rapidcheck.h>, and what they shrink to.
#include <fuzz2048/properties.h>

#include <bit>

#include "harness/generate/random.h"
#include "harness/library/rows.h"
#include "harness/shrink/edits.h"
#include "oracle/geometry.h"

namespace fuzz2048 {
namespace {

/// Ten values at most, or equal neighbours would be rare.
Board scattered(Random& random, int size, int top_rank, int percent_filled) {
    const int lowest = random.between(1, std::max(1, top_rank - 2));
    const int highest = random.between(lowest, std::min(lowest + 9, top_rank));
    Board board(size);
    for (Tile& cell : board.cells()) {
        cell = random.percent(percent_filled) ? Tile{1} << random.between(lowest, highest) : 0;
    }
    return board;
}

/// Each line is runs (2 2 2 ...) or staircases (2 2 4 8 ...), with a few gaps.
Board patterned(Random& random, int size, int top_rank, bool staircases) {
    const Direction direction = random.pick(kDirections);
    const int lowest = top_rank > 10 ? random.between(1, top_rank - 3) : 1;
    Board board(size);
    for (int line = 0; line < size; ++line) {
        std::vector<Tile> tiles;
        while (std::ssize(tiles) < size) {
            const int first = lowest + random.below(4);
            for (int step = 0, length = random.between(2, 7); step < length; ++step) {
                if (random.below(8) == 0) tiles.push_back(0);
                const int rank = first + (staircases ? std::max(0, step - 1) : 0);
                tiles.push_back(Tile{1} << std::min(rank, top_rank));
            }
        }
        set_line(board, direction, line, std::span(tiles).first(size));
    }
    return board;
}

}  // namespace

Rows detail::seeded_board(std::uint64_t seed, int min_size, int max_size, Tile max_tile) {
    require_limits(min_size, max_size, max_tile);
    Random random(seed);
    const int size = random.between(min_size, max_size);
    const int top_rank = std::countr_zero(max_tile);
    const int style = random.below(4);
    if (style >= 2) return to_rows(patterned(random, size, top_rank, style == 3));
    const int percent_filled = style == 0 ? random.between(85, 115) : random.between(5, 50);
    return to_rows(scattered(random, size, top_rank, percent_filled));
}

std::vector<Rows> detail::simpler_boards(const Rows& rows, int min_size) {
    // Each of a wide board's tiles would cost a whole copy, so they first go many at a time.
    constexpr int kMostTilesToClearSingly = 400;
    const Board board = to_board(rows);
    const auto clear = board.tile_count() > kMostTilesToClearSingly ? edits::many_tiles_cleared
                                                                    : edits::one_tile_cleared;
    std::vector<Rows> simpler;
    for (auto edit : {edits::smaller_sizes, clear, edits::lower_values}) {
        for (const Board& other : edit(board)) {
            if (other != board && other.size() >= min_size) simpler.push_back(to_rows(other));
        }
    }
    return simpler;
}

}  // namespace fuzz2048
