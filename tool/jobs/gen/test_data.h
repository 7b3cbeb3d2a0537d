/// Writes cases to files, and never over a file that it did not write.
#pragma once

#include "harness/compare/examiner.h"
#include "tool/os/files.h"

namespace fuzz2048 {

/// Numbered `.in` and `.out` pairs. Throws an Error, before it writes any, if one is in the way.
void write_pairs(const Path& folder, const Problem& problem, std::size_t count,
                 const Examiner::Series& series, int jobs);

/// Works out `suite.txt`, `deep.txt` and `witnesses.txt` anew. Returns how many boards they hold.
std::size_t distil_into(const Path& folder, int jobs);

}  // namespace fuzz2048
