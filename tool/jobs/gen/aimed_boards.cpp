#include "tool/jobs/gen/aimed_boards.h"

#include <algorithm>
#include <bit>
#include <numeric>

#include "harness/generate/families.h"
#include "harness/generate/suite.h"
#include "oracle/fast.h"
#include "oracle/geometry.h"
#include "oracle/spec.h"

namespace fuzz2048 {
namespace {

constexpr int kLargestSizeOfFamilies = 7;

/// Where a board is to have its first merge.
struct FirstMerge {
    Direction direction;
    int line;
    int place;
};

/// Tiles below `limit`, of which no two neighbours are equal, on that share of the cells.
Board background(int size, Tile limit, int percent, Random& random) {
    const int ranks = std::max(std::countr_zero(limit) - 1, 3);
    Board board(size);
    for (int row = 0; row < size; ++row) {
        for (int column = 0; column < size; ++column) {
            Tile& cell = board.at(row, column);
            if (!random.percent(percent)) continue;
            while (cell == 0 || (row > 0 && cell == board.at(row - 1, column)) ||
                   (column > 0 && cell == board.at(row, column - 1)))
                cell = Tile{2} << random.below(ranks);
        }
    }
    return board;
}

/// A full board on which a line that shifts by a cell or two still meets no equal tile.
Board lattice(int size, Random& random) {
    constexpr int kRanks = 8;
    const int first = random.below(kRanks);
    Board board(size);
    for (int row = 0; row < size; ++row) {
        for (int column = 0; column < size; ++column)
            board.at(row, column) = Tile{2} << (first + 3 * row + column) % kRanks;
    }
    return board;
}

/// At ten moves, a large board is quick to search only if few moves change it.
bool needs_lattice(int size, const Domain& domain) {
    return is_deep(domain) && size > kLargestSizeOfFamilies;
}

/// Follows one tile through a route, and gives it an equal tile to meet in each move. The partner
/// is whichever tile of the start lies beside it by then, with its value changed.
class MergeChain {
  public:
    MergeChain(Board start, int head) : start_(start), now_(std::move(start)), head_(head) {
        std::iota(origins_.begin(), origins_.end(), 0);
    }

    const Board& start() const { return start_; }

    /// Changes the `nth` tile behind the followed one, or before it if that is negative.
    void give_partner(Direction direction, int nth, Tile max_tile) {
        const int line = is_sideways(direction) ? head_ / now_.size() : head_ % now_.size();
        std::vector<int> cells;
        for (int at = 0; at < now_.size(); ++at) {
            const int cell = cell_index(now_.shape(), direction, line, at);
            if (now_.cells()[cell] != 0) cells.push_back(cell);
        }
        const auto place = std::find(cells.begin(), cells.end(), head_) - cells.begin() + nth;
        const Tile tile = now_.cells()[head_];
        if (place < 0 || place >= std::ssize(cells) || tile > max_tile) return;
        if (const int origin = origins_[cells[place]]; origin != kMerged)
            start_.cells()[origin] = now_.cells()[cells[place]] = tile;
    }

    void move(Direction direction) {
        const std::vector<int> origins = origins_;
        const int head = head_;
        for (const spec::Landing& landing : spec::trace(now_, direction)) {
            origins_[landing.cell] = landing.second_source ? kMerged : origins[landing.source];
            if (landing.source == head || landing.second_source == head) head_ = landing.cell;
        }
        now_ = spec::moved(now_, direction);
    }

  private:
    static constexpr int kMerged = -1;

    Board start_;
    Board now_;
    int head_;
    /// For each cell, where its tile lay at the start.
    std::vector<int> origins_ = std::vector<int>(now_.cells().size());
};

/// One tile grows in every move of `route`, so a single missing merge spoils the answer.
Board chain_board(int size, const FirstMerge& merge, const Route& route, Tile first,
                  const Domain& domain, Random& random) {
    Board board =
        needs_lattice(size, domain)
            ? lattice(size, random)
            : background(size, first, random.percent(70) ? 100 : random.below(100), random);
    const int head = cell_index(size, merge.direction, merge.line, merge.place);
    board.cells()[head] = first;
    MergeChain chain(std::move(board), head);
    const int share_of_triples = random.percent(50) ? 0 : 60;
    for (const Direction& direction : route) {
        const int side = &direction == route.data() || random.percent(50) ? 1 : -1;
        chain.give_partner(direction, side, domain.max_tile);
        // With a third equal tile, the opposite move merges another pair.
        if (random.percent(share_of_triples))
            chain.give_partner(direction, side > 0 ? 2 : 1, domain.max_tile);
        chain.move(direction);
    }
    return chain.start();
}

/// Lays tiles such as 8 2 2 4 16 around `merge`, which take one move for each tile after the first
/// two. Returns false if the line has no room for them.
bool lay_staircase(Board& board, const FirstMerge& merge, bool grows_behind, Tile first,
                   const Domain& domain, Random& random) {
    const LineCells line(board.shape(), merge.direction, merge.line);
    int front = merge.place;
    int back = merge.place + 1;
    board.cells()[line.cell(front)] = board.cells()[line.cell(back)] = first;
    for (Tile tile = 2 * first; tile <= first << domain.moves; tile *= 2) {
        const int pieces = static_cast<int>(std::max<Tile>(tile / domain.max_tile, 1));
        const bool fits_behind = back + pieces < line.length;
        if (!fits_behind && front < pieces) return false;
        const bool goes_behind = fits_behind && (grows_behind || front < pieces);
        for (int piece = 0; piece < pieces; ++piece)
            board.cells()[line.cell(goes_behind ? ++back : --front)] = tile / pieces;
        grows_behind = random.percent(50);
    }
    return true;
}

bool changes_tile_from(Tile least, const Board& before, const Board& after) {
    const auto is_kept = [&](Tile old, Tile now) { return old < least || old == now; };
    return !std::equal(before.cells().begin(), before.cells().end(), after.cells().begin(),
                       is_kept);
}

FirstMerge first_merge_for(const NarrowFault& fault, int size, Random& random) {
    // A tile in a corner lies at a far place of two directions.
    const int line = random.percent(50) ? random.below(size) : random.below(2) * (size - 1);
    const Direction direction = fault.direction.value_or(random.pick(kDirections));
    return {direction, fault.line.value_or(line), fault.place.value_or(random.below(size - 1))};
}

/// Staircases that each need one move too many, so any second merge in them raises the answer. The
/// first is for the last of `faults`, and the others are for as many of the rest as fit.
Board staircase_board(const std::vector<NarrowFault>& faults, int size, Tile first,
                      const Domain& domain, Random& random) {
    Board board = needs_lattice(size, domain)
                      ? lattice(size, random)
                      : background(size, first, first > 8 || random.percent(50) ? 100 : 0, random);
    const Tile above_background = std::max<Tile>(needs_lattice(size, domain) ? 512 : first, 16);
    int searches_left = is_deep(domain) ? 6 : 200;
    for (auto fault = faults.rbegin(); fault != faults.rend() && searches_left > 0; ++fault) {
        const bool is_wanted = fault->merges_again() && !fault->tile && fault->least_size() <= size;
        if (fault != faults.rbegin() && (!is_wanted || random.percent(50))) continue;
        Board next = board;
        const bool grows_behind = fault->effect == NarrowFault::Effect::MergesWithNext;
        if (!lay_staircase(next, first_merge_for(*fault, size, random), grows_behind, first, domain,
                           random) ||
            changes_tile_from(above_background, board, next))
            continue;
        --searches_left;
        if (fast::search(next, domain.moves) <= first << domain.moves) board = std::move(next);
    }
    return board;
}

/// A tight board, with its tiles doubled until one of them is the largest that is allowed.
Board high_board(int size, const Domain& domain, Random& random) {
    Board board = family_named("tight").board(random, domain, size);
    const Tile factor = domain.max_tile / std::max<Tile>(board.max_tile(), 2) << random.below(5);
    for (Tile& cell : board.cells()) cell = std::min(cell * factor, domain.max_tile);
    return board;
}

/// The percentage of the best routes that the fault leaves. One with spare moves is always left.
int share_of_routes_left(const Board& board, const NarrowFault& fault, int moves) {
    const std::vector<Route> routes = all_best_routes(board, moves, 40);
    const auto is_left = [&](Route route) {
        const bool has_spare_moves = std::ssize(route) < moves;
        while (!route.empty() && !fault.skips_end_of(route)) route.pop_back();
        return has_spare_moves || route.empty();
    };
    return static_cast<int>(100 * std::count_if(routes.begin(), routes.end(), is_left) /
                            std::ssize(routes));
}

/// For the patterns that no single chain of merges needs, such as left, right, left.
Board board_needing_pattern(const NarrowFault& fault, int size, const Domain& domain,
                            Random& random) {
    constexpr int kSteps = 1500;
    return climbed(
        family_named("tight").board(random, domain, size), random, domain, kSteps,
        [&](const Board& board) { return share_of_routes_left(board, fault, domain.moves); });
}

Route route_for(const NarrowFault& fault, const FirstMerge& merge, int moves, Random& random) {
    Route route{merge.direction};
    while (std::ssize(route) < moves) route.push_back(random.pick(kDirections));
    const Route pattern = fault.patterns.empty() ? Route() : random.pick(fault.patterns);
    const int start = fault.move.value_or(random.below(moves - std::ssize(pattern)));
    std::copy(pattern.begin(), pattern.end(), route.begin() + start);
    return route;
}

}  // namespace

Board board_aimed_at(const std::vector<NarrowFault>& faults, int size, const Domain& domain,
                     Random& random) {
    const NarrowFault& fault = faults.back();
    using enum NarrowFault::Effect;
    if (fault.tile >= domain.max_tile && random.percent(50))
        return high_board(size, domain, random);
    if (!fault.patterns.empty() && !fault.size && !is_deep(domain) && random.below(150) == 0)
        return board_needing_pattern(fault, size, domain, random);
    if (size <= kLargestSizeOfFamilies && random.percent(50)) {
        constexpr std::array<std::string_view, 4> kMix{"tight", "near-miss", "small", "runs"};
        return family_named(random.pick(kMix)).board(random, domain, size);
    }
    const bool needs_gain = fault.merges_again() || fault.effect == MoveExtra;
    const bool needs_one_merge =
        fault.effect == SkipsMerge || (fault.size && fault.effect == SkipsPattern);
    const int moves = needs_lattice(size, domain) && needs_one_merge ? 2 : domain.moves;
    const Tile highest = std::max<Tile>((needs_gain ? 1 : 2) * domain.max_tile >> moves, 2);
    const Tile first =
        fault.tile ? std::max<Tile>(std::min(*fault.tile, domain.max_tile) >> random.below(4), 2)
                   : highest;
    if (needs_gain) return staircase_board(faults, size, first, domain, random);
    const FirstMerge merge = first_merge_for(fault, size, random);
    return chain_board(size, merge, route_for(fault, merge, moves, random), first, domain, random);
}

}  // namespace fuzz2048
