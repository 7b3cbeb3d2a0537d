/// A caller's function as a Subject. What it throws is a breakdown.
#pragma once

#include <fuzz2048/testing.h>

#include <memory>

#include "harness/run/subject.h"

namespace fuzz2048 {

/// The function must outlive the subject.
std::unique_ptr<Subject> subject_for(const Mover& move);
std::unique_ptr<Subject> subject_for(const Searcher& search, int moves);

}  // namespace fuzz2048
