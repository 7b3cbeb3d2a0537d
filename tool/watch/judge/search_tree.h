/// The boards that one run of a search reached, and how many moves it took to reach them.
#pragma once

#include <functional>

#include "tool/watch/segments/session.h"

namespace fuzz2048::watch {

struct SearchNode {
    int board;
    int parent = kNone;
    int moves = 0;    ///< on the way here
    int changes = 0;  ///< those of them that changed the board
    bool is_searched = true;
};

struct SearchTree {
    SearchTree(const Session& session, const WatchedRun& watched);

    Tile largest_of(const SearchNode& position) const {
        return run.tape.board(position.board).max_tile();
    }
    /// Of the wanted positions with the largest tile, the one reached soonest; or else the input.
    const SearchNode& best(const std::function<bool(const SearchNode&)>& wanted) const;
    int longest_sequence() const;
    /// How many moves and sequences were played, beside those of a full search.
    Remark effort() const;

    const WatchedRun& run;
    bool knows_sequences;  ///< a queue does not tell which of two equal boards a move starts from
    /// The input is first, and then comes what each move made.
    std::vector<SearchNode> positions;
};

}  // namespace fuzz2048::watch
