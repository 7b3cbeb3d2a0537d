/// The parts of a page that only a campaign has.
#pragma once

#include "harness/hunt/campaign.h"
#include "harness/report/phrases.h"

namespace fuzz2048 {

/// Plots of the edges and the runs against time, and how long ago the last new edge came.
std::string plots_of(const Timeline& timeline, const Style& style);
/// Each file's source, with the lines that were missed.
std::string sources_of(const Coverage& coverage, const Style& style);

}  // namespace fuzz2048
