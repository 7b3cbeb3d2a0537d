/// A target's corpus on disk. Several runs may add to it at once; one alone may thin it.
#pragma once

#include <optional>
#include <vector>

#include "tool/jobs/fuzz/libfuzzer.h"
#include "tool/os/scratch.h"

namespace fuzz2048 {

class Corpus {
  public:
    /// Adds the seeds. A corpus that has doubled is first thinned to the inputs that add coverage.
    Corpus(const Target& target, const RunOptions& options);

    /// The one to write in, then those to read: our own, and those of other shards and of merges.
    const std::vector<Path>& folders() const { return folders_; }

    /// Tries a write, since libFuzzer says nothing when one fails. Returns the corpus's size.
    std::size_t confirm_stored() const;

  private:
    void thin(const Target& target, const Deadline& deadline) const;

    std::vector<Path> folders_;
    std::optional<FileLock> in_use_;
};

}  // namespace fuzz2048
