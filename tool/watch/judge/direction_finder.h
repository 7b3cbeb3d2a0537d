/// Tells which way a step was meant to move, from the other steps that the same code took.
#pragma once

#include "oracle/geometry.h"
#include "tool/watch/judge/mistakes.h"

namespace fuzz2048::watch {

/// A move, and then the turn that the program gives the board.
struct Bearing {
    Direction direction;
    Symmetry turn;
};

class DirectionFinder {
  public:
    DirectionFinder(const Session& session, const Mistakes& slips);

    /// Nothing unless one direction fits better than all others.
    std::optional<Bearing> bearing_of(const SeenMove& move) const;
    Bearing nearest_to(const SeenMove& move) const;
    /// Those that the other steps from its board have not taken.
    std::set<Direction> open_directions(const SeenMove& move) const;
    /// The distinct moves that were made by the rules, a few hundred from each run.
    const std::vector<SeenMove>& right_moves() const { return right_moves_; }

  private:
    /// How badly each of four directions, under each of eight turns, fits.
    using Costs = std::array<std::int64_t, 32>;

    /// Of the moves that one piece of code made.
    struct Tally {
        Costs of_right = {};
        Costs of_wrong = {};
        int right_count = 0;
        int wrong_count = 0;

        bool is_mixed() const;
        std::optional<Bearing> certain() const;
    };

    std::vector<std::size_t> possible_turns(const SeenMove& move) const;
    Costs costs_of(const SeenMove& move) const;
    std::vector<int> code_of(const SeenMove& move) const;
    const Tally& tally_of(const SeenMove& move) const;
    void rule_out_siblings(const SeenMove& move, Costs& costs) const;

    const Session& session_;
    std::vector<SeenMove> right_moves_;
    bool turns_ = false;
    std::map<std::pair<const WatchedRun*, int>, std::vector<int>> groups_;
    std::map<std::vector<int>, Tally> tallies_;
};

}  // namespace fuzz2048::watch
