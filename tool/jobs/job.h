/// The one way from a `Source` to an `Outcome`: open the code, put cases to it, explain what
/// failed.
#pragma once

#include "tool/jobs/collector.h"
#include "tool/languages/compilation.h"

namespace fuzz2048 {

/// One run on one source, and what it has found so far.
struct Job : Collector {
    Job(const Source& source, const RunOptions& options)
        : Collector(options, source.name()), source(source) {}

    Profile profile() const;
    Plan plan(Goal goal, const Budget& budget = {}) const {
        return {profile(), goal, budget, options.seed, options.jobs};
    }

    const Source& source;
};

class Replay;

/// A program, an engine or the built-in implementations, built and ready to be asked.
class TestedCode {
  public:
    TestedCode() = default;
    TestedCode(const TestedCode&) = delete;
    TestedCode& operator=(const TestedCode&) = delete;
    virtual ~TestedCode() = default;

    /// Looks for failures with cases of our own.
    virtual void search(Job& job) = 0;
    virtual void replay(Job& job, Replay& replay) = 0;
    /// Once the verdict stands, adds the lines that ran.
    virtual void explain(Job& job) = 0;
    /// Stops a debugger at the start of the failing case, and returns when that ends. For a
    /// language without one it gives the command to use.
    virtual std::string debug(const Finding& finding, const RunOptions& options) = 0;
};

/// Throws an Error if the source cannot be built or started.
std::unique_ptr<TestedCode> open(const Source& source, Purpose purpose, int jobs);

/// These two give an error as an outcome, so that one source's trouble does not stop the rest.
Outcome run_job(const Source& source, const RunOptions& options,
                const std::function<void(TestedCode&, Job&)>& put_cases = &TestedCode::search);
Outcome outcome_or_error(const Source& source, const RunOptions& options,
                         const std::function<Outcome()>& run);

}  // namespace fuzz2048
