#include "oracle/routes.h"

#include "oracle/fast.h"
#include "oracle/spec.h"

namespace fuzz2048 {
namespace {

struct RouteFinder {
    Tile goal;
    std::size_t limit;
    Route route = {};
    std::vector<Route> found = {};

    void extend(const Board& board, int moves) {
        if (board.max_tile() >= goal) return found.push_back(route);
        for (Direction direction : kDirections) {
            if (found.size() == limit) return;
            const Board after = spec::moved(board, direction);
            if (after == board || fast::search(after, moves - 1) < goal) continue;
            route.push_back(direction);
            extend(after, moves - 1);
            route.pop_back();
        }
    }
};

}  // namespace

Route best_route(const Board& board, int moves) {
    const Tile goal = fast::search(board, moves);
    int needed = 0;
    while (fast::search(board, needed) < goal) ++needed;
    return all_best_routes(board, needed, 1).at(0);
}

std::vector<Route> all_best_routes(const Board& board, int moves, std::size_t limit) {
    RouteFinder finder{fast::search(board, moves), limit};
    finder.extend(board, moves);
    return std::move(finder.found);
}

std::vector<Board> boards_along(const Board& board, const Route& route) {
    std::vector<Board> boards{board};
    for (Direction direction : route) boards.push_back(spec::moved(boards.back(), direction));
    return boards;
}

}  // namespace fuzz2048
