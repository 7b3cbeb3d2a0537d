/// Writes cases to files, and never over a file that it did not write.
#pragma once

#include "harness/compare/examiner.h"
#include "tool/os/files.h"

namespace fuzz2048 {

/// Numbered `.in` and `.out` pairs, in place of all that an earlier run wrote there. Throws an
/// Error, before it writes any, if a file of the user's is in the way.
void write_pairs(const Path& folder, const Problem& problem, std::size_t count,
                 const Examiner::Series& series, int jobs);

/// Works out the board files of `corpus/` anew. Returns how many boards they hold.
std::size_t distil_into(const Path& folder, int jobs);

}  // namespace fuzz2048
