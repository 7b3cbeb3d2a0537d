/// Include <fuzz2048/rapidcheck.h> in place of this. It is the part of that header which the
/// library defines, and is apart so that the library builds without RapidCheck.
#pragma once

#include <fuzz2048/testing.h>

#include <iosfwd>

namespace fuzz2048 {

/// The names of the invariants that do not hold: of one step, of a move function around a board,
/// and of a search function around a board. docs/fuzzing.md lists them.
std::vector<std::string> broken_invariants(const Rows& before, Direction direction,
                                           const Rows& after);
std::vector<std::string> broken_invariants(const Mover& move, const Rows& rows,
                                           Direction direction);
std::vector<std::string> broken_invariants(const Searcher& search, const Rows& rows, int moves);

// NOLINTNEXTLINE(readability-identifier-naming): RapidCheck looks it up by this name.
void showValue(Direction direction, std::ostream& out);

/// These may change in any release.
namespace detail {
Rows seeded_board(std::uint64_t seed, int min_size, int max_size, std::uint64_t max_tile);
std::vector<Rows> simpler_boards(const Rows& rows, int min_size);
}  // namespace detail

}  // namespace fuzz2048
