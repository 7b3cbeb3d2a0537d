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

}  // namespace fuzz2048
