/// The boards that one run of a search reached, and how many moves it took to reach them.
#pragma once

#include <functional>

#include "tool/watch/segments/session.h"

namespace fuzz2048::watch {

struct SearchNode {
    int board;
    int parent = kNone;
    int moves = 0;            ///< the moves that led here
    int changes = 0;          ///< those of them that changed the board
    bool is_searched = true;  ///< false if the program made the board but did not go on from it
};

struct SearchTree {
    SearchTree(const Session& session, const WatchedRun& watched);

    Tile largest_of(const SearchNode& node) const { return run.trace.board(node.board).max_tile(); }
    /// The wanted node with the largest tile after the fewest changes, or the root if none is
    /// wanted.
    const SearchNode& best(const std::function<bool(const SearchNode&)>& wanted) const;
    int longest_sequence() const;
    /// Says how many moves and sequences were played, and how many a full search plays.
    Remark effort() const;

    const WatchedRun& run;
    bool knows_sequences;  ///< a queue does not tell which of two equal boards a move starts from
    /// The input is first, and then comes what each move made.
    std::vector<SearchNode> nodes;
};

}  // namespace fuzz2048::watch
