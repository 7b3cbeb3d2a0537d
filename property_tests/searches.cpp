// The routes to an answer, and what only `fast` has.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "oracle/fast.h"
#include "oracle/routes.h"
#include "oracle/spec.h"
#include "property_tests/generators.h"

namespace fuzz2048 {
namespace {

RC_GTEST_PROP(Searches, BestRouteReachesTheAnswerAndNoShorterOneDoes, ()) {
    const Board board = *board_to_search();
    const Route route = best_route(board, 5);
    const Tile answer = spec::search(board, 5);
    RC_ASSERT(boards_along(board, route).back().max_tile() == answer);
    if (!route.empty()) {
        RC_ASSERT(spec::search(board, static_cast<int>(route.size()) - 1) < answer);
    }
}

std::vector<Route> routes_to(Tile goal, const Board& board, int moves) {
    if (board.max_tile() == goal) return {Route{}};
    std::vector<Route> routes;
    for (Direction direction : kDirections) {
        const Board after = spec::moved(board, direction);
        if (moves == 0 || after == board) continue;
        for (Route& route : routes_to(goal, after, moves - 1)) {
            route.insert(route.begin(), direction);
            routes.push_back(route);
        }
    }
    return routes;
}

RC_GTEST_PROP(Searches, AllBestRoutesAreListedUpToTheLimit, ()) {
    const Board board = *boards(1, 4);
    const int moves = between(0, 4);
    const auto limit = static_cast<std::size_t>(between(1, 40));
    std::vector<Route> routes = routes_to(spec::search(board, moves), board, moves);
    routes.resize(std::min(routes.size(), limit));
    RC_ASSERT(all_best_routes(board, moves, limit) == routes);
}

TEST(Fast, LetsTheSpecificationPassTheLibrarysTest) {
    const Report report = test_search(
        [](const Rows& rows, int moves) { return spec::search(to_board(rows), moves); });
    EXPECT_TRUE(report.passed) << report.text;
}

RC_GTEST_PROP(Fast, AgreesWithTheSpecificationOnEveryInstructionSet, ()) {
    const Board board =
        *rc::gen::weightedOneOf<Board>({{6, board_to_search()}, {1, boards(1, kMaxSize)}});
    const int moves = between(0, board.size() <= 4    ? 9
                                 : board.size() <= 8  ? 7
                                 : board.size() <= 20 ? 5
                                                      : 3);
    const Direction direction = *any_direction();
    const Tile right = spec::search(board, moves);
    RC_ASSERT(fast::upper_bound(board, moves) >= right);
    for (const std::string& name : fast::instruction_sets()) {
        RC_LOG() << name << ' ';
        const fast::UsingInstructionSet chosen(name);
        Board after = board;
        fast::move(after, direction);
        RC_ASSERT(after == spec::moved(board, direction));
        RC_ASSERT(fast::search(board, moves) == right);
    }
}

int openings_to(Tile goal, const Board& board, int moves) {
    if (moves == 1) return spec::search(board, 1) == goal ? 1 : 0;
    int count = 0;
    for (Direction direction : kDirections) {
        count += openings_to(goal, spec::moved(board, direction), moves - 1);
    }
    return count;
}

/// Generated boards depend on this count, so it must not depend on the machine.
RC_GTEST_PROP(Fast, CountsOpeningsAlikeOnEveryInstructionSet, ()) {
    const Board board = *boards(1, 6);
    const int moves = between(1, 5);
    const int right = openings_to(spec::search(board, moves), board, moves);
    for (const std::string& name : fast::instruction_sets()) {
        const fast::UsingInstructionSet chosen(name);
        RC_ASSERT(fast::reach(board, moves).openings == right);
    }
}

}  // namespace
}  // namespace fuzz2048
