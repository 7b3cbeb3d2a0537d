#include "harness/report/curves.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace fuzz2048 {
namespace {

using Point = std::pair<const double, std::uint64_t>;

Remark caption_of(const std::string& target, const Curve& curve) {
    const std::uint64_t first = curve.points.begin()->second;
    const std::uint64_t last = curve.points.rbegin()->second;
    const auto before_last_edge =
        std::find_if(curve.points.rbegin(), curve.points.rend(),
                     [&](const Point& one) { return one.second != last; });
    const std::string since = clock_time(curve.seconds() - before_last_edge.base()->first);
    if (before_last_edge == curve.points.rend())
        return Remark("curve.no-edge", target, last, since);
    return Remark("curve.edges", target, first, last, since);
}

}  // namespace

std::uint64_t Curve::least() const {
    return std::ranges::min_element(points, {}, &Point::second)->second;
}

std::uint64_t Curve::most() const {
    return std::ranges::max_element(points, {}, &Point::second)->second;
}

double Curve::height_at(double seconds) const {
    const auto next = points.upper_bound(seconds);
    const std::uint64_t value = (next == points.begin() ? next : std::prev(next))->second;
    return static_cast<double>(value - least()) /
           static_cast<double>(std::max<std::uint64_t>(most() - least(), 1));
}

std::vector<Curve> curves_of_edges(const Timeline& timeline) {
    std::map<std::string, Curve> by_target;
    for (const Sample& sample : timeline) {
        for (const auto& [target, edges] : sample.edges)
            by_target[target].points[sample.seconds] = edges;
    }
    std::vector<Curve> curves;
    for (const auto& [target, curve] : by_target)
        curves.push_back({caption_of(target, curve), curve.points});
    return curves;
}

Curve curve_of_runs(const Timeline& timeline) {
    Curve curve{Remark("page.runs", timeline.back().runs), {}};
    for (const Sample& sample : timeline) curve.points[sample.seconds] = sample.runs;
    return curve;
}

std::string clock_time(double seconds) {
    const long whole = std::lround(seconds);
    return whole < 3600 ? fmt::format("{}:{:02}", whole / 60, whole % 60)
                        : fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

}  // namespace fuzz2048
