#include "oracle/fast.h"

#include <algorithm>
#include <bit>
#include <string>
#include <unordered_map>
#include <utility>

#include "oracle/fast_kernel.h"
#include "oracle/geometry.h"

namespace fuzz2048::fast {
namespace {

/// Deeper searches make their first moves one board at a time, where repeats can be dropped.
constexpr int kKernelMoves = 5;
constexpr std::size_t kMemoryForRepeats = std::size_t{32} << 20;

using Ranks = std::array<Rank, static_cast<std::size_t>(kMaxSize) * kMaxSize>;

Rank rank_of(Tile tile) {
    return static_cast<Rank>(std::countr_zero(tile | Tile{1} << 63) % 63);
}

Tile tile_of(Rank rank) {
    return (Tile{1} << rank) & ~Tile{1};
}

/// Returns the highest rank.
Rank write_ranks(const Board& board, Rank* ranks) {
    Tile all = 0;
    for (Tile tile : board.cells()) {
        all |= tile;
        *ranks++ = rank_of(tile);
    }
    return rank_of(std::bit_floor(all));
}

/// A tile of rank r within k moves is made of tiles of rank r - k and above, that add up to it.
Rank bound_of(std::span<const Rank> ranks, Rank best, int moves) {
    std::array<std::uint16_t, 64> counts{};
    for (Rank rank : ranks) ++counts[rank];
    for (;; ++best) {
        Tile sum = 0;
        for (int rank = std::max(1, best + 1 - moves); rank <= best + 1; ++rank) {
            sum += Tile{counts[rank]} << rank;
        }
        if (sum < Tile{2} << best) return best;
    }
}

void move_ranks(const Rank* from, Rank* to, int size, Direction direction) {
    alignas(kColumnStride) Ranks columns;
    std::fill_n(columns.begin(), size * kColumnStride, 0);
    const int first = cell_index(size, direction, 0, 0);
    const int along = cell_index(size, direction, 0, 1) - first;
    const int across = cell_index(size, direction, 1, 0) - first;
    for (int at = 0; at < size; ++at) {
        for (int line = 0; line < size; ++line) {
            columns[at * kColumnStride + line] = from[first + at * along + line * across];
        }
    }
    slide_columns(columns.data(), size);
    for (int at = 0; at < size; ++at) {
        for (int line = 0; line < size; ++line) {
            to[first + at * along + line * across] = columns[at * kColumnStride + line];
        }
    }
}

class DeepSearch {
  public:
    DeepSearch(int size, Rank best) : size_(size), best_(best) {}

    Rank run(std::span<const Rank> board, int moves) {
        best_ = std::max(best_, *std::max_element(board.begin(), board.end()));
        const Rank bound = bound_of(board, best_, moves);
        if (bound == best_ || seen_with(board, moves)) return best_;
        if (moves == kKernelMoves) {
            Job job{board.data(), size_, moves, best_, bound};
            run_kernel(job);
            return best_ = job.best;
        }
        std::vector<Rank> next(board.size());
        for (Direction direction : kDirections) {
            move_ranks(board.data(), next.data(), size_, direction);
            if (!std::equal(next.begin(), next.end(), board.begin())) run(next, moves - 1);
            if (best_ >= bound) break;
        }
        return best_;
    }

  private:
    /// Whether this board has been searched with at least as many moves left.
    bool seen_with(std::span<const Rank> board, int moves) {
        constexpr std::size_t kEntryOverhead = 100;
        if (seen_.size() * (board.size() + kEntryOverhead) > kMemoryForRepeats) seen_.clear();
        int& most = seen_[std::string(board.begin(), board.end())];
        return std::exchange(most, std::max(most, moves)) >= moves;
    }

    int size_;
    Rank best_;
    std::unordered_map<std::string, int> seen_;
};

}  // namespace

void move(Board& board, Direction direction) {
    Ranks ranks;
    write_ranks(board, ranks.data());
    move_ranks(ranks.data(), ranks.data(), board.size(), direction);
    std::transform(ranks.begin(), ranks.begin() + std::ssize(board.cells()), board.cells().begin(),
                   tile_of);
}

Tile search(const Board& board, int moves) {
    assert(moves >= 0 && moves <= kMaxMoves);
    Ranks ranks;
    const Rank best = write_ranks(board, ranks.data());
    const std::span cells(ranks.data(), board.cells().size());
    if (moves > kKernelMoves) return tile_of(DeepSearch(board.size(), best).run(cells, moves));
    Job job{ranks.data(), board.size(), moves, best, bound_of(cells, best, moves)};
    if (job.best < job.bound) run_kernel(job);
    return tile_of(job.best);
}

Tile upper_bound(const Board& board, int moves) {
    Ranks ranks;
    const Rank best = write_ranks(board, ranks.data());
    return tile_of(bound_of({ranks.data(), board.cells().size()}, best, moves));
}

Reach reach(const Board& board, int moves) {
    Ranks ranks;
    Job job{ranks.data(), board.size(), moves, write_ranks(board, ranks.data()), 0xFF, true};
    run_kernel(job);
    return {tile_of(job.best), job.openings};
}

}  // namespace fuzz2048::fast
