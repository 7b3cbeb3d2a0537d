/// Reads the input of a problem of moves, in its judge's own form.
#pragma once

#include <functional>

#include "harness/problems/problem.h"

namespace fuzz2048 {

using VisitQuestion = std::function<void(const Question&)>;

/// One question at a time, for inputs too large to hold. `text` is UTF-8.
void for_each_move(const Problem& problem, std::string_view text, std::string_view source,
                   const VisitQuestion& visit);

Case read_moves(const Problem& problem, std::string bytes, std::string_view source);

}  // namespace fuzz2048
