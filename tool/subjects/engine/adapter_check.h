/// Tells a mistake in an adapter from a fault in the engine behind it, by trying simple moves.
#pragma once

#include "board/helpers/deadline.h"
#include "harness/problems/problem.h"
#include "tool/subjects/engine/engine_subject.h"

namespace fuzz2048 {

/// Throws an Error where one such mistake accounts for every answer, or the adapter knows only
/// another size. Returns the seconds that a move took.
double check_adapter(Engine& engine, const Domain& domain, const Deadline& deadline = {});

/// The same for whole games, in a process that is ended afterwards.
void check_game_adapter(Engine& engine, const Domain& domain, const Deadline& deadline);

/// The one mistake of an adapter that accounts for every answer, or else an empty remark.
Remark mistake_in_moves(const Case& moves, const std::vector<Answer>& answers, bool spawns);

bool seems_to_spawn(const Case& moves, const std::vector<Answer>& answers);

/// The first answer of each game is to its start, and each later one to the next direction.
struct PlayedGame {
    std::vector<Answer> answers;
    std::vector<Direction> directions;
};
Remark mistake_in_games(const std::vector<PlayedGame>& games);

}  // namespace fuzz2048
