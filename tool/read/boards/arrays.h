/// Boards as JSON, NumPy and PyTorch print them.
#pragma once

#include <string>
#include <string_view>

#include "tool/read/boards/spelling.h"

namespace fuzz2048::pasted {

/// Without `np.array(`, `tensor(` and arguments such as `dtype=int32`.
std::string without_wrappers(std::string line);

/// `2.0` and `2.00e+00` are the tile 2. So is `2.` within brackets; elsewhere it numbers a list.
std::string with_whole_numbers(std::string line, bool bracketed);

/// If `line` opens a row that runs over the next lines, takes those and adds them to it.
void join_wrapped_row(std::string& line, Lines& lines);

/// Whether cells were left out, as in `[2, 0, ..., 0, 4]`.
bool has_omitted_cells(std::string_view line);

/// The `[[...]]` among the other members of an object on one line, or nothing.
std::string_view array_in_object(std::string_view line);

}  // namespace fuzz2048::pasted
