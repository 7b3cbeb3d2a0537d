/// Outcomes as text, JUnit, HTML and CSV. Whatever came from a user or a program stays text.
#pragma once

#include "harness/report/text_report.h"

namespace fuzz2048 {

std::string junit_report(const std::vector<Outcome>& outcomes, const Style& style);
std::string html_report(const std::vector<Outcome>& outcomes, const Style& style);
/// Says that more is to come, and reloads by itself.
std::string unfinished_html_report(const std::vector<Outcome>& outcomes, const Style& style);
/// The frame of every page, and the part of a report that tells of one outcome.
std::string html_page(const Remark& title, std::string_view head, std::string_view body,
                      std::string_view script, const Style& style);
std::string html_section(const Outcome& outcome, const Style& style);
std::string html_article(const Finding& finding, const Style& style);
/// Whether `text` is such a report, of this release or an earlier one.
bool is_junit_report(std::string_view text);
bool is_html_report(std::string_view text);

}  // namespace fuzz2048
