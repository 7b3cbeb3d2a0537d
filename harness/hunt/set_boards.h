/// What shows only over many moves, in an engine whose board is set for each.
#pragma once

#include "harness/hunt/games.h"

namespace fuzz2048 {

/// Tries moves that make each winning tile, and moves that change nothing, among others.
Conventions conventions_of(Subject& engine, const Domain& domain, const Deadline& deadline);

/// Asks `match.games` cases one after another, so that one process throws all the dice.
void count_spawns(Subject& engine, const Domain& domain, const Match& match, Referee& referee);

/// The boards that suit an engine.
constexpr std::array<std::string_view, 4> kEngineFamilies{"small", "runs", "uniform", "edge"};

}  // namespace fuzz2048
