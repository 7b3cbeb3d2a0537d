/// The boards that one run of a search reached, and how many moves it took to reach them.
#pragma once

#include <functional>

#include "tool/watch/steps/session.h"

namespace fuzz2048::watch {

struct Position {
    int board;
    int parent = kNone;
    int moves = 0;    ///< on the way here
    int changes = 0;  ///< those of them that changed the board
    bool is_searched = true;
};

struct Exploration {
    Exploration(const Session& session, const WatchedRun& watched);

    Tile largest_of(const Position& position) const {
        return run.tape.board(position.board).max_tile();
    }
    /// Of the wanted positions with the largest tile, the one reached soonest; or else the input.
    const Position& best(const std::function<bool(const Position&)>& wanted) const;
    int longest_sequence() const;
    /// How many moves and sequences were played, beside those of a full search.
    Remark effort() const;

    const WatchedRun& run;
    bool knows_sequences;  ///< a queue does not tell which of two equal boards a move starts from
    /// The input is first, and then comes what each move made.
    std::vector<Position> positions;
};

}  // namespace fuzz2048::watch
