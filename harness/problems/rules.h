/// What an engine's user declares about its game, beyond the rules of a move.
#pragma once

#include <optional>

#include "board/board.h"

namespace fuzz2048 {

/// The original game's.
constexpr Tile kUsualWin = 2048;
constexpr double kUsualFours = 0.1;

struct Rules {
    bool spawns = false;  ///< a move that changes the board adds a 2 or a 4
    bool games = false;   ///< the engine keeps its own board, and is played in whole games
    int start_tiles = 2;
    std::optional<double> fours = std::nullopt;  ///< the share of 4s, each on any free cell alike
    std::optional<Tile> win = std::nullopt;      ///< the game may end at this tile
    bool illegal_ends = false;                   ///< it may end at a move that changes nothing
    bool any_spawn = false;                      ///< the dice are not tested

    Tile winning_tile() const { return win.value_or(kUsualWin); }
    double share_of_fours() const { return fours.value_or(kUsualFours); }
    Rules with_conventions_of(const Rules& other) const {
        Rules rules = *this;
        if (other.win) rules.win = other.win;
        rules.illegal_ends |= other.illegal_ends;
        rules.any_spawn |= other.any_spawn;
        return rules;
    }
    bool may_end_on(const Board& board) const { return win && board.max_tile() >= *win; }
};

}  // namespace fuzz2048
