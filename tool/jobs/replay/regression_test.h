/// A finding as a test for the project that has the fault: GoogleTest, unittest or node:test.
#pragma once

#include "tool/jobs/check/candidate.h"
#include "tool/subjects/engine/engine_build.h"

namespace fuzz2048 {

/// Both throw an Error for another language.
std::string test_of_engine(const Finding& finding, const EngineSource& source);
std::string test_of_program(const Finding& finding, const Solution& solution,
                            const Judging& judging);

}  // namespace fuzz2048
