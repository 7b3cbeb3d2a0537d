/// The one way from a `Source` to an `Outcome`: open the code, put cases to it, explain failures.
#pragma once

#include <set>

#include "tool/jobs/options.h"
#include "tool/languages/compilation.h"

namespace fuzz2048 {

/// One run on one source. As the ledger of the run's hunts, it stores what they find.
class Job final : public Ledger {
  public:
    Job(const Source& source, const RunOptions& options) : source(source), options(options) {
        outcome() = {source.name(), options.seed};
    }

    Profile profile() const;
    Plan plan(Goal goal, const Budget& budget = {}) const {
        return {profile(), goal, budget, options.seed, options.jobs, !source.is_upload};
    }

    /// Stores it at once, so that a kill loses nothing. `finish` removes it if a smaller one came.
    void record_provisional(const Finding& finding) override;
    /// Stores it, unless a like finding is as small. If the disk refuses, the outcome says so.
    void record_final(Finding finding) override;
    /// Stores again one of the outcome's findings, to which something was added.
    void revise(const Finding& finding) {
        if (!replayed_) store(finding);
    }

    /// From here on findings are not stored, but point at this file, which is being replayed.
    void replay_from(Path path) { replayed_ = std::move(path); }
    /// What earlier runs stored in the output folder.
    std::vector<Finding> earlier_findings();

    /// The outcome's time ends at the first call.
    void stop_clock();
    /// A run that checked nothing becomes an error, and a pass that was interrupted says so.
    Outcome finish();

    const Source& source;
    RunOptions options;

  private:
    void store(const Finding& finding);
    void link_findings();
    void discard_superseded();

    Stopwatch watch_;
    std::optional<Path> replayed_;
    std::set<Path> written_;  ///< new in this run, and so free to be replaced by smaller ones
    bool announced_ = false;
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
    /// Gives the outcome the lines that the whole run covered. Only a campaign is asked for them.
    virtual void measure_coverage(Job&) {}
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
