// Baekjoon 12094: as 12100, within ten moves. Wrong pruning shows where the best line starts
// slowly.
#include "harness/problems/problem.h"

namespace fuzz2048 {

Problem boj_12094() {
    Problem problem = boj_12100();
    problem.name = "boj-12094";
    problem.title = "2048 (Hard)";
    problem.domain.moves = 10;
    problem.sample.front().task = Search{10};
    problem.families = {"slow-start", "tight", "small",  "slow-start",
                        "near-miss",  "edge",  "uniform"};
    problem.boards_for_class = 40;
    return problem;
}

}  // namespace fuzz2048
