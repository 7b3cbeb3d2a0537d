/// The ledger of a run: takes what its hunts find to the disk.
#pragma once

#include <set>

#include "tool/jobs/options.h"

namespace fuzz2048 {

class Collector : public Ledger {
  public:
    Collector(RunOptions given, std::string subject);

    /// Stores it at once, so that a kill loses nothing. `finish` removes it if a smaller one came.
    void hold(const Finding& finding) override;
    /// Stores it unless a like one is no larger. If the disk refuses, the outcome says so.
    void keep(Finding finding) override;

    /// Stores again one of the outcome's findings, to which something was added.
    void revise(const Finding& finding) {
        if (!source_) store(finding);
    }

    /// From here on findings are not stored, but point at this file, which is being replayed.
    void replay_from(Path path) { source_ = std::move(path); }

    /// What earlier runs stored here.
    std::vector<Finding> earlier_findings();

    /// Stops the clock.
    const Outcome& verdict();
    /// Stops the clock if it still runs, and makes a run that checked nothing an error. A pass
    /// that was interrupted says so.
    Outcome finish();

    RunOptions options;

  private:
    void store(const Finding& finding);
    void link_findings();
    void discard_superseded();

    Stopwatch watch_;
    std::optional<Path> source_;
    std::set<Path> written_;  // new in this run, and so free to be replaced by smaller ones
    bool announced_ = false;
};

}  // namespace fuzz2048
