/// Tells which way a move was meant to go, from the other moves that the same code made.
#pragma once

#include "oracle/geometry.h"
#include "tool/watch/judge/mistakes.h"

namespace fuzz2048::watch {

struct DirectedMove : SeenMove {
    Direction direction;
    Symmetry turn;        ///< what the program does to the board after the move
    bool is_sure = true;  ///< false if the direction is only the nearest

    /// The board that the rules give, turned as the program turns its result.
    Board expected() const;
    bool is_wrong() const { return fingerprint_of(expected()) != fingerprint_of(after()); }
};

/// Keeps at most `most` of the moves, evenly spread over the list.
template <typename Move>
std::vector<Move> thinned(const std::vector<Move>& moves, std::size_t most) {
    const std::size_t count = std::min(moves.size(), most);
    std::vector<Move> kept;
    for (std::size_t at = 0; at < count; ++at) kept.push_back(moves[at * moves.size() / count]);
    return kept;
}

class DirectionFinder {
  public:
    DirectionFinder(const Session& session, const std::vector<SeenMove>& wrong_moves);

    /// Gives nothing unless one direction fits clearly better than all others.
    std::optional<DirectedMove> directed(const SeenMove& move) const;
    /// Goes only by the other moves of its code, so it also directs a move that looks right or does
    /// nothing. It gives nothing for a program that turns its boards.
    std::optional<DirectedMove> directed_by_code(const SeenMove& move) const;
    /// Takes the direction that fits best, however close the others are.
    DirectedMove nearest_to(const SeenMove& move) const;
    /// The directions that no other move from the same board is sure to have taken.
    std::set<Direction> open_directions(const SeenMove& move) const;
    /// The distinct moves that were made by the rules, a few hundred from each run.
    const std::vector<SeenMove>& right_moves() const { return right_moves_; }

    /// How badly each direction fits under each turn. The index is 8 * direction + turn.
    using Costs = std::array<std::int64_t, 32>;

  private:
    /// The summed costs of the moves that one piece of code made.
    struct Tally {
        Costs of_right = {};
        Costs of_wrong = {};
        int right_count = 0;
        int wrong_count = 0;

        bool is_mixed() const;
        std::optional<std::size_t> certain_index() const;
    };

    std::vector<std::size_t> possible_turns(const SeenMove& move) const;
    Costs costs_of(const SeenMove& move) const;
    std::vector<int> code_of(const SeenMove& move) const;
    const Tally& tally_of(const SeenMove& move) const;
    Costs without_taken(const SeenMove& move, Costs costs) const;

    const Session& session_;
    std::vector<SeenMove> right_moves_;
    bool turns_boards_ = false;
    std::map<std::pair<const WatchedRun*, int>, std::vector<int>> groups_;
    std::map<std::vector<int>, Tally> tallies_;
};

}  // namespace fuzz2048::watch
