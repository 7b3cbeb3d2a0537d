/// Our own implementations, with the fault that the user may have planted among them.
#pragma once

#include "tool/jobs/job.h"

namespace fuzz2048 {

class TestedBuiltIns final : public TestedCode {
  public:
    explicit TestedBuiltIns(const Source& source) : source_(source) {}

    void search(Job& job) override;
    void replay(Job& job, Replay& replay) override;
    void explain(Job& job) override;
    std::string debug(const Finding& finding, const RunOptions& options) override;

  private:
    const Source& source_;
};

}  // namespace fuzz2048
