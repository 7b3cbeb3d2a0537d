/// The faults that right answers can hide: undefined behaviour, and extra lines of output. Each has
/// a hunt of its own, so that the hunt for a wrong answer goes on past them.
#pragma once

#include "harness/hunt/hunt.h"
#include "tool/jobs/program/tested_program.h"

namespace fuzz2048 {

/// Fails only where a sanitizer reports. A sanitized run's answers and limits count for nothing.
class SanitizerReports final : public Subject {
  public:
    explicit SanitizerReports(std::unique_ptr<Program> sanitized)
        : sanitized_(std::move(sanitized)) {}

    std::string name() const override { return sanitized_->name(); }
    bool is_quick() const override { return false; }
    Reply ask_afresh(const Case& questions) override;

  private:
    std::unique_ptr<Program> sanitized_;
};

/// Runs the job's failing boards, or else the cases that were `tried`. Throws an Error if the
/// program cannot be built or started with sanitizers.
void look_for_undefined_behaviour(const TestedProgram& tested, const std::vector<Case>& tried,
                                  const Plan& plan, Job& job);

/// Makes a finding of the extra lines that the program has printed so far, if it has.
void pursue_extra_lines(Program& program, const Plan& plan, Job& job);

}  // namespace fuzz2048
