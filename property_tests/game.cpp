#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>
#include <rapidcheck/state.h>

#include "harness/run/implementations.h"
#include "oracle/spec.h"
#include "property_tests/generators.h"

namespace fuzz2048 {
namespace {

/// A game as the specification plays it.
struct Game {
    Board board;
    std::vector<Board> earlier = {};
};

/// The same game as each implementation plays it. None of them ever gets another's board.
struct Tables {
    std::vector<Board> boards;
    std::vector<std::vector<Board>> earlier = {};

    void expect(const Board& right) const {
        for (std::size_t at = 0; at < boards.size(); ++at) {
            RC_LOG() << implementations()[at].name << ' ';
            RC_ASSERT(boards[at] == right);
        }
    }
};

using Action = rc::state::Command<Game, Tables>;

struct Move : Action {
    Direction direction = *any_direction();

    void apply(Game& game) const override {
        game.earlier.push_back(game.board);
        game.board = spec::moved(game.board, direction);
    }
    void run(const Game& before, Tables& tables) const override {
        tables.earlier.push_back(tables.boards);
        for (std::size_t at = 0; at < tables.boards.size(); ++at)
            implementations()[at].move(tables.boards[at], direction);
        tables.expect(nextState(before).board);
        const Board& after = tables.boards.front();
        RC_ASSERT(after.sum() == before.board.sum());
        RC_ASSERT(!spec::is_game_over(before.board) || after == before.board);
    }
    void show(std::ostream& out) const override { out << name_of(direction); }
};

struct Spawn : Action {
    explicit Spawn(const Game& game) : cell(between(0, game.board.shape().cells() - 1)) {}

    int cell;
    Tile tile = *rc::gen::weightedElement<Tile>({{9, 2}, {1, 4}});

    void checkPreconditions(const Game& game) const override {
        RC_PRE(cell < game.board.shape().cells() && game.board.cells()[cell] == 0U);
    }
    void apply(Game& game) const override { game.board.cells()[cell] = tile; }
    void run(const Game&, Tables& tables) const override {
        for (Board& board : tables.boards) board.cells()[cell] = tile;
    }
    void show(std::ostream& out) const override { out << "spawn " << tile << " on cell " << cell; }
};

/// An implementation that keeps anything between its moves goes wrong after this.
struct Undo : Action {
    void checkPreconditions(const Game& game) const override { RC_PRE(!game.earlier.empty()); }
    void apply(Game& game) const override {
        game.board = game.earlier.back();
        game.earlier.pop_back();
    }
    void run(const Game&, Tables& tables) const override {
        tables.boards = tables.earlier.back();
        tables.earlier.pop_back();
    }
    void show(std::ostream& out) const override { out << "undo"; }
};

/// A search must leave the game as it was.
struct Hint : Action {
    int moves = between(0, 2);

    void run(const Game& game, Tables& tables) const override {
        const Tile right = spec::search(game.board, moves);
        for (std::size_t at = 0; at < tables.boards.size(); ++at)
            RC_ASSERT(implementations()[at].search(tables.boards[at], moves) == right);
        tables.expect(game.board);
    }
    void show(std::ostream& out) const override { out << "search " << moves << " moves"; }
};

RC_GTEST_PROP(Games, EveryImplementationFollowsTheModel, ()) {
    const Game game{*boards(2, 5)};
    Tables tables{std::vector(implementations().size(), game.board)};
    rc::state::check(
        game, tables,
        rc::state::gen::execOneOfWithArgs<Move, Move, Move, Spawn, Spawn, Undo, Hint>());
}

}  // namespace

}  // namespace fuzz2048
