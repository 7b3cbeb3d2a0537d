/// After a wrong answer, a crash or a time limit, watches the program play and adds what was seen
/// to its findings.
#pragma once

#include "tool/jobs/program/tested_program.h"

namespace fuzz2048 {

constexpr bool can_be_watched(Kind kind) {
    return is_wrong_result(kind) || kind == Kind::RuntimeError || kind == Kind::TimeLimit;
}

/// A fault of a sort that the stored finding showed, if the program still has one on its boards.
/// Throws an Unwatchable if that cannot be told.
std::optional<Sighting> seen_again(const Finding& stored, const TestedProgram& tested,
                                   const Job& job);

}  // namespace fuzz2048
