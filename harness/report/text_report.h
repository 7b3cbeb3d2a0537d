/// Outcomes as text.
#pragma once

#include "harness/hunt/finding.h"
#include "harness/report/phrases.h"

namespace fuzz2048 {

/// How a report begins, whatever watching adds: the verdict and the first board.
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

}  // namespace fuzz2048
