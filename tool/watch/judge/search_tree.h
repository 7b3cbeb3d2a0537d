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
    /// The input, and each board after it that a move changed on the way to this node.
    std::vector<Board> way_to(int node) const;
    /// The shortest way to a board from which the program made the very move of this segment.
    std::vector<Board> way_to(const Segment& move) const;
    /// Says how many moves and sequences were played. It is empty if those are a full search's.
    Remark effort() const;

    const WatchedRun& run;
    bool knows_sequences;  ///< a queue does not tell which of two equal boards a move starts from
    /// The input is first, and then comes what each move made.
    std::vector<SearchNode> nodes;
    std::vector<int> starts;  ///< the node from which each segment starts
    /// In a queue, the very board from which each was first made. A node's may be a turn of it.
    std::map<int, int> made_from{{BoardTrace::kInput, kNone}};
};

}  // namespace fuzz2048::watch
