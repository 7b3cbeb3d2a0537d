/// What shows only over many moves, in an engine whose board is set for each.
#pragma once

#include "harness/games/games.h"

namespace fuzz2048 {

/// Whether it ends the game after an idle move on a full board, and never on one with room. On set
/// boards that fault looks like a rule about idle moves, since only an idle move leaves one full.
bool ends_only_on_full_boards(Subject& engine, const Domain& domain);

/// Moves that make the winning tile, after which a spawn often leaves no move.
std::vector<Case> nearly_won_and_dead(const Domain& domain);

/// Tries moves that make each winning tile, and moves that change nothing, among others.
Conventions conventions_of(Subject& engine, const Domain& domain, bool tells_wins,
                           const Deadline& deadline);

/// Asks `series.games` cases one after another, so that one process throws all the dice.
void count_spawns(Subject& engine, const Domain& domain, const GameSeries& series,
                  Referee& referee);

/// The boards that suit an engine.
constexpr std::array<std::string_view, 4> kEngineFamilies{"small", "runs", "uniform", "edge"};

}  // namespace fuzz2048
