/// Logs how a campaign goes, and has it shown while it runs.
#pragma once

#include "tool/jobs/options.h"
#include "tool/store/timeline.h"

namespace fuzz2048 {

class Monitor {
  public:
    Monitor(const RunOptions& options, Ledger& ledger);

    /// May be called at any rate, but only from the thread that adds to the ledger.
    void note(std::uint64_t runs, const Edges& edges = {});
    /// Gives the outcome its timeline.
    void finish();

  private:
    void record();

    const RunOptions& options_;
    Ledger& ledger_;
    Path path_;
    RunLog log_;
    std::uint64_t runs_ = 0;
    Edges edges_;
    Stopwatch watch_;
    double next_time_ = 0;
    double last_logged_ = 0;
};

}  // namespace fuzz2048
