/// Named rules that judge a move or a search without trusting any implementation.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "board/case.h"

namespace fuzz2048 {

struct Step {
    const Board& before;
    Direction direction;
    const Board& after;
};

/// A step with no spawn, whose answer has its score, "moved" and "game over".
struct ReportedStep {
    const Board& before;
    Direction direction;
    const Answer& answer;
};

/// A move function and the place at which to try it.
struct MoveTrial {
    std::function<Board(const Board&, Direction)> move;
    const Board& board;
    Direction direction;
};

/// A search function and the place at which to try it.
struct SearchTrial {
    std::function<Tile(const Board&, int)> search;
    const Board& board;
    int moves;
};

template <typename Evidence>
struct Invariant {
    std::string_view name;
    bool (*holds)(const Evidence&);
};

/// The names of the invariants that do not hold.
std::vector<std::string> broken_invariants(const Step& step);
std::vector<std::string> broken_invariants(const ReportedStep& step);
std::vector<std::string> broken_invariants(const MoveTrial& trial);
std::vector<std::string> broken_invariants(const SearchTrial& trial);

std::vector<std::string> invariant_names();

}  // namespace fuzz2048
