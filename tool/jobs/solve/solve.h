/// The right answers to an input, a batch of boards at a time, so that any file fits in memory.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "harness/problems/problem.h"
#include "harness/run/implementations.h"

namespace fuzz2048 {

struct SolveOptions {
    const Problem& problem;
    const Implementation& solver;
    int moves = 0;  ///< of a search
    int jobs = 1;

    /// Is handed the output, piece by piece and in order.
    std::function<void(std::string_view text)> write;
    /// Is told of each stated answer that the rules do not bear out.
    std::function<void(const Remark& warning)> warn = {};
    /// Is told how many boards are done: at the start, and as they finish. It is called from any
    /// thread, and must not throw.
    std::function<void(std::size_t done, std::size_t total)> progress = {};
    /// Gives the text to add to a question's answer.
    std::function<std::string(const Question&)> explain = {};
};

/// Throws an Error, before anything is written, if any part of the input is invalid.
void solve(std::string bytes, std::string_view source, const SolveOptions& options);

}  // namespace fuzz2048
