#include "harness/generate/families.h"

#include <algorithm>
#include <bit>

#include "board/helpers/lookup.h"
#include "oracle/fast.h"
#include "oracle/geometry.h"
#include "oracle/routes.h"

namespace fuzz2048 {
namespace {

constexpr int kUsualMoves = 5;
/// Above this, a ten-move search is too slow to climb on.
constexpr int kMaxDeepClimbSize = 6;

int top_rank(const Domain& domain) {
    return std::countr_zero(domain.max_tile);
}

/// A few neighbouring tile values, mostly the lowest, now and then the highest.
struct Palette {
    int lowest = 1;
    int count;

    Palette(Random& random, const Domain& domain, int values)
        : count(std::min(values, top_rank(domain))) {
        const int highest = top_rank(domain) - count + 1;
        const bool is_low = random.percent(55);
        if (!is_low) lowest = random.percent(40) ? highest : random.between(1, highest);
    }

    Tile pick(Random& random) const { return Tile{1} << (lowest + random.below(count)); }
    Tile largest() const { return Tile{1} << (lowest + count - 1); }
};

int any_size(Random& random, const Domain& domain) {
    return random.between(domain.min_size, domain.max_size);
}

int small_size(Random& random, const Domain& domain) {
    return std::clamp(random.percent(5) ? 1 : random.between(2, 5), domain.min_size,
                      domain.max_size);
}

int large_size(Random& random, const Domain& domain) {
    return random.percent(50) ? domain.max_size : any_size(random, domain);
}

int mostly_small_size(Random& random, const Domain& domain) {
    if (random.percent(25)) return random.percent(20) ? domain.max_size : any_size(random, domain);
    return std::clamp(random.between(3, 6), domain.min_size, domain.max_size);
}

Board uniform_board(Random& random, const Domain& domain, int size) {
    Board board(size);
    for (Tile& cell : board.cells()) {
        cell = (Tile{1} << random.between(0, top_rank(domain))) & ~Tile{1};
    }
    return board;
}

Board small_board(Random& random, const Domain& domain, int size) {
    const Palette palette(random, domain, random.between(2, 5));
    const int density = random.between(25, 115);
    Board board(size);
    for (Tile& cell : board.cells()) cell = random.percent(density) ? palette.pick(random) : 0;
    return board;
}

Board runs_board(Random& random, const Domain& domain, int size) {
    const Palette palette(random, domain, random.between(2, 4));
    const Direction direction = random.pick(kDirections);
    const int gaps = random.between(0, 40);
    Board board(size);
    for (int line = 0; line < size; ++line) {
        for (int at = 0; at < size;) {
            const bool staircase = random.percent(35);
            Tile tile = palette.pick(random);
            for (int step = 0, length = random.between(1, 5); step < length && at < size; ++at) {
                if (random.percent(gaps)) continue;
                if (step++ >= 2 && staircase) tile = std::min(2 * tile, domain.max_tile);
                board.cells()[cell_index(size, direction, line, at)] = tile;
            }
        }
    }
    return board;
}

Tile& cell_often_on_edge(Board& board, Random& random) {
    const auto coordinate = [&](int count) {
        return random.percent(40) ? random.below(2) * (count - 1) : random.below(count);
    };
    const int row = coordinate(board.rows());
    return board.at(row, coordinate(board.columns()));
}

/// The pieces of one large tile, scattered among smaller tiles.
Board scattered_board(Random& random, const Domain& domain, int size) {
    const Palette palette(random, domain, random.between(4, 8));
    std::vector<Tile> pieces(2, palette.largest());
    for (int splits = random.between(1, 5); splits > 0; --splits) {
        Tile& piece = random.percent(60) ? pieces.back() : random.pick(pieces);
        if (piece > 2) pieces.push_back(Tile{piece /= 2});
    }
    const int density = random.percent(35) ? 0 : random.between(5, 90);
    Board board(size);
    for (Tile& cell : board.cells()) {
        cell = random.percent(density) ? std::max<Tile>(2, palette.pick(random) / 8) : 0;
    }
    for (Tile piece : pieces) cell_often_on_edge(board, random) = piece;
    return board;
}

Board start_of_climb(Random& random, const Domain& domain, int size) {
    return random.percent(50) ? scattered_board(random, domain, size)
                              : small_board(random, domain, size);
}

Board tight_board(Random& random, const Domain& domain, int size) {
    const Board start = start_of_climb(random, domain, size);
    if (domain.moves > kUsualMoves && size <= kMaxDeepClimbSize) {
        return climbed(start, random, domain, 40, [&](const Board& board) {
            return domain.moves + 1 - static_cast<int>(best_route(board, domain.moves).size());
        });
    }
    return climbed(start, random, domain, 70 + 3 * size,
                   [](const Board& board) { return fast::reach(board, kUsualMoves).openings; });
}

/// The tiles of a tight board, with two cells swapped so that its answer is just out of reach.
Board near_miss_board(Random& random, const Domain& domain, int size) {
    Board tight = tight_board(random, domain, size);
    const int moves = domain.searches() && size <= kMaxDeepClimbSize ? domain.moves : kUsualMoves;
    const Tile answer = fast::search(tight, moves);
    for (int tries = 0; tries < 60; ++tries) {
        Board board = tight;
        Tile& one = random.pick(board.cells());
        std::swap(one, random.pick(board.cells()));
        if (fast::search(board, moves) < answer) return board;
    }
    return tight;
}

/// Its best route is long, and trails the best tile of each depth. A search that prunes by that
/// tile loses it.
Board slow_start_board(Random& random, const Domain& domain, int size) {
    if (size > kMaxDeepClimbSize) return tight_board(random, domain, size);
    const int moves = std::max(domain.moves, kUsualMoves);
    return climbed(start_of_climb(random, domain, size), random, domain, 40,
                   [&](const Board& start) {
                       int cost = 4 * moves;
                       int depth = 0;
                       for (const Board& board : boards_along(start, best_route(start, moves))) {
                           cost -= board.max_tile() < fast::search(start, depth++) ? 3 : 1;
                       }
                       return cost;
                   });
}

/// All that matters happens on an outer line; the rest is empty or cannot move.
Board edge_board(Random& random, const Domain& domain, int size) {
    Board board(size);
    if (random.percent(65)) {
        for (int cell = 0; cell < size * size; ++cell) {
            board.cells()[cell] = Tile{2} << (cell / size + 2 * (cell % size)) % 5;
        }
    }
    std::vector<Tile> tiles{domain.max_tile};
    for (int splits = random.below(std::min(size, 6)); splits > 0 && tiles.back() > 2; --splits) {
        tiles.push_back(Tile{tiles.back() /= 2});
    }
    if (random.percent(50)) std::reverse(tiles.begin(), tiles.end());
    while (std::ssize(tiles) < size && random.percent(50)) {
        // One draw a statement: compilers evaluate arguments in different orders.
        const int place = random.between(1, static_cast<int>(tiles.size()));
        tiles.insert(tiles.begin() + place, random.percent(50) ? size - tiles.size() : 1, 0);
    }
    const Direction direction = random.pick(kDirections);
    set_line(board, direction, random.below(2) * (size - 1), tiles);
    return board;
}

constexpr auto kFamilies = std::to_array<Family>({
    {"uniform", any_size, uniform_board},               // every size and tile equally likely
    {"small", small_size, small_board},                 // N up to 5, a few tile values
    {"runs", mostly_small_size, runs_board},            // runs of equal tiles, and staircases
    {"tight", mostly_small_size, tight_board},          // very few sequences reach the answer
    {"near-miss", mostly_small_size, near_miss_board},  // a larger tile is just out of reach
    {"edge", large_size, edge_board},                   // decided in an outer row or column
    {"slow-start", small_size, slow_start_board},       // the best sequence trails at first
});

}  // namespace

std::span<const Family> families() {
    return kFamilies;
}

const Family& family_named(std::string_view name) {
    return entry_named(families(), &Family::name, name, "family");
}

void nudge(Board& board, Random& random, const Domain& domain) {
    // It takes the largest of a few cells, since on a wide board the small tiles decide nothing.
    Tile* tile = &random.pick(board.cells());
    for (int tries = board.shape().cells() / 8; tries > 0; --tries) {
        if (Tile& other = random.pick(board.cells()); other > *tile) tile = &other;
    }
    Tile& other = cell_often_on_edge(board, random);
    switch (random.below(8)) {
        case 0:
            other = 0;
            break;
        case 1:
            other = std::max<Tile>(*tile, 2);
            break;
        case 2:
            other = std::max<Tile>(*tile / 2, 2);
            break;
        case 3:
            other = std::clamp<Tile>(other * 2, 2, domain.max_tile);
            break;
        case 4:
            *tile = *tile / 2 & ~Tile{1};
            break;
        default:
            std::swap(*tile, other);
    }
}

}  // namespace fuzz2048
