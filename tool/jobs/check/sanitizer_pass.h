/// A short pass of a C or C++ solution under ASan and UBSan, for what right answers can hide.
#pragma once

#include "harness/hunt/hunt.h"
#include "tool/jobs/check/candidate.h"

namespace fuzz2048 {

/// Runs the ledger's failing boards, or else some of `opening`. Undefined behaviour is only a
/// warning while every answer is right, unless the judging is strict.
void run_under_sanitizers(const Candidate& candidate, const Judging& judging,
                          const std::vector<Case>& opening, Plan plan, Ledger& ledger);

}  // namespace fuzz2048
