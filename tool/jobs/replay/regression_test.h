/// A finding as a test for the project that has the fault: GoogleTest, unittest or node:test.
#pragma once

#include "tool/languages/source.h"

namespace fuzz2048 {

/// Throws an Error for a source that has no such framework.
std::string regression_test(const Source& source, const Finding& finding);

}  // namespace fuzz2048
