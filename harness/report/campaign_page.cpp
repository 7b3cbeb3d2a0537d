// The parts of a page that only a campaign has.
#include "harness/report/report.h"

#include <algorithm>
#include <cmath>

#include "harness/report/markup.h"
#include "harness/report/story.h"

namespace fuzz2048 {
namespace {

constexpr double kPlotWidth = 600;
constexpr double kPlotHeight = 200;

/// "0:07", "12:30" or "8:00:00"
std::string clock_time(double seconds) {
    const long whole = std::lround(seconds);
    return whole < 3600 ? fmt::format("{}:{:02}", whole / 60, whole % 60)
                        : fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

/// The labels are text around the drawing, so that they keep their size on a phone.
std::string plot_of(const Timeline& timeline, std::uint64_t Sample::*figure, const Remark& caption,
                    const Style& style) {
    std::uint64_t top = 1;
    for (const Sample& sample : timeline) top = std::max(top, sample.*figure);
    const double length = std::max(timeline.back().seconds, 1.0);
    std::map<long, double> heights;
    for (const Sample& sample : timeline)
        heights[std::lround(kPlotWidth * sample.seconds / length)] =
            kPlotHeight * static_cast<double>(sample.*figure) / static_cast<double>(top);
    std::string points;
    for (const auto& [x, height] : heights)
        points += fmt::format("{},{:.1f} ", x, kPlotHeight - height);
    const std::string drawing = element(
        "svg",
        fmt::format(R"(viewBox="0 0 {} {}" preserveAspectRatio="none" role="img" aria-label="{}")",
                    kPlotWidth, kPlotHeight, html_of(caption, style)),
        fmt::format(R"(<polyline points="{}"/>)", points));
    const auto ends = [](std::string_view axis, const std::string& first, const std::string& last) {
        return element("div", fmt::format(R"(class="{}")", axis),
                       element("span", "", first) + element("span", "", last));
    };
    return element("figure", R"(class="plot")",
                   element("figcaption", "", html_of(caption, style)) +
                       ends("heights", with_commas(top), "0") + drawing +
                       ends("times", clock_time(0), clock_time(length)));
}

double seconds_since_new_edge(const Timeline& timeline) {
    const auto other = std::find_if(timeline.rbegin(), timeline.rend(), [&](const Sample& sample) {
        return sample.edges != timeline.back().edges;
    });
    return timeline.back().seconds - other.base()->seconds;
}

}  // namespace

std::string html_plots(const Timeline& timeline, const Style& style) {
    if (timeline.empty()) return "";
    const Sample& now = timeline.back();
    std::string plots = plot_of(timeline, &Sample::runs, Remark("page.runs", now.runs), style);
    std::string lines = paragraph(Remark("page.all-runs", clock_time(now.seconds)), style, kAside);
    if (now.edges > 0) {
        plots.insert(0, plot_of(timeline, &Sample::edges,
                                Remark("page.edges", now.edges, now.all_edges), style));
        lines.insert(
            0, paragraph(Remark("page.last-edge", clock_time(seconds_since_new_edge(timeline))),
                         style));
    }
    return element("div", R"(class="plots")", plots) + lines;
}

std::string html_coverage(const Coverage& coverage, const Style& style) {
    std::string html = element("h3", "", html_of(total_of(coverage), style));
    for (const CoveredFile& file : coverage) {
        std::string rows;
        for (int line = 1; line <= std::ssize(file.source); ++line) {
            const bool is_missed = file.missed.contains(line);
            rows += element(is_missed ? "mark" : "span", "",
                            source_line(line, file.source[line - 1], is_missed));
        }
        html += element("details", "",
                        element("summary", "",
                                html_of(Remark("list.colon", file.file, summary_of(file)), style)) +
                            element("pre", R"(class="source" tabindex="0")", rows));
    }
    return html;
}

}  // namespace fuzz2048
