/// Somebody's built solution to a judge's problem, as a Subject.
#pragma once

#include <atomic>
#include <memory>
#include <mutex>

#include "tool/subjects/program/kept_runtime.h"

namespace fuzz2048 {

class Program final : public Subject {
  public:
    /// Lines besides the answer are passed over, and the reply tells of them.
    Program(std::string name, Build build, const Problem& problem)
        : name_(std::move(name)), build_(std::move(build)), problem_(problem), runtime_(build_) {}

    /// `test` is called at the first breakdown that the machine may have caused, and throws if so.
    void set_machine_test(std::function<void()> test) { test_machine_ = std::move(test); }

    std::string name() const override { return name_; }
    Reply ask(const Case& questions) override;
    Reply ask_afresh(const Case& questions) override;
    bool is_quick() const override { return build_.is_quick; }

    const Build& build() const { return build_; }
    /// The smallest case to which it has printed other lines besides the answer.
    std::optional<Case> case_with_extra_lines() const {
        const std::scoped_lock lock(mutex_);
        return case_with_extra_lines_;
    }
    /// Whether a plain run has opened a file that was then pointed at standard input or output.
    bool used_local_file() const { return used_local_file_; }
    /// Whether a plain run has told of a call that the sandbox may have refused.
    bool met_refusal() const { return met_refusal_; }

    const KeptRuntime& runtime() const { return runtime_; }
    /// The most time, and the most memory, that a plain run took.
    Cost peak_cost() const {
        const std::scoped_lock lock(mutex_);
        return peak_cost_;
    }
    /// Throws an Error if the machine cannot start it.
    ProgramRun run_plainly(std::string_view input);

  private:
    Reply reply_from(const ProgramRun& run, const Case& questions);
    Breakdown breakdown_in(const ProgramRun& run) const;
    void require_start(const ProgramRun& run) const;
    void rule_out_machine(const ProgramRun& run, Kind kind);

    std::string name_;
    Build build_;
    const Problem& problem_;
    KeptRuntime runtime_;
    std::atomic<bool> used_local_file_{false};
    std::atomic<bool> met_refusal_{false};
    mutable std::mutex mutex_;
    Cost peak_cost_;
    std::optional<Case> case_with_extra_lines_;
    std::function<void()> test_machine_;
    bool has_tested_machine_ = false;
    Pool<Runner> launchers_;
};

}  // namespace fuzz2048
