/// Cases from the files that users bring.
#pragma once

#include <string>
#include <vector>

#include "board/helpers/remark.h"
#include "harness/problems/problem.h"
#include "tool/os/files.h"

namespace fuzz2048 {

struct UserCases {
    std::vector<Case> cases = {};
    /// Moves that follow each other in the file, as one case each.
    std::vector<Case> sequences = {};
    Remarks warnings = {};        ///< stated answers that the rules do not bear out
    std::vector<int> lines = {};  ///< at which each case starts, where the file is one of boards
};

/// A file in the problem's own input format, or any boards that the reader takes. Where the problem
/// needs a direction and a board has none, it is moved in all four. All must be valid in `domain`.
UserCases read_cases(const Path& path, const Problem& problem, const Domain& domain);

/// A board with a direction is that move. One without is all four moves, and a five-move search.
UserCases read_moves_and_searches(const Path& path, const Domain& moves);

/// The warning for a stated answer that differs from the right one.
Remark stated_answer_warning(std::string_view source, int line, Tile stated, Tile right);

}  // namespace fuzz2048
