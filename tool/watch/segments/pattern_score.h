/// How much the steps that one viewpoint gives look like a search by the rules.
#pragma once

#include "tool/watch/segments/segments.h"

namespace fuzz2048::watch {

/// The distinct steps that change a board, and the form of the search that they make up.
struct PatternScore {
    MovePattern viewpoint;
    int legal = 0;
    int illegal = 0;
    int deepest = 0;
    int widest = 0;
    bool moves_on_entry = false;
    int restarts = 0;         // steps that go back to the input, less those that do not
    bool has_phases = false;  // one round takes a board through several steps
    int strays = 0;           // steps from a board that no step made
    int steps = 0;
    int drift = 0;  // the cells that all its steps change

    /// `is_whole` if the viewpoint should account for all the boards that its steps start from.
    void add(const BoardTrace& tape, const Outline& outline, bool is_whole);

    /// Steps that fetch the input again are whole sequences. A move passes through it only by
    /// chance.
    bool starts_over() const { return restarts > 0; }
    double score() const { return legal - illegal / 4.0 - drift / 1e7; }
    /// Of a move that is seldom right, the board before is the one nearest to the board after.
    std::pair<int, double> fit() const {
        return {legal >= illegal ? legal : 0, -drift / (steps + 1.0)};
    }
};

/// For fear of a false alarm, one that accounts for every board with no wrong step wins.
std::optional<PatternScore> best_of(const std::vector<PatternScore>& merits);

}  // namespace fuzz2048::watch
