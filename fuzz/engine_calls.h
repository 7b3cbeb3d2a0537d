/// Calls whichever functions of `engine.h` an adapter defines.
#pragma once

#include "board/case.h"

namespace fuzz2048 {

/// Uses the memory that `answer` already has.
void ask_engine(const Question& question, Answer& answer);

/// Speaks the line protocol on the standard streams, until its input ends.
[[noreturn]] void serve();

}  // namespace fuzz2048
