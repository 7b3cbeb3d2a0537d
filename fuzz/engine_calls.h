/// Calls whichever functions of `engine.h` an adapter defines.
#pragma once

#include "board/case.h"

namespace fuzz2048 {

Answer ask_engine(const Question& question);

/// Speaks the line protocol on the standard streams, until its input ends.
[[noreturn]] void serve();

}  // namespace fuzz2048
