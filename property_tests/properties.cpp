// The properties of every implementation.
#include <rapidcheck.h>

#include "oracle/invariants.h"
#include "oracle/spec.h"
#include "property_tests/generators.h"
#include "property_tests/tested.h"

namespace fuzz2048 {
namespace {

void require_right_move(Tested& tested, const Board& board, Direction direction) {
    RC_ASSERT(tested.moved(board, direction) == spec::moved(board, direction));
}

void require_right_search(Tested& tested, const Board& board, int moves) {
    const Tile answer = tested.search(board, moves);
    // The specification would only make the same search again.
    if (tested.implementation.search != spec::search)
        RC_ASSERT(answer == spec::search(board, moves));
}

Mover mover_of(Tested& tested) {
    return
        [&](const Rows& rows, Direction way) { return to_rows(tested.moved(to_board(rows), way)); };
}

Searcher searcher_of(Tested& tested) {
    return [&](const Rows& rows, int moves) { return tested.search(to_board(rows), moves); };
}

void require_invariants(Tested& tested, const Board& board, Direction direction) {
    RC_ASSERT(broken_invariants(Step{board, direction, tested.moved(board, direction)}) == Words{});
    RC_ASSERT(broken_invariants(mover_of(tested), to_rows(board), direction) == Words{});
}

void require_invariants(Tested& tested, const Board& board, int moves) {
    RC_ASSERT(broken_invariants(searcher_of(tested), to_rows(board), moves) == Words{});
}

void moves_rightly(Tested& tested) {
    require_right_move(tested, *boards(), *any_direction());
}

void moves_rightly_in_sequence(Tested& tested) {
    Board own = *boards();
    Board right = own;
    for (Direction direction : *rc::gen::scale(0.2, rc::gen::container<Route>(any_direction()))) {
        own = tested.moved(own, direction);
        right = spec::moved(right, direction);
        RC_ASSERT(own == right);
    }
}

void keeps_invariants_of_moves(Tested& tested) {
    require_invariants(tested, *boards(), *any_direction());
}

void moves_every_short_line(Tested& tested) {
    for_each_short_line([&](const Question& question) {
        require_right_move(tested, question.board, question.direction());
    });
}

void searches_rightly(Tested& tested) {
    const Board board = *board_to_search();
    require_right_search(tested, board, *rc::gen::arbitrary<bool>() ? 5 : between(0, 4));
}

void keeps_invariants_of_searches(Tested& tested) {
    const Board board = *board_to_search();
    require_invariants(tested, board, between(0, 5));
}

/// The invariants of whole functions cost many runs, so only some cases get them.
void plays_wide_boards(Tested& tested) {
    const Board board = *wide_boards();
    const Direction direction = *any_direction();
    const int moves = between(1, 10) == 10 ? 2 : 1;
    require_right_move(tested, board, direction);
    require_right_search(tested, board, moves);
    if (between(1, 25) == 1) require_invariants(tested, board, direction);
    if (between(1, 50) == 1) require_invariants(tested, board, moves);
}

void plays_large_tiles(Tested& tested) {
    const Board board = *boards_of_large_tiles();
    const Direction direction = *any_direction();
    const int moves = between(0, 5);
    require_right_move(tested, board, direction);
    require_right_search(tested, board, moves);
    require_invariants(tested, board, direction);
    if (between(1, 5) == 1) require_invariants(tested, board, moves);
}

void searches_deeply(Tested& tested) {
    for (const Question& question : deep_searches())
        require_right_search(tested, question.board, question.moves());
}

void passes_the_librarys_tests(Tested& tested) {
    const Report moves = test_move(mover_of(tested), {.min_size = 1, .max_size = 6});
    if (!moves.passed) RC_FAIL(moves.text);
    // The library judges a search by `fast`, whose slip must not be laid on another implementation.
    const auto specified = [](const Rows& rows, int left) {
        return spec::search(to_board(rows), left);
    };
    const Report searches = test_search(searcher_of(tested));
    if (!searches.passed && test_search(specified).passed) RC_FAIL(searches.text);
}

constexpr auto kProperties = std::to_array<Property>({
    {"moves as the specification does", moves_rightly},
    {"moves rightly after every move of a sequence", moves_rightly_in_sequence},
    {"keeps every invariant of a move", keeps_invariants_of_moves},
    {"moves every line of up to seven cells over five values", moves_every_short_line, false},
    {"searches as the specification does", searches_rightly},
    {"keeps every invariant of a search", keeps_invariants_of_searches},
    {"plays a game as the model does", plays_as_the_model_does},
    {"moves and searches up to N = 64", plays_wide_boards},
    {"moves and searches with tiles up to 2^40", plays_large_tiles},
    {"searches six to ten moves deep", searches_deeply, false},
    {"passes the library's tests", passes_the_librarys_tests, false},
});

}  // namespace

std::span<const Property> properties() {
    return kProperties;
}

}  // namespace fuzz2048
