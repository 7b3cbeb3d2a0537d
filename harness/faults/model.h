/// A runnable model of a faulty program: one variant of a fault, in a set of directions.
#pragma once

#include <string>
#include <vector>

#include "harness/faults/fault.h"
#include "oracle/routes.h"

namespace fuzz2048 {

struct Model {
    const Fault* fault;
    const Variant* variant;
    DirectionSet directions;

    bool affects(Direction direction) const {
        return directions[static_cast<std::size_t>(direction)];
    }

    /// Whether a move depends on the "merged" flags that the one before it left.
    bool keeps_flags() const;

    /// Returns the largest tile merged, if the move is the right one. May leave flags on cells.
    Tile move(Board& board, Direction direction) const;

    std::vector<Answer> answer(const Case& questions) const;
    Tile search(const Board& board, int moves) const;

    /// The moves by which the model comes to its answer; none if its search is not one sequence.
    Route route(const Board& board, int moves) const;

    /// The board before the first move and after each, as the model has them.
    std::vector<Board> boards_along(const Board& board, const Route& route) const;
};

/// Every model of a program that searches `moves` moves deep.
std::vector<Model> search_models(int moves);

/// Every model of a program that makes single moves, each affecting all four directions.
std::vector<Model> move_models();

/// Every variant of the faults of that stage, each affecting all four directions.
std::vector<Model> models_of(Stage stage);

/// Reads "merge-twice" or "merge-twice:left,up".
Model model_named(std::string_view name);

}  // namespace fuzz2048
