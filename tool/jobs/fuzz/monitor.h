/// Logs how a campaign goes, and has it shown while it runs.
#pragma once

#include "tool/jobs/job.h"
#include "tool/store/timeline.h"

namespace fuzz2048 {

class Monitor {
  public:
    explicit Monitor(Job& job);

    /// May be called at any rate, but only from the thread that adds to the job.
    void note(std::uint64_t runs, const Edges& edges = {});
    /// Logs what a target's starting corpus covers. Later calls for that target do nothing.
    void start_curve(const std::string& target, const Edges::mapped_type& edges);
    std::uint64_t runs() const { return runs_; }
    /// Gives the outcome its timeline.
    void finish();

  private:
    void record();
    void update_timeline();

    Job& job_;
    Path path_;
    RunLog log_;
    std::uint64_t runs_ = 0;
    Edges edges_;
    Stopwatch watch_;
    double next_time_ = 0;
    double last_logged_ = 0;
};

}  // namespace fuzz2048
