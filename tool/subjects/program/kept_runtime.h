/// A runtime that stays up between boards, since starting Java, Node or Python costs more than a
/// small board. It is given up as soon as a plain run differs.
#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <mutex>

#include "harness/run/subject.h"
#include "tool/subjects/build.h"
#include "tool/subjects/pool.h"
#include "tool/subjects/program/runner.h"

namespace fuzz2048 {

class KeptRuntime {
  public:
    using Read = std::function<Reply(const ProgramRun&)>;

    explicit KeptRuntime(const Build& build)
        : build_(build), is_trusted_(!build.kept_run.empty()) {}

    bool is_trusted() const { return is_trusted_; }
    /// Whether it was given up for a reason of its own, and not for the program's failure.
    bool was_unfit() const { return was_unfit_; }

    /// Nothing if the runtime has ended, as it does when it has grown too large.
    std::optional<Reply> ask(const Case& questions, std::string_view input, const Read& read);
    /// Holds a plain run's reply against the one that was given here.
    void check_against(const Case& questions, const Reply& plain);
    void give_up(bool is_unfit);

    /// It hides time and memory, and could end a program more kindly than a plain run. So these
    /// are due a plain run: its lightest case, the lightest of the next size, and its heaviest.
    std::vector<Case> extremes() const;

  private:
    const Build& build_;
    std::atomic<bool> is_trusted_;
    std::atomic<bool> was_unfit_{false};
    Pool<Runner> runners_;
    mutable std::mutex mutex_;
    std::map<std::pair<decltype(weight_of(Case())), std::string>, std::pair<Case, Reply>> replies_;
};

}  // namespace fuzz2048
