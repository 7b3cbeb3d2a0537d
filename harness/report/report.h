/// Outcomes as text, JUnit, HTML and CSV. Whatever came from a user or a program stays text.
#pragma once

#include "harness/hunt/finding.h"
#include "harness/report/phrases.h"

namespace fuzz2048 {

/// The verdict's line. Watching the program never changes it.
std::string text_opening(const Outcome& outcome, const Style& style);
std::string text_after_opening(const Outcome& outcome, const Style& style);
inline std::string text_report(const Outcome& outcome, const Style& style) {
    return text_opening(outcome, style) + text_after_opening(outcome, style);
}
/// One line for each of several programs.
std::string text_table(const std::vector<Outcome>& outcomes, const Style& style);
std::string text_passed_over(const std::vector<Outcome>& outcomes, const Style& style);
/// A best sequence, move by move.
std::string text_explanation(const Question& question, const Style& style);
std::string text_fault(const Fault& fault, const Style& style);
std::string text_catalogue(const Style& style);

std::string junit_report(const std::vector<Outcome>& outcomes, const Style& style);
std::string html_report(const std::vector<Outcome>& outcomes, const Style& style);
/// Says that more is to come, and reloads by itself.
std::string unfinished_html_report(const std::vector<Outcome>& outcomes, const Style& style);
/// The frame of every page, and the part of a report that tells of one outcome.
std::string html_page(const Remark& title, std::string_view head, std::string_view body,
                      std::string_view script, const Style& style);
std::string html_section(const Outcome& outcome, const Style& style);
std::string html_stories(const Outcome& outcome, const Style& style);
/// Plots of each target's edges, and of the runs, against time.
std::string html_plots(const Timeline& timeline, const Style& style);
/// Each file's source, with the lines that were missed.
std::string html_coverage(const Coverage& coverage, std::string_view section, const Style& style);
/// An unfinished page also gets a hidden notice, which its script shows once the page is old.
std::string html_time_of_writing(bool is_unfinished, const Style& style);
/// Whether `text` is such a report, of this release or an earlier one.
bool is_junit_report(std::string_view text);
bool is_html_report(std::string_view text);

}  // namespace fuzz2048
