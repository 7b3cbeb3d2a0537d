/// Unpacks each archive of a class once, into a temporary folder, within the limits of one run.
#pragma once

#include <map>
#include <optional>

#include "tool/os/scratch.h"
#include "tool/read/classes/archive.h"
#include "tool/read/classes/listing.h"

namespace fuzz2048 {

struct OpenedArchive {
    ClassItem folder;  ///< with all that could be unpacked
    std::optional<ArchiveFault> fault;
};

class OpenedArchives {
  public:
    /// Subtracts what it unpacks from `limits`.
    OpenedArchive open(const ClassItem& archive_file, ArchiveLimits& limits);
    /// The unpacked files that were left empty, each with the reason.
    const std::map<Path, ArchiveFault>& left_out() const { return left_out_; }

  private:
    std::optional<Scratch> scratch_;  ///< made for the first archive
    std::map<Path, std::pair<Path, Unpacked>> unpacked_;
    std::map<Path, ArchiveFault> left_out_;
    std::uint64_t bytes_left_ = std::uint64_t{8} << 30;
};

}  // namespace fuzz2048
