// The parts of a page that only a campaign has.
#include "harness/report/report.h"

#include <fmt/chrono.h>

#include <algorithm>

#include "harness/report/curves.h"
#include "harness/report/markup.h"
#include "harness/report/sentences.h"

namespace fuzz2048 {
namespace {

constexpr int kPlotWidth = 300;
constexpr int kPlotHeight = 100;

/// The labels are text around the drawing, so that they keep their size on a phone.
std::string plot_of(const Curve& curve, const Style& style) {
    const Remark& caption = curve.caption;
    std::string points;
    for (int x = 0; x <= kPlotWidth; ++x) {
        const double seconds = curve.seconds() * x / kPlotWidth;
        if (seconds >= curve.points.begin()->first)
            points += fmt::format("{},{:.1f} ", x, kPlotHeight * (1 - curve.height_at(seconds)));
    }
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
                       ends("heights", with_commas(curve.most()), with_commas(curve.least())) +
                       drawing + ends("times", clock_time(0), clock_time(curve.seconds())));
}

std::string covered_listing(const CoveredFile& file, const std::string& id, const Style& style) {
    std::string summary = html_of(Remark("list.colon", file.file, summary_of(file)), style);
    const int first_missed = file.missed.empty() ? 0 : *file.missed.begin();
    if (first_missed > 0)
        summary += ' ' + element("a", fmt::format(R"(href="#{}")", id),
                                 html_of(Remark("page.first-missed", first_missed), style));
    std::string rows;
    for (int line = 1; line <= std::ssize(file.source); ++line) {
        const bool is_missed = file.missed.contains(line);
        rows += element(is_missed ? "mark" : "span",
                        line == first_missed ? fmt::format(R"(id="{}")", id) : "",
                        source_line(line, file.source[line - 1], is_missed));
    }
    return element(
        "details", "",
        element("summary", "", summary) + element("pre", R"(class="source" tabindex="0")", rows));
}

}  // namespace

std::string html_plots(const Timeline& timeline, const Style& style) {
    if (timeline.empty()) return "";
    std::string plots;
    for (const Curve& curve : curves_of_edges(timeline)) plots += plot_of(curve, style);
    plots += plot_of(curve_of_runs(timeline), style);
    return element("div", R"(class="plots")", plots) +
           paragraph(Remark("page.all-runs", clock_time(timeline.back().seconds)), style, kAside);
}

std::string html_coverage(const Coverage& coverage, std::string_view section, const Style& style) {
    std::string html = element("h3", "", html_of(total_of(coverage), style));
    for (std::size_t at = 0; at < coverage.size(); ++at)
        html += covered_listing(coverage[at], fmt::format("{}-missed{}", section, at), style);
    return html;
}

std::string html_time_of_writing(bool is_unfinished, const Style& style) {
    const std::time_t now = std::time(nullptr);
    std::string html =
        paragraph(Remark("page.written-at", fmt::format("{:%Y-%m-%d %H:%M:%S}", fmt::gmtime(now))),
                  style, kAside);
    if (is_unfinished)
        html += paragraph(Remark("page.old"), style,
                          fmt::format(R"(class="warning" data-since="{}" hidden)", now));
    return html;
}

}  // namespace fuzz2048
