/// A campaign's figures against time, for the page and for the terminal.
#pragma once

#include "board/helpers/remark.h"
#include "harness/hunt/campaign.h"

namespace fuzz2048 {

struct Curve {
    Remark caption;
    std::map<double, std::uint64_t> points;  ///< by the campaign's seconds; never empty

    std::uint64_t least() const;
    std::uint64_t most() const;
    /// From 0 at the least value to 1 at the most. Before the first point it is as at that point.
    double height_at(double seconds) const;
    double seconds() const { return points.rbegin()->first; }
};

/// One for each fuzz target, from what its starting corpus covers.
std::vector<Curve> curves_of_edges(const Timeline& timeline);
Curve curve_of_runs(const Timeline& timeline);

/// "0:07", "12:30" or "8:00:00"
std::string clock_time(double seconds);

}  // namespace fuzz2048
