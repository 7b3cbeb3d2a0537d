/// What a campaign can tell besides its findings: how it went, and which lines it ran.
#pragma once

#include <map>
#include <set>

#include "board/helpers/strings.h"

namespace fuzz2048 {

/// The state of all the runs and shards on one subject.
struct Sample {
    double seconds = 0;  ///< how long at least one of them has been running
    std::uint64_t runs = 0;
    std::map<std::string, std::uint64_t> edges = {};  ///< of each fuzz target that has started
};

using Timeline = std::vector<Sample>;

struct CoveredFile {
    std::string file;
    std::set<int> covered = {};
    std::set<int> missed = {};
    Words source = {};

    std::size_t lines() const { return covered.size() + missed.size(); }
};

using Coverage = std::vector<CoveredFile>;

}  // namespace fuzz2048
