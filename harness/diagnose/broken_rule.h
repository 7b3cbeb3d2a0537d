/// The rule that a wrong move breaks, in plain words.
#pragma once

#include "board/helpers/remark.h"
#include "board/helpers/strings.h"
#include "oracle/invariants.h"

namespace fuzz2048 {

/// What the move does and what the rules ask, as in "merges the wrong pair; of three equal tiles,
/// the two nearest the wall must merge". It says more only where the two boards prove it.
Remark broken_rule(const Step& step);
/// Only what is true of every move that breaks these invariants, for a board that may hold a spawn.
Remark broken_rule(const Words& invariants);
/// The part of such a sentence that says what the move does.
Remark mistake_in(const Remark& broken_rule);

}  // namespace fuzz2048
