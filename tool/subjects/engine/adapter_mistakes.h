/// Finds the one mistake of an adapter that accounts for every answer to some moves.
#pragma once

#include "board/case.h"
#include "board/helpers/remark.h"

namespace fuzz2048 {

/// Empty where the engine is right, or is itself at fault.
Remark mistake_in_moves(const Case& moves, const std::vector<Answer>& answers, bool spawns);

bool seems_to_spawn(const Case& moves, const std::vector<Answer>& answers);

/// The first answer of each game is to its start, and each later one to the next direction.
struct PlayedGame {
    std::vector<Answer> answers;
    std::vector<Direction> directions;
};
Remark mistake_in_games(const std::vector<PlayedGame>& games);

}  // namespace fuzz2048
