/// Tests a 2048 move or search from any test framework, in the caller's own process and thread.
/// Link with fuzz2048::testing. docs/library.md is the manual.
#pragma once

#include <fuzz2048/direction.h>

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace fuzz2048 {

/// A square board, from the top row down. A cell holds a tile's face value, or 0.
using Rows = std::vector<std::vector<std::uint64_t>>;

/// Gives the board after one move.
using Mover = std::function<Rows(Rows, Direction)>;
/// Gives the largest tile that can be reached within that many moves.
using Searcher = std::function<std::uint64_t(Rows, int moves)>;

struct MoveOptions {
    std::uint64_t seed = 1;
    int runs = 10000;
    int min_size = 4;
    int max_size = 4;
    std::uint64_t max_tile = 32768;  ///< no larger tile is given, or made by a move
    bool spawns = false;             ///< a move that changes the board adds a 2 or a 4
};

struct SearchOptions {
    std::uint64_t seed = 1;
    int runs = 100;  ///< for each number of moves
    int min_size = 1;
    int max_size = 8;
    std::uint64_t max_tile = 1024;  ///< no larger tile is given
    int moves = 5;                  ///< this is tried first, and then each smaller number down to 1
};

struct Report {
    bool passed = false;
    std::string text;   ///< the smallest failing board, drawn; or what was tried
    std::string fault;  ///< an id of the catalogue, or empty
    Rows board;         ///< the smallest failing board, or empty
};

/// An exception from the function is a finding. Options out of range throw std::invalid_argument.
Report test_move(const Mover& move, const MoveOptions& options = {});
Report test_search(const Searcher& search, const SearchOptions& options = {});

}  // namespace fuzz2048
