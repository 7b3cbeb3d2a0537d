/// Boards as a spreadsheet saves them, in which a blank cell is an empty one.
#pragma once

#include "tool/read/boards/drawings.h"

namespace fuzz2048::pasted {

/// The lines of equally many cells that come next in `lines`, if the first has several cells. They
/// give rows only if they have a blank and make a square, with or without a line for N above it.
std::optional<Drawing> sheet_at(Lines lines);

}  // namespace fuzz2048::pasted
