/// The inputs that fuzz targets have failed on and the campaign has not yet looked at.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tool/os/scratch.h"

namespace fuzz2048 {

/// Each run has a folder of its own, so that none takes a failure from another that is still going.
class PendingInputs {
  public:
    /// Takes over what ended runs left under `parent`.
    PendingInputs(const Path& parent, const std::vector<std::string>& targets);
    PendingInputs(const PendingInputs&) = delete;
    PendingInputs& operator=(const PendingInputs&) = delete;
    ~PendingInputs();

    Path folder_of(const std::string& target) const { return own_ / target; }

  private:
    Path own_;
    std::optional<FileLock> lock_;
};

}  // namespace fuzz2048
