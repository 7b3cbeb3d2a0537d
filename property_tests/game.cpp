#include <rapidcheck.h>
#include <rapidcheck/state.h>

#include "oracle/spec.h"
#include "property_tests/generators.h"
#include "property_tests/tested.h"

namespace fuzz2048 {
namespace {

/// A game as the specification plays it.
struct Game {
    Board board;
    std::vector<Board> earlier = {};
};

/// The same game as the implementation plays it. It never gets the specification's board.
struct Table : Game {
    Tested* tested;
};

using Action = rc::state::Command<Game, Table>;

struct Move : Action {
    Direction direction = *any_direction();

    void apply(Game& game) const override {
        game.earlier.push_back(game.board);
        game.board = spec::moved(game.board, direction);
    }
    void run(const Game& before, Table& table) const override {
        table.earlier.push_back(table.board);
        table.board = table.tested->moved(table.board, direction);
        const Board& after = table.board;
        RC_ASSERT(after == nextState(before).board);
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
    void run(const Game&, Table& table) const override { apply(table); }
    void show(std::ostream& out) const override { out << "spawn " << tile << " on cell " << cell; }
};

/// An implementation that keeps anything between its moves goes wrong after this.
struct Undo : Action {
    void checkPreconditions(const Game& game) const override { RC_PRE(!game.earlier.empty()); }
    void apply(Game& game) const override {
        game.board = game.earlier.back();
        game.earlier.pop_back();
    }
    void run(const Game&, Table& table) const override { apply(table); }
    void show(std::ostream& out) const override { out << "undo"; }
};

/// A search must leave nothing behind that changes the next move.
struct Hint : Action {
    int moves = between(0, 2);

    void run(const Game& game, Table& table) const override {
        RC_ASSERT(table.tested->search(table.board, moves) == spec::search(game.board, moves));
    }
    void show(std::ostream& out) const override { out << "search " << moves << " moves"; }
};

}  // namespace

void plays_as_the_model_does(Tested& tested) {
    const Game game{*boards(2, 5)};
    Table table{game, &tested};
    rc::state::check(
        game, table,
        rc::state::gen::execOneOfWithArgs<Move, Move, Move, Spawn, Spawn, Undo, Hint>());
}

}  // namespace fuzz2048
