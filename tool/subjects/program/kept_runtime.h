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

    explicit KeptRuntime(const Build& build) : build_(build), is_in_use_(!build.kept_run.empty()) {}

    bool is_in_use() const { return is_in_use_; }
    /// Whether it was given up for a reason of its own, and not for the program's failure.
    bool was_unfit() const { return was_unfit_; }

    /// Nothing if the runtime has ended, as it does when it has grown too large.
    std::optional<Reply> ask(const Case& questions, std::string_view input, const Read& read);
    /// Gives the runtime up if its reply to this case differed from the plain run's.
    void check_against(const Case& questions, const Reply& plain);
    void give_up(bool is_unfit);

    /// A few of its cases also get a plain run, since it hides time and memory: the lightest, the
    /// lightest of the next size, and the heaviest.
    std::vector<Case> cases_to_repeat() const;

  private:
    const Build& build_;
    std::atomic<bool> is_in_use_;
    std::atomic<bool> was_unfit_{false};
    Pool<Runner> runners_;
    mutable std::mutex mutex_;
    std::map<std::pair<decltype(weight_of(Case())), std::string>, std::pair<Case, Reply>> replies_;
};

}  // namespace fuzz2048
