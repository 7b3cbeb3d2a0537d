#include "harness/faults/narrow.h"

#include <algorithm>
#include <utility>

#include "oracle/fast.h"
#include "oracle/geometry.h"

namespace fuzz2048 {
namespace {

using Effect = NarrowFault::Effect;

template <typename Value>
bool allows(const std::optional<Value>& condition, Value value) {
    return !condition || *condition == value;
}

void slide_with(const NarrowFault& fault, Board& board, Direction direction, int line) {
    const LineCells cells(board.shape(), direction, line);
    std::array<Tile, kMaxSize + 2> tiles{};
    int count = 0;
    int packed = 0;
    for (int at = 0; at < cells.length; ++at) {
        const Tile tile = std::exchange(board.cells()[cells.cell(at)], 0);
        if (tile != 0 && count == at) ++packed;
        if (tile != 0) tiles[count++] = tile;
    }
    const auto cell = [&](int place) -> Tile& { return board.cells()[cells.cell(place)]; };
    for (int read = 0, written = 0; read < count; ++read, ++written) {
        const Tile tile = cell(written) = tiles[read];
        if (tiles[read + 1] != tile) continue;
        const bool is_in_place =
            !fault.place || (read == *fault.place && written == read && read < packed);
        const bool strikes = is_in_place && allows(fault.direction, direction) &&
                             allows(fault.line, line) && allows(fault.tile, tile);
        if (strikes && fault.effect == Effect::SkipsMerge) continue;
        cell(written) += tiles[++read];
        if (strikes && fault.effect == Effect::MergesWithNext && tiles[read + 1] == 2 * tile)
            cell(written) += tiles[++read];
        if (strikes && fault.effect == Effect::MergesWithPrevious && written > 0 &&
            cell(written - 1) == 2 * tile) {
            cell(written) = 0;
            cell(--written) *= 2;
        }
    }
}

/// Where a search with the fault has come to.
struct FaultyPlay {
    const NarrowFault& fault;
    Board board;
    Route route = {};
    int slides = 0;

    /// Returns false if the fault keeps the search from making that move.
    bool make(Direction direction) {
        const bool strikes = allows(fault.move, static_cast<int>(route.size()));
        const int tiles = board.tile_count();
        for (int line = 0; line < board.size(); ++line) slide_with(fault, board, direction, line);
        route.push_back(direction);
        slides = board.tile_count() == tiles ? slides + 1 : 0;
        if (strikes && fault.effect == Effect::SkipsSlides) return slides < fault.slides;
        return !strikes || !fault.skips_end_of(route);
    }
};

bool reaches_along(const Route& route, FaultyPlay play, Tile goal) {
    for (Direction direction : route) {
        if (!play.make(direction)) return false;
    }
    return play.board.max_tile() >= goal;
}

/// Whether the faulty search reaches `goal`. It also says yes once `boards_left` runs out.
bool may_reach(const FaultyPlay& play, int moves, Tile goal, int& boards_left) {
    if (play.board.max_tile() >= goal) return true;
    if (--boards_left < 0) return true;
    const bool moves_rightly =
        play.fault.effect != Effect::SkipsMerge && !play.fault.merges_again();
    const int doublings = play.fault.merges_again() ? 2 * moves : moves;
    const auto bound = moves_rightly ? fast::search : fast::upper_bound;
    if (moves == 0 || bound(play.board, std::min(doublings, kMaxMoves)) < goal) return false;
    return std::any_of(kDirections.begin(), kDirections.end(), [&](Direction direction) {
        FaultyPlay next = play;
        return next.make(direction) && (moves_rightly || next.board != play.board) &&
               may_reach(next, moves - 1, goal, boards_left);
    });
}

void add_faults_of_merging(std::vector<NarrowFault>& faults, int max_size, Tile max_tile) {
    for (Effect effect : {Effect::MergesWithNext, Effect::MergesWithPrevious, Effect::SkipsMerge}) {
        for (Direction direction : kDirections) {
            const auto add = [&]() -> NarrowFault& {
                return faults.emplace_back(NarrowFault{.effect = effect, .direction = direction});
            };
            for (int line = 0; line < max_size; ++line) add().line = line;
            for (int place = 0; place + 1 < max_size; ++place) add().place = place;
            const Tile top = effect == Effect::SkipsMerge ? 4 * max_tile : max_tile / 2;
            for (Tile tile = 2; tile <= top; tile *= 2) add().tile = tile;
        }
    }
}

void add_faults_of_one_size(std::vector<NarrowFault>& faults, int size) {
    for (Effect effect :
         {Effect::MoveShort, Effect::MoveExtra, Effect::MergesWithNext, Effect::MergesWithPrevious})
        faults.push_back({effect, size});
    for (Direction direction : kDirections)
        faults.push_back({.effect = Effect::SkipsPattern, .size = size, .patterns = {{direction}}});
}

std::vector<Route> images_of(const Route& pattern) {
    std::vector<Route> images;
    for (const Symmetry& turn : kSymmetries) {
        for (Direction& direction : images.emplace_back(pattern)) direction = turn(direction);
    }
    return images;
}

void add_faults_of_routes(std::vector<NarrowFault>& faults, int moves) {
    // Each pattern is also added with all its turns and mirror images, since a program that prunes
    // by mistake mostly does so in every direction. A board may expose that where none exposes the
    // single pattern.
    const auto add_pattern = [&](const Route& pattern) {
        if (pattern.front() == Direction::Left)
            faults.push_back({.effect = Effect::SkipsPattern, .patterns = images_of(pattern)});
        faults.push_back({.effect = Effect::SkipsPattern, .patterns = {pattern}});
    };
    for (Direction first : kDirections) {
        for (int move = 0; move + 1 < moves; ++move)
            faults.push_back({.effect = Effect::SkipsPattern, .move = move, .patterns = {{first}}});
        for (Direction second : kDirections) {
            add_pattern({first, second});
            for (Direction third : kDirections) add_pattern({first, second, third});
        }
    }
    for (int count = 1; count < moves; ++count) {
        faults.push_back({.effect = Effect::SkipsSlides, .slides = count});
        faults.push_back({.effect = Effect::SkipsSlides, .move = count - 1, .slides = 1});
    }
}

}  // namespace

bool NarrowFault::skips_end_of(const Route& route) const {
    return std::any_of(patterns.begin(), patterns.end(), [&](const Route& pattern) {
        return route.size() >= pattern.size() &&
               std::equal(pattern.rbegin(), pattern.rend(), route.rbegin());
    });
}

int NarrowFault::least_size() const {
    const int tiles = effect == Effect::MergesWithNext ? 3 : 2;
    return size.value_or(std::max(line.value_or(0) + 1, place.value_or(0) + tiles));
}

std::vector<NarrowFault> narrow_faults(int max_size, Tile max_tile, int moves) {
    std::vector<NarrowFault> faults;
    for (int size = 2; size <= max_size; ++size) add_faults_of_one_size(faults, size);
    add_faults_of_routes(faults, moves);
    add_faults_of_merging(faults, max_size, max_tile);
    std::erase_if(faults, [&](const NarrowFault& fault) { return fault.least_size() > max_size; });
    return faults;
}

SolvedBoard::SolvedBoard(Board start, int most_moves)
    : board(std::move(start)),
      moves(most_moves),
      route(best_route(board, moves)),
      answer(boards_along(board, route).back().max_tile()) {}

bool SolvedBoard::exposes(const NarrowFault& fault) const {
    constexpr int kMostBoardsLookedAt = 5000;
    constexpr int kLargestSizeSearched = 6;
    if (!allows(fault.size, board.size()) || fault.least_size() > board.size()) return false;
    if (fault.effect == Effect::MoveShort) return std::ssize(route) == moves;
    if (fault.effect == Effect::MoveExtra) return fast::search(board, moves + 1) > answer;
    const FaultyPlay start{fault, board};
    int boards_left = kMostBoardsLookedAt;
    if (fault.merges_again() && board.size() <= kLargestSizeSearched)
        return may_reach(start, moves, 2 * answer, boards_left) && boards_left >= 0;
    // On a larger board only the routes along a staircase are tried.
    if (fault.merges_again()) {
        return std::any_of(kDirections.begin(), kDirections.end(), [&](Direction direction) {
            return allows(fault.direction, direction) &&
                   reaches_along(Route(moves, direction), start, 2 * answer);
        });
    }
    return !reaches_along(route, start, answer) && !may_reach(start, moves, answer, boards_left);
}

}  // namespace fuzz2048
