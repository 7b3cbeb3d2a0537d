/// The boards that show a failure, from the failing input to the move that went wrong.
#pragma once

#include "harness/report/blocks.h"

namespace fuzz2048 {

/// `sighting` is what its program was seen to do, or null.
Blocks pictures_of(const Finding& finding, const Sighting* sighting);
/// Whether it was seen on another input than the one that failed.
bool is_on_another_board(const Sighting& sighting, const Finding& finding);
/// A best sequence of moves on the failing board of a search, if any move gains.
Blocks way_to_answer(const Finding& finding);

/// A move, or a best sequence of moves.
Blocks explanation_of(const Question& question);
/// A move by the rules, beside what a fault makes of it.
block::Drawing move_with_fault(const Question& question, const Board& actual);

}  // namespace fuzz2048
