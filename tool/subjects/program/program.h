/// Somebody's built solution to a judge's problem, as a Subject.
#pragma once

#include <atomic>
#include <memory>
#include <mutex>

#include "tool/subjects/program/kept_runtime.h"

namespace fuzz2048 {

class Program final : public Subject {
  public:
    /// With `strict`, lines before the answer are bad output rather than passed over.
    Program(std::string name, Build build, const Problem& problem, bool strict)
        : name_(std::move(name)),
          build_(std::move(build)),
          problem_(problem),
          strict_(strict),
          runtime_(build_) {}

    std::string name() const override { return name_; }
    Reply ask(const Case& questions) override;
    Reply ask_afresh(const Case& questions) override;
    bool is_quick() const override { return build_.is_quick; }

    const Build& build() const { return build_; }
    bool printed_extra_lines() const { return printed_extra_lines_; }
    /// Whether a plain run has opened a file that was then pointed at standard input or output.
    bool used_local_file() const { return used_local_file_; }
    /// Whether a plain run has told of a call that the sandbox may have refused.
    bool met_refusal() const { return met_refusal_; }

    const KeptRuntime& runtime() const { return runtime_; }
    /// The most time, and the most memory, that a plain run took.
    Cost peak_cost() const {
        const std::scoped_lock lock(cost_mutex_);
        return peak_cost_;
    }
    /// Throws an Error if the machine cannot start it.
    ProgramRun run_plainly(std::string_view input);

  private:
    Reply reply_from(const ProgramRun& run, const Case& questions);
    Breakdown breakdown_in(const ProgramRun& run) const;
    void require_start(const ProgramRun& run) const;

    std::string name_;
    Build build_;
    const Problem& problem_;
    bool strict_;
    KeptRuntime runtime_;
    std::atomic<bool> printed_extra_lines_{false};
    std::atomic<bool> used_local_file_{false};
    std::atomic<bool> met_refusal_{false};
    mutable std::mutex cost_mutex_;
    Cost peak_cost_;
    Pool<Runner> launchers_;
};

}  // namespace fuzz2048
