/// Works out how somebody's code died, from what it left on standard error.
#pragma once

#include <string>
#include <string_view>

#include "harness/run/subject.h"

namespace fuzz2048 {

/// From a wait status and standard error: undefined behaviour, out of memory, or a runtime error.
/// A sanitizer's report is placed at its first line in `source`, or else outside system headers.
Breakdown breakdown_of(int status, std::string_view errors, std::string_view source = "");

}  // namespace fuzz2048
