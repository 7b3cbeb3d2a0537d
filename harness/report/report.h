/// Outcomes as text, JUnit and HTML. Whatever came from a user or a program stays text.
#pragma once

#include "harness/report/text_report.h"

namespace fuzz2048 {

std::string junit_report(const std::vector<Outcome>& outcomes, const Style& style);
std::string html_report(const std::vector<Outcome>& outcomes, const Style& style);
/// Whether `text` is such a report, of this release or an earlier one.
bool is_junit_report(std::string_view text);
bool is_html_report(std::string_view text);

/// For XML and HTML, in text and in attributes.
std::string escaped(std::string_view text);

}  // namespace fuzz2048
